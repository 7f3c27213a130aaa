import { creatureOf } from "../core/creatures/creature.ts";
import { checkFoe } from "../core/parties.ts";
import { emit, fighterOf, footingOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Card, CardOf } from "./answers.ts";
import { weaponsInHand } from "./battlefield.ts";
import { aimedAt, checkPlay, newPlay, otherTargets } from "./cards.ts";
import { isMelee, isRanged } from "./fighter.ts";
import type { Play } from "./state.ts";
import type { Scene } from "./types.ts";

/**
 * A creature with several attacks writes one card. When one attack is over, the card is pending again for the next, with
 * the next weapon. Nobody is asked where a further attack goes.
 */

type Attack = CardOf<"melee" | "shoot">;

export function isRepeatable(card: Card): card is Attack {
  return card.action === "melee" || card.action === "shoot";
}

/** How many attacks follow the first on a card that this fighter plays now. An extra action is a single attack. */
export function furtherAttacks(scene: Scene, id: string): number {
  return scene.fight.state.actingAgain === id ? 0 : creatureOf(fighterOf(scene, id)).attacks - 1;
}

export function checkNextTargets(scene: Scene, id: string, card: Card): Refusal | null {
  if (!isRepeatable(card) || !card.next) return null;
  if (card.next.length > furtherAttacks(scene, id)) return refuse("tooManyAttacks");
  return card.next.map((target) => checkFoe(scene, id, target)).find(Boolean) ?? null;
}

/** The weapon after the card's own, among those in hand that suit it. Shots use up the missiles before anything is thrown. */
function nextWeapon(scene: Scene, id: string, card: Attack): string | undefined {
  const suited = weaponsInHand(scene, id).filter(card.action === "shoot" ? isRanged : isMelee);
  const missiles = suited.filter((weapon) => !isMelee(weapon));
  const weapons = missiles.length > 0 ? missiles : suited;
  return weapons[(weapons.findIndex((weapon) => weapon.id === card.weapon) + 1) % weapons.length]?.id;
}

/** Follows an attack that has just been made with the next, if the fighter has one. */
export function followUp(scene: Scene, id: string, play: Play): void {
  const { card, count, paid, further = 0 } = play;
  if (!isRepeatable(card) || further >= furtherAttacks(scene, id)) return;
  const [target = card.target, ...next] = card.next ?? [];
  const again = aimedAt(card, target);
  again.weapon = nextWeapon(scene, id, card) ?? card.weapon;
  if (again.next) again.next = next;
  footingOf(scene, id).play = { ...newPlay(scene, id, again, count), finishing: false, paid, further: further + 1 };
}

/** Turns a further attack that can't be made on another foe, and first on one who is engaged. Says whether there was one. */
export function redirect(scene: Scene, id: string, play: Play): boolean {
  const { card } = play;
  const { engaged } = footingOf(scene, id);
  const open = isRepeatable(card)
    ? otherTargets(scene, id, card)
        .map((target) => aimedAt(card, target))
        .filter((aimed) => !checkPlay(scene, id, { ...play, card: aimed }))
    : [];
  const chosen = open.find(({ target }) => engaged.includes(target)) ?? open[0];
  if (chosen) play.card = chosen;
  else play.action = "used";
  return chosen !== undefined;
}

export function tellFurther(scene: Scene, id: string, { further }: Play): void {
  if (further) emit(scene, { type: "furtherAttack", fighter: id, number: further + 1 });
}
