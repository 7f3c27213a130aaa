import { chanceToPass, chanceToWin, type TierOdds } from "../../../rules/maim/odds.ts";
import { TIERS, type Tier } from "../../../rules/maim/sheet.ts";
import type { Scene } from "../../../rules/maim/types.ts";
import type { OddsBar, Tone } from "../../views/form.ts";
import { t } from "../../lib/words.ts";

export const TONES: Readonly<Record<Tier, Tone>> = {
  none: "good",
  scratch: "even",
  flesh: "even",
  bleeding: "bad",
  maimed: "grave",
  mangled: "fatal",
};

export function tierBar(label: string, odds: TierOdds): OddsBar {
  return {
    label,
    parts: TIERS.map((tier) => ({ label: t(`maim.tier.${tier}`), chance: odds[tier], tone: TONES[tier] })),
  };
}

function successBar(test: "check" | "contest", chance: number): OddsBar {
  return {
    label: t(`maim.deeds.${test}`),
    parts: [
      { label: t("maim.odds.success"), chance, tone: "good" },
      { label: t("maim.odds.failure"), chance: 1 - chance, tone: "even" },
    ],
  };
}

export function passBar(scene: Scene, id: string, modifier: number): OddsBar {
  return successBar("check", chanceToPass(scene, id, modifier));
}

export function contestBar(scene: Scene, id: string, foe: string, modifier: number): OddsBar {
  return successBar("contest", chanceToWin(scene, id, foe, modifier));
}
