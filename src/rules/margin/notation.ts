import { BadArgument } from "../core/odds-query.ts";

const MOST_DICE = 20;
const MOST_SIDES = 100;
const MOST_ADDED = 999;

const TERM = /^(?:(\d*)\s*d(\d+)|(\d+))$/i;

export interface Notation {
  /** The sides of each die. */
  dice: number[];
  plus: number;
}

/** Reads dice as people type them: `D8`, `2d8`, ` d8 + d6 - 2 `, or a bare number. */
export function parseDice(flag: string, text: string): Notation {
  const bad = (why: string): BadArgument => new BadArgument(`--${flag} ${why}, not "${text}"`);
  const notation: Notation = { dice: [], plus: 0 };
  // Text copied from a document often has a typographic minus.
  const plain = text.trim().replaceAll(/[−–]/g, "-");
  for (const part of plain.split(/(?=[+-])/)) {
    const negative = part.startsWith("-");
    const term = TERM.exec(part.replace(/^[+-]/, "").trim());
    if (!term) throw bad("must be dice and numbers such as d8+d6-2");
    const [, written, sides, number] = term;
    if (number !== undefined) {
      notation.plus += negative ? -Number(number) : Number(number);
      if (Math.abs(notation.plus) > MOST_ADDED) throw bad(`can add or take away up to ${MOST_ADDED}`);
      continue;
    }
    const count = written ? Number(written) : 1;
    if (negative) throw bad("can take away numbers only");
    if (count < 1 || notation.dice.length + count > MOST_DICE) throw bad(`must have 1 to ${MOST_DICE} dice`);
    if (Number(sides) < 1 || Number(sides) > MOST_SIDES) throw bad(`must have dice of 1 to ${MOST_SIDES} sides`);
    for (let each = 0; each < count; each++) notation.dice.push(Number(sides));
  }
  return notation;
}
