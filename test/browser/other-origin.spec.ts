import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "./fixtures.ts";

test("a page of another origin can't reach the table by a socket, a script tag or a frame", async ({ open, page }) => {
  const table = await open();
  const other = createServer((_request, response) => response.writeHead(200, { "content-type": "text/html" }).end());
  await once(other.listen(0, "127.0.0.1"), "listening");
  await page.goto(`http://localhost:${other.address().port}/`);
  other.close().closeAllConnections();

  const reached = await page.evaluate(async (url) => {
    const handshake = `${url}socket.io/?EIO=4&transport=`;
    const opens = (target, event) =>
      new Promise((resolve) => {
        target.addEventListener(event, () => resolve(true));
        target.addEventListener("error", () => resolve(false));
      });
    const add = (tag, src) =>
      opens(document.body.appendChild(Object.assign(document.createElement(tag), { src })), "load");
    // A frame reports that it has loaded even when it was refused, so its content is checked below.
    await add("iframe", `${url}game?user=Gamemaster000000`);
    return {
      socket: await opens(new WebSocket(`${handshake.replace("http", "ws")}websocket`), "open"),
      scriptTag: await add("script", `${handshake}polling&j=0`),
    };
  }, table.url);
  const frame = page.frames().some((each) => each.url().startsWith(table.url));
  expect({ ...reached, frame }).toEqual({ socket: false, scriptTag: false, frame: false });
});
