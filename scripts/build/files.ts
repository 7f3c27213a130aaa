import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");

/** The contents of built files, by their paths in dist/ with forward slashes. */
export type Files = Record<string, string | Uint8Array>;

/**
 * Every file below a directory, as sorted paths relative to it with forward slashes. Hidden files and backups are left
 * out, since editors and file managers leave them among the sources.
 */
export function filesIn(directory: string): string[] {
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/^\.|~$/.test(entry.name))
    .map((entry) => relative(directory, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
    .toSorted();
}

export function read(...path: string[]): string {
  return readFileSync(join(ROOT, ...path), "utf8");
}

export function readBytes(...path: string[]): Uint8Array {
  return readFileSync(join(ROOT, ...path));
}

/** A directory's files, to be copied to a folder of dist/. */
export function readFolder(directory: string, folder: string): Files {
  return Object.fromEntries(
    filesIn(directory).map((file) => [`${folder}/${file}`, readFileSync(join(directory, file))]),
  );
}

export function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
