import { blocksOf, type Block } from "./blocks.ts";
import { readFields, type Figures } from "./fields.ts";
import { titleIn } from "./names.ts";
import { lineAt, linesBetween, pageOf, trimmed, type Line, type Page } from "./page.ts";
import { PASTE_LIMITS, Unreadable, type Cause, type Reading } from "./stat-line.ts";

/** Words that show a description to be more than colour. */
const OF_A_FIGHT =
  /d\d|[+-]\d|\b(?:attack|damage|save|immun|resist|poison|venom|paraly|regenerat|surpris|silver|magic|spell|harm|hit|wound|drain|petrif|breath|invisib|charm|fly|flies|weapon)/i;

function refused(cause: Cause, figure = ""): Reading {
  return { monsters: [], problems: [{ cause, figure, monster: null }] };
}

/** Joins the lines that were only broken to fit a column. */
function paragraphs(lines: Line[]): string[] {
  const found: string[][] = [];
  lines.forEach(({ text, isBullet, isHeading }, index) => {
    const above = lines[index - 1];
    const isNew = !above?.text || above.isHeading || isBullet || isHeading || /[.!?]$/.test(above.text.slice(-1));
    if (isNew) found.push([text]);
    else found.at(-1)?.push(text);
  });
  return found
    .map((parts) => trimmed(parts.join(" "), " ,;:|").replace(/^[)\].,; ]{1,4}/, ""))
    .filter((text) => /\p{L}/u.test(text));
}

function figuresOf({ text }: Page, { start, end, fields, fault }: Block, name: string | null): Figures {
  if (fault) throw new Unreadable(fault, `${PASTE_LIMITS.statLine}`);
  if (`${name}${text.slice(start, end)}`.includes("\uFFFD")) throw new Unreadable("garbled", "");
  return readFields(fields);
}

/** Reads every stat line in a text. It never throws: what can't be read is among the problems. */
export function readPaste(paste: string): Reading {
  if (paste.length > PASTE_LIMITS.characters) return refused("tooLarge", PASTE_LIMITS.characters.toLocaleString("en"));
  const page = pageOf(paste);
  const blocks = blocksOf(page);
  if (blocks.length === 0) return refused("noMonster");
  if (blocks.length > PASTE_LIMITS.monsters) return refused("tooMany", `${PASTE_LIMITS.monsters}`);

  const found = blocks.map((block, index) => {
    return { block, ...titleIn(linesBetween(page, blocks[index - 1]?.end ?? 0, block.start)) };
  });
  const reading: Reading = { monsters: [], problems: [] };
  found.forEach(({ block, name, appearing, start, description }, index) => {
    const end = found[index + 1]?.start ?? page.text.length;
    const raws = linesBetween(page, start, end).map(({ raw }) => raw.replaceAll("\uFEFF", "").trimEnd());
    const original = raws.join("\n").trim();
    try {
      const figures = figuresOf(page, block, name);
      const before = paragraphs(description).filter((text) => OF_A_FIGHT.test(text));
      const unread = new Set([...figures.unread, ...before, ...paragraphs(linesBetween(page, block.end, end))]);
      reading.monsters.push({ name, appearing, ...figures, unread: [...unread], original });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const monster = { name, line: lineAt(page, block.start) + 1, original };
      reading.problems.push({ cause: error.why, figure: error.message, monster });
    }
  });
  return reading;
}
