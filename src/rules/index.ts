import { oddsQuery as clashOdds } from "./clash/odds.ts";
import { oddsQuery as maimOdds } from "./maim/odds.ts";
import type { OddsQuery } from "./core/odds-query.ts";

export const ODDS_QUERIES: Readonly<Record<string, OddsQuery>> = {
  clash: clashOdds,
  maim: maimOdds,
};
