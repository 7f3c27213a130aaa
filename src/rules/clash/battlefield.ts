import { hasHands } from "../core/creatures/body-plans.ts";
import { inReach, isSpread } from "../core/ground/distance.ts";
import { areFoes, everyone, fighterOf, footingOf, isPresent, isOnRoster } from "../core/scene.ts";
import { standingBy } from "../core/standing.ts";
import { best, without } from "../core/values.ts";
import type { Card, CardOf } from "./answers.ts";
import { canWield, handsFor, isMelee, isUp, rankOf, skillFor } from "./fighter.ts";
import { mostAttackers } from "./size.ts";
import type { Exchange, Matter, Play } from "./state.ts";
import type { Clash, Scene, Weapon } from "./types.ts";

export const { isStanding, standing, knownFoes } = standingBy<Clash>(isUp);

export function pendingPlay(scene: Scene, id: string): Play | null {
  const { play } = footingOf(scene, id);
  return play?.action === "pending" ? play : null;
}

export function isMeleeCard(card: Card): card is CardOf<"melee" | "stunt"> {
  return card.action === "melee" || card.action === "stunt";
}

/** Ready for use: equipped, whole, neither stuck nor dropped, and one that their body can wield. */
export function isInHand(scene: Scene, id: string, weapon: Weapon): boolean {
  if (!weapon.equipped || weapon.stats.destroyed) return false;
  const { stuck, dropped } = footingOf(scene, id);
  return !stuck.includes(weapon.id) && !dropped.includes(weapon.id) && canWield(fighterOf(scene, id), weapon);
}

export function weaponsInHand(scene: Scene, id: string): Weapon[] {
  return fighterOf(scene, id).items.weapon.filter((weapon) => isInHand(scene, id, weapon));
}

export function weaponInHand(scene: Scene, id: string, weaponId: string | null): Weapon | null {
  const weapon = fighterOf(scene, id).items.weapon.find((each) => each.id === weaponId);
  return weapon && isInHand(scene, id, weapon) ? weapon : null;
}

/** The one among `weapons` that the fighter's card names, or else the one they are best with. */
function preferred(scene: Scene, id: string, weapons: Weapon[]): Weapon | null {
  if (weapons.length < 2) return weapons[0] ?? null;
  const card = footingOf(scene, id).play?.card;
  const named = card && "weapon" in card ? weapons.find((weapon) => weapon.id === card.weapon) : undefined;
  const fighter = fighterOf(scene, id);
  const heft = (weapon: Weapon): number => handsFor(weapon) + (weapon.stats.damage ?? 0);
  return named ?? best(weapons, (weapon) => rankOf(fighter, weapon.stats.skill) + heft(weapon) / 10) ?? null;
}

/** What they would meet a blow with. A fighter with nothing is unarmed. */
export function meleeWeapon(scene: Scene, id: string): Weapon | null {
  const held = fighterOf(scene, id).items.weapon.filter((weapon) => isMelee(weapon) && isInHand(scene, id, weapon));
  return preferred(scene, id, held);
}

/** The weapon that a stunt would take. With none in hand, a sunder can still break one that is stuck or dropped. */
export function exposedWeapon(scene: Scene, id: string, stunt: "bind" | "sunder" | "disarm"): Weapon | null {
  const footing = footingOf(scene, id);
  const breakable = fighterOf(scene, id).items.weapon.filter((weapon) => handsFor(weapon) > 0);
  const held = breakable.filter((weapon) => isInHand(scene, id, weapon));
  if (held.length > 0 || stunt !== "sunder") return preferred(scene, id, held);
  const lost = [...footing.stuck, ...footing.dropped];
  return preferred(
    scene,
    id,
    breakable.filter((weapon) => lost.includes(weapon.id)),
  );
}

export function hasShield(scene: Scene, id: string): boolean {
  return (
    fighterOf(scene, id).items.shield.some((shield) => shield.equipped) &&
    hasHands(fighterOf(scene, id)) &&
    !weaponsInHand(scene, id).some((weapon) => handsFor(weapon) === 2)
  );
}

/** The same as `inReach`, and quicker when all are together. */
export function isAtHand(scene: Scene, a: string, b: string): boolean {
  return !isSpread(scene) || inReach(scene, a, b);
}

export function engage(scene: Scene, a: string, b: string): void {
  const [first, second] = [footingOf(scene, a), footingOf(scene, b)];
  if (first.engaged.includes(b)) return;
  first.engaged.push(b);
  second.engaged.push(a);
}

export function disengage(scene: Scene, id: string): void {
  const footing = footingOf(scene, id);
  for (const other of footing.engaged) footingOf(scene, other).engaged = without(footingOf(scene, other).engaged, id);
  footing.engaged = [];
}

/** Everyone linked to this fighter by a chain of engagements, in roster order. */
export function meleeAround(scene: Scene, id: string): string[] {
  const linked = new Set([id]);
  for (const each of linked) for (const other of footingOf(scene, each).engaged) linked.add(other);
  return everyone(scene).filter((each) => linked.has(each));
}

/**
 * The standing foes who press this fighter, up to the limit on attackers: those in reach who attack or hold them, and
 * those with a melee weapon who are engaged with them or faced now. `attacked` says that the one faced is striking at them.
 */
export function opponentCount(scene: Scene, id: string, facing: string, attacked: boolean): number {
  const { engaged, heldBy } = footingOf(scene, id);
  let count = 0;
  const { footings } = scene.fight.state;
  for (const other in footings) {
    const card = footings[other]?.play?.card;
    const attacks =
      (attacked && other === facing) ||
      (card && isMeleeCard(card) && card.target === id && (other === facing || isAtHand(scene, id, other)));
    const presses =
      attacks || other === heldBy || ((other === facing || engaged.includes(other)) && meleeWeapon(scene, other));
    if (presses && areFoes(scene, id, other) && isStanding(scene, other) && troubles(scene, other, id)) count++;
  }
  return Math.min(count, roomAround(scene, id));
}

/** Whether a foe counts towards outnumbering this fighter. The huge are not troubled by the unskilled. */
export function troubles(scene: Scene, foe: string, id: string): boolean {
  if (fighterOf(scene, id).creature?.size !== "huge") return true;
  return rankOf(fighterOf(scene, foe), skillFor(meleeWeapon(scene, foe))) > 1;
}

/** How many can attack this fighter in melee. */
export function roomAround(scene: Scene, id: string): number {
  return mostAttackers(fighterOf(scene, id), scene.fight.state.crowd);
}

export function isGrappling(scene: Scene, id: string): boolean {
  return footingOf(scene, id).heldBy !== null || everyone(scene).some((other) => footingOf(scene, other).heldBy === id);
}

/** A flier is on the wing unless it has been tripped or is in a grapple. */
export function isAloft(scene: Scene, id: string): boolean {
  return fighterOf(scene, id).creature?.flying === true && !footingOf(scene, id).prone && !isGrappling(scene, id);
}

function canGoOn(scene: Scene, { attacker, victim }: Exchange): boolean {
  const play = isOnRoster(scene, attacker) && pendingPlay(scene, attacker);
  if (!play || !isPresent(scene, victim)) return false;
  return !isMeleeCard(play.card) || isAtHand(scene, attacker, victim);
}

/** Ends the engagements, holds and pending actions of those who have left or dropped, and what needed a reach that is gone. */
export function tidy(scene: Scene): void {
  const { state } = scene.fight;
  for (const id in state.footings) {
    const footing = state.footings[id];
    if (!footing || (footing.engaged.length === 0 && footing.heldBy === null && footing.play?.action !== "pending"))
      continue;
    const up = isStanding(scene, id);
    const stillFights = (other: string): boolean =>
      up && isStanding(scene, other) && areFoes(scene, id, other) && isAtHand(scene, id, other);
    if (!footing.engaged.every(stillFights)) footing.engaged = footing.engaged.filter(stillFights);
    if (footing.heldBy !== null && !stillFights(footing.heldBy)) footing.heldBy = null;
    if (!up && footing.play?.action === "pending") footing.play.action = "lost";
  }
  const { exchange } = state;
  if (exchange && !canGoOn(scene, exchange)) state.exchange = null;
  if (state.matters.length === 0) return;
  state.matters = state.matters.flatMap((matter): Matter[] => {
    if (
      matter.kind === "flourish" &&
      !(isPresent(scene, matter.target) && isAtHand(scene, matter.fighter, matter.target))
    )
      return [];
    if (matter.kind !== "broken") return isStanding(scene, matter.fighter) ? [matter] : [];
    const fighters = matter.fighters.filter((id) => isStanding(scene, id));
    return fighters[0] ? [{ ...matter, fighter: fighters[0], fighters }] : [];
  });
}
