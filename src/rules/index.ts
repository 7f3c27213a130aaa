import { clash } from "./clash/index.ts";
import { oddsQuery as clashOdds } from "./clash/odds.ts";
import type { OddsQuery } from "./core/odds-query.ts";
import type { Ruleset, Types } from "./core/ruleset.ts";

export interface Registered {
  rules: Ruleset<Types>;
  odds: OddsQuery;
}

export const RULESETS: readonly Registered[] = [{ rules: clash, odds: clashOdds }];
