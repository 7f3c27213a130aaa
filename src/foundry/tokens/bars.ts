import { readFighter } from "../bridge/read.ts";
import { bounded } from "../forms/ask.ts";
import { activeOutline } from "../rulesets/index.ts";
import { BARS, type Bar } from "../rulesets/outline.ts";
import { t, warn } from "../words.ts";

export const BAR_PATHS = BARS.map((bar) => `bars.${bar}`);

export function barAt(attribute: string): Bar | undefined {
  return BARS[BAR_PATHS.indexOf(attribute)];
}

/** Bars are derived, so a number typed on a token is stored as the figures behind it. */
export async function editBar(actor: Actor, bar: Bar, typed: number, isDelta: boolean): Promise<void> {
  const outline = activeOutline();
  const fighter = readFighter(actor);
  if (fighter.life !== "alive") return warn(t("refusal.dead"));
  const { value, max } = outline.bars(fighter)[bar];
  const wanted = bounded(isDelta ? value + typed : typed, 0, max, value);
  if (wanted === value) return;
  const stats = outline.setBar(fighter, bar, wanted);
  if (stats) await actor.update({ system: { [outline.id]: stats } });
  else warn(t("refusal.barFollows"));
}
