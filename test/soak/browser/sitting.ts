import { setTimeout as sleep } from "node:timers/promises";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { userIdFor } from "../../../table/server/setup.ts";
import { GM } from "../../browser/fixtures.ts";
import { RULESETS } from "../../browser/play.ts";
import { equip } from "./in-page.ts";
import { Ledger } from "./ledger.ts";

const PLAYER = "Player 1";
const HEROES = ["Master Swordsman", "Shieldmaiden", "Ranger", "Hedge Witch", "Katana Master", "Reaver"];
export const FOES = ["Bandit", "Bandit Archer", "Hammer Knight", "Wolf", "Sorcerer", "Ogre", "Halberdier"];
export const EVERY_DIE = ["d4", "d6", "d8", "d10", "d12"];
/** Longer than a takeover and the grace for a lost seal together. */
const PATIENCE_MS = 40_000;

/** One fight on the practice table: its seats, and the moves and checks that are made at them. */
export class Sitting {
  ledger = new Ledger();
  /** Each is a `Seat`, with the name of its `user`. The GM's newest tab, which is the referee's, is the last. */
  seats = [];
  trail = [];

  constructor(seed) {
    this.random = seeded(seed);
    this.ruleset = RULESETS[seed % RULESETS.length];
  }

  pick(list) {
    return list[this.random(list.length)];
  }

  get gm() {
    return this.seats.findLast(({ user }) => user === GM);
  }

  get isOver() {
    return this.ledger.stored?.fight.stage === "over" && !this.ledger.stored.pending;
  }

  async open(open) {
    const heroes = [
      { from: this.pick(HEROES), player: PLAYER },
      { from: this.pick(HEROES), player: PLAYER },
    ];
    const foes = [2, 1].map((tokens) => ({ from: this.pick(FOES), tokens }));
    this.table = await open({
      ruleset: this.ruleset,
      generation: this.pick([13, 14]),
      cast: [...heroes, ...foes],
      settings: {
        "blow-by-blow.pace": this.pick(["instant", "instant", "instant", "manual"]),
        "core.permissions": { MANUAL_ROLLS: [1, 4] },
      },
      onChange: this.ledger.hear,
    });
    for (const user of [PLAYER, GM]) await this.sit(user);
    if (this.random(2) === 0) await this.at(this.seats[0], (dice) => soak.rollByHand(dice), EVERY_DIE);
  }

  async sit(user, beside) {
    const before = async (page) => {
      await page.addInitScript(equip);
      page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => this.ledger.overhear(String(payload))));
    };
    const seat = Object.assign(await this.table.sit(user, { beside, before }), { user });
    await seat.seed(1 + this.random(1e9));
    this.seats.push(seat);
    return seat;
  }

  leave(seat) {
    this.seats = this.seats.filter((each) => each !== seat);
    return seat.page.close();
  }

  /** Runs a function in a seat's page, with that page's chance drawn from this sitting's. */
  async at({ page }, work, argument) {
    await page.evaluate((seed) => void (soak.state = seed), 1 + this.random(1e9));
    return page.evaluate(work, argument);
  }

  /** Makes moves until `done`, or until another step has been finished. A fight that does neither is wedged. */
  async playOn(done) {
    const { ledger } = this;
    const { steps } = ledger;
    const isDone = done ?? (async () => ledger.steps > steps);
    for (const until = Date.now() + PATIENCE_MS; !this.isOver && !(await isDone()); await sleep(10)) {
      if (Date.now() > until)
        return ledger.find("wedged", `nothing moves ${JSON.stringify({ ...ledger.stored, fight: null })}`);
      const { lastWrite } = ledger;
      const moved = !ledger.stored?.pending && (await this.at(this.pick(this.seats), () => soak.move()));
      for (let waits = moved ? 40 : 0; waits > 0 && ledger.lastWrite === lastWrite; waits--) await sleep(10);
    }
  }

  /** Seats lag, and a stale write takes a moment to put right, so only a difference that lasts is a finding. */
  async check() {
    const { ledger } = this;
    let faults = [];
    for (const until = Date.now() + PATIENCE_MS; Date.now() < until; await sleep(100)) {
      const { lastWrite } = ledger;
      const views = await Promise.all(this.seats.map(({ page }) => page.evaluate(() => soak.view())));
      faults = [
        ...(ledger.stored.pending ? [["wedged", "a step is never finished"]] : []),
        ...ledger.faultsInCards(),
        ...this.seats.flatMap(({ user }, index) => [...ledger.faultsInView(userIdFor(user), views[index])]),
      ];
      if (faults.length === 0 && ledger.lastWrite === lastWrite) return;
    }
    ledger.find(...(faults[0] ?? ["wedged", "the writes never stop"]));
  }

  async close() {
    for (const context of new Set(this.seats.map(({ page }) => page.context()))) await context.close();
  }
}
