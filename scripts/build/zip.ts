import { zipSync } from "fflate";
import type { Files } from "./files.ts";

/** Zips the files under system/. Each folder gets an entry of its own before its files, as with `zip -r`. */
export function zipSystem(files: Files): Uint8Array {
  const entries: Record<string, Uint8Array> = {};
  for (const [path, content] of Object.entries(files)) {
    const [top, ...names] = path.split("/");
    if (top !== "system") continue;
    for (let depth = 1; depth < names.length; depth++)
      entries[`${names.slice(0, depth).join("/")}/`] = new Uint8Array();
    entries[names.join("/")] = Buffer.from(content);
  }
  return zipSync(entries);
}
