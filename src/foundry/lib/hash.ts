import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** Browsers withhold their own hashing from pages served over plain http, as most players' are. */
export function hash(...parts: (string | number)[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts))));
}

/** 32 random bytes, in hexadecimal. */
export function randomHex(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
}
