import { facts } from "../../lib/words.ts";
/** One thing that a row says about its fighter, or a button among those things. */
export interface Fact {
  text: string;
  /** Classes from `glyph`. */
  icon?: string;
  /** Shown on hover. */
  hint?: string;
  /** The class that styles it, after `bbb-`. */
  kind?: "awaited" | "sealed" | "doing" | "done" | "effect" | "pool" | "target" | "plain";
  /** It stays in view even if the line must then wrap. */
  essential?: boolean;
  /** It is said elsewhere too, so without room it is left out and not folded. */
  dispensable?: boolean;
  /** Only its icon is seen. */
  iconOnly?: boolean;
  pool?: { label: string; left: number; pips: boolean[] };
  button?: { action: string; name: string; index?: number };
}

/** About how many letters fit on the line of a tracker 290 px wide, beside the button that unfolds the rest. */
const ROOM = 35;

/** In letters, with its icon, its frame and the gap after it. */
function widthOf({ text, icon, iconOnly, button }: Fact): number {
  return (iconOnly ? 0 : text.length) + (icon ? 2 : 0) + (button ? 3 : 0) + 1;
}

/** Keeps as many whole facts as fit on one line, earliest first, and folds the others. Nothing is ever cut short. */
export function fitLine(all: Fact[]): { facts: (Fact & { folded: boolean })[]; folded: number; rest: string } {
  let left = all.reduce((room, fact) => room - (fact.essential ? widthOf(fact) : 0), ROOM);
  const fitted = all
    .map((fact) => {
      const fits = !fact.essential && widthOf(fact) <= left;
      if (fits) left -= widthOf(fact);
      return { ...fact, folded: !fits && !fact.essential };
    })
    .filter(({ dispensable, folded }) => !(dispensable && folded));
  const rest = fitted.filter(({ folded }) => folded).map(({ text }) => text);
  return { facts: fitted, folded: rest.length, rest: facts(rest) };
}
