import type { Effect, Ruling } from "../../../rules/clash/answers.ts";
import { isUp } from "../../../rules/clash/fighter.ts";
import type { Scene } from "../../../rules/clash/types.ts";
import { fighterOf, footingOf } from "../../../rules/core/scene.ts";

export function statusRuling(scene: Scene, fighter: string, status: string, on: boolean): Ruling | null {
  const { engaged, prone, unaware } = footingOf(scene, fighter);
  const footing = { type: "footing", fighter, engaged, prone, unaware, release: false } as const;
  const release = { ...footing, release: true };
  const inflict = (effect: Effect, by: string | null = null): Ruling => ({
    type: "effect",
    fighter,
    effect,
    by,
    modifier: 0,
  });
  switch (status) {
    case "prone":
    case "unaware":
      return { ...footing, [status]: on };
    case "grappled":
      return on ? (engaged[0] ? inflict("grapple", engaged[0]) : null) : release;
    case "stuck":
      return on ? inflict("bind") : release;
    case "disarmed":
      return on ? inflict("disarm") : release;
    case "wounded":
      return inflict(on ? "wound" : "heal");
    case "dying":
      return on ? inflict("down") : { type: "stabilise", fighter };
    case "unconscious":
      // A sleeper has this icon from an effect, and wakes when that is ended.
      return on || isUp(fighterOf(scene, fighter)) ? null : inflict("heal");
    default:
      return null;
  }
}
