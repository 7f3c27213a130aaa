import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, read, ROOT } from "../scripts/build/files.ts";
import { CommonEvent } from "../src/rules/core/fight.ts";
import { RULESETS } from "../src/rules/index.ts";

const textOf = (folder: string) =>
  filesIn(join(ROOT, folder))
    .map((file) => read(folder, file))
    .join("\n");
const found = (text: string, pattern: RegExp) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))];

test("every Foundry namespace, hook and template helper in use is on the list of what we rely on", () => {
  const [source, list] = [textOf("src/foundry"), read("docs/foundry-api.md")];
  const names = [
    ...found(source, /\b((?:game|CONFIG|CONST|ui|canvas)\.\w+)/g),
    ...found(source, /\b(foundry(?:\.\w+)+)\(/g),
    ...found(source, /(?:Hooks\.on|Hooks\.once|callAll)\("(\w+)"/g),
    ...found(source, /override (?:async )?(\w+)\(/g).filter((name) => !["rows", "forAll", "show"].includes(name)),
    ...found(textOf("templates"), /[{(](\w+) [^}]/g).filter((name) => !["else", "lookup"].includes(name)),
  ];
  expect(names.length).toBeGreaterThan(60);
  expect(names.filter((name) => !new RegExp(`\`[^\`\n]*\\b${name}\\b[^\`\n]*\``).test(list))).toEqual([]);
});

test("every link between the docs leads somewhere", () => {
  const pages = [
    "README.md",
    "CONTRIBUTING.md",
    ...filesIn(join(ROOT, "docs"))
      .filter((file) => file.endsWith(".md"))
      .map((file) => `docs/${file}`),
  ];
  const links = pages.flatMap((page) =>
    found(read(page), /\]\((?!https?:|#)([^)#]+)/g).map((link) => join(dirname(page), link)),
  );
  expect(links.length).toBeGreaterThan(5);
  expect(links.filter((link) => !existsSync(join(ROOT, link)))).toEqual([]);
});

test("the page on hooks lists exactly the events that there are", () => {
  const typesOf = ({ options }) => options.flatMap(({ entries: { type } }) => type.options ?? type.literal).toSorted();
  const listed = (row: string) => found(new RegExp(`^\\| ${row} .*`, "im").exec(read("docs/api.md"))[0], /`(\w+)`/g);
  expect(listed("all")).toEqual(typesOf(CommonEvent));
  for (const { rules } of RULESETS) expect(listed(rules.id)).toEqual(typesOf(rules.schemas.event));
});
