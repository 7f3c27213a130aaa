import * as v from "valibot";
import { ActorRecord, ItemRecord, withSeparateSkills } from "../rules/core/from-actor.ts";
import { Effects } from "../rules/core/left-out.ts";
import { BadArgument } from "../rules/core/odds-query.ts";
import { readJsonFile } from "./json-file.ts";

/** What the rules read of an actor, and also its active effects, so that the forecast can say that it ignores them. */
export const ExportedActor = v.object({
  ...ActorRecord.entries,
  effects: Effects,
  items: v.pipe(
    v.optional(v.array(v.object({ ...ItemRecord.entries, effects: Effects })), []),
    v.transform((items) => withSeparateSkills(items)),
  ),
});
export type ExportedActor = v.InferOutput<typeof ExportedActor>;

export function describeIssue(issue: v.BaseIssue<unknown>): string {
  return `${v.getDotPath(issue) ?? "the whole"}: ${issue.message}`;
}

export function readExport(path: string): ExportedActor {
  const parsed = v.safeParse(ExportedActor, readJsonFile(path));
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
