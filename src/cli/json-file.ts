import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { readFileSync, statSync } from "node:fs";
import * as v from "valibot";
import { isNestedBeyond } from "../../table/server/nesting.ts";
import { BadArgument } from "../rules/core/odds-query.ts";

const DEEPEST = 100;

/** Reads a user's JSON file, in UTF-8 or UTF-16. A file that can't be used is refused with the cause. */
export function readJsonFile(path: string, megabytes = 10): unknown {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new BadArgument(`${path} is a folder, not a file.`);
  if (!stats.isFile()) throw new BadArgument(`${path} is a pipe or a device, not a file.`);
  if (stats.size > megabytes * 1e6) throw new BadArgument(`${path} is larger than the limit of ${megabytes} MB.`);
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), legacyHookDecode(readFileSync(path)));
  if (!json.success) throw new BadArgument(`${path} is not JSON. ${json.issues[0].message}`);
  if (isNestedBeyond(DEEPEST, json.output))
    throw new BadArgument(`${path} is nested more than ${DEEPEST} levels deep.`);
  return json.output;
}

/** The text under one key of a JSON file of Foundry's, or undefined if the file is missing or holds no such text. */
export function textInFile(path: string, key: string): string | undefined {
  try {
    return v.parse(v.object({ [key]: v.string() }), readJsonFile(path))[key];
  } catch {
    return undefined;
  }
}
