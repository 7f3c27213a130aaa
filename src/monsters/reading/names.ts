import { LIMITS } from "../../rules/core/values.ts";
import { singleSpaced, trimmed, type Line } from "./page.ts";

/** Finds a monster's name in the text between the stat line before it and its own. */

export interface Title {
  name: string | null;
  appearing: number;
  /** Where the monster's part of the page starts. */
  start: number;
  /** The lines between its name and its figures. */
  description: Line[];
}

const EDGES = " \n,;:|.-([=";
const MOST_WORDS = 6;
const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const COUNT = String.raw`\d{0,2}d\d{1,3}(?:\+\d{1,2})?|\d{1,3}(?:-\d{1,3})?|${NUMBER_WORDS.join("|")}`;
const COUNT_IN_FRONT = new RegExp(`^(${COUNT})(?: ?[x×])? (?=\\p{L})`, "iu");
const COUNT_BEHIND = new RegExp(` (?:\\((?:[x×] ?)?(${COUNT})\\)|[x×] ?(\\d{1,3}))$`, "i");
const COUNT_IN_PROSE = new RegExp(`(?<= )(?:${COUNT}|an?|the) (?=\\p{L})`, "giu");

/** Endings of plurals, each with its singular. The first that fits is used. */
const SINGULARS: [RegExp, string][] = [
  [/(?:ss|us|is|cyclops)$/i, "$&"],
  [/(?<=zomb|pix|nix|faer|kelp|brown|valkyr|selk)ies$/i, "ie"],
  [/ies$/i, "y"],
  [/(?<=wol|el|dwar|thie|cal)ves$/i, "f"],
  [/(?<=ss|[^a]ch|sh|[no]x|octopus|hero)es$/i, ""],
  [/(?<=(?<!speci)m)en$/i, "an"],
  [/s$/i, ""],
];

function singular(name: string): string {
  const cut = name.search(/ of | \(|, |$/i);
  const noun = name.slice(0, cut);
  const [ending, one = ""] = SINGULARS.find(([pattern]) => pattern.test(noun)) ?? [];
  return (
    (ending ? noun.replace(ending, noun === noun.toUpperCase() ? one.toUpperCase() : one) : noun) + name.slice(cut)
  );
}

/** A name that is all in capitals, or has none, gets one for each word. */
function inTitleCase(name: string): string {
  if (/\p{Lu}/u.test(name) && /\p{Ll}/u.test(name)) return name;
  return name
    .toLowerCase()
    .replace(/^\p{L}|(?<= )(?!(?:of|the|and|in)\b)\p{L}|(?<=-)\p{L}(?!-)/gu, (letter) => letter.toUpperCase());
}

/** A count that is rolled, such as 1d6, makes the name singular but gives no number. */
function counted(text: string): Pick<Title, "name" | "appearing"> {
  const whole = trimmed(singleSpaced(text), EDGES).replace(/^\d{1,3}[a-z]?[.)] /, "");
  const found = COUNT_IN_FRONT.exec(whole) ?? COUNT_BEHIND.exec(whole);
  const count = (found?.[1] ?? found?.[2] ?? "1").toLowerCase();
  const appearing = Number(count) || NUMBER_WORDS.indexOf(count) + 1;
  const bare = found ? whole.replace(found[0], "") : whole;
  const cut = (appearing === 1 ? bare : singular(bare)).slice(0, LIMITS.name).replace(/\p{Cs}$/u, "");
  return { name: inTitleCase(cut.normalize().trim()) || null, appearing: appearing || 1 };
}

function isShort(text: string): boolean {
  return text.length <= LIMITS.name && text.split(" ").length <= MOST_WORDS && /\p{L}/u.test(text);
}

/** In capitals or with a capital to each long word, as a sentence is not. */
function isTitled(text: string): boolean {
  return isShort(text) && !/^\p{Ll}| \p{Ll}{4}|\p{L}[.:] /u.test(text);
}

/** Whether a line could be a name, if it stood over a stat line. */
export function isNameLike({ text }: Pick<Line, "text">): boolean {
  const bare = text.replace(/^\d{1,3}[a-z]?[.)] /, "");
  return isShort(bare) && !/[,;.!?]$|\p{L}{4}[.:] |\(\d?d\d{1,2}[,+ ]|\(d\d/iu.test(bare);
}

/** The end of a sentence that leads into a stat line, from its last count or article on. */
function nameInProse(text: string): string {
  const tail = trimmed(text.slice(-200), EDGES);
  const clause = tail.split(/(?<=\p{L}{4}|\))[.!?:;] /u).at(-1) ?? "";
  if (isTitled(clause.replace(COUNT_IN_FRONT, ""))) return clause;
  const from = [...` ${clause}`.matchAll(COUNT_IN_PROSE)].at(-1)?.index ?? 1;
  const words = clause.slice(from - 1).split(" ");
  return (from > 1 || /^(?:an?|the) /i.test(clause) ? words.slice(0, MOST_WORDS) : words.slice(-MOST_WORDS))
    .join(" ")
    .replace(/^(?:an?|the) /i, "");
}

/** The index of the line that names a stat line, among those above it. */
function titleLine(lines: Line[]): number {
  const carriesOn = (index: number): boolean => !!lines[index - 1]?.text && /^\p{Ll}/u.test(lines[index]?.text ?? "");
  const last = lines.findLastIndex(({ text }) => text !== "");
  const nearest = lines[last];
  const isSentence = /^an? /i.test(nearest?.text ?? "") && !!lines[last - 1]?.text && !isTitled(nearest?.text ?? "");
  if (
    nearest &&
    isNameLike(nearest) &&
    !isSentence &&
    !(carriesOn(last) && /[\p{L},]$/u.test(lines[last - 1]?.text ?? ""))
  )
    return last;
  const titled = lines.findLastIndex(
    (line, index) =>
      isNameLike(line) &&
      (line.isHeading || (isTitled(line.text) && !line.isBullet && (!carriesOn(index + 1) || index + 1 === last))),
  );
  if (titled >= 0) return titled;
  const short = lines.findLastIndex((line, index) => isNameLike(line) && !line.isBullet && !carriesOn(index));
  return short < 0 && nearest && !nearest.isBullet && isTitled(nearest.text) ? last : short;
}

/** `gap` ends with whatever is in front of the stat line on its own line. */
export function titleIn(gap: Line[]): Title {
  const [above, front] = [gap.slice(0, -1), gap.at(-1)];
  const [lead, start] = [trimmed(front?.text ?? "", EDGES), front?.start ?? 0];
  if (/\p{L}/u.test(lead) && !/^(?:stats|statistics|stat (?:line|block))$/i.test(lead)) {
    const broken = above.at(-1);
    if (broken && /^\d{1,3}(?: [\p{L}-]{1,20}){0,3}$/u.test(broken.text) && !/^\d/.test(lead))
      return { ...counted(nameInProse(`${broken.text} ${lead}`)), start: broken.start, description: [] };
    const name = nameInProse(lead);
    const description = front && name !== lead ? [{ ...front, text: lead }] : [];
    return { ...counted(name), start, description };
  }
  const index = titleLine(above);
  const line = above[index];
  if (!line) return { name: null, appearing: 1, start, description: [] };
  return { ...counted(line.text), start: line.start, description: above.slice(index + 1) };
}
