import { expect, test } from "vitest";
import { MOST_COIN } from "../../src/rules/core/carrying.ts";
import { finishHandover, handOver } from "../../src/foundry/store/handover.ts";

const thing = (id, quantity, stacks = false) => ({
  id,
  name: id,
  quantity,
  likeness: stacks ? { id } : null,
  receipt: null,
});
const holder = (coin, ...things) => ({ coin, receipts: [], giving: null, things });

/** Three actors in memory. The browser dies just after the write numbered `dieAfter`. */
function world(dieAfter = Infinity) {
  const holders = {
    foe: holder(9, thing("sword", 1), thing("torch", 5, true), thing("rope", 2, true)),
    ada: holder(1, { ...thing("torch", 2, true), id: "own" }),
    bo: holder(0),
  };
  const state = { holders, told: new Set(), writes: 0 };
  const find = (uuid, id) => holders[uuid].things.find((each) => each.id === id);
  const write =
    (change) =>
    async (...args) => {
      change(...args);
      if (++state.writes === dieAfter) throw new Error("reloaded");
    };
  const holdings = {
    read: (uuid) => structuredClone(holders[uuid] ?? null),
    update: write((uuid, changes) => Object.assign(holders[uuid], changes)),
    copy: write(({ from, to }, { item, into, quantity }, receipt) =>
      holders[to].things.push({ ...find(from, item), id: into, quantity, receipt }),
    ),
    recount: write((uuid, id, quantity, receipt) => Object.assign(find(uuid, id), { quantity, receipt })),
    remove: write((uuid, id) => (holders[uuid].things = holders[uuid].things.filter((each) => each.id !== id))),
    tell: write(({ id }) => state.told.add(id)),
  };
  const has = (uuid) => [
    holders[uuid].coin,
    ...holders[uuid].things.map(({ name, quantity }) => `${quantity} ${name}`),
  ];
  return { state, holdings, has };
}

const lots = (counts) => Object.entries(counts).map(([item, quantity]) => ({ item, quantity }));
const WISH = { from: "foe", to: "ada", coin: 4, lots: lots({ sword: 1, torch: 3, rope: 2 }) };
const AFTER = [
  [5, "2 torch"],
  [5, "5 torch", "1 sword", "2 rope"],
];

test("things move, gear joins a stack, and part of a stack stays behind", async () => {
  const { holdings, has } = world();
  expect(await handOver(holdings, "one", WISH)).toBeNull();
  expect([has("foe"), has("ada")]).toEqual(AFTER);
});

test("a handover that is cut short after any write is finished, with nothing lost or doubled", async () => {
  const whole = world();
  await handOver(whole.holdings, "one", WISH);
  expect(whole.state.writes).toBeGreaterThan(8);
  for (const resume of [(holdings) => finishHandover(holdings, "foe"), (holdings) => handOver(holdings, "one", WISH)])
    for (let writes = 1; writes <= whole.state.writes; writes++) {
      const { holdings, has, state } = world(writes);
      await expect(handOver(holdings, "one", WISH)).rejects.toThrow("reloaded");
      await resume(holdings);
      expect([has("foe"), has("ada")], `after ${writes} writes`).toEqual(AFTER);
      expect([state.holders.foe.giving, state.told.size]).toEqual([null, 1]);
    }
});

test("of two who want one sword, the second is told that it has gone", async () => {
  const { holdings, has } = world();
  const wish = (to) => ({ from: "foe", to, coin: 0, lots: lots({ sword: 1 }) });
  await handOver(holdings, "one", wish("ada"));
  expect(await handOver(holdings, "two", wish("bo"))).toEqual({ reason: "alreadyTaken" });
  expect([has("ada"), has("bo")]).toEqual([[1, "2 torch", "1 sword"], [0]]);
});

test("nobody gets more than there is, or than a purse can hold", async () => {
  const { holdings, has, state } = world();
  await handOver(holdings, "one", { from: "foe", to: "bo", coin: 50, lots: lots({ torch: 9 }) });
  expect(has("bo")).toEqual([9, "5 torch"]);
  state.holders.ada.coin = MOST_COIN;
  expect(await handOver(holdings, "two", { from: "bo", to: "ada", coin: 1, lots: [] })).toEqual({
    reason: "purseFull",
  });
});

test("if the taker is deleted first, the giver keeps everything", async () => {
  const { holdings, has, state } = world(1);
  const before = has("foe");
  await expect(handOver(holdings, "one", WISH)).rejects.toThrow("reloaded");
  delete state.holders.ada;
  await finishHandover(holdings, "foe");
  expect(has("foe")).toEqual(before);
});
