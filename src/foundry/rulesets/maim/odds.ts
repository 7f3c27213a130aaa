import { isBloodless, isMook } from "../../../rules/maim/fighter.ts";
import { chanceToPass, chanceToWin, type TierOdds } from "../../../rules/maim/odds.ts";
import { TIERS, type Tier } from "../../../rules/maim/sheet.ts";
import type { Fighter, Scene } from "../../../rules/maim/types.ts";
import type { OddsBar, Tone } from "../../views/form.ts";
import { t } from "../../lib/words.ts";
import { tierName } from "./words.ts";

export const TONES: Readonly<Record<Tier, Tone>> = {
  none: "good",
  scratch: "even",
  flesh: "even",
  bleeding: "bad",
  maimed: "grave",
  mangled: "fatal",
};

/** What a blow may come to for its victim. To a mook, every tier is the same. */
export function tierBar(victim: Fighter, label: string, odds: TierOdds): OddsBar {
  const partFor = (tier: Tier): OddsBar["parts"][number] => ({
    label: tierName(tier, isBloodless(victim)),
    chance: odds[tier],
    tone: TONES[tier],
  });
  if (!isMook(victim)) return { label, parts: TIERS.map(partFor) };
  return { label, parts: [partFor("none"), { label: t("maim.odds.drops"), chance: 1 - odds.none, tone: "fatal" }] };
}

function successBar(test: "check" | "contest", chance: number): OddsBar {
  return {
    label: t(`maim.deeds.${test}`),
    parts: [
      { label: t(`maim.odds.${test}.yes`), chance, tone: "good" },
      { label: t(`maim.odds.${test}.no`), chance: 1 - chance, tone: "even" },
    ],
  };
}

export function passBar(scene: Scene, id: string, modifier: number, skill?: string): OddsBar {
  return successBar("check", chanceToPass(scene, id, modifier, skill));
}

export function contestBar(scene: Scene, id: string, foe: string, modifier: number, skill?: string): OddsBar {
  return successBar("contest", chanceToWin(scene, id, foe, modifier, skill));
}
