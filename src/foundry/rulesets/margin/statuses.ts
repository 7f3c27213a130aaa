import { footingOf } from "../../../rules/core/scene.ts";
import type { Condition, Ruling } from "../../../rules/margin/answers.ts";
import type { Scene } from "../../../rules/margin/types.ts";

export function statusRuling(scene: Scene, fighter: string, status: string, on: boolean): Ruling | null {
  const { apart, prone, unaware, helpless, modifier } = footingOf(scene, fighter);
  const impose = (condition: Condition): Ruling => ({
    type: "effect",
    fighter,
    effect: { kind: "condition", condition },
  });
  switch (status) {
    case "prone":
    case "unaware":
    case "helpless":
      return { type: "footing", fighter, apart, prone, unaware, helpless, modifier, [status]: on };
    case "bleeding":
      return impose(on ? "bleed" : "stanch");
    case "unconscious":
      return impose(on ? "knockOut" : "wake");
    case "dying":
      return on ? null : impose("stabilise");
    default:
      return null;
  }
}
