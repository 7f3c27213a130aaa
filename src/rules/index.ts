import { oddsQuery as boutOdds } from "./bout/odds.ts";
import { oddsQuery as clashOdds } from "./clash/odds.ts";
import type { OddsQuery } from "./core/odds-query.ts";
import { oddsQuery as maimOdds } from "./maim/odds.ts";
import { oddsQuery as marginOdds } from "./margin/odds.ts";

export const ODDS_QUERIES: Readonly<Record<string, OddsQuery>> = {
  clash: clashOdds,
  maim: maimOdds,
  margin: marginOdds,
  bout: boutOdds,
};
