import type { Server, Socket } from "socket.io";
import * as v from "valibot";
import { asData, asText, isData, type Data } from "../shared/json.ts";
import { apply, byId, isGM, type Operation, type Welcome, type World } from "../shared/world.ts";
import { isNestedBeyond } from "./nesting.ts";
import { authorise } from "./permissions.ts";
import { sanitise } from "./sanitise.ts";

export interface Session extends Omit<Welcome, "userId" | "activeUsers"> {
  /** The longest that any message is held back, in milliseconds. */
  jitter: number;
  onChange(world: World, operation: Operation): void;
}

interface Seat {
  socket: Socket;
  userId: string;
  send: (event: string, ...args: unknown[]) => void;
}

const DEEPEST = 50;

const Plain = v.custom<Data>(isData);
const Write = v.looseObject({
  action: v.picklist(["create", "update", "delete"]),
  type: v.string(),
  parentUuid: v.nullable(v.string()),
  entries: v.array(Plain),
  options: Plain,
});

/** A job that throws is reported, so that no message from a browser can end the server. */
function attempt(job: () => void): void {
  try {
    job();
  } catch (error) {
    console.error("The practice table could not handle a message.", error);
  }
}

/** Delays each job at random but keeps their order, as a real connection does. */
function laggingLine(jitter: number): (job: () => void) => void {
  let last = Promise.resolve();
  return (job) => {
    if (jitter === 0) return attempt(job);
    const due = new Promise((resolve) => setTimeout(resolve, Math.random() * jitter));
    last = last.then(() => due).then(() => attempt(job));
  };
}

/** A write is checked before it is stored, because every later visitor is sent whatever the world holds. */
function checked(request: unknown, userId: string): Operation {
  if (isNestedBeyond(DEEPEST, request)) throw new Error(`A write may be nested at most ${DEEPEST} levels deep`);
  return { ...v.parse(Write, request), userId };
}

export function serveSockets(io: Server, session: Session): void {
  const { world, manifest, generation, packs, jitter } = session;
  const seats = new Set<Seat>();
  const activeUsers = (): string[] => [...new Set([...seats].map(({ userId }) => userId))];

  io.on("connection", (socket) => {
    const userId = asText(asData(socket.handshake.auth)["user"]);
    if (!byId(world["users"], userId)) return void socket.disconnect();
    const [inbound, outbound] = [laggingLine(jitter), laggingLine(jitter)];
    const seat: Seat = { socket, userId, send: (event, ...args) => outbound(() => socket.emit(event, ...args)) };
    const others = (): Seat[] => [...seats].filter((other) => other !== seat);
    const announce = (): void => others().forEach((other) => other.send("activeUsers", activeUsers()));

    seats.add(seat);
    socket.emit("welcome", {
      userId,
      generation,
      manifest,
      world,
      packs,
      activeUsers: activeUsers(),
    } satisfies Welcome);
    announce();

    socket.on("disconnect", () =>
      inbound(() => {
        seats.delete(seat);
        announce();
      }),
    );

    socket.on("modifyDocument", (request: unknown, reply: (response: Data) => void) =>
      inbound(() => {
        let operation: Operation;
        try {
          operation = checked(request, userId);
          authorise(world, operation);
          sanitise(world, manifest, operation);
          apply(world, operation);
        } catch (error) {
          return outbound(() => reply({ error: error instanceof Error ? error.message : String(error) }));
        }
        session.onChange(world, operation);
        outbound(() => reply({ operation }));
        for (const other of others()) other.send("modifyDocument", operation);
      }),
    );

    socket.on("reload", () =>
      inbound(() => {
        if (isGM(byId(world["users"], userId))) for (const other of others()) other.send("reload");
      }),
    );

    // Without the manifest's say-so, a system's messages vanish with no error.
    if (manifest["socket"] !== true) return;
    const channel = `system.${asText(manifest["id"])}`;
    socket.on(channel, (payload: unknown, options: unknown) =>
      inbound(() => {
        // Only v14 is known to honour `recipients`, so v13 mode sends to everyone.
        const recipients = generation >= 14 ? asData(options)["recipients"] : undefined;
        for (const other of others()) {
          if (!Array.isArray(recipients) || recipients.includes(other.userId)) other.send(channel, payload, userId);
        }
      }),
    );
  });
}
