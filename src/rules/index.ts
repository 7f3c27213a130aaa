import { bout } from "./bout/index.ts";
import { oddsQuery as boutOdds } from "./bout/odds.ts";
import { clash } from "./clash/index.ts";
import { oddsQuery as clashOdds } from "./clash/odds.ts";
import type { OddsQuery } from "./core/odds-query.ts";
import type { Ruleset, Types } from "./core/ruleset.ts";
import { maim } from "./maim/index.ts";
import { oddsQuery as maimOdds } from "./maim/odds.ts";
import { margin } from "./margin/index.ts";
import { oddsQuery as marginOdds } from "./margin/odds.ts";

export interface Registered {
  rules: Ruleset<Types>;
  odds: OddsQuery;
}

export const RULESETS: readonly Registered[] = [
  { rules: clash, odds: clashOdds },
  { rules: maim, odds: maimOdds },
  { rules: margin, odds: marginOdds },
  { rules: bout, odds: boutOdds },
];
