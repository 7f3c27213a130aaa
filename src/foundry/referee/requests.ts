import * as v from "valibot";
import { changesFight, type TaggedRuling } from "../../rules/core/authority.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { emit, fighterOf, openCard } from "../../rules/core/scene.ts";
import { copy, refuse, type Refusal } from "../../rules/core/values.ts";
import { Errand, type Request, type RequestPacket } from "../fight/protocol.ts";
import type { Snapshot } from "../fight/snapshot.ts";
import { isAlreadySo, rulingFor } from "../fight/status-rulings.ts";
import { outcomeOf } from "../fight/step.ts";
import { parseJson } from "../lib/json.ts";
import { inherit } from "../store/audience.ts";
import { appliedTo, noteApplied } from "../store/edits.ts";
import { audienceFor, PUBLIC, type Audience, type UserRecord } from "../store/world.ts";
import type { Job } from "./job.ts";
import { callOff, takeDice } from "./own-dice.ts";
import { open, seal, unseal, vouch } from "./seals.ts";
import { carryIn, settle } from "./settling.ts";
import { commit, finishStep, play, type StepOptions } from "./steps.ts";
import { undo } from "./undo.ts";

/** A request that was first sent more than this many grants ago might be one of those forgotten, so it is refused. */
const GRANTS_REMEMBERED = 24;

type Verdict = Promise<Refusal | null>;

/** These name the prompt or card that they are for, and so miss by themselves if they come late. */
const AIMED = ["answer", "seal", "unseal", "undo", "roll", "callOff"];

/** A request that a replaced referee left undone is not carried out once play has gone on without it. */
function isTooLate(
  job: Job,
  { stored }: Snapshot,
  { grants = stored.grants, term = job.term, request }: RequestPacket,
): boolean {
  const since = stored.grants - grants;
  return since > GRANTS_REMEMBERED || (since > 0 && term !== job.term && !AIMED.includes(request.type));
}

/** Grants or refuses one request. However often the same one arrives, and at whichever referee, it is carried out once. */
export async function judge(job: Job, packet: RequestPacket, user: UserRecord): Verdict {
  const { id, combat, request } = packet;
  if (request.type === "reserve") return reserve(job, id, request, user);
  if (v.is(Errand, request)) return job.at.errands ? job.at.errands.judge(job, id, request, user) : refuse("notNow");
  if (!job.at.store.fields(combat)) return refuse("noFight");
  if (request.type === "drop") {
    if (user.isGM && job.at.snapshots.stored(combat)?.stuck) await finishStep(job, combat, { drop: true });
    return user.isGM ? null : refuse("gmOnly");
  }
  const fight = await settle(job, combat);
  if (!fight) return refuse("unreadable");
  const { stored } = fight;
  if (stored.granted.includes(id)) return null;
  if (stored.pending) return refuse("stuck");
  if (request.type === "vouch") return vouch(job, fight, request, user);
  if (request.type === "open") return open(job, fight, request, user);
  if (isTooLate(job, fight, packet)) return refuse("tooLate");
  const noted = { granted: [...stored.granted, id].slice(-GRANTS_REMEMBERED), grants: stored.grants + 1 };
  return request.type === "begin" ? begin(job, fight, noted, user) : grant(job, fight.with(noted), request, user);
}

async function grant(job: Job, fight: Snapshot, request: Request, user: UserRecord): Verdict {
  switch (request.type) {
    case "seal":
      return seal(job, fight, request, user);
    case "unseal":
      return unseal(job, fight, request, user);
    case "answer":
      return answer(job, fight, request, user);
    case "roll":
      return takeDice(job, fight, request, user);
    case "ruling":
      return ruleByRuleset(job, fight, request, user);
    case "common":
      return applyOnce(job, fight, { type: "common", ruling: request.ruling }, user, PUBLIC, request.applies);
    case "icon":
      return ruleByIcon(job, fight, request, user);
  }
  if (!user.isGM) return refuse("gmOnly");
  if (request.type === "undo") return undo(job, fight, request);
  if (request.type === "callOff") return callOff(job, fight, request);
  if (request.type === "bar") return setBar(job, fight, request);
  if (request.type !== "dice") return play(job, fight, { type: "proceed" });
  await job.save(fight.with({ entered: request.faces }));
  return null;
}

async function begin(
  job: Job,
  { id, cast }: Snapshot,
  noted: { granted: string[]; grants: number },
  user: UserRecord,
): Verdict {
  if (!user.isGM) return refuse("gmOnly");
  if (job.at.store.awaitsReload()) return refuse("reloadFirst");
  await carryIn(job, id, [...cast.keys()]);
  const fight = job.at.snapshots.of(id);
  if (!fight || fight.stored.pending) return refuse(fight ? "stuck" : "noFight");
  return play(job, fight.with(noted), { type: "begin" });
}

async function answer(job: Job, fight: Snapshot, request: Request & { type: "answer" }, user: UserRecord): Verdict {
  const asked = fight.prompts.find(({ id }) => id === request.prompt);
  if (!asked) return refuse("promptClosed");
  if (!fight.mayAnswer(user, asked.prompt)) return refuse("notYours");
  const given = parseJson(fight.rules.schemas.answer, request.answer);
  return given === null ? refuse("wrongAnswer") : play(job, fight, { type: "answer", prompt: asked.id, answer: given });
}

async function rule(
  job: Job,
  fight: Snapshot,
  tagged: TaggedRuling<Types>,
  user: UserRecord,
  options: StepOptions = {},
): Verdict {
  return fight.checkAuthority(user, tagged) ?? play(job, fight, tagged, { ...options, mayUseEntered: user.isGM });
}

async function ruleByRuleset(
  job: Job,
  fight: Snapshot,
  request: Request & { type: "ruling" },
  user: UserRecord,
): Verdict {
  const { store } = job.at;
  const ruling = parseJson(fight.rules.schemas.ruling, request.ruling);
  if (ruling === null) return refuse("wrongAnswer");
  const tagged = { type: "ruling", ruling } as const;
  // Nobody changes a fight without its GMs seeing.
  const mode = request.mode === "self" && changesFight(fight.rules, tagged) ? "gm" : request.mode;
  return applyOnce(job, fight, tagged, user, audienceFor(store, mode, user.id), request.applies);
}

/** Makes a ruling. If it applies a card to a fighter, it is no more public than that card, and the fighter remembers it. */
async function applyOnce(
  job: Job,
  fight: Snapshot,
  tagged: TaggedRuling<Types>,
  user: UserRecord,
  audience: Audience,
  applies: { card: string; fighter: string } | undefined,
): Verdict {
  if (!applies) return rule(job, fight, tagged, user, { audience });
  const [{ store }, { card, fighter }] = [job.at, applies];
  const member = fight.cast.get(fighter);
  if (!member || !fight.owns(user, fighter)) return refuse("notYours");
  if (appliedTo(member.actor.system).includes(card)) return refuse("alreadyApplied");
  return rule(job, fight, tagged, user, {
    audience: inherit(store.card(card), audience, audienceFor(store, "blind").whisper),
    applies,
  });
}

async function ruleByIcon(job: Job, fight: Snapshot, change: Request & { type: "icon" }, user: UserRecord): Verdict {
  if (!fight.owns(user, change.fighter)) return refuse("notYours");
  if (isAlreadySo(fight.rules, fight.scene, change)) return null;
  const ruling = rulingFor(job.at.view, fight.scene, change);
  return ruling ? rule(job, fight, ruling, user) : refuse("iconFollows");
}

async function setBar(job: Job, fight: Snapshot, { fighter: id, bar, value }: Request & { type: "bar" }): Verdict {
  const { rules, cast } = fight;
  if (!cast.has(id)) return refuse("noSuchFighter");
  const scene = copy({ ...fight.scene, log: [] });
  const [fighter, interrupted] = [fighterOf(scene, id), scene.fight.card];
  const stats = job.at.manifest.setBar(fighter, bar, value);
  if (!stats) return refuse("barFollows");
  fighter.stats = { ...Object(fighter.stats), ...stats };
  openCard(scene);
  emit(scene, { type: "ruled", fighter: id });
  rules.tidy(scene);
  if (rules.midExchange(scene)) scene.fight.card = interrupted;
  await commit(job, fight, outcomeOf(rules, cast, scene));
  return null;
}

/** The actor remembers the request as well as the card, so that the same request is granted again if it comes again. */
async function reserve(
  job: Job,
  id: string,
  { card, actor }: Request & { type: "reserve" },
  user: UserRecord,
): Verdict {
  const { store } = job.at;
  const system = store.sheet(actor, null);
  if (!system || !store.owns(user.id, actor)) return refuse(system ? "notYours" : "noSuchFighter");
  if (appliedTo(system).includes(card)) return appliedTo(system).includes(id) ? null : refuse("alreadyApplied");
  await store.writeSheets([noteApplied(actor, system, id, card)], job.stamp(), job.guard);
  job.guard();
  return null;
}
