import { secondsOf } from "../../rules/core/downtime-terms.ts";
import { spendDowntime } from "../../rules/core/downtime.ts";
import type { Fighter } from "../../rules/core/fighter.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { fighterOf } from "../../rules/core/scene.ts";
import { refuse, type Refusal } from "../../rules/core/values.ts";
import { BoundScene } from "../fight/bound-scene.ts";
import { reversalOf } from "../fight/downtime-undo.ts";
import { LiveFight } from "../fight/live.ts";
import type { Request } from "../fight/protocol.ts";
import { outcomeOf } from "../fight/step.ts";
import { same } from "../lib/diff.ts";
import { paragraph, t } from "../lib/words.ts";
import { activeManifest } from "../rulesets/index.ts";
import type { Handful } from "../store/card-data.ts";
import { placeOf, type Edit } from "../store/edits.ts";
import { lapsedEffects } from "../store/effects.ts";
import { actorBasics } from "../store/fighters.ts";
import { latestDowntime, messageAt, noteId, noteOf, stateOf, type DowntimeNote } from "../store/notes.ts";
import { gathered, storedRoll } from "../store/rolls.ts";
import { actorAt, actorsIn } from "../store/sheets.ts";
import { isTemplate } from "../store/stand-ins.ts";
import { setWorldTime } from "../store/world-time.ts";
import { downtimeText } from "../views/note-words.ts";
import type { Job } from "./job.ts";
import { moveIcons } from "./mirror.ts";

/** Downtime is stored as a note before anything else is written, so that a new referee can finish it. */

type Verdict = Promise<Refusal | null>;

export async function finishDowntime(job: Job, message: ChatMessage): Promise<void> {
  const note = noteOf(message);
  if (note?.kind === "downtime") {
    await job.at.store.writeSheets(note.edits, job.stamp(), job.guard);
    job.guard();
    await setWorldTime(note.until);
    await moveIcons(job, { before: [], after: [], edited: note.edits }, null);
  }
  job.guard();
  await message.update({ system: { state: stateOf(message) === "doing" ? "done" : "undone" } });
}

async function plan(
  job: Job,
  actors: Actor[],
  { downtime }: Request & { type: "downtime" },
): Promise<{ note: DowntimeNote; dice: Handful[] }> {
  const { campaign } = await activeManifest().loadCampaign();
  const bound = BoundScene.of(actors);
  const { rules, cast, scene } = bound;
  const mending = Object.fromEntries(actors.map((actor) => [actor.uuid, actorBasics(actor).mending]));
  const dice: Handful[] = [];
  const rule = spendDowntime(campaign.recovery, scene, downtime, mending);
  let next = rule.next();
  while (!next.done) {
    const faces = await job.at.store.roll(next.value);
    dice.push({ sides: next.value.sides, faces, fighter: null });
    next = rule.next(faces);
  }
  const respites = next.value;
  const stateIn = (fighter: Fighter<Types>): string[] =>
    fighter.life === "alive" ? campaign.state(fighter) : [t(`life.${fighter.life}`)];
  const rows = [...respites]
    .map(([id, { refusal, repaired }]) => ({
      name: bound.name(id),
      before: stateIn(cast.get(id)?.fighter ?? fighterOf(scene, id)),
      after: stateIn(fighterOf(scene, id)),
      repaired: repaired.map((item) => bound.item(id, item)),
      reason: refusal?.reason ?? null,
    }))
    .filter(({ before, after, repaired, reason }) => !same(before, after) || repaired.length > 0 || reason !== null);
  const counts = [...respites]
    .map(([uuid, respite]): Edit => ({ uuid, item: null, path: ["mending"], was: mending[uuid], now: respite.mending }))
    .filter(({ was, now }) => was !== now);
  // Effects that this time outlasts are ended here, and not by the clock, so that an undo can bring them back.
  const until = job.at.store.time() + secondsOf(downtime);
  const all = [...lapsedEffects(until), ...outcomeOf(rules, cast, scene).edits, ...counts];
  const edits = [...new Map(all.map((edit) => [placeOf(edit), edit])).values()];
  return { note: { kind: "downtime", ruleset: rules.id, downtime, rows, edits, until }, dice };
}

export async function spend(job: Job, id: string, request: Request & { type: "downtime" }): Verdict {
  const _id = noteId(id);
  if (messageAt(_id)) return null;
  const actors = [...new Set(request.party.flatMap((uuid) => actorAt(uuid) ?? []))].filter((each) => !isTemplate(each));
  if (actors.some((actor) => LiveFight.combatOf(actor))) return refuse("stillFighting");
  const { note, dice } = await plan(job, actors, request);
  job.guard();
  const data = {
    _id,
    type: "note" as const,
    content: paragraph(downtimeText(request.downtime)),
    system: { story: JSON.stringify(note), state: "doing" as const },
    rolls: gathered(dice).map(storedRoll),
    speaker: { alias: t("party.title") },
  };
  const message = await ChatMessage.create(data, { keepId: true });
  if (!message) return refuse("refereeFailed");
  await finishDowntime(job, message);
  return null;
}

export async function undoDowntime(
  job: Job,
  message: ChatMessage,
  note: DowntimeNote,
  edited: "keep" | "overwrite" | null,
): Verdict {
  if (message !== latestDowntime()) return refuse("laterDowntime");
  if (actorsIn(note.edits).some((actor) => LiveFight.combatOf(actor))) return refuse("stillFighting");
  const { untouched, changed } = reversalOf(note);
  if (changed.length > 0 && edited === null) return refuse("editedByHand");
  const edits = edited === "overwrite" ? [...untouched, ...changed] : untouched;
  const story = JSON.stringify({ ...note, edits, until: job.at.store.time() - secondsOf(note.downtime) });
  job.guard();
  await message.update({ system: { story, state: "undoing" } });
  await finishDowntime(job, message);
  return null;
}
