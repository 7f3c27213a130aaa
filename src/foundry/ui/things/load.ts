import type { Fighter } from "../../../rules/core/fighter.ts";
import type { Types } from "../../../rules/core/ruleset.ts";
import { counted, t } from "../../lib/words.ts";
import { activeManifest } from "../../rulesets/index.ts";

const MOST_BOXES = 24;

/** A character's slots, as a figure and as a row of boxes. Null for an NPC, whose load is not counted. */
export function loadOf({ load, stats }: Fighter<Types>): object | null {
  if (!load) return null;
  const { slots, limit, slows } = load;
  const burdens = activeManifest().carrying.burdens?.(stats) ?? 0;
  const filled = slots + burdens;
  const kindOf = (index: number): string => (index < burdens ? "burden" : index < filled ? "full" : "free");
  return {
    figure: t("things.slotsFilled", { filled, limit }),
    burdens: burdens > 0 && counted("things.burdens", burdens),
    slowed: slows && filled > limit,
    hint: t(slows ? "things.slotsHint" : "things.slotsOffHint"),
    boxes: Array.from({ length: Math.min(MOST_BOXES, Math.max(filled, limit)) }, (_, index) => ({
      kind: kindOf(index),
      over: index >= limit,
    })),
  };
}
