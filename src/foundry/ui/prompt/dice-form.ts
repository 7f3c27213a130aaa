import { counted, t } from "../../lib/words.ts";
import type { Ask } from "../../views/ask.ts";

/** A die with more faces than this has no buttons, and is typed. */
const MOST_BUTTONS = 20;
/** Room for each face with a comma and a space, and for slips. */
const LETTERS_A_DIE = 6;

/**
 * The faces in what someone has typed, as far as they are right, and what is wrong with the rest. Where no face has two
 * digits they need no spaces between them, and a d10's 0 is its 10.
 */
export function readFaces(text: string, sides: readonly number[]): { faces: number[]; error?: string } {
  const words = text.split(/[\s,;+]+/).filter(Boolean);
  const runTogether = sides.length > 1 && sides.every((each) => each < 10);
  const typed = words.flatMap((word) => (runTogether && /^\d+$/.test(word) ? word.split("") : [word]));
  const faces: number[] = [];
  for (const word of typed) {
    const most = sides[faces.length];
    if (most === undefined) return { faces, error: counted("ownDice.tooMany", sides.length, { typed: typed.length }) };
    const face = word === "0" && most === 10 ? 10 : Number(word);
    if (!/^\d+$/.test(word) || face < 1 || face > most) return { faces, error: t("ownDice.wrong", { word, most }) };
    faces.push(face);
  }
  return { faces };
}

/** A field to type faces in, and a button for each face of the next die. With all in, a button changes the last. */
export function askFaces(ask: Ask, sides: readonly number[]): ReturnType<typeof readFaces> {
  const text = ask.text("faces", counted("ownDice.faces", sides.length), "", LETTERS_A_DIE * (sides.length + 5));
  const read = readFaces(text, sides);
  const earlier = read.faces.slice(0, sides.length - 1);
  const next = sides[earlier.length] ?? 0;
  if (next > MOST_BUTTONS) return read;
  const faces = Array.from({ length: next }, (_, index) => ({
    value: [...earlier, index + 1].join(" "),
    label: String(index + 1),
    chosen: read.faces[earlier.length] === index + 1,
  }));
  const back = { value: read.faces.slice(0, -1).join(" "), label: t("ownDice.back"), chosen: false };
  ask.fields.push({
    kind: "namedChips",
    name: "faces",
    label: t(sides.length > 1 ? "ownDice.pickNext" : "ownDice.pick", {
      sides: next,
      place: earlier.length + 1,
      count: sides.length,
    }),
    value: text,
    options: sides.length > 1 ? [...faces, back] : faces,
  });
  return read;
}
