import { once } from "node:events";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { io } from "socket.io-client";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/build/files.ts";
import { openTable } from "../../table/server/server.ts";
import { setUpWorld } from "../../table/server/setup.ts";
import { scratchFile, serve } from "./run.ts";

const GM = "Gamemaster000000";
const message = {
  action: "create",
  type: "ChatMessage",
  parentUuid: null,
  entries: [{ _id: "m".repeat(16) }],
  options: {},
};

/** Resolves once the seat has been given the world, and rejects if it is refused or the table has ended. */
async function sit(link: string, options = {}) {
  const socket = io(new URL(link).origin, {
    transports: ["websocket"],
    auth: { user: GM },
    reconnection: false,
    forceNew: true,
    ...options,
  });
  onTestFinished(() => void socket.close());
  await new Promise((resolve, reject) =>
    socket.on("welcome", resolve).on("connect_error", reject).on("disconnect", reject),
  );
  return socket;
}

/** Sends a request exactly as written, which `fetch` would tidy first. */
async function sendAsWritten(link: string, line: string, ...headers: string[]) {
  const { host, hostname, port } = new URL(link);
  const socket = connect(Number(port), hostname);
  socket.write([`${line} HTTP/1.1`, `Host: ${host}`, "Connection: close", ...headers, "", ""].join("\r\n"));
  await once(socket.resume(), "close");
}

test("the table outlives malformed requests", async () => {
  const { links } = await serve();
  const upgrade = ["Connection: Upgrade", "Upgrade: websocket"];
  for (const [line, ...headers] of [
    ...["bytes=500-10", "bytes=-5", "bytes=0-99999999999999999999", "bytes=1-2,4-3", "lines"].map((range) => [
      "GET /table.js",
      `Range: ${range}`,
    ]),
    ...["/%", "/%00", "//", "/../../package.json", "/__proto__", "/table.js/x", "/icons", "*", "http://["].map(
      (path) => [`GET ${path}`],
    ),
    ["GET /socket.io/?EIO=4&transport=__proto__&sid=constructor"],
    ["GET /socket.io/?EIO=4&transport=websocket&sid=__proto__", ...upgrade],
    ["GET /socket.io/?EIO=4&transport=websocket", ...upgrade],
  ]) {
    await sendAsWritten(links[0], line, ...headers);
    expect(await fetch(links[0]).then(({ status }) => status, String), `${line} ${headers.join()}`).toBe(200);
  }
});

const nested = (depth: number) => `${'{"a":'.repeat(depth)}0${"}".repeat(depth)}`;
const packet = (changes: object) => JSON.stringify(["modifyDocument", { ...message, ...changes }]);

// These are packets as socket.io puts them on the wire: 2 is an event, and a 1 after it asks for a reply.
test.each([
  ["a write that asks for no reply", `2${packet({ entries: [{ _id: "n".repeat(16) }] })}`],
  ["a write with nothing in it", '2["modifyDocument"]'],
  ["a write of the wrong shape", '21["modifyDocument",null]'],
  ["a write with deeply nested options", `21${packet({ entries: [], options: "?" }).replace('"?"', nested(50_000))}`],
  ["a deeply nested message to the others", `2["system.blow-by-blow",${nested(50_000)}]`],
  ["an event called error", '2["error"]'],
])("the table outlives %s", async (_name, text) => {
  const { links } = await serve();
  const [sender] = [await sit(links[0]), await sit(links[0])];
  sender.io.engine.write(text);
  expect(await sender.emitWithAck("modifyDocument", message)).toHaveProperty("operation");
  await sit(links[0]);
});

test("a write that names no known action is refused, and is not taken for a deletion", async () => {
  const socket = await sit((await serve()).links[0]);
  await socket.emitWithAck("modifyDocument", message);
  expect(await socket.emitWithAck("modifyDocument", { ...message, action: "upsert" })).toHaveProperty("error");
  expect(await socket.emitWithAck("modifyDocument", { ...message, action: "update" })).toHaveProperty("operation");
});

test("a deeply nested write is refused before it is stored", async () => {
  const socket = await sit((await serve()).links[0]);
  const entries = [{ ...message.entries[0], flags: JSON.parse(nested(60)) }];
  expect((await socket.emitWithAck("modifyDocument", { ...message, entries })).error).toContain("at most 50 levels");
});

test("when the kept world can no longer be saved, the table says so and plays on", async () => {
  const file = scratchFile("world.json");
  const { links, child } = await serve("--world", file);
  const socket = await sit(links[0]);
  rmSync(dirname(file), { recursive: true });
  const complaint = once(child.stderr, "data");
  expect(await socket.emitWithAck("modifyDocument", message)).toHaveProperty("operation");
  expect(String(await complaint)).toContain(`The world can't be saved in ${file}`);
});

test("a seat is refused to another origin, and to a polling handshake, which a script tag can make with no origin", async () => {
  const [link] = (await serve()).links;
  await expect(sit(link, { extraHeaders: { origin: "http://localhost:1" } })).rejects.toThrow("websocket error");
  expect((await fetch(new URL("socket.io/?EIO=4&transport=polling&j=0", link))).status).toBe(400);
});

test("a running table serves the files of a new build, and outlives the loss of the old ones", async () => {
  const systemDir = mkdtempSync(join(tmpdir(), "bbb-rebuilt-"));
  onTestFinished(() => rmSync(systemDir, { recursive: true }));
  cpSync(join(ROOT, "dist/system"), systemDir, { recursive: true });
  const world = (packs) => setUpWorld(packs, { players: [] });
  const table = await openTable({ systemDir, publicDir: join(ROOT, "dist/table"), generation: 14, port: 0, world });
  onTestFinished(() => table.close());
  const get = (path: string) => fetch(`${table.url}systems/blow-by-blow/${path}`);
  appendFileSync(join(systemDir, "LICENSE"), "One more line.");
  expect(await (await get("LICENSE")).text()).toBe(readFileSync(join(systemDir, "LICENSE"), "utf8"));
  rmSync(join(systemDir, "LICENSE"));
  expect((await get("LICENSE")).status).toBe(404);
});
