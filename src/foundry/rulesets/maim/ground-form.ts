import { bodyOf, checkShot, inReach, rangeOf } from "../../../rules/core/ground/distance.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import type { Refusal } from "../../../rules/core/values.ts";
import type { TurnAction, TurnActionOf } from "../../../rules/maim/answers.ts";
import { approachOf, isLoosed } from "../../../rules/maim/approach.ts";
import { mustClose } from "../../../rules/maim/attack.ts";
import { foesOf, isStanding } from "../../../rules/maim/battlefield.ts";
import { checkClosing, checkWalk, courseOf, shortOf, type Travel, type Walk } from "../../../rules/maim/course.ts";
import { feetFor, isHemmedIn, movesLeft } from "../../../rules/maim/footwork.ts";
import { checkDash } from "../../../rules/maim/movement.ts";
import { exhaustionOdds } from "../../../rules/maim/odds.ts";
import type { Turn } from "../../../rules/maim/state.ts";
import { plainAttack } from "../../../rules/maim/turn-actions.ts";
import type { Maim, Scene } from "../../../rules/maim/types.ts";
import { isMissile, weaponOf, weaponsInHand } from "../../../rules/maim/weapons.ts";
import { t } from "../../lib/words.ts";
import type { Ask } from "../../views/ask.ts";
import type { Form } from "../../views/form.ts";
import { askDestination, askVia, byDistance, nearestFirst, tripNotes } from "../../views/ground.ts";
import { chanceText } from "../../views/in-words.ts";
import { fighterOptions } from "../../views/options.ts";
import type { ViewContext } from "../../views/view.ts";
import { applicable } from "../../views/wording.ts";

/** The parts of a turn's form that are asked only when positions count. */

type Remarks = Required<Pick<Form<never>, "notes" | "warnings">>;

/** Why the fighter can't attack this foe now with what they hold, and without rolling a Hit Die, if they can't. */
export function whyNoAttack(scene: Scene, turn: Turn, target: string): Refusal | null {
  const id = turn.fighter;
  const bow = weaponsInHand(scene, id).find(isMissile);
  if (bow) return checkShot(scene, id, target, rangeOf(bow, "shot"));
  return courseOf(scene, turn, plainAttack(target, null)).trip.shortfall;
}

/** The nearest conscious foe who can be attacked now, or else one who could be walked to, or else the nearest of all. */
export function nearestFoe(scene: Scene, turn: Turn, foes: readonly string[]): string | undefined {
  const nearest = byDistance(scene, turn.fighter, foes);
  const standing = nearest.filter((foe) => isStanding(scene, foe));
  return (
    standing.find((foe) => !whyNoAttack(scene, turn, foe)) ??
    standing.find((foe) => shortOf(scene, turn.fighter, foe, 0)?.reason === "tooFar") ??
    standing[0] ??
    nearest[0]
  );
}

/** Whether a melee weapon could be brought to bear on a foe who is out of reach, without rolling a Hit Die. */
export function canClose(scene: Scene, turn: Turn, target: string): boolean {
  return !inReach(scene, turn.fighter, target) && !checkClosing(scene, turn, plainAttack(target, null));
}

/** Whether there is any distance left to cover, if need be with a Hit Die. */
export function canWalk(scene: Scene, turn: Turn): boolean {
  return feetFor(scene, turn, Math.min(1, movesLeft(scene, turn)) + Number(!checkDash(scene, turn))) > 0;
}

/** The Hit Die is offered only where it makes a difference, and is ticked if the deed can't be done without it. */
function askDash(ask: Ask, check: (dash: boolean) => Refusal | null): boolean {
  return !check(true) && ask.toggle("dash", t("maim.form.dashOnGround"), check(false) !== null);
}

/** Adds to an attack the way by which it closes if it has to, or a spot to shoot from if there is no shot from here. */
export function askClosing(
  context: ViewContext<Maim>,
  turn: Turn,
  ask: Ask,
  attack: TurnActionOf<"attack">,
): TurnActionOf<"attack"> {
  const { scene } = context;
  const id = turn.fighter;
  const weapon = weaponOf(fighterOf(scene, id), attack.weapon);
  if (weapon && bodyOf(scene, id) && isLoosed(scene, id, attack)) {
    const shut = checkShot(scene, id, attack.target, rangeOf(weapon, attack.thrown ? "thrown" : "shot"));
    const via = shut || ask.hasSpot("via") ? ask.spot("via", t("maim.form.shootFrom")) : null;
    return via ? { ...attack, via } : attack;
  }
  if (!mustClose(scene, id, attack)) return attack;
  const routed = { ...attack, ...askVia(context, ask, turn.fighter, courseOf(scene, turn, attack).trip) };
  return askDash(ask, (dash) => checkClosing(scene, turn, { ...routed, dash })) ? { ...routed, dash: true } : routed;
}

/** What a form says of where a deed goes. A deed that is refused has its reason on the button instead. */
function courseRemarks(context: ViewContext<Maim>, turn: Turn, deed: Travel): Remarks {
  const { scene } = context;
  const attacking = deed.action === "attack";
  if (attacking ? !mustClose(scene, turn.fighter, deed) : checkWalk(scene, turn, deed))
    return { notes: [], warnings: [] };
  const { trip, ending } = courseOf(scene, turn, deed);
  if (attacking && trip.shortfall) return { notes: [], warnings: [] };
  const { notes, warnings } = tripNotes(scene, trip);
  const leavesClose = isHemmedIn(scene, turn.fighter) && (ending !== "close" || trip.feet > 0);
  return {
    notes: applicable(
      leavesClose && t("maim.note.leavesClose"),
      ...notes,
      ending === "close" && t("maim.note.entersClose"),
      deed.dash === true && t("maim.note.dash", { chance: chanceText(context, exhaustionOdds(1)) }),
    ),
    warnings: applicable(...(deed.action === "retreat" ? [] : warnings), ending === "flight" && t("maim.note.flees")),
  };
}

export function approachRemarks(context: ViewContext<Maim>, turn: Turn, deed: TurnAction): Remarks {
  const approach = approachOf(context.scene, turn, deed);
  if (approach) return courseRemarks(context, turn, approach);
  return deed.action === "attack" ? courseRemarks(context, turn, deed) : { notes: [], warnings: [] };
}

function askWalk(
  context: ViewContext<Maim>,
  turn: Turn,
  ask: Ask,
  action: Walk["action"],
  likely?: string,
): Walk | null {
  const { scene } = context;
  const id = turn.fighter;
  if (action === "retreat") return { action, dash: false };
  if (action === "move") {
    const to = askDestination(context, ask, id);
    return to && { action, to, dash: false };
  }
  const foes = fighterOptions(context, (other) => foesOf(scene, id).includes(other));
  const why = (target: string): Refusal | null => courseOf(scene, turn, { action, target, dash: false }).trip.shortfall;
  const target = ask.select("target", t("form.target"), nearestFirst(context, id, foes, why), likely);
  return target === null ? null : { action, target, dash: false };
}

/** The deed is null while a spot has yet to be picked. */
export function draftWalk(
  context: ViewContext<Maim>,
  turn: Turn,
  ask: Ask,
  action: Walk["action"],
  likelyFoe?: string,
): Omit<Form<never>, "choices"> & { deed: TurnAction | null } {
  const plain = askWalk(context, turn, ask, action, likelyFoe);
  if (!plain) return { deed: null, sentence: t("maim.ask.pickSpot") };
  const deed = { ...plain, dash: askDash(ask, (dash) => checkWalk(context.scene, turn, { ...plain, dash })) };
  return { deed, sentence: t(`maim.ask.${action}`), ...courseRemarks(context, turn, deed) };
}
