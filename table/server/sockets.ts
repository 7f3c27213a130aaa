import type { Server, Socket } from "socket.io";
import { asData, asText, type Data } from "../shared/json.ts";
import { apply, byId, isGM, type Operation, type Welcome, type World } from "../shared/world.ts";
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

/** Delays each job at random but keeps their order, as a real connection does. */
function laggingLine(jitter: number): (job: () => void) => void {
  let last = Promise.resolve();
  return (job) => {
    if (jitter === 0) return job();
    const due = new Promise((resolve) => setTimeout(resolve, Math.random() * jitter));
    last = last.then(() => due).then(job);
  };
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

    socket.on("modifyDocument", (request: Operation, reply: (response: Data) => void) =>
      inbound(() => {
        const operation = { ...request, userId };
        try {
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
