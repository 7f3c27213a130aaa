import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, read, ROOT } from "../scripts/build/files.ts";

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
const CODE = textOf("src/foundry") + textOf("templates");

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
  const shared = reasons(textOf("src/rules/core") + textOf("src/foundry/referee")).map((reason) => ["", reason]);
  const own = folders.flatMap((id) => reasons(textOf(`src/rules/${id}`)).map((reason) => [id, reason]));
  expect(own.length).toBeGreaterThan(20);
  expect(
    [...shared, ...own].filter(
      ([id, reason]) => !KEYS.includes(`refusal.${reason}`) && !KEYS.includes(`${id}.refusal.${reason}`),
    ),
  ).toEqual([]);
});
