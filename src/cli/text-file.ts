import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { readFileSync, statSync } from "node:fs";
import { BadArgument } from "../rules/core/odds-query.ts";

/** Reads a user's file, in UTF-8 or UTF-16. A file that can't be used is refused with the cause. */
export function readTextFile(path: string, megabytes = 10): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new BadArgument(`There is no file ${path}.`);
  if (stats.isDirectory()) throw new BadArgument(`${path} is a folder, not a file.`);
  if (!stats.isFile()) throw new BadArgument(`${path} is a pipe or a device, not a file.`);
  if (stats.size > megabytes * 1e6) throw new BadArgument(`${path} is larger than the limit of ${megabytes} MB.`);
  return legacyHookDecode(readFileSync(path));
}
