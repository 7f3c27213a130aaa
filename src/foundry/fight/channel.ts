import * as v from "valibot";
import type { Clock } from "../lib/clock.ts";
import type { UserRecord, World } from "../store/world.ts";
import { Packet } from "./protocol.ts";

/** A way to reach other tabs. It may lose, delay or repeat what it carries, and may show it to users that it is not for. */
export interface Transport {
  emit(userId: string, payload: object): void;
  /** The sender's id comes from the server, and can't be forged. */
  listen(listener: (payload: unknown, senderId: string) => void): void;
}

/** All that a browser tab gives to the code that plays a fight, besides the world and the transport. */
export interface Tab {
  readonly id: string;
  readonly clock: Clock;
  /** 32 random bytes, in hexadecimal. */
  randomHex(): string;
  /** Tells the user of a failure in work that nobody is waiting for. */
  report(error: unknown): void;
}

/** `local` is true for a packet that this tab sent to itself. */
type Listener = (packet: Packet, sender: UserRecord, local: boolean) => void;

/** Carries packets between tabs. It drops what is malformed or for another user, and answers pings by itself. */
export class Channel {
  readonly #world: World;
  readonly #transport: Transport;
  readonly #listeners: Listener[] = [];

  constructor(world: World, transport: Transport, tab: Tab) {
    this.#world = world;
    this.#transport = transport;
    transport.listen((payload, senderId) => this.#receive(payload, senderId, false));
    this.listen((packet, sender, local) => {
      if (packet.kind === "ping" && !local && (packet.tab ?? tab.id) === tab.id)
        this.send({ kind: "pong", id: packet.id, to: sender.id });
    });
  }

  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** A socket message never comes back to its sender, so a packet for this user is also handed over directly. */
  send(packet: Packet, onlyHere = false): void {
    const { userId } = this.#world;
    if (!onlyHere) this.#transport.emit(packet.to, packet);
    if (packet.to === userId) queueMicrotask(() => this.#receive(packet, userId, true));
  }

  #receive(payload: unknown, senderId: string, local: boolean): void {
    const parsed = v.safeParse(Packet, payload);
    if (!parsed.success || parsed.output.to !== this.#world.userId) return;
    const sender = this.#world.users().find(({ id }) => id === senderId);
    if (sender) for (const listener of this.#listeners) listener(parsed.output, sender, local);
  }
}
