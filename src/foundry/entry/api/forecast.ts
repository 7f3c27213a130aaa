import * as v from "valibot";
import { FIGHTS, withoutWalls } from "../../../rules/core/forecast.ts";
import { outlookOf, type Outlook } from "../../../rules/core/outlook.ts";
import { whole } from "../../../rules/core/values.ts";
import type { LiveFight } from "../../fight/live.ts";
import { randomSeed } from "../../ui/forecast/columns.ts";
import { omissionsOf, type Omission } from "../../ui/forecast/left-out.ts";
import { browserCrew } from "../../ui/forecast/players.ts";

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
  const [scene, leftOut, crew] = [withoutWalls(live.bound.scene), omissionsOf(live.rules, live), browserCrew()];
  const tally = await crew
    .run({ ruleset: live.rules.id, scene, seed }, { fights, margin: 0 })
    .finally(() => crew.dismiss());
  return { ...outlookOf(scene, tally), leftOut };
}
