import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/build/files.ts";

const npm = (cwd: string, ...args: string[]) =>
  execFileSync("npm", args, { cwd, stdio: "pipe", shell: process.platform === "win32" });

const SOURCES = {
  "a tarball": (folder) => {
    npm(ROOT, "pack", "--pack-destination", folder);
    return join(
      folder,
      readdirSync(folder).find((file) => file.endsWith(".tgz")),
    );
  },
  // This installs the last commit, not the working tree.
  "a git URL": () => `git+${pathToFileURL(ROOT).href}`,
};

test.each(Object.keys(SOURCES))("installed from %s, every command works", { timeout: 300_000 }, async (source) => {
  const folder = mkdtempSync(join(tmpdir(), "bbb-package-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "package.json"), "{}");
  npm(folder, "install", "--no-audit", "--no-fund", SOURCES[source](folder));
  const bin = join(folder, "node_modules/blow-by-blow/bin/blow-by-blow.mjs");
  const cli = (...args) => execFileSync(process.execPath, [bin, ...args], { cwd: folder, encoding: "utf8" });

  expect(
    npm(folder, "exec", "--", "blow-by-blow", "odds", "clash", "--attack", "4", "--defend", "3").toString(),
  ).toContain("%");
  expect(JSON.parse(cli("forecast", "--side", "Knight", "--side", "Ogre", "--fights", "50", "--json")).fights).toBe(50);
  mkdirSync(join(folder, "foundry/Data/systems"), { recursive: true });
  cli("install", "--data", "foundry");
  expect(existsSync(join(folder, "foundry/Data/systems/blow-by-blow/packs/cast/CURRENT"))).toBe(true);

  const table = spawn(process.execPath, [bin, "table", "--port", "0"], { cwd: folder });
  onTestFinished(() => void table.kill());
  const [url] = /http:\S+\//.exec(await new Promise((resolve) => table.stdout.once("data", resolve)));
  for (const path of ["table.js", "systems/blow-by-blow/blow-by-blow.mjs"])
    expect((await fetch(url + path)).ok).toBe(true);
});
