import type { Input } from "../../rules/core/engine.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { refuse, type Refusal } from "../../rules/core/values.ts";
import { runStep } from "../bridge/run.ts";
import { parseJson } from "../data/json.ts";
import { LiveFight } from "../fight/live.ts";
import { peekFight } from "../fight/stored.ts";
import { migrateWorld, worldFormat } from "../migration/runner.ts";
import { FORMAT } from "../migration/upgrade.ts";
import { Queue } from "../queue.ts";
import { activeView, loadView } from "../rulesets/index.ts";
import { awaitsReload, pace } from "../settings.ts";
import { refreshStaleIcons } from "../tokens/stale-icons.ts";
import { inBackground } from "../words.ts";
import { commit, finishPending, moveMarkers, save } from "./commit.ts";
import { broughtAlong, inputFor, isMarked } from "./marks.ts";
import type { Request, RequestLetter } from "./protocol.ts";
import { breakSeals, collectAnswers, open, seal, unseal } from "./seals.ts";
import { Deposed, isReferee, requireSeat } from "./seat.ts";
import { undo } from "./undo.ts";

const GRANTS_REMEMBERED = 20;

const queue = new Queue();

/** By combat id: when the table last had something new to read. */
const lastTold = new Map<string, number>();

/** Does a job in turn. Undefined means that this tab stopped being the referee first. */
function asReferee<T>(job: () => Promise<T>): Promise<T | undefined> {
  return queue.run(async () => {
    try {
      await loadView();
      requireSeat();
      return await job();
    } catch (error) {
      if (error instanceof Deposed) return undefined;
      throw error;
    }
  });
}

async function play(live: LiveFight, input: Input<Types>): Promise<Refusal | null> {
  const outcome = await runStep(live.stage, input, live.stored.entered);
  if ("reason" in outcome) return outcome;
  if (input.type === "reveal") breakSeals(live);
  if (input.type !== "ruling" && input.type !== "common") live.stored.held = false;
  await commit(live, outcome);
  if (outcome.passages.length > 0) lastTold.set(live.combat.id, Date.now());
  else if (input.type === "proceed") lastTold.delete(live.combat.id);
  return null;
}

export async function judge(
  { id, combat: combatId, request }: RequestLetter,
  user: User.Stored,
): Promise<Refusal | null | undefined> {
  const verdict = await asReferee(async () => {
    const combat = game.combats.get(combatId);
    if (!combat) return refuse("noFight");
    await migrateWorld(requireSeat);
    if (worldFormat() !== FORMAT) return refuse("newerData");
    await finishPending(combat);
    const live = LiveFight.of(combat);
    if (!live) return refuse("unreadable");
    if (live.stored.granted.includes(id)) return null;
    live.stored.granted = [...live.stored.granted, id].slice(-GRANTS_REMEMBERED);
    return grant(live, request, user);
  });
  keepMoving();
  return verdict;
}

async function grant(live: LiveFight, request: Request, user: User.Stored): Promise<Refusal | null> {
  const { schemas } = activeView().rules;
  if (request.type === "seal") return seal(live, request, user);
  if (request.type === "unseal") return unseal(live, request, user);
  if (request.type === "open") return open(live, request, user);
  if (request.type === "answer") {
    const asked = live.prompts.find(({ id }) => id === request.prompt);
    if (!asked) return refuse("promptClosed");
    if (!live.mayAnswer(user, asked.prompt)) return refuse("notYours");
    const answer = parseJson(schemas.answer, request.answer);
    return answer === null ? refuse("wrongAnswer") : play(live, { type: "answer", prompt: asked.id, answer });
  }
  if (request.type === "ruling") {
    const ruling = parseJson(schemas.ruling, request.ruling);
    if (ruling === null) return refuse("wrongAnswer");
    return live.mayRule(user, ruling) ? play(live, { type: "ruling", ruling }) : refuse("gmOnly");
  }
  if (request.type === "mark") {
    if (!live.owns(user, request.fighter)) return refuse("notYours");
    if (isMarked(live.stage, request)) return null;
    const input = inputFor(live, request);
    return input ? play(live, input) : refuse("iconFollows");
  }
  if (!user.isGM) return refuse("gmOnly");
  if (request.type === "undo") return undo(live, request.card, request.edited);
  if (request.type === "dice") {
    live.stored.entered = request.faces;
    await save(live);
    return null;
  }
  if (request.type === "common") return play(live, request);
  return request.type === "begin" ? begin(live) : play(live, { type: "proceed" });
}

async function begin({ combat, stage, stored }: LiveFight): Promise<Refusal | null> {
  if (awaitsReload()) return refuse("reloadFirst");
  await carryIn(combat, [...stage.roles.keys()]);
  const live = LiveFight.of(combat);
  if (!live) return refuse("unreadable");
  live.stored.granted = stored.granted;
  return play(live, { type: "begin" });
}

async function carryIn(combat: Combat.Stored, fighters: string[]): Promise<void> {
  const first = LiveFight.of(combat);
  for (const mark of first ? broughtAlong(first, fighters) : []) {
    const live = LiveFight.of(combat);
    const input = live?.stage.roles.has(mark.fighter) && !isMarked(live.stage, mark) && inputFor(live, mark);
    if (live && input) await play(live, input);
  }
}

export function admit({ id, parent }: Combatant): void {
  const job = async (): Promise<void> => {
    const combat = game.combats.get(parent?.id ?? "");
    if (!combat || !id || peekFight(combat)?.fight.stage !== "running") return;
    await finishPending(combat);
    await carryIn(combat, [id]);
  };
  if (isReferee()) inBackground(asReferee(job));
}

let lookQueued = false;
let alarm: ReturnType<typeof setTimeout> | undefined;

/** Takes the next step of every fight that needs nobody's word for it. Each step's writes lead back here. */
export function keepMoving(): void {
  if (lookQueued || !isReferee()) return;
  lookQueued = true;
  const look = queue.run(async () => {
    lookQueued = false;
  });
  inBackground(look.then(() => asReferee(advanceAll)));
}

async function advanceAll(): Promise<void> {
  await migrateWorld(requireSeat);
  if (worldFormat() !== FORMAT) return;
  await refreshStaleIcons(requireSeat);
  let soonest = Infinity;
  for (const combat of game.combats.contents) soonest = Math.min(soonest, await advance(combat));
  clearTimeout(alarm);
  if (soonest < Infinity) alarm = setTimeout(keepMoving, soonest);
}

/** Returns how many milliseconds the fight is pausing for. */
async function advance(combat: Combat.Stored): Promise<number> {
  await finishPending(combat);
  const live = LiveFight.of(combat);
  if (live?.awaiting === "reveal") {
    const answers = await collectAnswers(live);
    if (answers) await play(live, { type: "reveal", answers });
  } else if (live?.awaiting === "proceed" && !live.stored.held) {
    const told = lastTold.get(combat.id);
    const pause = told === undefined ? 0 : told + pace() - Date.now();
    if (pause > 0) return pause;
    await play(live, { type: "proceed" });
  }
  return Infinity;
}

export function tidyAfter(deleted: Combat): void {
  const stored = peekFight(deleted);
  if (stored) inBackground(asReferee(() => moveMarkers(stored.marked, [])));
}
