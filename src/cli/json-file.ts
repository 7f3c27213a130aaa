import { isNestedBeyond } from "../../table/server/nesting.ts";
import { BadArgument } from "../rules/core/odds-query.ts";
import { messageOf } from "./messages.ts";
import { readTextFile } from "./text-file.ts";

const DEEPEST = 100;

function parse(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's message may quote several lines of the file.
    throw new BadArgument(`${path} is not JSON. ${messageOf(error).replace(/\s+/g, " ")}`);
  }
}

/** `text` is what the file at `path` holds. */
export function jsonIn(path: string, text: string): unknown {
  const json = parse(path, text);
  if (isNestedBeyond(DEEPEST, json)) throw new BadArgument(`${path} is nested more than ${DEEPEST} levels deep.`);
  return json;
}

export function readJsonFile(path: string, megabytes?: number): unknown {
  return jsonIn(path, readTextFile(path, megabytes));
}
