/** A paste, with its Markdown and its typography taken out. */

export interface Line {
  raw: string;
  /** With single spaces, straight quotes and plain hyphens. */
  text: string;
  /** Where it starts and ends in the page's text. */
  start: number;
  end: number;
  isHeading: boolean;
  isBullet: boolean;
}

export interface Page {
  text: string;
  lines: Line[];
}

const SPELLINGS: [RegExp, string | ((found: string) => string)][] = [
  // A terminal's colours.
  [/\p{Cc}\[[\d;]{0,12}m/gu, ""],
  // Marks that take no room, and the raised digits that point to footnotes.
  [/[\p{Cf}¹²³⁰⁴-⁹†‡]/gu, ""],
  [/&nbsp;|[\s\p{Cc}]/gu, " "],
  [/[ﬀ-ﬆ！-～]/g, (found) => found.normalize("NFKC")],
  [/[¼½¾]/g, (found) => ` ${found.normalize("NFKC")}`],
  [/[⁄∕]/g, "/"],
  [/[\p{Pd}−]/gu, "-"],
  [/[‘’‚′´ʼ]/g, "'"],
  [/[“”„″]|''/g, '"'],
  [/\\(?=[^\p{L}\p{N}]|$)/gu, ""],
  [/[✕✖⨯]|(?<=\d ?)(?<!\* ?)\*(?= ?\d)(?<!\b(?:hd|dice)[^a-z]{1,9})/gi, "×"],
  [/\[(?=[^[\]]{1,60}\]\((?:https?:|[/#.]))|\]\((?:https?:|[/#.])[^() ]{0,200}\)/g, ""],
  [/[*_`]/g, ""],
];

export function singleSpaced(text: string): string {
  return text.split(/\s/).filter(Boolean).join(" ");
}

/** Without any of these characters at either end. */
export function trimmed(text: string, characters = " \n,;:|."): string {
  let [start, end] = [0, text.length];
  while (start < end && characters.includes(text.charAt(start))) start++;
  while (end > start && characters.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

function cleaned(raw: string): Pick<Line, "text" | "isHeading" | "isBullet"> {
  const spelt = SPELLINGS.reduce(
    (text, [pattern, plain]) => text.replace(pattern, (found) => (typeof plain === "string" ? plain : plain(found))),
    raw,
  );
  const spaced = trimmed(singleSpaced(spelt), " |");
  const [lead = "", heading, bullet] = /^(?:> ?){0,4}(?:(#{1,6} )|([-•▶►▪●◦·] |[•▶►▪●◦]))?/.exec(spaced) ?? [];
  const text = spaced.slice(lead.length);
  const isRule = text.length > 2 && trimmed(text, " -=|:~") === "";
  return { text: isRule ? "" : text, isHeading: !!heading, isBullet: !!bullet || /^ {0,8}\* /.test(raw) };
}

export function pageOf(paste: string): Page {
  let start = 0;
  const raws = paste.replace(/\u00AD\r?\n/g, "").split(/\r\n|[\n\r\f\v\u0085\u2028\u2029]/);
  const lines = raws.map((raw): Line => {
    const { text, isHeading, isBullet } = cleaned(raw);
    const line = { raw, text, isHeading, isBullet, start, end: start + text.length };
    start = line.end + 1;
    return line;
  });
  return { text: lines.map(({ text }) => text).join("\n"), lines };
}

/** The index of the line that a position is on. */
export function lineAt({ lines }: Page, position: number): number {
  let [low, high] = [0, lines.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((lines[middle]?.start ?? 0) <= position) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The lines between two positions. One that is only partly between them is cut, and has no raw text of its own. */
export function linesBetween(page: Page, from: number, to: number): Line[] {
  return page.lines.slice(lineAt(page, from), lineAt(page, to) + 1).map((line) => {
    if (line.start >= from && line.end <= to) return line;
    const [start, end] = [Math.max(from, line.start), Math.min(to, line.end)];
    const text = page.text.slice(start, end);
    return { ...line, raw: text, text, start, end };
  });
}
