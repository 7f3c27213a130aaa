import * as v from "valibot";
import { Edit } from "./edits.ts";
import { setAt, type Leaf } from "../lib/diff.ts";

/** What takes one step back: the old values in the fight, the edits that it made to actors, and any entered dice to give back. */
export const Rewind = v.object({ fight: v.unknown(), edits: v.array(Edit), entered: v.optional(v.array(v.number())) });
export type Rewind = v.InferOutput<typeof Rewind>;

/** One link in the fight's history, kept on the chat card that told the step, so that the Combat does not grow. */
export const Link = v.object({
  rewind: Rewind,
  /** The steps just before it that had nothing to tell, oldest first. */
  quiet: v.array(Rewind),
  /** The id of the card with the link before this one. */
  previous: v.nullable(v.string()),
  /** The ids of all the cards that the step wrote to. */
  cards: v.array(v.string()),
});
export type Link = v.InferOutput<typeof Link>;

/** Old values as a tree, which spells each path once. Each is wrapped in a list, left empty for a key that was not there. */
export function treeOf(leaves: Leaf[]): object {
  const tree = {};
  for (const { path, was } of leaves) setAt(tree, path, was === undefined ? [] : [was]);
  return tree;
}

export function restore(fight: object, tree: unknown, path: string[] = []): void {
  if (Array.isArray(tree)) setAt(fight, path, tree[0]);
  else for (const [key, branch] of Object.entries(Object(tree))) restore(fight, branch, [...path, key]);
}
