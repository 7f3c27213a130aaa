import { checkShot } from "../../../rules/core/ground/distance.ts";
import { aimOf } from "../../../rules/core/magic/aiming.ts";
import { areFoes, footingOf } from "../../../rules/core/scene.ts";
import { inReach, isStanding, standing } from "../../../rules/margin/battlefield.ts";
import type { Band, Event } from "../../../rules/margin/events.ts";
import { greatestRange } from "../../../rules/margin/shots.ts";
import type { TurnAction } from "../../../rules/margin/state.ts";
import type { Scene } from "../../../rules/margin/types.ts";
import { isUsing } from "../../../rules/margin/uses.ts";
import { t } from "../../lib/words.ts";
import type { Tone } from "../../views/form.ts";
import type { Names } from "../../views/names.ts";
import type { Caption, Tie } from "../../views/view.ts";

const HIT_TONES: Record<Exclude<Band, "miss">, Tone> = { stun: "bad", wound: "bad", bleed: "grave", horrible: "fatal" };

function over(fighter: string, word: string, tone: Tone): Caption {
  return { fighter, text: t(`margin.caption.${word}`), tone };
}

function defenceCaption({ fighter, band, defence: { stance } }: Event & { type: "defended" }): Caption {
  if (band !== "miss") return over(fighter, band, HIT_TONES[band]);
  if (stance === "parry") return over(fighter, "parry", "good");
  return stance === "dodge" || stance === "totalDefence" ? over(fighter, "dodge", "good") : over(fighter, band, "even");
}

export function caption(_names: Names, event: Event): Caption | null {
  switch (event.type) {
    case "defended":
      return defenceCaption(event);
    case "damage":
      return event.total === 0 && event.absorbed > 0 ? over(event.fighter, "absorbed", "even") : null;
    case "lapsed":
      return event.reason === "fellShort" ? over(event.fighter, event.reason, "even") : null;
    case "cast":
      return over(event.throw.fighter, event.success ? "cast" : "miscast", event.success ? "good" : "even");
    case "resistance":
      return event.success ? over(event.throw.fighter, "resisted", "good") : null;
    case "injured": {
      const { effect } = event.injury;
      return effect === "crippled" || effect === "severed" ? over(event.fighter, "maimed", "grave") : null;
    }
    case "bled":
    case "dropped":
    case "broke":
      return over(event.fighter, event.type, "bad");
    case "fell":
    case "knockedOut":
      return over(event.fighter, event.type, "grave");
    case "healed":
    case "stanched":
    case "stabilised":
    case "woke":
    case "extraAction":
      return over(event.fighter, event.type, "good");
    default:
      return null;
  }
}

function foesOf(scene: Scene, id: string, deed: TurnAction): string[] {
  if (deed.action === "attack") return [deed.target];
  return isUsing(deed)
    ? aimOf(deed).targets.filter((other) => isStanding(scene, other) && areFoes(scene, id, other))
    : [];
}

/** Whom a fighter has yet to attack or cast at this round, and whom they last attacked while they could still do so again. */
function targetsOf(scene: Scene, id: string): string[] {
  const { play, attacked } = footingOf(scene, id);
  const coming = play?.deeds.flatMap((deed) => foesOf(scene, id, deed)) ?? [];
  if (attacked === undefined) return coming;
  const range = greatestRange(scene, id);
  const lasts = inReach(scene, id, attacked) || (range > 0 && !checkShot(scene, id, attacked, range));
  return lasts ? [...coming, attacked] : coming;
}

/** Margin has no engagement. A declaration is in the scene only once it has been revealed. */
export function ties(scene: Scene): Tie[] {
  return standing(scene).flatMap((from) =>
    [...new Set(targetsOf(scene, from))]
      .filter((to) => isStanding(scene, to))
      .map((to): Tie => ({ from, to, kind: "attacks" })),
  );
}
