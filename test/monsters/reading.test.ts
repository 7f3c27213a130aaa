import { expect, test } from "vitest";
import { PASTE_LIMITS } from "../../src/monsters/reading/stat-line.ts";
import { attack, importing, LINES, summaries } from "./lines.ts";

const one = (text) => {
  const all = summaries(text);
  expect(all).toHaveLength(1);
  return all[0];
};

test.each([
  ["bx", 3, 15, 15, 9, [attack("claw", 2, "1d3"), attack("sting", 1, "1d8")], ["poison"]],
  ["older", 2, 7, 11, 6, [attack(null, 1, "1d4"), attack(null, 1, "2d4")], []],
  ["cairn", null, 5, 14, null, [attack("rusty billhook", 1, "1d10"), attack("hot tar", 1, "1d4")], ["blast"]],
  ["shadowdark", 3, 14, 9, null, [attack("flail", 2, "1d6+1"), attack("dart", 1, "1d4")], []],
  ["glog", 4, null, 14, 10, [attack("stone fist", 1, "1d10")], []],
])("a line of the family %s is read whole", (family, hitDice, hitPoints, armorClass, morale, attacks, unread) => {
  const expected = { name: "Fen Lurker", hitDice, hitPoints, armorClass, morale, attacks, unread };
  expect(one(`Fen Lurker\n${LINES[family]}`)).toEqual(expected);
});

test.each([
  ["AC 9", 10],
  ["AC 10", 10],
  ["AC 11", 11],
  ["AC -3", 22],
  ["AC −1 [20]", 20],
  ["AC 14 [5]", 14],
  ["AC6", 13],
  ["Armour Class: 2", 17],
  ["Armor none", 10],
  ["Armor as leather", 12],
  ["ARMOUR: Plate", 16],
  ["ML 7", null],
])("%s is armour class %s", (text, armorClass) => {
  expect(one(`HD 1, ${text}`)).toMatchObject({ armorClass, unread: [] });
});

test.each([
  ["2+1", 2, null, []],
  ["1–1", 1, null, []],
  ["½", 0.5, null, []],
  ["1/2* (2hp)", 0.5, 2, []],
  ["1½", 1.5, null, []],
  ["0", 0, null, []],
  ["5*** (hp 20, 24)", 5, 20, []],
  ["2²", 2, null, []],
  ["3 to 5", 3, null, ["HD 3 to 5"]],
  ["1hp", null, 1, []],
  ["2 (4 when enraged)", 2, null, ["HD 2 (4 when enraged)"]],
])("HD %s is %s Hit Dice and %s hit points", (text, hitDice, hitPoints, unread) => {
  expect(one(`AC 7, HD ${text}, ML 7`)).toMatchObject({ hitDice, hitPoints, unread });
});

test.each([
  ["Att 2 x hoof (d6)", [attack("hoof", 2, "1d6")], []],
  ["Att 2x axe (1D6 - 1)", [attack("axe", 2, "1d6-1")], []],
  ["Att 1 × maul (d6+d6)", [attack("maul", 1, "2d6")], []],
  ["Att 1 × bite (2-7)", [attack("bite", 1, "1d6+1")], []],
  ["Att 1 × nip (1)", [attack("nip", 1, "1d1")], []],
  ["Att 1 × weapon (1d8 or by weapon)", [attack("weapon", 1, "1d8")], []],
  ["Att by weapon", [attack("weapon", 1, null)], []],
  ["Att 1 × spit (1d4 × 10)", [attack("spit", 1, "1d4")], ["1 × spit (1d4 × 10)"]],
  ["#AT 2", [attack(null, 2, null)], []],
  ["Att none", [], []],
  ["Att 1 × touch (1d6 + 1d6 cold)", [attack("touch", 1, "1d6")], ["1d6 cold"]],
  ["Att 1 × gaze (sleep)", [attack("gaze", 1, null)], ["1 × gaze (sleep)"]],
  ["Att 1 to 4 × head (1d10)", [attack("head", 1, "1d10")], ["1 to 4 × head (1d10)"]],
  ["Att [2 × claw (1d4)] or 1 × tail (2d6)", [attack("claw", 2, "1d4"), attack("tail", 1, "2d6")], []],
  ["Attacks: 2 claws 1d4 each, bite d6 + grab", [attack("claws", 2, "1d4"), attack("bite", 1, "1d6")], ["grab"]],
  ["Attacks: 1d8 bite", [attack("bite", 1, "1d8")], []],
  ["#AT 2; D 3-18", [attack(null, 2, "3d6")], []],
  ["#AT 1; D by weapon", [attack("weapon", 1, null)], []],
  ["#AT 2 claws/1 bite; D 1-3/1-3/2-12 + hug", [attack("claws", 2, "1d3"), attack("bite", 1, "2d6")], ["hug"]],
  ["#AT 2 claws, 1 bite; Dmg 1-3/1-6", [attack("claws", 2, "1d3"), attack("bite", 1, "1d6")], []],
  ["#AT 1; D 1-6; SA acid; XP 20, immune to fire", [attack(null, 1, "1d6")], ["acid", "immune to fire"]],
  ["MV 90' (30'), swim 60'; ML 7 (10 at home)", [], ["swim 60'", "ML 7 (10 at home)"]],
])("%s", (text, attacks, unread) => {
  expect(one(`AC 7; HD 2; ${text}`)).toMatchObject({ attacks, unread });
});

test.each([
  ["7 HP, 9 STR, 9 DEX, 9 WIL", 10, [], []],
  ["7 HP, 3 Armor, 9 STR, 9 DEX, 9 WIL, paws (d8+d8), _detachment_", 16, [attack("paws", 2, "1d8")], ["detachment"]],
  ["7 HP, 9 STR, 9 DEX, 9 WIL, butt or stamp (d4)", 10, [attack("butt or stamp", 1, "1d4")], []],
  ["STR 9, DEX 9, WIL 9, 7hp, Armour 1. Musket (d8).", 12, [attack("Musket", 1, "1d8")], []],
])("in Cairn's manner, %s", (text, armorClass, attacks, unread) => {
  expect(one(text)).toMatchObject({ hitDice: null, hitPoints: 7, armorClass, attacks, unread });
});

test.each([
  ["3 Marsh Wolves: @", "Marsh Wolf"],
  ["**Two Fen Harpies** — @", "Fen Harpy"],
  ["1d6 Bog Zombies (@)", "Bog Zombie"],
  ["Pit Fighters (4): @", "Pit Fighter"],
  ["Behind the door lurk 5 giant leeches (@).", "Giant Leech"],
  ["Drowned Men\n@", "Drowned Men"],
  ["## Chapter Two\n\n### Reed Stalker\n\n@", "Reed Stalker"],
  ["REED STALKER\nA thin thing that waits\namong the rushes.\n@", "Reed Stalker"],
  ["REED STALKER\nA thin, patient thing\n@", "Reed Stalker"],
  ["Žába královská\n@", "Žába královská"],
  ["@", "Unnamed monster"],
])("the name in %j is %s", (text, name) => {
  expect(one(text.replace("@", "AC 7; HD 2; ML 7"))).toMatchObject({ name, hitDice: 2, morale: 7, unread: [] });
});

const PAGE = Object.values(LINES)
  .map((line, index) => `Fen Lurker ${"ABCDE"[index]}\n${line}`)
  .join("\n\n");

test.each(
  Object.entries({
    "Windows line ends and a byte order mark": `\uFEFF${PAGE.replaceAll("\n", "\r\n")}`,
    "old Mac line ends": PAGE.replaceAll("\n", "\r"),
    "no blank lines": PAGE.replaceAll("\n\n", "\n"),
    "double spacing": PAGE.replaceAll("\n", "\n\n"),
    "no-break spaces": PAGE.replaceAll(" ", "\u00A0"),
    "tabs and zero-width spaces": PAGE.replaceAll(", ", ",\t\u200B"),
    capitals: PAGE.toUpperCase(),
    "no capitals": PAGE.toLowerCase(),
    "primes and en dashes": PAGE.replace(/['’]/g, "′").replaceAll("-", "–"),
    ligatures: PAGE.replaceAll("fl", "ﬂ").replaceAll("fi", "ﬁ"),
    Markdown: PAGE.replace(/[[\]*+#-]/g, "\\$&").replace(/\b(AC|HD|Att|ML|HP)\b/g, "**$1**"),
    "a terminal's colours": PAGE.replace(/Fen Lurker/g, "\u001B[32m$&\u001B[0m"),
    "a quotation": PAGE.replace(/^/gm, "> "),
    "names in front": PAGE.replace(/(Lurker .)\n/g, "$1: "),
    "one long line": PAGE.replace(/(Lurker .)\n/g, "$1: ").replaceAll("\n\n", ". "),
  }),
)("a page reads the same with %s", (_change, text) => {
  expect(summaries(PAGE)).toHaveLength(5);
  expect(summaries(text)).toEqual(summaries(PAGE));
});

test("a stat block with a line for each figure is one monster", () => {
  const block = "Reed Stalker\nArmour Class 5 [14]\nHit Dice 3* (13hp)\nAttacks 1 × claw (1d6)\nMorale 8\nXP 50";
  const figures = { hitDice: 3, hitPoints: 13, armorClass: 14, morale: 8, attacks: [attack("claw", 1, "1d6")] };
  expect(one(block)).toEqual({ name: "Reed Stalker", ...figures, unread: [] });
});

test("what is said under a monster, and what its description says of fighting, is kept with it", () => {
  const first = `Bog Hag\nShe smells of peat.\nOnly silver harms her.\n${LINES.glog}\n- Regains 2 HP a\nround.\n- Hates bells.`;
  const { entries, monsters } = importing(`${first}\n\nMud Imp\n${LINES.older}`);
  expect(entries.map(({ name, unread }) => [name, unread])).toEqual([
    ["Bog Hag", ["Only silver harms her.", "Regains 2 HP a round.", "Hates bells."]],
    ["Mud Imp", []],
  ]);
  expect(monsters[0].line.original).toBe(first);
});

test("figures that a sentence only mentions make no second monster", () => {
  const heads = "Heads. Each is LV 2, AC 12, HP 8.";
  expect(one(`Hydra: AC 5, HD 5 (8hp per HD), ML 9\n${heads}`).unread).toEqual(["HD 5 (8hp per HD)", heads]);
});

test.each([
  ["AC 6 [15], HD 2", /“AC 6 \[15\]” disagree/],
  ["AC 6, HD 2, HD 3, ML 7", /twice, in “HD 2, HD 3”/],
  ["AC 6, HD 2, ML 7, HD 3", /twice/],
  ["AC 6, HD 2 (9hp), hp 12", /twice/],
  ["AC 5 or 7, HD 2", /“AC 5 or 7” is ambiguous/],
  ["AC 6, HD 2/3/4", /ambiguous/],
  ["AC 6, HD 2,5, ML 7", /ambiguous/],
  ["AC 6, HD lots, ML 7", /“HD lots” is not a figure/],
  ["AC 6, HD 900", /“HD 900” is outside/],
  ["AC 6, HD 2, Att 1 × bite (1d0)", /“1d0” is outside/],
  ["4 HP, 5 Armor, 9 STR", /“5 Armor” is outside/],
  ["4 HP, -1 Armor, 9 STR", /“-1 Armor” is not a figure/],
  ["AC 6, Att 1 × bite (1d6), ML 7", /no Hit Dice/],
  ["AC 6, HD 2, Att 1 × bite (1d6, ML 7", /brackets/],
  ["AC 6 13], HD 2, ML 7", /brackets/],
  ["AC 6; HD 2; #AT 3; D 1-4/1-8", /number of attacks/],
  ["AC 6, HD 2, Att 2 \uFFFD claw (1d4)", /UTF-8/],
  [`AC 6, HD 2, Att ${"claw (1d4), ".repeat(200)}ML 7`, /longer than 1500/],
])("%s is refused by name, and its neighbours are read", (line, cause) => {
  const { entries, problems } = importing(`Imp\n${LINES.bx}\nBad Egg\n${line}\nHag\n${LINES.cairn}`);
  expect(entries.map(({ name, unread }) => [name, unread])).toEqual([
    ["Imp", ["poison"]],
    ["Hag", ["blast"]],
  ]);
  expect(problems).toEqual([expect.stringMatching(/Bad Egg, on line 4: /)]);
  expect(problems[0]).toMatch(cause);
});

test.each(["", " \n", "The pool heals 6 HP and the rusty armor is worth 5 gp.", "Name | AC | HD\nOrc | 6 | 1"])(
  "%j has no monster",
  (text) => expect(summaries(text)).toEqual([expect.stringMatching(/No monster was found/)]),
);

test("a paste is read up to its limits, and refused whole beyond them", () => {
  const many = (count) => "Imp: AC 7, HD 1\n".repeat(count);
  expect(importing(many(PASTE_LIMITS.monsters)).entries).toHaveLength(500);
  expect(summaries(many(PASTE_LIMITS.monsters + 1))).toEqual([expect.stringMatching(/limit is 500/)]);
  expect(importing(many(1).padEnd(PASTE_LIMITS.characters)).entries).toHaveLength(1);
  expect(summaries(many(1).padEnd(PASTE_LIMITS.characters + 1))).toEqual([expect.stringMatching(/200,000 characters/)]);
});
