import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { join, sep } from "node:path";
import { asData, asText } from "../../table/shared/json.ts";
import { BadArgument } from "../rules/core/odds-query.ts";
import { readFlags } from "./arguments.ts";
import { findSystemsFolder } from "./data-folder.ts";
import { readJsonFile } from "./json-file.ts";
import { isPackOpen } from "./pack-lock.ts";

const ID = "blow-by-blow";

async function refuseIfInUse(target: string, scratch: string): Promise<void> {
  const packs = join(target, "packs");
  for (const name of existsSync(packs) ? readdirSync(packs) : []) {
    if (await isPackOpen(join(packs, name), scratch)) {
      throw new BadArgument(
        `Foundry has the "${name}" compendium open. Return to its setup screen or close it, and try again. Nothing was changed.`,
      );
    }
  }
}

/** The new copy is made ready beside the old one and swapped in, so a failure leaves the old one whole. */
export async function install(args: string[], systemDir: string): Promise<string> {
  const { data, link } = readFlags(args, ["data"], ["link"]).flags;
  const systems = findSystemsFolder(typeof data === "string" ? data : undefined);
  const target = join(systems, ID);
  const existing = lstatSync(target, { throwIfNoEntry: false });
  if (existsSync(target)) refuseIfForeign(target, systemDir);

  // The copy is staged inside the systems folder, because a rename can't cross from one disk to another.
  mkdirSync(systems, { recursive: true });
  const scratch = mkdtempSync(join(systems, `.${ID}-`));
  const [fresh, old] = [join(scratch, "new"), join(scratch, "old")];
  try {
    await refuseIfInUse(target, scratch);
    if (link) symlinkSync(systemDir, fresh, "junction");
    else cpSync(systemDir, fresh, { recursive: true });
    if (existing) renameSync(target, old);
    try {
      renameSync(fresh, target);
    } catch (error) {
      if (existing) renameSync(old, target);
      throw error;
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return `${link ? "Linked" : "Installed"} Blow by Blow at ${target}\nRestart Foundry, create a world, and choose Blow by Blow as its game system.`;
}

/** The id in a folder's manifest, or "" if it has no manifest that can be read. */
function systemIdIn(folder: string): string {
  try {
    return asText(asData(readJsonFile(join(folder, "system.json")))["id"]);
  } catch {
    return "";
  }
}

/** Only an empty folder or an earlier install of this system may be replaced. */
function refuseIfForeign(target: string, systemDir: string): void {
  const id = systemIdIn(target);
  const isEmpty = statSync(target).isDirectory() && readdirSync(target).length === 0;
  // Replacing a link deletes nothing that it leads to, so only a real folder needs this protection.
  const isCheckout =
    !lstatSync(target).isSymbolicLink() &&
    (existsSync(join(target, ".git")) || (realpathSync(systemDir) + sep).startsWith(realpathSync(target) + sep));
  if (!isCheckout && (isEmpty || id === ID)) return;
  const content = id === "" || id === ID ? "something other than an installed system" : `another system, "${id}"`;
  throw new BadArgument(`${target} holds ${content}. Move it away and try again. Nothing was changed.`);
}
