import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** Browsers withhold their own hashing from pages served over plain http, as most players' are. */
export function hash(...parts: (string | number)[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts))));
}

/** There are few possible answers, so the salt is all that stops a guess from being checked. */
export function newSalt(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
}

export interface Opening {
  answer: string;
  salt: string;
}

export function sealOver(combat: string, prompt: string, fighter: string, { answer, salt }: Opening): string {
  return hash(combat, prompt, fighter, answer, salt);
}
