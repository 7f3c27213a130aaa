import * as v from "valibot";
import { whole } from "./values.ts";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const MOST_DAYS = 3650;

/** A full meal, and sleeping out of armour. */
export const COMFORTS = ["fed", "unarmored"] as const;
export type Comfort = (typeof COMFORTS)[number];

/** One thing that a party does between fights. `seconds` counts only for a `wait`. */
export const Downtime = v.object({
  activity: v.picklist(["treat", "repair", "rest", "wait"]),
  seconds: whole(0, MOST_DAYS * DAY),
  ...v.entriesFromList(COMFORTS, v.boolean()),
});
export type Downtime = v.InferOutput<typeof Downtime>;

export function secondsOf({ activity, seconds }: Pick<Downtime, "activity" | "seconds">): number {
  return { treat: 10 * MINUTE, repair: DAY, rest: 8 * HOUR, wait: seconds }[activity];
}
