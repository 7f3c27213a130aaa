import { ClassicLevel } from "classic-level";
import {
  cpSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { BadArgument } from "../rules/core/odds-query.ts";
import { readFlags } from "./arguments.ts";
import { findSystemsFolder } from "./data-folder.ts";

/**
 * Opening a pack would rewrite its files. So this opens an empty database beside it that shares only its lock file,
 * which a running Foundry holds.
 */
async function isLocked(pack: string, scratch: string): Promise<boolean> {
  const probe = mkdtempSync(join(scratch, "probe-"));
  try {
    if (process.platform === "win32") linkSync(join(pack, "LOCK"), join(probe, "LOCK"));
    else symlinkSync(join(pack, "LOCK"), join(probe, "LOCK"));
    const database = new ClassicLevel(probe);
    await database.open();
    await database.close();
    return false;
  } catch (error) {
    const codes = [error, error instanceof Error && error.cause].map((each) => Reflect.get(Object(each), "code"));
    if (codes.includes("LEVEL_LOCKED") || codes.includes("EBUSY")) return true;
    throw error;
  }
}

async function refuseIfInUse(target: string, scratch: string): Promise<void> {
  const packs = join(target, "packs");
  for (const name of existsSync(packs) ? readdirSync(packs) : []) {
    if (existsSync(join(packs, name, "LOCK")) && (await isLocked(join(packs, name), scratch))) {
      throw new BadArgument(
        `Foundry has the "${name}" compendium open. Return to its setup screen or close it, and try again. Nothing was changed.`,
      );
    }
  }
}

/** The new copy is made ready beside the old one and swapped in, so a failure leaves the old one whole. */
export async function install(args: string[], systemDir: string): Promise<string> {
  const { data, link } = readFlags(args, ["data"], ["link"]);
  const systems = findSystemsFolder(typeof data === "string" ? data : undefined);
  const target = join(systems, "blow-by-blow");
  const existing = lstatSync(target, { throwIfNoEntry: false });
  if (existing && !existing.isSymbolicLink()) refuseIfForeign(target, systemDir);

  const scratch = mkdtempSync(join(dirname(systems), ".blow-by-blow-"));
  const [fresh, old] = [join(scratch, "new"), join(scratch, "old")];
  try {
    await refuseIfInUse(target, scratch);
    if (link) symlinkSync(systemDir, fresh, "junction");
    else cpSync(systemDir, fresh, { recursive: true });
    mkdirSync(systems, { recursive: true });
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

function refuseIfForeign(target: string, systemDir: string): void {
  const isCheckout = existsSync(join(target, ".git")) || realpathSync(systemDir).startsWith(realpathSync(target));
  const isEmpty = lstatSync(target).isDirectory() && readdirSync(target).length === 0;
  if (isCheckout || !(isEmpty || existsSync(join(target, "system.json")))) {
    throw new BadArgument(
      `${target} holds something other than an installed system. Move it away and try again. Nothing was changed.`,
    );
  }
}
