import { readdirSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import sirv from "sirv";

/** A path in the wrong letter case counts as missing, as it is on a Linux host, even on a disk that would forgive it. */
function existsAsSpelled(folder: string, path: string): boolean {
  try {
    const names = decodeURI(path).split("/");
    return names.every((name, depth) => readdirSync(join(folder, ...names.slice(0, depth))).includes(name));
  } catch {
    // The path is badly encoded, or it runs through a file.
    return false;
  }
}

/** Serves a folder as it stands at each request, since a build may change it while the table is open. */
export function serveFolder(
  folder: string,
): (path: string, request: IncomingMessage, response: ServerResponse) => void {
  const serve = sirv(folder, { dev: true, extensions: [], etag: true });
  return (path, request, response) => {
    if (!existsAsSpelled(folder, path)) return void response.writeHead(404).end();
    // sirv throws on a range that runs backwards. HTTP allows a server to ignore ranges, and nothing here needs them.
    delete request.headers.range;
    request.url = `/${path}`;
    serve(request, response);
  };
}
