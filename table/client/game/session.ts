import { io } from "socket.io-client";
import type { Welcome } from "../../shared/world.ts";

export const socket = io({
  path: new URL("socket.io", location.href).pathname,
  transports: ["websocket"],
  auth: { user: new URLSearchParams(location.search).get("user") },
  reconnection: false,
});

/** What the server sends while the page is still loading waits here until there are documents to apply it to. */
const backlog: [string, unknown][] = [];
const hold = (event: string, payload: unknown): number => backlog.push([event, payload]);
socket.onAny(hold);

export const session: Welcome = await new Promise((resolve) => {
  socket.once("welcome", resolve);
  socket.once("disconnect", (reason) => {
    if (reason === "io server disconnect") location.assign("./");
  });
});

export function follow(handlers: Record<string, (payload: never) => void>): void {
  socket.offAny(hold);
  for (const [event, handler] of Object.entries(handlers))
    socket.on(event, (payload) => Reflect.apply(handler, undefined, [payload]));
  for (const [event, payload] of backlog) if (handlers[event]) Reflect.apply(handlers[event], undefined, [payload]);
}

/** How far loading has got. Much of the API is unusable in the earlier stages. */
export const lifecycle: { stage: "import" | "init" | "documents" | "setup" | "ready" } = { stage: "import" };
