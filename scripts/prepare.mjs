// Brings a checkout up to date. Plain JavaScript with no imports but Node's, since it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** What each part of the build is made from. Styles and pictures depend on the code and templates that name an icon. */
export const SOURCES_BY_PART = {
  manifest: ["system.json", "package.json", "LICENSE", "README.md", "CREDITS.md"],
  styles: ["styles", "src/foundry", "templates"],
  templates: ["templates"],
  language: ["lang"],
  pictures: ["src/foundry", "src/monsters", "templates"],
  script: ["src/foundry", "src/monsters", "src/rules"],
  packs: ["packs", "docs", "lang", "src/monsters", "src/rules", "system.json", "package.json", "scripts/build"],
  table: ["table/client", "table/public", "table/shared"],
  cli: ["src/cli", "lang", "src/monsters", "src/rules", "table/server", "table/shared"],
};

export const SOURCES = [...new Set(Object.values(SOURCES_BY_PART).flat())];

/** Its output goes to standard error, leaving standard output to the command that the user asked for. */
export function run(command, args) {
  const shell = process.platform === "win32" && command !== process.execPath;
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: ["ignore", 2, 2], shell });
  return status === 0;
}

/** When a file, or anything in a folder, last changed. It is 0 for a path that does not exist. */
export function modified(path) {
  const full = join(ROOT, path);
  try {
    const stats = statSync(full);
    const inside = stats.isDirectory() ? readdirSync(full) : [];
    return Math.max(stats.mtimeMs, ...inside.map((name) => modified(join(path, name))));
  } catch (error) {
    if (error.code === "ENOENT") return 0;
    throw error;
  }
}

function isInstalled() {
  const read = (path) => (existsSync(join(ROOT, path)) ? JSON.parse(readFileSync(join(ROOT, path), "utf8")) : {});
  const { dependencies, devDependencies } = read("package.json");
  const { packages = {} } = read("node_modules/.package-lock.json");
  return Object.entries({ ...dependencies, ...devDependencies }).every(
    ([name, version]) => packages[`node_modules/${name}`]?.version === version,
  );
}

export function ensureInstalled() {
  if (isInstalled()) return;
  console.error("Installing dependencies…");
  if (!run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"])) process.exit(1);
}

/** Builds the named parts, or everything if the list is empty, and says whether it succeeded. */
export function tryToBuild(parts) {
  return run(process.execPath, ["--import", "tsx", "scripts/build/main.ts", ...parts]);
}

export function build() {
  ensureInstalled();
  if (!tryToBuild([])) process.exit(1);
}

/** The zip dates the build, because it is written last, and only by a full build that succeeds. */
export function ensureBuilt() {
  ensureInstalled();
  if (!modified("dist/cli.mjs") || modified("dist/blow-by-blow.zip") < Math.max(...SOURCES.map(modified))) build();
}
