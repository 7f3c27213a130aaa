import { trimmed } from "./page.ts";

/** How a character changes the depth of brackets. Round and square ones count alike. */
export function depthChange(character: string): number {
  if (character === "(" || character === "[") return 1;
  return character === ")" || character === "]" ? -1 : 0;
}

/** The text with whatever is in brackets blanked out, so that a search of it finds only what is outside them. */
export function masked(text: string): string {
  let depth = 0;
  let result = "";
  for (let index = 0; index < text.length; index++) {
    const character = text.charAt(index);
    const before = depth;
    depth = Math.max(0, depth + depthChange(character));
    result += before > 0 && depth > 0 ? "_" : character;
  }
  return result;
}

/** Splits outside brackets, and gives each piece with the separator before it. `separator` must be global. */
export function splitOutside(text: string, separator: RegExp): { before: string; piece: string }[] {
  const pieces = [];
  let [before, from] = ["", 0];
  for (const found of masked(text).matchAll(separator)) {
    pieces.push({ before, piece: text.slice(from, found.index) });
    [before, from] = [found[0], found.index + found[0].length];
  }
  return [...pieces, { before, piece: text.slice(from) }];
}

/** The parts of a list that commas or semicolons divide. */
export function itemsOf(text: string): string[] {
  return splitOutside(text, /[;|]|,(?!\d{3}\b)/g)
    .map(({ piece }) => trimmed(piece))
    .filter((piece) => /[\p{L}\p{N}]/u.test(piece));
}

/** What is outside brackets, and what is inside each outermost pair. */
export function unbracketed(text: string): { outside: string; insides: string[] } {
  const mask = masked(text);
  const insides = [];
  let [outside, opened] = ["", 0];
  for (let index = 0; index < text.length; index++) {
    const change = depthChange(mask.charAt(index));
    if (change > 0) opened = index + 1;
    if (change < 0) insides.push(text.slice(opened, index).trim());
    if (mask.charAt(index) !== "_") outside += change === 0 ? text.charAt(index) : " ";
  }
  return { outside, insides };
}
