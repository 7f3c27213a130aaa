import { sum } from "../../../rules/core/dice.ts";
import { outlookOf, type Outlook } from "../../../rules/core/outlook.ts";
import { FATES, type Fate } from "../../../rules/core/tactics.ts";
import type { BoundScene } from "../../fight/bound-scene.ts";
import type { Tone } from "../../views/form.ts";
import { counted, decimal, finePercent, number, percent, t } from "../../lib/words.ts";
import type { Column } from "./columns.ts";

const TONES: Record<Fate, Tone> = { unhurt: "good", hurt: "even", down: "bad", maimed: "grave", dead: "fatal" };
const MOST_BARS = 12;

/** Bars of equal width that cover all but the longest fiftieth of fights, which share the last bar. */
function lengthChart({ lengths }: Outlook): object | null {
  const decided = sum(lengths.map(({ chance }) => chance));
  const upTo = (round: number): number => sum(lengths.map((each) => (each.round <= round ? each.chance : 0)));
  const quantile = (share: number): number | undefined =>
    lengths.find(({ round }) => upTo(round) >= decided * share)?.round;
  const [first, median, last] = [lengths[0]?.round, quantile(0.5), quantile(0.98)];
  if (first === undefined || median === undefined || last === undefined) return null;
  const width = Math.ceil((last - first + 1) / MOST_BARS);
  const starts = Array.from({ length: Math.ceil((last - first + 1) / width) }, (_, index) => first + index * width);
  const bars = starts.map((from) => {
    const open = from === starts.at(-1);
    const chance = (open ? decided : upTo(from + width - 1)) - upTo(from - 1);
    const rounds = open
      ? t("forecast.onward", { from })
      : width > 1
        ? t("forecast.span", { from, to: from + width - 1 })
        : number(from);
    return { from: number(from), chance, hint: t("forecast.bar", { rounds, chance: percent(chance) }) };
  });
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  return {
    summary: t("forecast.median", { round: median }),
    bars: bars.map((bar) => ({ ...bar, height: (100 * bar.chance) / tallest })),
  };
}

function evenText({ foe, even }: Column): string {
  if (!foe || !even) return "";
  const way = even.change === 0 ? "same" : even.change > 0 ? "more" : "fewer";
  const [name, count, chance] = [foe.name, Math.abs(even.change), percent(even.chance)];
  return t(`forecast.${even.found ? "even" : "uneven"}.${way}`, { name, count, chance });
}

export function reportOf(column: Column, bound: BoundScene): object {
  const [{ ruleset, scene }, { tally, leftOut }] = [column.trial, column];
  const outlook = outlookOf(scene, tally);
  return {
    even: evenText(column),
    id: ruleset,
    name: t(`${ruleset}.name`),
    fights: counted("forecast.fights", outlook.fights),
    sides: outlook.sides.map(({ side, chance, margin }) => ({
      side,
      name: t(`side.${side}`),
      chance: finePercent(chance),
      margin: decimal(margin * 100),
    })),
    undecided: outlook.undecided > 0 && finePercent(outlook.undecided),
    fates: outlook.fates
      .filter(({ fighter }) => bound.scene.fighters[fighter]?.pc)
      .map(({ fighter, chances }) => ({
        label: bound.name(fighter),
        parts: FATES.filter((fate) => chances[fate] > 0).map((fate) => ({
          label: t(`forecast.fate.${fate}`),
          chance: chances[fate],
          percent: percent(chances[fate]),
          tone: TONES[fate],
        })),
      })),
    lengths: lengthChart(outlook),
    leftOut,
  };
}
