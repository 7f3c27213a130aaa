import type { Damage } from "../../rules/core/creatures/conversion.ts";
import { Unreadable } from "./stat-line.ts";

const USUAL_DICE = [4, 6, 8, 10, 12, 20, 3];
const MOST = { count: 100, sides: 100, bonus: 100 };

const DICE = /(?<![\p{L}\d.])(\d{0,9})d(\d{1,9})(?:\s?([+-])\s?(\d{1,9})(?![d\d'"]|\s?-\s?\d))?(?![\d'"])/iu;
const RANGE = /(?<![\p{L}\d.+-])(\d{1,9}) ?(?:-|to) ?(\d{1,9})(?: ?\+ ?(\d{1,2})(?![d\d-]))?(?![d\d'"])/iu;
const FLAT = /^(\d{1,9})(?=$| ?[,;+]| ?(?:hp|points?|pts?|damage|dmg)\b)/i;

/** The plainest dice that roll from `least` to `most`: 2-8 is 2d4, and 2-7 is 1d6+1. */
function diceFor(least: number, most: number): Damage {
  if (least > 0 && USUAL_DICE.includes(most / least)) return { count: least, sides: most / least, bonus: 0 };
  const spread = most - least;
  const count = [1, 2, 3, 4, 5, 6].find((each) => USUAL_DICE.includes(spread / each + 1)) ?? 1;
  return { count, sides: spread / count + 1, bonus: least - count };
}

export interface FoundDamage {
  damage: Damage;
  before: string;
  after: string;
}

/** The first damage in a text. A bare number counts only with `flat`, and only at the start. */
export function findDamage(text: string, flat: boolean): FoundDamage | null {
  const [dice, range] = [DICE.exec(text), RANGE.exec(text)];
  const found = (range && range.index < (dice?.index ?? Infinity) ? range : dice) ?? (flat ? FLAT.exec(text) : null);
  if (!found) return null;
  const [whole, first = "", second = first, third = "0", fourth = "0"] = found;
  const damage =
    found === dice
      ? { count: Number(first || 1), sides: Number(second), bonus: Number(fourth) * (third === "-" ? -1 : 1) || 0 }
      : diceFor(Number(first), Number(second));
  if (found === range) damage.bonus += Number(third);
  const { count, sides, bonus } = damage;
  if (count < 1 || count > MOST.count || sides < 1 || sides > MOST.sides || Math.abs(bonus) > MOST.bonus)
    throw new Unreadable("outOfRange", whole);
  return { damage, before: text.slice(0, found.index), after: text.slice(found.index + whole.length) };
}

export function spelt({ count, sides, bonus }: Damage): string {
  return `${count}d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}
