import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { filesIn, read, ROOT } from "../scripts/build/files.ts";

const LAYERS = ["lib", "views", "rulesets", "store", "fight", "referee", "ui", "entry"];

/** The folders that lead back to themselves, given which others each one imports from. */
function onCycles(imports: Map<string, Set<string>>) {
  const leadsTo = (from: string, goal: string, seen: Set<string>) =>
    [...(imports.get(from) ?? [])].some(
      (next) => next === goal || (!seen.has(next) && leadsTo(next, goal, seen.add(next))),
    );
  return [...imports.keys()].filter((folder) => leadsTo(folder, folder, new Set()));
}

test("no folder of src/foundry is on an import cycle, counting imports of types", () => {
  const imports = new Map<string, Set<string>>();
  for (const file of filesIn(join(ROOT, "src/foundry")).filter((each) => each.endsWith(".ts"))) {
    const folder = posix.dirname(file);
    const paths = [...read("src/foundry", file).matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, path]) => path);
    const others = paths.map((path) => posix.dirname(posix.join(folder, path))).filter((other) => other !== folder);
    imports.set(folder, new Set([...(imports.get(folder) ?? []), ...others]));
  }
  expect(new Set([...imports.keys()].map((folder) => folder.split("/")[0]))).toEqual(new Set(LAYERS));
  expect(onCycles(imports)).toEqual([]);
  imports.get("lib").add("store");
  expect(onCycles(imports)).toContain("lib");
});

test("the linter refuses every import that goes the wrong way, and no other", () => {
  const folder = mkdtempSync(join(tmpdir(), "bbb-layers-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(join(ROOT, ".oxlintrc.json"), join(folder, ".oxlintrc.json"));
  const cases = LAYERS.flatMap((from, row) =>
    LAYERS.filter((to) => to !== from).map((to) => ({
      file: `src/foundry/${from}/to-${to}.ts`,
      path: `../${to}/thing.ts`,
      wrong: LAYERS.indexOf(to) > row || to === "referee",
    })),
  );
  cases.push(
    { file: "src/foundry/rulesets/clash/to-maim.ts", path: "../maim/thing.ts", wrong: true },
    { file: "src/foundry/rulesets/clash/to-store.ts", path: "../../store/thing.ts", wrong: true },
    { file: "src/foundry/rulesets/clash/to-views.ts", path: "../../views/thing.ts", wrong: false },
    { file: "src/monsters/to-foundry.ts", path: "../foundry/lib/thing.ts", wrong: true },
    { file: "src/monsters/to-node.ts", path: "node:fs", wrong: true },
    { file: "src/monsters/to-rules.ts", path: "../rules/core/thing.ts", wrong: false },
    { file: "src/rules/to-monsters.ts", path: "../monsters/thing.ts", wrong: true },
    { file: "src/foundry/ui/chat/to-entry.ts", path: "../../entry/thing.ts", wrong: true },
  );
  for (const { file, path } of cases) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), `import { thing } from "${path}";\nthing();\n`);
  }
  const linter = join(ROOT, "node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [linter, "--format=json", "src"], { cwd: folder, encoding: "utf8" });
  const refused = JSON.parse(stdout).diagnostics.map(({ filename }) => filename);
  expect(new Set(refused)).toEqual(new Set(cases.filter(({ wrong }) => wrong).map(({ file }) => file)));
});
