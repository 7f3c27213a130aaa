import { mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cli, scratchFile, serve } from "./run.ts";

test("the table prints a working link for the GM and each player, and a busy port gets a clear error", async () => {
  const { links } = await serve();
  expect(links).toHaveLength(3);
  for (const link of links) expect(await (await fetch(link)).text()).toContain("table.js");
  const { port } = new URL(links[0]);
  expect(cli("table", "--port", port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
});

test("the table refuses a page from another site", async () => {
  const [link] = (await serve()).links;
  expect((await fetch(link, { headers: { origin: "https://example.com" } })).status).toBe(403);
});

test("a world kept in a file is opened again", async () => {
  const file = scratchFile("world.json");
  await serve("--world", file);
  const world = JSON.parse(readFileSync(file, "utf8"));
  writeFileSync(file, `\uFEFF${JSON.stringify({ ...world, users: world.users.slice(0, 2) })}\r\n`, "utf16le");
  expect((await serve("--world", file)).links).toHaveLength(2);
});

test("a file that is no saved world is refused and left as it is", () => {
  const file = scratchFile("world.json");
  writeFileSync(file, '{"name": "mine"}');
  expect(cli("table", "--world", file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is not a world saved"),
  });
  expect(readFileSync(file, "utf8")).toBe('{"name": "mine"}');
});

const deep = `{"users":[{"_id":"a","name":"A","flags":${"[".repeat(50_000)}${"]".repeat(50_000)}}]}`;

test.each([
  ["a folder", "world", mkdirSync, /world is a folder, not a file/],
  [
    "a huge file",
    "w.json",
    (path) => (writeFileSync(path, ""), truncateSync(path, 51e6)),
    /larger than the limit of 50 MB/,
  ],
  ["a deeply nested file", "w.json", (path) => writeFileSync(path, deep), /nested more than 100 levels deep/],
  [
    "a file in a missing folder",
    "missing/w.json",
    () => {},
    /can't be saved in .*w.json: there is no folder .*missing/,
  ],
  ["a world with no names", "w.json", (path) => writeFileSync(path, '{"users":[{"_id":"a"}]}'), /is not a world saved/],
])("%s as the kept world is refused with the cause", (_what, name, make, message) => {
  const file = scratchFile(name);
  make(file);
  expect(cli("table", "--port", "0", "--world", file)).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("an empty value, as from a shell variable that is not set, is refused", () => {
  expect(cli("table", "--port", "0", "--world", "").stderr).toContain("--world needs a value");
});

test("a kept world refuses another ruleset than its own", async () => {
  const file = scratchFile("world.json");
  await serve("--world", file, "--ruleset", "maim");
  expect((await serve("--world", file, "--ruleset", "Maim")).links).toHaveLength(3);
  expect((await serve("--world", file)).links).toHaveLength(3);
  expect(cli("table", "--port", "0", "--world", file, "--ruleset", "bout")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is played under maim, not bout"),
  });
});
