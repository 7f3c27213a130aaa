import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { readFileSync, statSync } from "node:fs";
import { isNestedBeyond } from "../../table/server/nesting.ts";
import { BadArgument } from "../rules/core/odds-query.ts";
import { messageOf } from "./messages.ts";

const DEEPEST = 100;

function parse(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's message may quote several lines of the file.
    throw new BadArgument(`${path} is not JSON. ${messageOf(error).replace(/\s+/g, " ")}`);
  }
}

/** Reads a user's JSON file, in UTF-8 or UTF-16. A file that can't be used is refused with the cause. */
export function readJsonFile(path: string, megabytes = 10): unknown {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new BadArgument(`${path} is a folder, not a file.`);
  if (!stats.isFile()) throw new BadArgument(`${path} is a pipe or a device, not a file.`);
  if (stats.size > megabytes * 1e6) throw new BadArgument(`${path} is larger than the limit of ${megabytes} MB.`);
  const json = parse(path, legacyHookDecode(readFileSync(path)));
  if (isNestedBeyond(DEEPEST, json)) throw new BadArgument(`${path} is nested more than ${DEEPEST} levels deep.`);
  return json;
}
