import type { Names } from "./names.ts";
import { t } from "../lib/words.ts";

/** Makes the function that names a fighter's weapon. None is called by the string at `fists`, or at `handless` for a body that has no hands. */
export function weaponNamer(
  fists: string,
  handless: string,
): (names: Names, fighter: string, weapon: string | null) => string {
  return (names, fighter, weapon) =>
    weapon === null ? t(names.bodyPlan(fighter) === "humanoid" ? fists : handless) : names.item(fighter, weapon);
}

/** Those of the texts that apply, for a list in which each has a condition before it. */
export function applicable(...texts: (string | false | null | undefined)[]): string[] {
  return texts.filter((text) => typeof text === "string");
}

/** A time left, such as "2:05". */
export function clock(seconds: number): string {
  return t("clock", { minutes: Math.floor(seconds / 60), seconds: String(seconds % 60).padStart(2, "0") });
}
