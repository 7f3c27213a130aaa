import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { readPaste } from "../../src/monsters/reading/paste.ts";
import { ActorRecord, fighterFrom } from "../../src/rules/core/from-actor.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { filled, HOSTILE } from "./hostile.ts";
import { attack, importing, LINES, summaries } from "./lines.ts";

const SEED = { seed: 17, numRuns: 300 };

const PIECES = [...new Set(Object.values(LINES).flatMap((line) => line.split(" ")))];
const piece = fc.oneof(
  fc.constantFrom(...PIECES),
  fc.constantFrom(
    ..."()[],;:./+-×½\n".split(""),
    "\n\n",
    "or",
    "0",
    "99",
    "1e9",
    "__proto__",
    "constructor",
    "breath",
    "d100",
  ),
  fc.string({ unit: "binary", maxLength: 4 }),
);
const edit = fc.tuple(fc.nat(40), fc.nat(2), fc.array(piece, { maxLength: 3 }));
const mangled = fc
  .tuple(fc.constantFrom(...Object.values(LINES)), fc.array(edit, { maxLength: 4 }))
  .map(([line, edits]) => edits.reduce((words, [at, cut, put]) => words.toSpliced(at, cut, ...put), line.split(" ")))
  .map((words) => words.join(" "));
const soup = fc.array(piece, { maxLength: 60 }).map((pieces) => pieces.join(" "));
const anyPaste = fc.array(fc.oneof(mangled, mangled, soup), { maxLength: 3 }).map((parts) => parts.join("\n"));

test("any text gives monsters that every ruleset accepts, or a message", () => {
  let made = 0;
  const property = fc.property(anyPaste, (text) => {
    const { entries, problems } = importing(text);
    expect(entries.length + problems.length).toBeGreaterThan(0);
    for (const { actor, read } of entries) {
      expect(JSON.parse(JSON.stringify(read))).toEqual(read);
      const record = v.parse(ActorRecord, JSON.parse(JSON.stringify(actor)));
      expect([record, ...record.items].filter(({ name }) => name.trim() === "")).toEqual([]);
      for (const { rules } of RULESETS)
        fighterFrom(rules, record, { id: "a", disposition: "hostile", sidelined: false });
      made++;
    }
  });
  fc.assert(property, SEED);
  expect(made).toBeGreaterThan(100);
});

test("a strange word anywhere in a stat line is shown, or the monster is refused", () => {
  const dropped = Object.values(LINES).flatMap((line) => {
    const words = line.split(" ");
    const texts = words.map((_word, index) => `Imp\n${words.toSpliced(index + 1, 0, "zorble").join(" ")}`);
    return texts.filter((text) => !/zorble|on line 2/i.test(JSON.stringify(summaries(text))));
  });
  expect(dropped).toEqual([]);
});

/** Every pattern that reading a text runs, and how many characters they pass over between them. */
function work(text) {
  const { exec } = RegExp.prototype;
  const [patterns, total] = [new Set<string>(), { characters: 0 }];
  RegExp.prototype.exec = function (subject) {
    const from = this.global || this.sticky ? this.lastIndex : 0;
    const found = exec.call(this, subject);
    patterns.add(this.source);
    total.characters += 1 + (found ? found.index + found[0].length - from : this.sticky ? 0 : subject.length - from);
    return found;
  };
  try {
    readPaste(text);
  } finally {
    RegExp.prototype.exec = exec;
  }
  return { patterns, ...total };
}

const isUnbounded = (source) => /[*+]|\{\d+,\}/.test(source.replace(/\\./g, "").replace(/\[[^\]]*\]/g, ""));

test("no pattern repeats without a bound, and the work on any text is in step with its length", () => {
  expect(["a+", "(?:a|b)*", "a{2,}", "[+*]\\+a{1,9}"].map(isUnbounded)).toEqual([true, true, true, false]);
  const seen = new Set<string>();
  const check = (text) => {
    const { patterns, characters } = work(text);
    for (const pattern of patterns) seen.add(pattern);
    expect(characters, JSON.stringify(text.slice(0, 50))).toBeLessThan(150 * (text.length + 10));
  };
  fc.assert(fc.property(anyPaste, check), { ...SEED, numRuns: 100 });
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 5 }), (pieces) =>
      check(filled(`${pieces.join(" ")} `, 4000)),
    ),
    { ...SEED, numRuns: 20 },
  );
  for (const unit of HOSTILE) check(filled(unit, 8000));
  expect(seen.size).toBeGreaterThan(80);
  expect([...seen].filter(isUnbounded)).toEqual([]);
});

const between = (min, max) => fc.integer({ min, max });
const monster = fc.record({
  name: fc.constantFrom("Fen Lurker", "Imp", "Will-o-the-Bog", "Old Tom's Hound", "Eye of the Marsh"),
  hitDice: between(1, 20),
  hitPoints: between(1, 99),
  armor: between(0, 3),
  morale: between(2, 12),
  attacks: fc.uniqueArray(
    fc.record({
      name: fc.constantFrom("bite", "claw", "great axe", "two-handed sword", "tail spike"),
      count: between(1, 4),
      dice: between(1, 3),
      sides: fc.constantFrom(4, 6, 8, 10, 12),
    }),
    { minLength: 1, maxLength: 3, selector: ({ name }) => name },
  ),
});

/** Each gives a monster's fields, and how what is read differs from the monster. */
const PRINTERS = {
  bx: (it, each) => [
    [
      `AC ${9 - 2 * it.armor} [${10 + 2 * it.armor}]`,
      `HD ${it.hitDice}* (${it.hitPoints}hp)`,
      `Att ${each(({ name, count, dice, sides }) => `${count} × ${name} (${dice}d${sides})`, ", ")}`,
      "THAC0 17 [+2]",
      "MV 120’ (40’)",
      "SV D12 W13 P14 B15 S16 (2)",
      `ML ${it.morale}`,
      "AL Chaotic",
    ],
    {},
  ],
  older: (it, each) => [
    [
      `AC ${9 - 2 * it.armor}`,
      `HD ${it.hitDice}+1`,
      `hp ${it.hitPoints}, 4`,
      `#AT ${each(({ name, count }) => `${count} ${name}`, "/")}`,
      `D ${each(
        ({ count, dice, sides }) =>
          Array(count)
            .fill(`${dice}-${dice * sides}`)
            .join("/"),
        "/",
      )}`,
      `ML ${it.morale}`,
    ],
    {},
  ],
  cairn: (it, each) => [
    [
      `${it.hitPoints} HP`,
      ...(it.armor ? [`${it.armor} Armor`] : []),
      "12 STR",
      "9 DEX",
      "7 WIL",
      each(({ name, sides }) => `${name} (d${sides})`, " or "),
    ],
    { hitDice: null, morale: null, attacks: it.attacks.map(({ name, sides }) => attack(name, 1, `1d${sides}`)) },
  ],
  shadowdark: (it, each) => [
    [
      `AC ${10 + 2 * it.armor}`,
      `HP ${it.hitPoints}`,
      `ATK ${each(({ name, count, dice, sides }) => `${count} ${name} +2 (${dice}d${sides})`, " and ")}`,
      ..."MV near,S +2,D +1,C +0,I -1,W +0,Ch -1,AL C".split(","),
      `LV ${it.hitDice}`,
    ],
    { morale: null },
  ],
  glog: (it, each) => [
    [
      `HD: ${it.hitDice}`,
      `Armor: ${["none", "as leather", "chain", "as plate"][it.armor]}`,
      "Move: fast",
      `Morale: ${it.morale}`,
      `Attacks: ${each(({ name, count, dice, sides }) => `${count} ${name} ${dice}D${sides}`, ", ")}`,
    ],
    { hitPoints: null },
  ],
};

/** Breaks a line as a column of this width would. */
const wrapped = (line, width) => line.replace(new RegExp(`(.{1,${width}})(?: |$)`, "g"), "$1\n").trimEnd();

const printed = fc
  .record({
    it: monster,
    family: fc.constantFrom(...Object.keys(PRINTERS)),
    separator: fc.constantFrom(", ", "; ", " "),
    afterName: fc.constantFrom("\n", "\n\n", ": "),
    width: fc.oneof(fc.constant(999), between(30, 70)),
  })
  .map(({ it, family, separator, afterName, width }) => {
    const [fields, differences] = PRINTERS[family](it, (print, joint) => it.attacks.map(print).join(joint));
    const { name, hitDice, hitPoints, morale } = it;
    const attacks = it.attacks.map(({ name, count, dice, sides }) => attack(name, count, `${dice}d${sides}`));
    const read = {
      name,
      hitDice,
      hitPoints,
      morale,
      armorClass: 10 + 2 * it.armor,
      attacks,
      unread: [],
      ...differences,
    };
    const line = fields.join(separator);
    return {
      text: afterName === ": " ? wrapped(`${name}: ${line}`, width) : name + afterName + wrapped(line, width),
      read,
    };
  });

test("monsters that are printed in any family, and broken into lines anywhere, are read back", () => {
  const page = fc.array(printed, { minLength: 1, maxLength: 3 });
  const property = fc.property(page, fc.constantFrom("\n", "\n\n"), (monsters, gap) => {
    expect(summaries(monsters.map(({ text }) => text).join(gap))).toEqual(monsters.map(({ read }) => read));
  });
  fc.assert(property, SEED);
});
