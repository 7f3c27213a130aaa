// Brings a checkout up to date. Plain JavaScript with no imports but Node's, since it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const SOURCES = [
  "src",
  "table",
  "templates",
  "styles",
  "lang",
  "packs",
  "docs",
  "scripts/build",
  "system.json",
  "package.json",
];

/** Its output goes to standard error, leaving standard output to the command that the user asked for. */
export function run(command, args) {
  const shell = process.platform === "win32" && command !== process.execPath;
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: ["ignore", 2, 2], shell });
  return status === 0;
}

function modified(path) {
  const full = join(ROOT, path);
  if (!existsSync(full)) return 0;
  const stats = statSync(full);
  return Math.max(
    stats.mtimeMs,
    ...(stats.isDirectory() ? readdirSync(full).map((name) => modified(join(path, name))) : []),
  );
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

export function build() {
  ensureInstalled();
  if (!run(process.execPath, ["--import", "tsx", "scripts/build/main.ts"])) process.exit(1);
}

export function ensureBuilt() {
  ensureInstalled();
  if (modified("dist/cli.mjs") < Math.max(...SOURCES.map(modified))) build();
}
