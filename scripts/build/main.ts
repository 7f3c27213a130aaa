// Builds the parts that are named as arguments. With none, it builds them all, and then the zip.
import { join } from "node:path";
import { removeStale, writeFiles } from "./dist.ts";
import { DIST, write, type Files } from "./files.ts";
import { PARTS } from "./parts.ts";
import { zipSystem } from "./zip.ts";

const named = process.argv.slice(2);
const all: Files = {};

/** A part that fails keeps its last good files, and the other parts are still built. */
function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part called "${name}". The parts are: ${Object.keys(PARTS).join(", ")}.`);
  try {
    const files = await part.make();
    for (const pack of await writeFiles(files))
      fail(
        `The "${pack}" compendium has changed, but Foundry has it open, so it was not written. Return to Foundry's setup screen, and build again.`,
      );
    if (part.folder) removeStale(part.folder, files);
    Object.assign(all, files);
  } catch (error) {
    fail(`The ${name} could not be built.\n${error instanceof Error ? error.stack : String(error)}`);
  }
}

if (named.length === 0 && !process.exitCode) {
  removeStale("system", all);
  write(join(DIST, "blow-by-blow.zip"), zipSystem(all));
  console.error("Built dist/system and dist/blow-by-blow.zip");
}
