import { expect, test } from "vitest";
import {
  actionPool,
  bestWeapon,
  dexterity,
  initiativePool,
  mobility,
  secondsLeft,
  weight,
} from "../../../src/rules/bout/fighter.ts";
import { ATTRIBUTES } from "../../../src/rules/bout/sheet.ts";
import {
  asked,
  attack,
  bids,
  counter,
  evade,
  foe,
  holds,
  left,
  muster,
  parry,
  pc,
  scoring,
  seize,
  TRUE,
} from "./cast.ts";

const sheet = (scores, twoHandedSwords) => ({
  ...Object.fromEntries(ATTRIBUTES.map((name, place) => [name, scores[place]])),
  skills: { twoHandedSwords },
});
const master = pc("master", sheet([4, 5, 4, 6, 4, 6, 7, 3], 14));
const hothead = foe("hothead", sheet([6, 5, 5, 5, 4, 5, 4, 4], 10));

test("both sheets derive as printed", () => {
  const derived = (each) => [
    dexterity(each),
    initiativePool(each),
    weight(each),
    mobility(each),
    actionPool(each, bestWeapon(each)),
  ];
  expect(derived(master)).toEqual([6, 13, 8, 6, 20]);
  expect(derived(hothead)).toEqual([5, 9, 10, 6, 15]);
  expect(mobility({ ...master, stats: { ...master.stats, carry: 2 } })).toBe(4);
});

test("the practice match replays die for die", () => {
  const match = muster([master, hothead]).rule({ type: "field", practice: true }).begin();
  match.reveal(bids({ hothead: 9, master: 4 })).answer(attack("master", 15, { zone: "head" }));
  expect(left(match, "hothead")).toEqual([0, 0]);

  match.answer(seize(1));
  expect(match.question).toMatchObject({ kind: "counter", fighter: "master", first: true });
  expect(left(match, "master")).toEqual([18, 9]);

  match
    .dice(scoring(9, 18), TRUE)
    .answer(counter(18, { zone: "head" }))
    .done();
  expect(match.last("damage")).toMatchObject({ fighter: "hothead", zone: "head", level: 12, pulled: true });
  expect(new Set(match.log.slice(1).map(({ card }) => card)).size).toBe(1);
  match.common({ type: "end" });
  expect(match.last("ended")).toMatchObject({ ending: "decided", victor: "friendly", ailing: [] });
  expect([match.get("master"), match.get("hothead")]).toEqual([master, hothead]);
});

test("the fight with steel replays die for die", () => {
  const match = muster([master, hothead])
    .begin()
    .reveal(bids({ hothead: 6, master: 4 }));
  expect([left(match, "hothead"), left(match, "master")]).toEqual([
    [15, 3],
    [20, 9],
  ]);

  match.answer(attack("master", 10, { zone: "head" }));
  match.dice(scoring(4, 10), scoring(5, 12)).answer(evade(12, true)).done();
  expect(match.last("blow")).toMatchObject({ attack: { tn: 6 }, defence: { tn: 7 }, outcome: "stopped" });
  expect(holds(match, "master", "hothead")).toBe(true);
  expect([left(match, "hothead"), left(match, "master")]).toEqual([
    [5, 3],
    [7, 9],
  ]);
  expect([match.scene.fight.state.bout, ...asked(match)]).toEqual([2, "turn", "master"]);

  match.answer(attack("hothead", 13, { reserve: 6 }));
  match
    .dice(scoring(6, 13), scoring(0, 8), TRUE)
    .answer(parry(8, { reserve: 3 }))
    .done();
  expect(match.last("damage")).toMatchObject({ zone: "chest", successes: 6, bonus: 3, defence: 0, armor: 0, level: 9 });
  expect([left(match, "hothead"), left(match, "master")]).toEqual([
    [0, 0],
    [0, 3],
  ]);
  expect(match.last("fell").fighter).toBe("hothead");

  match.common({ type: "end" });
  expect(match.last("ended")).toMatchObject({ victor: "friendly", ailing: ["hothead"] });
  expect(secondsLeft(match.get("hothead"))).toBe(240);
  expect(match.rule({ type: "wait", fighter: "hothead", seconds: 240 }).get("hothead").life).toBe("dead");
});
