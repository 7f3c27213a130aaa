import { footingOf } from "../../../rules/core/scene.ts";
import type { Ruling } from "../../../rules/maim/answers.ts";
import type { Scene } from "../../../rules/maim/types.ts";

export function statusRuling(scene: Scene, fighter: string, status: string, on: boolean): Ruling | null {
  const { prone, disadvantages } = footingOf(scene, fighter);
  const footing = { type: "footing", fighter, prone, disadvantages, release: false } as const;
  switch (status) {
    case "prone":
      return on === prone ? null : { ...footing, prone: on };
    case "disadvantaged":
      return { ...footing, disadvantages: on ? 1 : 0 };
    case "grappled":
    case "controlled":
      return on ? null : { ...footing, release: true };
    case "disarmed":
      return on ? { type: "effect", fighter, effect: { kind: "disarm" }, by: null } : null;
    case "bleeding":
      return on ? null : { type: "treat", fighter };
    default:
      return null;
  }
}
