import * as v from "valibot";
import { Edit } from "../bridge/changes.ts";
import { Handful } from "../bridge/run.ts";
import { parseJson } from "../data/json.ts";
import { Link } from "./history.ts";

/** A step that the Combat has taken, but that actors and chat may not have received yet. */
const Pending = v.object({
  id: v.string(),
  edits: v.array(Edit),
  passages: v.array(
    v.object({ card: v.number(), events: v.array(v.unknown()), rolls: v.optional(v.array(Handful), []) }),
  ),
  /** For the last of the step's cards. */
  link: v.nullable(Link),
  /** The steps that this one undoes, to be struck through on their cards. */
  struck: v.array(v.object({ card: v.string(), step: v.string() })),
});
export type Pending = v.InferOutput<typeof Pending>;

/** It repeats all that the step's cards will hold, and is read back only after a crash, so it is stored deflated, in base 64. */
export async function pack(pending: Pending): Promise<string> {
  const stream = new Blob([JSON.stringify(pending)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export async function unpack(packed: string): Promise<Pending> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
  const pending = parseJson(Pending, text);
  if (!pending) throw new Error("The fight's unfinished step can't be read");
  return pending;
}
