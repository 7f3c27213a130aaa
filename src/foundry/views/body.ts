import { series } from "../lib/words.ts";
import type { BodyPlan } from "../../rules/core/creatures/creature.ts";
import type { Tone } from "./form.ts";
import { SILHOUETTES, type Region } from "./silhouettes.ts";

export interface BodyPart {
  /** Given to `dropOn` as the zone, and to the command's form as its `part` field. */
  id: string;
  label: string;
  /** The regions of the figure that make up this part, of those that this body has. */
  regions: readonly Region[];
  /** The side of the figure on which its caption stands. */
  side: "left" | "right";
  /** What covers it. An armoured part is drawn with a heavy outline. */
  armor?: string | undefined;
  /** What has happened to it, a line each. */
  hurts: string[];
  /** How badly. `fatal` draws the part as an empty outline, for one that is gone. */
  tone?: Tone | undefined;
}

/** The context of the partial `parts/body`. A click or Enter on a part starts `command`. */
export function bodyDiagram(plan: BodyPlan, command: string, parts: BodyPart[]): object {
  return {
    command,
    parts: parts.map((part) => ({
      ...part,
      description: series([part.label, part.armor ?? [], ...part.hurts].flat().filter(Boolean)),
      shapes: part.regions.flatMap((region) => {
        const path = SILHOUETTES[plan][region];
        return path ? [{ path, mirrored: region.startsWith("left") }] : [];
      }),
    })),
    columns: ["left", "right"].map((side) => parts.filter((part) => part.side === side)),
  };
}
