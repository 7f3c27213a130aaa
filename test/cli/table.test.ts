import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BIN, cli } from "./run.ts";

async function serve(...args) {
  const child = spawn(process.execPath, [BIN, "table", "--port", "0", ...args]);
  onTestFinished(() => void child.kill());
  return String((await once(child.stdout, "data"))[0]).match(/http:\S+/g);
}

function scratchFile() {
  const directory = mkdtempSync(join(tmpdir(), "bbb-world-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return join(directory, "world.json");
}

test("the table prints a working link for the GM and each player, and a busy port gets a clear error", async () => {
  const links = await serve();
  expect(links).toHaveLength(3);
  for (const link of links) expect(await (await fetch(link)).text()).toContain("table.js");
  const { port } = new URL(links[0]);
  expect(cli("table", "--port", port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
});

test("the table refuses a page from another site", async () => {
  const [link] = await serve();
  expect((await fetch(link, { headers: { origin: "https://example.com" } })).status).toBe(403);
});

test("a world kept in a file is opened again", async () => {
  const file = scratchFile();
  await serve("--world", file);
  const world = JSON.parse(readFileSync(file, "utf8"));
  writeFileSync(file, `\uFEFF${JSON.stringify({ ...world, users: world.users.slice(0, 2) })}\r\n`);
  expect(await serve("--world", file)).toHaveLength(2);
});

test("a file that is no saved world is refused and left as it is", () => {
  const file = scratchFile();
  writeFileSync(file, '{"name": "mine"}');
  expect(cli("table", "--world", file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is not a world saved"),
  });
  expect(readFileSync(file, "utf8")).toBe('{"name": "mine"}');
});
