import { isGm } from "./memory-store.ts";

/** What goes wrong with tabs, lines and storage. Every fault passes by itself, or is put right as a person would. */
export class Faults {
  /** How many faults have struck. */
  count = 0;
  #room;
  /** How many faults have yet to pass. */
  #open = 0;
  /** What strikes a tab as it makes its next write but `skip`. */
  #trap = null;
  #losesAtOpening = false;
  #failing = false;
  #noise = 0;

  constructor(room) {
    this.#room = room;
    room.beforeWrite = (write, tab) => this.#beforeWrite(write, tab);
    room.delays = () =>
      this.#noise > 0 ? room.pick([[0], [0], [], [room.random(6000)], [0, 0], [0, room.random(20_000)]]) : [0];
  }

  /** Each is `[weight, fault]`. */
  kinds = {
    crashBeforeWrite: [4, () => this.#atWrite((tab) => this.#restart(tab, "crash"))],
    crashAfterWrite: [4, () => this.#atWrite((tab) => queueMicrotask(() => this.#restart(tab, "crash")))],
    stallAtWrite: [6, () => this.#atWrite((tab) => this.#stall(tab))],
    stall: [2, () => this.#stall(this.#anyTab())],
    reload: [3, () => this.#restart(this.#anyTab(), "close")],
    crash: [2, () => this.#restart(this.#anyTab(), "crash")],
    secondTab: [3, () => this.#visit(this.#anyTab()?.user)],
    secondGm: [2, () => this.#visit("gm2")],
    noisyLine: [
      6,
      () =>
        this.#lasting(
          () => this.#noise++,
          () => this.#noise--,
        ),
    ],
    failingWrites: [
      1,
      () =>
        this.#lasting(
          () => (this.#failing = true),
          () => (this.#failing = false),
        ),
    ],
    lostSeals: [3, () => this.#loseSeals()],
    lostSealsAtOpening: [3, () => (this.#losesAtOpening = true)],
    fullStorage: [1, () => this.#fillStorage()],
  };

  get arePast() {
    return this.#open === 0;
  }

  disarm() {
    this.#trap = null;
  }

  #anyTab() {
    return this.#room.pick(this.#room.tabs);
  }

  /**
   * A stale write is put right by a GM's tab that saw it land, and a tab that loads in the moment between knows nothing of
   * it. That limit is in docs/architecture.md, so no GM's tab comes or goes while a line is catching up or a repair is due.
   */
  get #isRepairing() {
    return this.#room.tabs.some((tab) => tab.referee && (tab.referee.hasRepairs || tab.catchingUp));
  }

  #whenSafe(user, job) {
    if (isGm(user) && this.#isRepairing && this.#room.tabs.some(({ referee }) => referee)) {
      this.#open++;
      this.#room.clock.after(500, () => (this.#open--, this.#whenSafe(user, job)));
    } else job();
  }

  #lasting(begin, end, ms = 1000 + this.#room.random(15_000)) {
    this.count++;
    this.#open++;
    begin();
    this.#room.clock.after(ms, () => (this.#open--, end()));
  }

  #atWrite(strike) {
    this.#trap = { skip: this.#room.random(8), strike };
  }

  #beforeWrite({ kind, fields, stamp }, tab) {
    if (this.#losesAtOpening && fields?.papers.includes('"opening":true')) {
      this.#losesAtOpening = false;
      this.#loseSeals();
    }
    if (this.#trap && this.#trap.skip-- === 0) {
      const { strike } = this.#trap;
      this.#trap = null;
      strike(tab);
    }
    const mayFail = ["sheet", "cards", "fight"].includes(kind) || (kind === "effects" && stamp.step !== null);
    return this.#failing && mayFail ? new WriteFailed() : null;
  }

  #restart(tab, how) {
    if (!tab?.alive || (tab.referee && this.#isRepairing)) return;
    const device = this.#room.random(5) === 0 ? "phone" : "desk";
    const reopen = () => this.#whenSafe(tab.user, () => this.#reopen(tab.user, device));
    this.#lasting(() => tab[how](), reopen);
  }

  #reopen(user, device) {
    if (user !== "gm2" && !this.#room.tabs.some((tab) => tab.user === user)) this.#room.open(user, device);
  }

  /** Another tab is opened, and after a while one of that user's tabs is closed. */
  #visit(user) {
    const room = this.#room;
    if (!user || room.tabs.length > 5 || (isGm(user) && this.#isRepairing)) return;
    const leave = () => {
      const own = room.tabs.filter((tab) => tab.user === user);
      if (own.length > (user === "gm2" ? 0 : 1)) room.pick(own)[room.pick(["close", "crash"])]();
    };
    const device = room.pick(["desk", "desk", "phone"]);
    this.#lasting(
      () => room.open(user, device),
      () => this.#whenSafe(user, leave),
      5000 + room.random(40_000),
    );
  }

  /** Whoever sits at a tab that has stalled soon opens another. */
  #stall(tab) {
    const room = this.#room;
    if (!tab || tab.up.isStalled || (tab.referee && this.#isRepairing)) return;
    const recover = () => {
      if (!tab.alive) return;
      tab.recover();
      tab.catchingUp = true;
      this.#open++;
      room.clock.after(1500, () => (this.#open--, (tab.catchingUp = false)));
    };
    this.#lasting(() => tab.stall(), recover, 2000 + room.random(30_000));
    if (room.random(3) > 0) {
      this.#open++;
      room.clock.after(1000 + room.random(3000), () => (this.#open--, this.#visit(tab.user)));
    }
  }

  #loseSeals() {
    const device = this.#room.pick(this.#room.tabs.filter((tab) => tab.device.secrets.size > 0))?.device;
    if (device) this.count++;
    device?.secrets.clear();
  }

  #fillStorage() {
    const device = this.#anyTab()?.device;
    if (device)
      this.#lasting(
        () => (device.isFull = true),
        () => (device.isFull = false),
      );
  }
}

export class WriteFailed extends Error {
  message = "The server refused the write";
}
