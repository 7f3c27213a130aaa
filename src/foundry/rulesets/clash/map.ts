import { pendingPlay, standing } from "../../../rules/clash/battlefield.ts";
import { isAttack } from "../../../rules/clash/cards.ts";
import { needsWeapon } from "../../../rules/clash/effects.ts";
import type { Event, Stance } from "../../../rules/clash/events.ts";
import type { Scene } from "../../../rules/clash/types.ts";
import { footingOf, isPresent } from "../../../rules/core/scene.ts";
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
      return over(event.fighter, event.type, "bad");
    case "fell":
      return over(event.fighter, event.type, "grave");
    case "healed":
    case "stabilised":
    case "brokeFree":
      return over(event.fighter, event.type, "good");
    default:
      return null;
  }
}

/** A card is in the state only once it has been revealed, so no sealed target can show here. */
export function ties(scene: Scene): Tie[] {
  const { exchange } = scene.fight.state;
  return standing(scene).flatMap((from) => {
    const engaged = footingOf(scene, from)
      .engaged.filter((to) => from < to)
      .map((to): Tie => ({ from, to, kind: "engaged" }));
    const card = pendingPlay(scene, from)?.card;
    const to = exchange?.attacker === from ? exchange.victim : card && isAttack(card) ? card.target : undefined;
    return to !== undefined && isPresent(scene, to) ? [...engaged, { from, to, kind: "attacks" }] : engaged;
  });
}
