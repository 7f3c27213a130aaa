import * as v from "valibot";
import { Edit } from "../bridge/changes.ts";
import { Leaf } from "../data/leaves.ts";

/** What takes one step back: the old values in the fight, and the edits that it made to actors. */
export const Rewind = v.object({ fight: v.array(Leaf), edits: v.array(Edit) });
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
