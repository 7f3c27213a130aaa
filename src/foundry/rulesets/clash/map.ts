import { pendingPlay, standing } from "../../../rules/clash/battlefield.ts";
import { isAttack } from "../../../rules/clash/cards.ts";
import { needsWeapon } from "../../../rules/clash/effects.ts";
import type { Event, Stance } from "../../../rules/clash/events.ts";
import type { Scene } from "../../../rules/clash/types.ts";
import { isItemCard, powerOn } from "../../../rules/clash/uses.ts";
import { aimOf } from "../../../rules/core/magic/aiming.ts";
import { areFoes, footingOf, isPresent } from "../../../rules/core/scene.ts";
import { t } from "../../lib/words.ts";
import type { Tone } from "../../views/form.ts";
import type { Caption, Tie } from "../../views/view.ts";

function over(fighter: string, word: string, tone: Tone): Caption {
  return { fighter, text: t(`clash.caption.${word}`), tone };
}

/** Whoever wins a contest in any other stance does harm, which has a caption of its own. */
const ESCAPES: readonly Stance[] = ["guard", "evade", "block", "breakAway"];

function contestCaption({ first, second, winner }: Event & { type: "contest" }): Caption | null {
  if (winner === null) return over(second.fighter, "tie", "even");
  const { stance } = winner === first.fighter ? first : second;
  if (stance === "hinder") return over(first.fighter, stance, "bad");
  return ESCAPES.includes(stance) ? over(winner, stance, "good") : null;
}

export function caption(event: Event): Caption | null {
  switch (event.type) {
    case "contest":
      return contestCaption(event);
    case "check":
      return event.target === null || event.success ? null : over(event.target, "miss", "even");
    case "received":
      return event.hit ? null : over(event.fighter, "miss", "even");
    case "stunt":
      return event.weapon === null && needsWeapon(event.stunt) ? null : over(event.fighter, event.stunt, "bad");
    case "unhurt":
    case "interrupted":
    case "fellShort":
      return over(event.fighter, event.type, "even");
    case "wounded":
    case "offGuard":
      return over(event.fighter, event.type, "bad");
    case "fell":
    case "collapsed":
      return over(event.fighter, "fell", "grave");
    case "healed":
    case "stabilised":
    case "brokeFree":
    case "extraAction":
      return over(event.fighter, event.type, "good");
    default:
      return null;
  }
}

/** Whom this fighter's card is still to be played against. */
function aimedAt(scene: Scene, id: string): string[] {
  const { exchange } = scene.fight.state;
  if (exchange?.attacker === id) return [exchange.victim];
  const card = pendingPlay(scene, id)?.card;
  if (card && isAttack(card)) return [card.target];
  const named = card && isItemCard(card) && powerOn(scene, id, card) ? aimOf(card).targets : [];
  return named.filter((each) => isPresent(scene, each) && areFoes(scene, id, each));
}

/** A card is in the state only once it has been revealed, so no sealed target can show here. */
export function ties(scene: Scene): Tie[] {
  return standing(scene).flatMap((from) => {
    const engaged = footingOf(scene, from)
      .engaged.filter((to) => from < to)
      .map((to): Tie => ({ from, to, kind: "engaged" }));
    const attacks = aimedAt(scene, from)
      .filter((to) => isPresent(scene, to))
      .map((to): Tie => ({ from, to, kind: "attacks" }));
    return [...engaged, ...attacks];
  });
}
