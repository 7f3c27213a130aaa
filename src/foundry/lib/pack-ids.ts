import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** A compendium entry's id follows from its pack and slug, so it is the same in every release and every language. */
export function packEntryId(pack: string, ...slugs: string[]): string {
  return bytesToHex(sha256(utf8ToBytes([pack, ...slugs].join("/")))).slice(0, 16);
}
