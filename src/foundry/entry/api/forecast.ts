import * as v from "valibot";
import { FIGHTS, Forecast, type Outlook } from "../../../rules/core/forecast.ts";
import { whole } from "../../../rules/core/values.ts";
import type { LiveFight } from "../../fight/live.ts";
import { omissionsOf, type Omission } from "../../ui/forecast/left-out.ts";
import { playSlice, progressOf, randomSeed } from "../../ui/forecast/run.ts";

/** The API's forecast. It is apart from the rest of the API so that players never fetch it. */

export const ForecastOptions = v.strictObject({
  fights: v.optional(whole(1, 100 * FIGHTS), FIGHTS),
  seed: v.optional(whole(0, 2 ** 31), randomSeed),
});

export async function forecastOf(
  live: LiveFight,
  fights: number,
  seed: number,
): Promise<Outlook & { leftOut: Omission[] }> {
  const column = { forecast: new Forecast(live.rules, live.bound.scene, seed) };
  const leftOut = omissionsOf(live.rules, live);
  while (progressOf([column], fights) < 1) await playSlice([column], fights);
  return { ...column.forecast.outlook, leftOut };
}
