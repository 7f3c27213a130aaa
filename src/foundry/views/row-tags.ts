import type { Types } from "../../rules/core/ruleset.ts";
import { rosterEntryOf } from "../../rules/core/scene.ts";
import { alphabetically, t } from "../lib/words.ts";
import { effectText, timeLeftText } from "./magic-words.ts";
import type { ViewContext } from "./view.ts";

/** A tag for each effect in force on a fighter, with its time left. A foe who is given in words gets none. */
export function effectTags(context: ViewContext<Types>, id: string): { label: string; hint: string }[] {
  const { fighters, time = 0 } = context.scene;
  if (!context.visible(id) || !context.exact(id)) return [];
  const effects = Object.values(fighters[id]?.effects ?? {}).toSorted((a, b) => alphabetically(a.name, b.name));
  return effects.map((effect) => {
    const { name, ends } = effect;
    return {
      label: ends.kind === "never" ? name : t("tracker.effect", { name, duration: timeLeftText(ends, time) }),
      hint: effectText(effect),
    };
  });
}

/** Why a fighter is out of the fight, if they are. Only the GM is told when someone who is off stage will arrive. */
export function absenceTag({ scene, gm }: ViewContext<Types>, id: string): string | null {
  const { presence, arrives } = rosterEntryOf(scene, id);
  const life = scene.fighters[id]?.life ?? "alive";
  if (life !== "alive") return t(`life.${life}`);
  if (presence !== "waiting") return presence === "present" ? null : t(`status.${presence}`);
  return gm && arrives !== undefined ? t("hand.offStageUntil", { round: arrives }) : t("hand.offStage");
}
