import * as v from "valibot";
import { ActorRecord } from "../rules/core/from-actor.ts";
import { BadArgument } from "../rules/core/odds-query.ts";
import { readJsonFile } from "./json-file.ts";

export function describeIssue(issue: v.BaseIssue<unknown>): string {
  return `${v.getDotPath(issue) ?? "the whole"}: ${issue.message}`;
}

export function readExport(path: string): ActorRecord {
  const parsed = v.safeParse(ActorRecord, readJsonFile(path));
  if (!parsed.success)
    throw new BadArgument(`${path} is not an actor exported from Blow by Blow. ${describeIssue(parsed.issues[0])}`);
  const actor = parsed.output;
  if (actor.name.trim() === "") throw new BadArgument(`The actor in ${path} has no name.`);
  const ids = new Set<string>();
  for (const { _id } of actor.items) {
    if (ids.has(_id)) throw new BadArgument(`The actor in ${path} has two items with the id "${_id}".`);
    ids.add(_id);
  }
  return actor;
}
