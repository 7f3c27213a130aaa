import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { isPackOpen } from "../../src/cli/pack-lock.ts";
import { DIST, filesIn, write, type Files } from "./files.ts";

// A linked Foundry may be running from dist/ during a build. So dist/ is never emptied, a file is written in place and
// only if it has changed, and a pack that Foundry holds open is not touched.

const PACKS = "system/packs/";

function holds(path: string, content: Files[string]): boolean {
  return existsSync(join(DIST, path)) && readFileSync(join(DIST, path)).equals(Buffer.from(content));
}

function writeChanged(files: [string, Files[string]][]): void {
  for (const [path, content] of files) if (!holds(path, content)) write(join(DIST, path), content);
}

function pathsIn(folder: string): string[] {
  return existsSync(join(DIST, folder)) ? filesIn(join(DIST, folder)).map((file) => `${folder}/${file}`) : [];
}

/** Removes every file in a folder of dist/ that is not among `files`. Packs are left to `writeFiles`. */
export function removeStale(folder: string, files: Files): void {
  for (const path of pathsIn(folder)) if (!(path in files) && !path.startsWith(PACKS)) rmSync(join(DIST, path));
}

async function isOpen(pack: string): Promise<boolean> {
  mkdirSync(DIST, { recursive: true });
  const scratch = mkdtempSync(join(DIST, ".probe-"));
  try {
    return await isPackOpen(join(DIST, pack), scratch);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/**
 * Brings one pack up to date, or returns false if it is out of date and open. Foundry rewrites a pack's files when it
 * opens them, so an open pack is judged by the hash that was noted when it was written.
 */
async function writePack(pack: string, files: Files): Promise<boolean> {
  const own = Object.entries(files).filter(([path]) => dirname(path) === pack);
  const hash = own
    .reduce((sum, [path, content]) => sum.update(path).update(content), createHash("sha256"))
    .digest("hex");
  const note = `pack-hashes/${pack.slice(PACKS.length)}`;
  if (await isOpen(pack)) return holds(note, hash);
  if (own.length === 0) {
    for (const path of [pack, note]) rmSync(join(DIST, path), { recursive: true, force: true });
    return true;
  }
  for (const path of pathsIn(pack)) if (!(path in files)) rmSync(join(DIST, path));
  writeChanged([...own, [note, hash]]);
  return true;
}

/** Writes a part's files to dist/, and returns the names of the packs that have changed but are open. */
export async function writeFiles(files: Files): Promise<string[]> {
  writeChanged(Object.entries(files).filter(([path]) => !path.startsWith(PACKS)));
  const made = Object.keys(files).filter((path) => path.startsWith(PACKS));
  if (made.length === 0) return [];
  const held: string[] = [];
  for (const pack of new Set([...made, ...pathsIn("system/packs")].map(dirname)))
    if (!(await writePack(pack, files))) held.push(pack.slice(PACKS.length));
  return held;
}
