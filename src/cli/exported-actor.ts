import * as v from "valibot";
import { ActorRecord, ItemRecord } from "../rules/core/from-actor.ts";
import { BadArgument } from "../rules/core/odds-query.ts";
import { readJsonFile } from "./json-file.ts";

const Changes = v.optional(v.array(v.unknown()), []);

/** An effect lists its changes at the top in Foundry v13, and under `system` in v14. */
const Effects = v.optional(
  v.array(
    v.object({
      name: v.string(),
      disabled: v.optional(v.boolean(), false),
      changes: Changes,
      system: v.optional(v.object({ changes: Changes }), {}),
    }),
  ),
  [],
);

/** What the rules read of an actor, and also its active effects, so that the forecast can say that it ignores them. */
export const ExportedActor = v.object({
  ...ActorRecord.entries,
  effects: Effects,
  items: v.optional(v.array(v.object({ ...ItemRecord.entries, effects: Effects })), []),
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
