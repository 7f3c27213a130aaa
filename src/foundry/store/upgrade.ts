import { isBranch } from "../../rules/core/values.ts";
import { FIRST_FORMAT, MIGRATIONS, type Migration, type Stored } from "./formats.ts";

/** The version of everything that a world stores: actors, items, fights and cards. */
export const FORMAT = MIGRATIONS.at(-1)?.to ?? FIRST_FORMAT;

/** Runs the steps that this data has not had. Data with no version, such as a partial update, and newer data are left alone. */
export function upgrade<T>(kind: Exclude<keyof Migration, "to">, data: T): T {
  if (!isBranch(data)) return data;
  const stored: Stored = data;
  for (const migration of MIGRATIONS) {
    if (!(Number(stored["version"]) < migration.to)) continue;
    migration[kind]?.(stored);
    stored["version"] = migration.to;
    // What would undo a step is in the format of its day.
    if (kind === "fight") stored["history"] = { card: null, quiet: [] };
  }
  return data;
}
