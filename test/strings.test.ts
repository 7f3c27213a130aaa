import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, read, ROOT } from "../scripts/build/files.ts";
import { RULESETS } from "../src/rules/index.ts";

const textOf = (folder: string) =>
  filesIn(join(ROOT, folder))
    .map((file) => read(folder, file))
    .join("\n");

function keysOf(tree, prefix = "") {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [prefix + key] : keysOf(value, `${prefix}${key}.`),
  );
}

const KEYS = keysOf(JSON.parse(read("lang/en.json")).BBB);
const CODE = textOf("src/foundry") + textOf("src/monsters") + textOf("templates");

test("every string that the code names in full exists", () => {
  const named = [...CODE.matchAll(/\bt\(\s*"([\w.]+)"|"BBB\.([\w.]+)"/g)].map(([, short, full]) => short ?? full);
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((key) => !KEYS.some((each) => each === key || each.startsWith(`${key}.`)))).toEqual([]);
});

test("every reason for a refusal has words", () => {
  const folders = filesIn(join(ROOT, "src/rules")).flatMap((file) =>
    file.endsWith("/index.ts") ? [file.split("/")[0]] : [],
  );
  const reasons = (text: string) => [...text.matchAll(/\brefuse\("(\w+)"\)/g)].map(([, reason]) => reason);
  const shared = reasons(textOf("src/rules/core") + textOf("src/foundry/referee") + textOf("src/foundry/fight")).map(
    (reason) => ["", reason],
  );
  const own = folders.flatMap((id) => reasons(textOf(`src/rules/${id}`)).map((reason) => [id, reason]));
  expect(own.length).toBeGreaterThan(20);
  expect(
    [...shared, ...own].filter(
      ([id, reason]) => !["refusal", `${id}.refusal`, "party.why"].some((part) => KEYS.includes(`${part}.${reason}`)),
    ),
  ).toEqual([]);
});

/** A key built at run time, such as `side.${side}`, as a pattern. Helpers add to the end of the key that they are given. */
function patternOf(literal: string) {
  const parts = literal.replace(/^BBB\./, "").split(/\$\{[^}]*\}/);
  return new RegExp(`^${parts.map((part) => part.replaceAll(".", "\\.")).join("([\\w-]+)")}((?:\\.[\\w-]+)*)$`);
}

test("every string is used: the code names it, or builds its key from words that the source has", () => {
  const literals = [...CODE.matchAll(/"([\w.-]+)"|`((?:[\w.-]|\$\{[^}]*\})+)`/g)].map(
    ([, plain, built]) => plain ?? built,
  );
  const patterns = [...new Set(literals)]
    .filter((each) => /\w\.|\.\w/.test(each.replace(/\$\{[^}]*\}/g, "")) || KEYS.includes(each))
    .map(patternOf);
  const wordsIn = (...folders: string[]) =>
    new Set(
      folders
        .map(textOf)
        .join()
        .match(/[\w-]+/g),
    );
  const shared = wordsIn("src", "packs");
  const own = Object.fromEntries(
    RULESETS.map(({ rules: { id } }) => [
      id,
      wordsIn("src/rules/core", `src/rules/${id}`, `src/foundry/rulesets/${id}`, `templates/${id}`),
    ]),
  );
  const isKnown = (word, key) =>
    /^(\d*|one|other|name|label|hint|options)$/.test(word) || (own[key.split(".")[0]] ?? shared).has(word);
  const isUsed = (key) =>
    patterns.some((pattern) =>
      pattern
        .exec(key)
        ?.slice(1)
        .flatMap((part) => part.split("."))
        .every((word) => isKnown(word, key)),
    );
  expect(["card.nobodyAsksForThis", "side.sideways", "clash.sheet.tabs"].filter(isUsed)).toEqual([]);
  expect(KEYS.filter((key) => !isUsed(key))).toEqual([]);
});

test("lists, decimals, capitals and the order of names follow the language", () => {
  const BY_HAND = /\.join\("( · |, |; |\. )"\)|\.toFixed\(|\.toUpperCase\(|\.localeCompare\([\w.]+\)|\} · \$\{/;
  // The self-check reports in English. The others make a name from a key, and fill a box that is read back by its commas.
  const EXEMPT = /^ui\/self-check\/|^views\/(names|ground-form)\.ts$/;
  const files = filesIn(join(ROOT, "src/foundry")).filter((file) => /^(views|rulesets|ui)\//.test(file));
  const found = files.filter((file) => BY_HAND.test(read("src/foundry", file)));
  expect(found).toContain("views/names.ts");
  expect(found.filter((file) => !EXEMPT.test(file))).toEqual([]);
});
