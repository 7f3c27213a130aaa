import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { join } from "node:path";
import { Server } from "socket.io";
import { asData, asText } from "../shared/json.ts";
import type { Operation, Pack, World } from "../shared/world.ts";
import { readPacks } from "./packs.ts";
import { gamePage, joinPage } from "./pages.ts";
import { serveSockets } from "./sockets.ts";
import { serveFolder } from "./static-files.ts";

export interface TableOptions {
  /** The built system, as Foundry would find it. */
  systemDir: string;
  /** The table's own built page. */
  publicDir: string;
  world(packs: Pack[]): World;
  generation: 13 | 14;
  /** 0 takes any free port. */
  port: number;
  /** A route prefix such as `/vtt`. */
  prefix?: string;
  jitter?: number;
  onChange?(world: World, operation: Operation): void;
}

export interface Table {
  url: string;
  world: World;
  close(): Promise<void>;
}

/** Anyone can take any seat, so only this machine's own pages may talk to the table. */
function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

export async function openTable(options: TableOptions): Promise<Table> {
  const { systemDir, publicDir, generation, prefix = "" } = options;
  const manifest = asData(JSON.parse(await readFile(join(systemDir, "system.json"), "utf8")));
  const packs = await readPacks(systemDir, manifest, generation);
  const world = options.world(packs);
  const mounts = [
    { at: `${prefix}/systems/${asText(manifest["id"])}/`, serve: serveFolder(systemDir) },
    { at: `${prefix}/`, serve: serveFolder(publicDir) },
  ];

  const http = createServer((request: IncomingMessage, response: ServerResponse) => {
    if (!isLocal(request)) return void response.writeHead(403).end();
    // In another site's frame the table's page would take a seat unseen, since its requests then come from its own origin.
    response.setHeader("content-security-policy", "frame-ancestors 'self'");
    const [path = ""] = (request.url ?? "").split("?");
    const html =
      path === `${prefix}/game`
        ? gamePage(manifest)
        : path === `${prefix}/`
          ? joinPage(manifest, world["users"])
          : null;
    if (html) return void response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(html);
    const mount = mounts.find(({ at }) => path.startsWith(at));
    if (!mount) return void response.writeHead(404).end();
    mount.serve(path.slice(mount.at.length), request, response);
  });
  const io = new Server(http, {
    path: `${prefix}/socket.io`,
    serveClient: false,
    // A browser always names its origin when it opens a WebSocket. A script tag can start polling without naming it.
    transports: ["websocket"],
    maxHttpBufferSize: 1e8,
    allowRequest: (request, decide) => decide(null, isLocal(request)),
  });
  serveSockets(io, {
    world,
    manifest,
    generation,
    packs,
    jitter: options.jitter ?? 0,
    onChange: (...change) => options.onChange?.(...change),
  });

  await new Promise<void>((resolve, reject) => http.once("error", reject).listen(options.port, "127.0.0.1", resolve));
  const address = http.address();
  return {
    url: `http://127.0.0.1:${typeof address === "object" ? address?.port : options.port}${prefix}/`,
    world,
    async close() {
      const closed = io.close();
      http.closeAllConnections();
      await closed;
    },
  };
}
