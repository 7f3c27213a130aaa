import { expect, test } from "vitest";
import { bout } from "../../../src/rules/bout/index.ts";
import {
  asked,
  attack,
  counter,
  duel,
  fight,
  foe,
  holds,
  left,
  levels,
  miss,
  nothing,
  objection,
  outbid,
  parry,
  pass,
  pc,
  scoring,
  seize,
  setDice,
  TRUE,
} from "./cast.ts";

const thrust = { stroke: "thrust" };
/** `a` thrusts with 6 dice, and `x` seizes with a bid of 2. */
const seized = (answer) =>
  duel()
    .answer(attack("x", 6, thrust))
    .answer(seize(2))
    .answer(outbid(answer));

test("a seize costs a die and its bid, needs the strictly higher bid, and all bids are spent", () => {
  const [won, lost] = [seized(1), seized(2)];
  expect([won.question.first, left(won, "a"), left(won, "x")]).toEqual([true, [8, 10], [12, 10]]);
  expect([lost.question.first, left(lost, "a"), left(lost, "x")]).toEqual([false, [7, 10], [12, 10]]);
});

test("the attacker answers from uncommitted dice, the reserve included, and is not asked if they can't match", () => {
  const match = duel().answer(attack("x", 14)).answer(seize(4, 5));
  expect([objection(match, outbid(4)), objection(match, outbid(4, 3))]).toEqual(["shortOfDice", null]);
  expect(asked(duel().answer(attack("x", 14)).answer(seize(12)))).toEqual(["counter", "x"]);
});

test("a seizer needs dice for the cost, a bid, reach and a 1-die attack", () => {
  const facing = (pool) =>
    duel({}, { weapons: ["dagger"] })
      .rule(setDice("x", pool, 0))
      .answer(attack("x", 1));
  expect(facing(5).question.maySeize).toBe(false);
  const match = facing(6);
  expect(objection(match, seize(2))).toBe("nothingToStrikeWith");
  match.answer(seize(1)).answer(outbid(0));
  expect([objection(match, counter(2)), objection(match, counter(1))]).toEqual(["shortOfDice", null]);
});

test("a seizer needs their attack unused, which a pass leaves it", () => {
  const brawl = () => fight([pc("a"), foe("x"), foe("y")]);
  const spent = miss(brawl(), "x").answer(attack("a", 1));
  expect([spent.question.maySeize, objection(spent, seize(1))]).toEqual([false, "attackUsed"]);
  expect(objection(brawl().answer(pass).answer(attack("a", 1)), seize(1))).toBeNull();
});

test("a successful seizer strikes first, can't be seized, and has no defence against the later blow", () => {
  const match = seized(0).answer(counter(3, thrust));
  expect([...asked(match), bout.order(match.scene).current]).toEqual(["defend", "a", "a"]);
  expect([objection(match, seize(1)), objection(match, parry(10))]).toEqual(["alreadySeized", "shortOfDice"]);
  match.dice(scoring(1, 3), scoring(1, 2), scoring(2, 6), TRUE).answer(parry(2)).done();
  expect(match.events("blow")).toMatchObject([{ target: "a" }, { target: "x", defence: null }]);
  expect([levels(match, "a"), levels(match, "x")]).toEqual([[], [2]]);
});

test("a failed seizer takes the blow undefended and strikes second, a die short for each point of new pain", () => {
  const match = seized(2).dice(scoring(2, 6), TRUE).answer(counter(7, thrust)).done();
  expect(match.question).toMatchObject({ kind: "defend", fighter: "a", attack: { dice: 3 } });
  match.dice(scoring(1, 3), TRUE).answer(nothing).done();
  expect([levels(match, "a"), levels(match, "x")]).toEqual([[1], [2]]);
});

test("the later blow does not land if its owner is down, whatever dice it had", () => {
  const match = duel()
    .answer(attack("x", 25, { reserve: 10 }))
    .answer(seize(1));
  match.dice(scoring(5, 5), TRUE).answer(counter(5)).done();
  expect([match.last("faltered"), levels(match, "x")]).toMatchObject([{ fighter: "a", lost: 25, left: 0 }, []]);
});

test.each([
  ["the first striker on more damage", 2, 1, "x"],
  ["the later striker on more damage", 1, 2, "a"],
  ["the first striker on equal damage", 1, 1, "x"],
  ["the first striker when nobody is hurt", 0, 0, "x"],
  ["the first striker when pain stops the later blow", 3, 0, "x"],
])("initiative goes to %s", (_, first, later, holder) => {
  const match = seized(0).answer(counter(3, thrust));
  match.dice(scoring(first, 3), first ? [TRUE] : [], scoring(later, 6 - 2 * first), later ? [TRUE] : []);
  match.answer(nothing).done();
  expect([holds(match, "a", "x"), holds(match, "x", "a")]).toEqual([holder === "a", holder === "x"]);
});

test("a seize is the seizer's attack for the bout", () => {
  const match = fight([pc("a"), foe("x"), pc("b")])
    .answer(attack("x", 1))
    .answer(seize(1))
    .answer(outbid(0));
  match.answer(counter(1)).dice(1, 1).answer(nothing).done();
  expect(asked(match)).toEqual(["turn", "b"]);
});

test("a seizer who is left with no dice takes the blow undefended", () => {
  const match = seized(0)
    .dice(scoring(1, 6), TRUE)
    .rule(setDice("x", 0, 0))
    .done();
  expect(levels(match, "x")).toEqual([1]);
});
