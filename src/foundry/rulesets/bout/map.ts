import type { Defended, Event, Outcome } from "../../../rules/bout/events.ts";
import { arePaired } from "../../../rules/bout/initiative.ts";
import type { Scene } from "../../../rules/bout/types.ts";
import { everyone, footingOf } from "../../../rules/core/scene.ts";
import { t } from "../../lib/words.ts";
import type { Tone } from "../../views/form.ts";
import type { Names } from "../../views/names.ts";
import type { Caption, Tie } from "../../views/view.ts";

function saying(fighter: string, word: string, tone: Tone): Caption {
  return { fighter, text: t(`bout.caption.${word}`), tone };
}

/** A hit has no caption of its own, since what it does follows at once. */
function unhit(fighter: string, defence: Defended | null, outcome: Outcome, shot = false): Caption | null {
  if (outcome === "hit") return null;
  if (outcome === "stopped" && shot && defence?.guard.kind === "parry") return saying(fighter, "block", "good");
  return outcome === "stopped" && defence
    ? saying(fighter, defence.guard.kind, "good")
    : saying(fighter, "miss", "even");
}

export function caption(_names: Names, event: Event): Caption | null {
  switch (event.type) {
    case "blow":
      return unhit(event.target, event.defence, event.outcome, event.shot);
    case "received":
      return unhit(event.fighter, event.defence, event.outcome, event.blow.shot);
    case "damage":
      if (event.pulled) return saying(event.fighter, "touched", "even");
      return event.level > 0 ? null : saying(event.fighter, "unhurt", "even");
    case "wounded":
      return saying(event.fighter, "wounded", "bad");
    case "fell":
      return saying(event.fighter, "fell", "grave");
    case "seized":
      return event.success ? saying(event.fighter, "seized", "good") : saying(event.fighter, "tooSlow", "even");
    case "threw":
    case "gripped":
      return saying(event.foe, event.type, "bad");
    case "brokeFree":
      return saying(event.fighter, "brokeFree", "good");
    case "condition":
      return event.on && event.condition === "disarmed" ? saying(event.fighter, "disarmed", "bad") : null;
    case "healed":
      return saying(event.fighter, "healed", "good");
    case "broke":
    case "offGuard":
      return saying(event.fighter, event.type, "bad");
    case "extraTurn":
      return saying(event.fighter, "extraTurn", "good");
    case "treated":
      return saying(event.fighter, "treated", "good");
    default:
      return null;
  }
}

/** Two fighters are engaged while one of them holds the initiative over the other, or has the other in a hold. */
export function ties(scene: Scene): Tie[] {
  const attack = scene.fight.state.exchange?.attack;
  const engaged = everyone(scene).flatMap((from) =>
    footingOf(scene, from).holds.map(({ over }): Tie => ({ from, to: over, kind: "engaged" })),
  );
  const held = everyone(scene).flatMap((from) =>
    footingOf(scene, from)
      .grips.filter((to) => from < to && !arePaired(scene, from, to))
      .map((to): Tie => ({ from, to, kind: "engaged" })),
  );
  engaged.push(...held);
  return attack ? [{ from: attack.fighter, to: attack.target, kind: "attacks" }, ...engaged] : engaged;
}
