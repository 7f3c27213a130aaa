import type { Rolling } from "../core/dice.ts";
import { isSpread, noteWalked, renewMovement, walkedBy } from "../core/ground/distance.ts";
import { aimOf } from "../core/magic/aiming.ts";
import { useItem } from "../core/magic/uses.ts";
import { emit, fighterOf, footingOf, openCard, setPresence } from "../core/scene.ts";
import type { PlainAction } from "./answers.ts";
import { attack, letFly } from "./attack.ts";
import { setApart } from "./battlefield.ts";
import { cast, spellOf } from "./casting.ts";
import { endsInShot, manoeuvreOf } from "./declarations.ts";
import { portables, useUp } from "./hands.ts";
import { MAGIC } from "./magic.ts";
import { charge, coversGround, feetOfMoves, headingOf, isSameMove, moveTo, planMove, type Move } from "./moves.ts";
import { followHit } from "./on-hit.ts";
import { treat } from "./recovery.ts";
import { current, endRound, type Turn } from "./round.ts";
import type { Play, Swing, TurnAction } from "./state.ts";
import { checkTurnAction, otherTargets, runsFirst } from "./turn-actions.ts";
import type { Scene } from "./types.ts";
import { isUsing, itemOf, powerIn } from "./uses.ts";

export function* proceed(scene: Scene): Rolling {
  const turn = current(scene);
  if (!turn) return yield* endRound(scene);
  const refusal = checkTurnAction(scene, turn.id, turn.deed);
  if (!refusal) return yield* carryOut(scene, turn);
  // With a choice of targets there would be a prompt, but for a further attack, which takes the first.
  retarget(scene, turn, otherTargets(scene, turn.id, turn.deed)[0] ?? null, refusal.reason);
}

/** Turns an action to a new target, or gives it up. Later attacks that have lost the same target go the same way. */
export function retarget(scene: Scene, { id, play, deed }: Turn, target: string | null, reason: string): void {
  const sharesFate = (other: TurnAction): boolean =>
    other === deed ||
    (other.action === "attack" &&
      deed.action === "attack" &&
      other.target === deed.target &&
      checkTurnAction(scene, id, other)?.reason === reason);
  if (target === null) {
    play.deeds = play.deeds.filter((each) => !sharesFate(each));
    openCard(scene);
    return emit(scene, { type: "lapsed", fighter: id, deed, reason });
  }
  for (const each of play.deeds.filter(sharesFate)) {
    if ("target" in each) each.target = target;
    if (isUsing(each)) delete each.aim;
    if (each.action !== "attack") continue;
    each.finishing = false;
    if (each.via) delete each.via;
  }
}

/** Does the next action of a turn. `difficulty` is the GM's, for a spell that has none. */
export function* carryOut(scene: Scene, { id, play, deed }: Turn, difficulty: number | null = null): Rolling {
  const { declaration } = play;
  play.deeds.shift();
  // The Move of a charge is told on the card of its attack.
  if (deed.action === "move" && manoeuvreOf(declaration, endsInShot(scene, id, declaration)) === "charge")
    return setApart(scene, id, []);
  openCard(scene);
  if (deed.action === "attack") {
    if (isSpread(scene) && !getsThere(scene, id, play, deed)) return;
    const hit = yield* attack(scene, id, deed, declaration.modifier);
    if (hit && fighterOf(scene, id).powers) yield* followHit(scene, deed.target, hit);
    return letFly(scene, id, deed.weapon);
  }
  if (isUsing(deed) && powerIn(scene, id, deed))
    return yield* useItem(MAGIC, scene, id, itemOf(deed), aimOf(deed), { modifier: declaration.modifier });
  emit(scene, { type: "acted", fighter: id, deed });
  if (isSpread(scene) && coversGround(deed))
    return (play === scene.fight.state.extra?.play ? walkBesides : walk)(scene, id, play, deed);
  yield* doPlainAction(scene, id, deed, declaration.modifier, difficulty);
}

/** Makes the run of a charge, if this is one. A charge that falls short loses its blows. */
function getsThere(scene: Scene, id: string, play: Play, swing: Swing): boolean {
  footingOf(scene, id).attacked = swing.target;
  if (!runsFirst(scene, id, swing) || charge(scene, id, swing.target, swing.via)) return true;
  play.deeds = play.deeds.filter((each) => each.action !== "attack" || !(each.further || runsFirst(scene, id, each)));
  emit(scene, { type: "lapsed", fighter: id, deed: swing, reason: "fellShort" });
  return false;
}

function walk(scene: Scene, id: string, { declaration, deeds }: Play, move: Move): void {
  const count = isSameMove(move, deeds[0]) ? 2 : 1;
  if (count === 2) deeds.shift();
  const earlier = declaration.actions.filter(coversGround).length - deeds.filter(coversGround).length - count;
  const heading = headingOf(scene, id, move, deeds[0]);
  if (!heading) return;
  const [feet, before] = [feetOfMoves(scene, id, count, earlier), walkedBy(scene, id)];
  moveTo(scene, id, heading, feet);
  const blocked = walkedBy(scene, id) === before && planMove(scene, id, heading, feet).shortfall;
  if (blocked) emit(scene, { type: "lapsed", fighter: id, deed: move, reason: blocked.reason });
}

/** An extra Move neither suffers for the round's other Moves nor takes anything from them. */
function walkBesides(scene: Scene, id: string, play: Play, move: Move): void {
  const walked = walkedBy(scene, id);
  renewMovement(scene, id);
  walk(scene, id, play, move);
  renewMovement(scene, id);
  noteWalked(scene, id, walked);
}

function* doPlainAction(
  scene: Scene,
  id: string,
  deed: PlainAction,
  modifier: number,
  difficulty: number | null,
): Rolling {
  const fighter = fighterOf(scene, id);
  const { matters } = scene.fight.state;
  switch (deed.action) {
    case "move":
      if (deed.to === "close") setApart(scene, id, []);
      else if (deed.to === "rise") footingOf(scene, id).prone = false;
      else if (deed.to === "flee") setPresence(scene, id, "fled");
      return;
    case "grab":
    case "stow":
      for (const { item } of portables(fighter)) if (item.id === deed.item) item.equipped = deed.action === "grab";
      return;
    case "cast": {
      const spell = spellOf(fighter, deed.spell);
      const needed = difficulty ?? spell?.stats.difficulty;
      if (spell && needed && (yield* cast(scene, id, spell, needed, modifier)))
        matters.push({ kind: "verdict", fighter: id, deed });
      return;
    }
    case "treat":
      return yield* treat(scene, id, deed.target, modifier);
    case "other":
      useUp(fighter.items.gear.find((gear) => gear.id === deed.item));
      matters.push({ kind: "verdict", fighter: id, deed });
      return;
    case "use":
      throw new Error(`"${deed.item}" has no use`);
    case "surrender":
      return setPresence(scene, id, "surrendered");
  }
}
