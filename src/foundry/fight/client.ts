import { refuse, type Refusal } from "../../rules/core/values.ts";
import { parseLease } from "../store/lease.ts";
import { readFight } from "../store/stored-fight.ts";
import type { World } from "../store/world.ts";
import type { Channel, Tab } from "./channel.ts";
import { RESEND_MS, type Packet, type Request } from "./protocol.ts";

/** After so many sendings in a row that nobody has acknowledged, the request is given up. */
const MOST_UNHEARD = 20;

/** How any tab, the referee's own included, asks the referee for something. */
export class Client {
  readonly #world: World;
  readonly #channel: Channel;
  readonly #tab: Tab;
  /** By the id of a request or ping: what to do with the packets that come back. */
  readonly #waiting = new Map<string, (packet: Packet) => void>();

  constructor(world: World, channel: Channel, tab: Tab) {
    this.#world = world;
    this.#channel = channel;
    this.#tab = tab;
    channel.listen((packet, sender) => {
      const fromReferee = (packet.kind === "reply" || packet.kind === "received") && sender.isGM;
      if (fromReferee || packet.kind === "pong") this.#waiting.get(packet.id)?.(packet);
    });
  }

  /** Asks again and again until the referee replies. Resolves to null if the request was granted. */
  request(combat: string, request: Request): Promise<Refusal | null> {
    const [id, fields] = [this.#tab.randomHex().slice(0, 16), this.#world.fields(combat)];
    const grants = (fields && readFight(fields)?.grants) ?? 0;
    const { term } = parseLease(this.#world.lease());
    return new Promise((resolve) => {
      let unheard = 0;
      let stopSending = (): void => {};
      const settle = (refusal: Refusal | null): void => {
        stopSending();
        this.#waiting.delete(id);
        resolve(refusal);
      };
      const send = (): void => {
        const to = this.#world.activeGm();
        if (to === null) return settle(refuse("noGm"));
        if (unheard++ >= MOST_UNHEARD) return settle(refuse("noReply"));
        stopSending = this.#tab.clock.after(RESEND_MS, send);
        const refereeIsHere = to === this.#world.userId && parseLease(this.#world.lease()).tab === this.#tab.id;
        this.#channel.send({ kind: "request", id, to, combat, grants, term, request }, refereeIsHere);
      };
      this.#waiting.set(id, (packet) => {
        if (packet.kind === "reply") settle(packet.refused === null ? null : refuse(packet.refused));
        else unheard = 0;
      });
      send();
    });
  }

  /** Whether a user hears this tab, and is heard back, within a few seconds. With a `tab`, only that tab of theirs counts. */
  ping(to: string, tab?: string): Promise<boolean> {
    const id = this.#tab.randomHex().slice(0, 16);
    return new Promise((resolve) => {
      let stopSending = (): void => {};
      const settle = (heard: boolean): void => {
        stopSending();
        this.#waiting.delete(id);
        resolve(heard);
      };
      const send = (left: number): void => {
        if (left === 0) return settle(false);
        stopSending = this.#tab.clock.after(RESEND_MS, () => send(left - 1));
        this.#channel.send({ kind: "ping", id, to, ...(tab === undefined ? {} : { tab }) });
      };
      this.#waiting.set(id, () => settle(true));
      send(3);
    });
  }
}
