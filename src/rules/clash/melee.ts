import type { Rolling } from "../core/dice.ts";
import { emit, fighterOf, footingOf } from "../core/scene.ts";
import { BUILT_IN_STUNTS, type Card, type CardOf, type Effect } from "./answers.ts";
import { engage, isMeleeCard, isStanding, meleeWeapon, pendingPlay, weaponInHand } from "./battlefield.ts";
import { inflictWith, landBlow } from "./blows.ts";
import { checkCard } from "./cards.ts";
import { check, contest, effort, type Contest } from "./checks.ts";
import { inflict, needsWeapon } from "./effects.ts";
import type { Party } from "./events.ts";
import { dodgingSkill, skillFor } from "./fighter.ts";
import { targetOf, withModifier, type Effort } from "./modifiers.ts";
import { payStake, stakesFallOut, stakesOf } from "./stakes.ts";
import type { Scene } from "./types.ts";

type MeleeCard = CardOf<"melee" | "stunt">;

/** A punch is always a contest of its own. */
function canShareContest(card: Card): card is MeleeCard {
  return card.action === "stunt" || (card.action === "melee" && card.weapon !== null);
}

/** A creature's further attack is a contest of its own too, and nobody strikes back at it. */
function isFurther(scene: Scene, attacker: string): boolean {
  return footingOf(scene, attacker).play?.further !== undefined;
}

/** The defender's card, when the two name each other and one contest settles both. */
export function answeringCard(scene: Scene, attacker: string, card: MeleeCard): MeleeCard | null {
  const play = pendingPlay(scene, card.target);
  if (!play || play.terms === "declined" || footingOf(scene, card.target).unaware) return null;
  if (play.further || isFurther(scene, attacker)) return null;
  const theirs = play.card;
  if (!canShareContest(card) || !canShareContest(theirs) || theirs.target !== attacker) return null;
  const refusal = checkCard(scene, card.target, theirs);
  // Someone who is already being fought needs no room to fight back.
  return refusal === null || refusal.reason === "crowded" ? theirs : null;
}

export function attackEffort(scene: Scene, id: string, card: MeleeCard, modifier = 0, opponents?: number): Effort {
  const weapon = weaponInHand(scene, id, card.weapon);
  const skill = footingOf(scene, id).play?.stakes?.skill ?? skillFor(weapon);
  const stance = card.action === "stunt" ? card.stunt : "attack";
  // A custom stunt that is rolled with another skill than the weapon's is not made with that weapon.
  const used = skill === skillFor(weapon) || stance !== "custom" ? card.weapon : null;
  return effort(scene, id, stance, skill, { facing: card.target, weapon: used, modifier, opponents });
}

function fightsBack(scene: Scene, id: string, against: MeleeCard): boolean {
  const { play } = footingOf(scene, id);
  if (!play || play.action === "lost") return false;
  return play.paid || (against.action === "stunt" ? play.card.action === "melee" : isMeleeCard(play.card));
}

/** The roll of someone who is attacked: the armed fight back or guard, and the unarmed evade. */
export function defenceEffort(scene: Scene, id: string, attacker: string, hitsBack: boolean): Effort {
  const weapon = meleeWeapon(scene, id);
  if (weapon && hitsBack)
    return effort(scene, id, "fightBack", skillFor(weapon), { facing: attacker, weapon: weapon.id });
  return effort(scene, id, weapon ? "guard" : "evade", dodgingSkill(fighterOf(scene, id)), { facing: attacker });
}

/** Where each can hurt the other, each roll is a defence as well as an attack. */
export function meleeTerms(scene: Scene, first: Effort, second: Effort): Contest {
  const mutual = targetOf(second.stance) === "attack";
  return {
    first: mutual ? withModifier(scene, first, "defence") : first,
    second: mutual ? withModifier(scene, second, "defence") : second,
    breakTies: first.stance === "attack" && (second.stance === "guard" || second.stance === "evade"),
  };
}

/** The contest that a melee attack or stunt leads to, now that all the cards are known. */
export function meleeContest(
  scene: Scene,
  id: string,
  card: MeleeCard,
  answering = answeringCard(scene, id, card),
): Contest {
  const mine = attackEffort(scene, id, card);
  const theirs = answering
    ? attackEffort(scene, card.target, answering)
    : defenceEffort(scene, card.target, id, !isFurther(scene, id) && fightsBack(scene, card.target, card));
  return meleeTerms(scene, resisting(scene, mine, theirs), resisting(scene, theirs, mine));
}

/** Against a custom stunt, the foe rolls the skill that the GM named. */
function resisting(scene: Scene, own: Effort, other: Effort): Effort {
  const stakes = other.stance === "custom" && own.stance !== "custom" && footingOf(scene, other.fighter).play?.stakes;
  return stakes
    ? effort(scene, own.fighter, own.stance, stakes.against, { facing: other.fighter, weapon: own.weapon })
    : own;
}

export function* resolveMelee(scene: Scene, id: string, card: MeleeCard, freeShot: boolean): Rolling {
  const { target } = card;
  const theirs = footingOf(scene, target);
  if (!theirs.attackers.includes(id)) theirs.attackers.push(id);
  if (freeShot || theirs.unaware || !isStanding(scene, target))
    return yield* strikeUndefended(scene, id, card, freeShot);

  const answering = answeringCard(scene, id, card);
  const terms = meleeContest(scene, id, card, answering);
  const shared = answering && theirs.play;
  engage(scene, id, target);
  if (shared) {
    shared.action = "used";
    const mine = footingOf(scene, id);
    if (!mine.attackers.includes(target)) mine.attackers.push(target);
  }
  for (const { fighter, stance } of [terms.first, terms.second])
    if (needsWeapon(stance)) footingOf(scene, fighter).wentForWeapon = true;
  const result = yield* contest(scene, terms);
  if (!result) return;
  const { winner, loser } = result;
  const lostStake = !isStunt(winner) && stakesOf(scene, loser)?.lose;
  if (lostStake) yield* payStake(scene, lostStake, loser.fighter, winner);
  else yield* land(scene, winner, loser.fighter);
  yield* stakesFallOut(scene, loser, "lose");
  if (scene.options.flourish && isFlourish(winner, loser)) {
    scene.fight.state.matters.push({ kind: "flourish", fighter: winner.fighter, target: loser.fighter });
  }
}

function* strikeUndefended(scene: Scene, id: string, card: MeleeCard, freeShot: boolean): Rolling {
  const attack = attackEffort(scene, id, card);
  const up = isStanding(scene, card.target);
  if (up) engage(scene, id, card.target);
  footingOf(scene, card.target).unaware = false;
  if (freeShot || !up)
    emit(scene, { type: "unopposed", fighter: id, target: card.target, why: up ? "freeShot" : "helpless" });
  else if (!(yield* check(scene, attack, card.target))) return yield* stakesFallOut(scene, attack, "lose");
  yield* land(scene, attack, card.target);
}

function isStunt({ stance }: Effort): boolean {
  return stance === "custom" || BUILT_IN_STUNTS.some((stunt) => stunt === stance);
}

function isFlourish(winner: Party, loser: Party): boolean {
  return isStunt(winner) && winner.dice.includes(6) && winner.score - loser.score >= 3;
}

/** What winning does, by what the winner was doing. Those who guard or evade win only their safety. */
function* land(scene: Scene, winner: Effort, loser: string): Rolling {
  const { stance } = winner;
  const stunt = BUILT_IN_STUNTS.find((each) => each === stance);
  const stake = stakesOf(scene, winner)?.win;
  if (stake) yield* payStake(scene, stake, loser, winner);
  else if (stunt) yield* inflict(scene, stunt, loser, winner.fighter);
  else if (stance === "attack" || stance === "fightBack") yield* landBlow(scene, winner, loser);
  if (stake) yield* stakesFallOut(scene, winner, "win");
}

/** The roll of the stunt that has earned this fighter a flourish. */
function flourishEffort(scene: Scene, id: string): Effort | null {
  const card = footingOf(scene, id).play?.card;
  return card && isMeleeCard(card) ? attackEffort(scene, id, card) : null;
}

/** The roll whose weapon deals the damage of this fighter's flourish, if their stunt was made with one. */
export function flourishBlow(scene: Scene, id: string): Effort | null {
  const stunt = flourishEffort(scene, id);
  return stunt?.weapon ? stunt : null;
}

export function* flourish(scene: Scene, id: string, effect: Effect, target: string): Rolling {
  const stunt = flourishEffort(scene, id);
  yield* stunt ? inflictWith(scene, effect, target, stunt) : inflict(scene, effect, target, id);
}
