import { ClassicLevel } from "classic-level";
import { existsSync, linkSync, mkdtempSync, symlinkSync } from "node:fs";
import { join } from "node:path";

/**
 * Whether another program, such as a running Foundry, holds a pack open. Opening the pack to find out would rewrite its
 * files. So this opens an empty database in `scratch` that shares only the pack's lock file. The caller removes `scratch`.
 */
export async function isPackOpen(pack: string, scratch: string): Promise<boolean> {
  if (!existsSync(join(pack, "LOCK"))) return false;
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
