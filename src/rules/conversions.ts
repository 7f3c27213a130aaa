import { CONVERSION as bout } from "./bout/conversion.ts";
import { CONVERSION as clash } from "./clash/conversion.ts";
import type { Conversion } from "./core/creatures/conversion.ts";
import type { Types } from "./core/ruleset.ts";
import { CONVERSION as maim } from "./maim/conversion.ts";
import { CONVERSION as margin } from "./margin/conversion.ts";

/** By ruleset id. They are listed apart from the rulesets, so that making a monster does not fetch all four games. */
export const CONVERSIONS: Readonly<Record<string, Conversion<Types>>> = { clash, maim, margin, bout };
