import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const BIN = fileURLToPath(new URL("../../bin/blow-by-blow.mjs", import.meta.url));

export function cli(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], { encoding: "utf8", timeout: 50_000 });
  return { status, stdout, stderr };
}

/** Runs the practice table until the test ends, and gives the link to each seat. */
export async function serve(...args: string[]) {
  const child = spawn(process.execPath, [BIN, "table", "--port", "0", ...args]);
  onTestFinished(() => void child.kill());
  const [output] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
  return { child, links: String(output).match(/http:\S+/g) };
}

/** A path in an empty folder, which is removed when the test ends. */
export function scratchFile(name: string) {
  const folder = mkdtempSync(join(tmpdir(), "bbb-cli-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}
