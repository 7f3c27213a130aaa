/** Finds the labels of figures, such as the `AC` of `AC 6` or of `ac: 6`, and the `HP` of `6 HP`. */

const SIGNED = String.raw`[:\s]{0,2}[+-]?\s?\d{1,2}[,;|\s]{1,3}`;

/** A pattern for each kind of figure, in which a space stands for any gap. The longer spellings come first. */
const SPELLINGS = {
  armorClass: "armou?r class|a\\.c\\.|ac",
  armor: "armou?r|defen[cs]e|def",
  hitDice: "hit dice|hit die|hd",
  hitPoints: "hit points?|hit protection|hps?",
  level: "lvl?",
  damage: "damage/attack|damage|dmg|dam|dg|d",
  special: "special(?: attacks?| defen[cs]es?| abilities)?|sa|sd",
  attacks: "no\\.? of attacks|(?:# ?)?(?:attacks?|atks?|att|at)",
  toHit: "thac[0o]|attack bonus|to hit|ab",
  move: "movement|move|speed|mv",
  saves: "saving throws?|saves?|sv",
  morale: "morale|ml",
  alignment: "alignment|align|al",
  treasure: "treasure type|treasure|tt|number appearing|no\\.? appearing|na|xp",
  strength: "str",
  agility: "dex",
  will: "wil|cha",
  // Shadowdark's six, of which only the first letter is the label.
  modifiers: `s(?=${SIGNED}d${SIGNED}c${SIGNED}i${SIGNED}w${SIGNED}ch)`,
} as const;
export type Key = keyof typeof SPELLINGS;

export interface Mark {
  key: Key;
  /** Where the figure starts, and where what follows its label does. */
  start: number;
  valueAt: number;
  /** The number in front of the label, if the figure is written that way round. */
  number: string | null;
}

function isKey(name: string): name is Key {
  return name in SPELLINGS;
}

/** Nearly every stat line has at least one of these, and prose seldom has two. */
export const CORE: ReadonlySet<Key> = new Set(["armorClass", "armor", "hitDice", "hitPoints", "level"]);
export const REPEATABLE: ReadonlySet<Key> = new Set(["special", "treasure"]);
const NUMBER_MAY_LEAD: ReadonlySet<Key> = new Set(["armor", "hitDice", "hitPoints", "strength", "agility", "will"]);

export const ARMOR_WORDS = "none|unarmou?red|leather|chain(?: ?mail)?|plate(?: ?mail)?";

const LABEL = new RegExp(
  `(?<!\\p{L})(?:${Object.entries(SPELLINGS)
    .toSorted(([a], [b]) => Number(b === "toHit") - Number(a === "toHit"))
    .map(([key, pattern]) => `(?<${key}>${pattern.replaceAll(" ", "\\s")})`)
    .join("|")})(?!\\p{L})(?<gap>\\.?[\\s:=|]{0,5})`,
  "giu",
);

/** What must follow a label that has no colon, if it could also be an ordinary word. */
const VALUES: Partial<Record<Key, RegExp>> = {
  armor: new RegExp(`^(?:-?\\d|as\\s|(?:${ARMOR_WORDS})\\b)`, "i"),
  hitPoints: /^\d/,
  level: /^[\d*]/,
  damage: /^(?:\d|d\d|(?:by|as)\sweapon|weapon|none|nil|special)/i,
  special: /^$/,
  attacks: /^[^,;.)]/,
  toHit: /^[+-]?\d/,
  move: /^(?:\d|near|far|close|double|triple|fast|slow|normal|standard|fly|none|as\s|very\s)/i,
  saves: /^(?:\d|[a-z]{1,2}\s?\d|as\b|nm\b|nh\b|normal|fighter|cleric|thief|magic|dwarf|elf|halfling)/i,
  alignment: /^(?:[lnc][gne]?|law|lawful|neutral|neutrality|chaos|chaotic|any|varies)\b/i,
  treasure: /^(?:\d|-|none|nil|[a-z]\b)/i,
  strength: /^\d/,
  agility: /^\d/,
  will: /^\d/,
};

const NUMBER_BEFORE = /(?<![\w+/'"]|\d[-,.]|(?:^|[^\p{L}])-)(\d{1,6})(\s?)$/u;
const ANOTHER_LEADS = /^\d{1,6}\s?(?:armou?r|str|dex|wil|cha|hp)\b/i;
const AFTER_SEPARATOR = /(?:[,;|(\n] ?|[\d)\]'"] )$/;

/** The shortest spellings are labels only in their usual company. */
function isInCompany(label: string, gap: string, before: string, after: string): boolean {
  const separated = AFTER_SEPARATOR.test(before);
  if (label === "hd" && /\b(?:by|per)\s$/i.test(before)) return false;
  if (label === "at") return /[,;|]\s?$/.test(before) && /^\d/.test(after);
  if (label === "sa" || label === "sd") return separated;
  if (label !== "d") return true;
  // Not the D of a die, of a saving throw against death, or of Shadowdark's Dexterity.
  if (/^\d{1,2}[,\s]{1,2}w\s?\d|^[+-]?\d{1,2}[,;|\s]{1,3}c[\s:+-]/i.test(after)) return false;
  return gap !== "" || (/[,;|]\s?$/.test(before) && /^\d{1,2}-\d/.test(after));
}

export function marksOf(text: string): Mark[] {
  const marks: Mark[] = [];
  for (const found of text.matchAll(LABEL)) {
    const { gap = "", ...groups } = found.groups ?? {};
    const key = Object.keys(groups).find((name) => groups[name] !== undefined) ?? "";
    if (!isKey(key)) continue;
    const [start, valueAt, last] = [found.index, found.index + found[0].length, marks.at(-1)];
    const [before, after] = [text.slice(Math.max(0, start - 12), start), text.slice(valueAt, valueAt + 24)];
    const label = found[0].slice(0, found[0].length - gap.length).toLowerCase();
    const hasColon = /[:=]/.test(gap);
    const hasValue = hasColon || label === "sa" || label === "sd" || (VALUES[key]?.test(after) ?? true);

    const [led = "", number, space] = (NUMBER_MAY_LEAD.has(key) && NUMBER_BEFORE.exec(before)) || [];
    const numberAt = start - led.length;
    const inRun = !!last?.number && numberAt - last.valueAt <= 3;
    const isFree = !last || last.number !== null || numberAt > last.valueAt;
    const lacksOwn = key === "hitDice" ? !hasColon && !/^\d/.test(after) : !hasValue || gap.includes("\n");
    const startsRun = !hasColon && space !== "\n" && ANOTHER_LEADS.test(after);
    if (number && isFree && (inRun || startsRun || (lacksOwn && !(hasValue && last && !last.number && space))))
      marks.push({ key, start: numberAt, valueAt: valueAt - gap.length, number });
    else if (hasValue && isInCompany(label, gap, before, after)) marks.push({ key, start, valueAt, number: null });
  }
  return marks;
}
