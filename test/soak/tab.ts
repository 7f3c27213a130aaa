import { Channel } from "../../src/foundry/fight/channel.ts";
import { Client } from "../../src/foundry/fight/client.ts";
import { Sealer } from "../../src/foundry/fight/sealing.ts";
import { Snapshots } from "../../src/foundry/fight/snapshot.ts";
import { Autopilot } from "../../src/foundry/referee/autopilot.ts";
import { Referee } from "../../src/foundry/referee/referee.ts";
import { Line } from "./line.ts";
import { isGm, memoryStore } from "./memory-store.ts";
import { ENCOUNTER } from "./server.ts";

/** One browser tab, with the system's own client and sealer, and for a GM its referee and autopilot. */
export class Tab {
  alive = true;
  warnings = [];
  /** For each token that this tab has seen move: whether a player moved it last. */
  byPlayer = {};
  onSeen = () => {};
  onLook = () => {};
  #room;
  #onPacket = () => {};
  /** The dice that this tab has rolled at this instant. */
  #rolled = { at: 0, faces: [] };

  /** `device` holds the sealed answers, and is shared by the tabs of one browser. */
  constructor(room, user, device) {
    const { clock, random, server, view, manifest } = (this.#room = room);
    Object.assign(this, { user, device, id: `${user}-${room.tabsOpened++}`, world: server.world });
    const slowest = [5, 40, 300][random(3)];
    [this.up, this.down] = [0, 1].map(() => new Line(clock, () => 1 + random(slowest)));
    this.clock = { now: () => clock.now(), after: (ms, job) => clock.after(ms, () => this.alive && job()) };
    const tab = {
      id: this.id,
      clock: this.clock,
      randomHex: () => Array.from({ length: 8 }, () => (2 ** 31 + random(2 ** 30)).toString(16)).join(""),
      report: (error) => room.onError(error, this),
    };
    const store = (this.store = memoryStore(this));
    const transport = {
      emit: (to, packet) => this.alive && this.up.send(() => room.carry(packet, this, to)),
      listen: (listener) => void (this.#onPacket = listener),
    };
    const channel = new Channel(store, transport, tab);
    channel.listen((packet, sender) => this.alive && room.onPacket(packet, sender.id));
    const client = (this.client = new Client(store, channel, tab));
    const snapshots = (this.snapshots = new Snapshots(store, view.rules));
    const sealer = (this.sealer = new Sealer(store, snapshots, client, device, tab));
    if (isGm(user)) {
      const referee = (this.referee = new Referee({ store, tab, channel, client, snapshots, view, manifest }));
      const [seed, warn] = [random(1e9), ({ reason }) => this.warnings.push(reason)];
      this.autopilot = new Autopilot({ world: store, tab, snapshots, client, sealer, referee, seed, warn });
    }
    server.connect(this);
    // A tab that has just loaded knows of its own arrival.
    this.world = server.world;
    queueMicrotask(() => this.#look());
  }

  /** The fight as this tab sees it. */
  get fight() {
    return this.snapshots.of(ENCOUNTER);
  }

  request(request) {
    return this.client.request(ENCOUNTER, request);
  }

  #look() {
    if (!this.alive) return;
    this.referee?.look();
    this.autopilot?.look();
    this.sealer.follow();
    this.onLook();
  }

  hear(world, seen, done) {
    this.down.send(() => {
      if (!this.alive || world.version <= this.world.version) return;
      const old = this.world;
      this.world = world;
      for (const write of seen) {
        if (write.kind === "token") this.byPlayer = { ...this.byPlayer, [write.uuid]: write.byPlayer };
        this.onSeen(write);
      }
      done?.();
      // In Foundry, a change to cards alone does not wake a fight.
      if (old.cards === world.cards) queueMicrotask(() => this.#look());
    });
  }

  receive(packet, sender) {
    this.down.send(() => this.alive && this.#onPacket(structuredClone(packet), sender));
  }

  roll({ count, sides, fighter, purpose }) {
    const { clock, random } = this.#room;
    const faces = Array.from({ length: count }, () => 1 + random(sides));
    if (this.#rolled.at !== clock.now()) this.#rolled = { at: clock.now(), faces: [] };
    this.#rolled.faces.push({ fighter, purpose, sides, faces });
    return [...faces];
  }

  showDice() {
    return new Promise((resolve) => this.clock.after(this.#room.diceMs, resolve));
  }

  /** A dead tab's write never comes back. `origin` tells the audit what the writer had seen and rolled. */
  write(write) {
    const { server, clock } = this.#room;
    const dice = this.#rolled.at === clock.now() ? this.#rolled.faces : [];
    const origin = { tab: this, world: this.world, byPlayer: this.byPlayer, dice };
    this.#rolled = { at: 0, faces: [] };
    return new Promise((resolve, reject) => {
      const error = this.alive && this.#room.beforeWrite(write, this);
      const refuse = () => this.down.send(() => this.alive && reject(new Error("The effect is there, or is gone")));
      if (error) this.clock.after(10, () => reject(error));
      else if (this.alive) this.up.send(() => server.write({ ...write, origin }, resolve, refuse));
    });
  }

  stall() {
    for (const line of [this.up, this.down]) line.stall();
  }

  recover() {
    for (const line of [this.up, this.down]) line.recover();
  }

  /** What it has already sent still arrives, unless its line is stalled. */
  crash() {
    this.alive = false;
    this.#room.server.disconnect(this);
  }

  close() {
    this.referee?.sayFarewell();
    this.crash();
  }
}
