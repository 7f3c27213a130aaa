import { expect, test } from "vitest";
import { chanceOfBlow } from "../../../src/rules/clash/odds.ts";
import { card, fight, guard, happens, muster, npc, objection, pc, wounds } from "./cast.ts";

const check = (modifier = 0) => ({ type: "check", fighter: "a", skill: "athletics", modifier });
const contest = (fighter, foe) => ({
  type: "contest",
  fighter,
  skill: "athletics",
  modifier: 0,
  foe,
  against: "athletics",
});
const other = card("other", { target: "x", note: "I kick the brazier over" });

test.each([[1], [2], [3], [4]])("rank %i rolls that many dice and reads the highest", (rank) => {
  const match = muster([pc("a", { skills: { athletics: rank } })]);
  expect(match.dice(Array(rank).fill(3)).rule(check()).done().last("check").success).toBe(false);
  expect(
    match
      .dice(Array(rank - 1).fill(1), 4)
      .rule(check())
      .done()
      .last("check").success,
  ).toBe(true);
});

test("a modifier moves the highest die", () => {
  expect(
    muster([pc("a")])
      .dice(3)
      .rule(check(1))
      .last("check"),
  ).toMatchObject({ success: true, party: { score: 4 } });
});

test("in a contest neither lower dice nor the 4+ count", () => {
  const match = muster([pc("a", { skills: { athletics: 2 } }), npc("x", { skills: { athletics: 2 } })]);
  expect(match.dice(2, 2, 3, 1).rule(contest("a", "x")).last("contest").winner).toBe("x");
  expect(match.dice(5, 1, 5, 5).rule(contest("a", "x")).last("contest").winner).toBe("a");
});

test.each([
  ["a", "x", "a"],
  ["x", "a", "a"],
  ["a", "b", "b"],
  ["x", "y", "y"],
])("a tie of %s against %s goes to %s", (first, second, winner) => {
  const match = muster([pc("a"), pc("b"), npc("x"), npc("y")]);
  expect(match.dice(3, 3).rule(contest(first, second)).last("contest").winner).toBe(winner);
});

test("something off-script needs words, and can just happen unrolled", () => {
  const match = fight([pc("a"), npc("x")]);
  expect(objection(match, "a", card("other", { target: null, note: " " }))).toBe("sayWhat");
  match.reveal({ a: other, x: guard });
  expect(match.question).toMatchObject({ kind: "verdict", to: "gm" });
  expect(match.answer({ ...happens("x"), effect: "trip" }).last("stunt")).toMatchObject({
    stunt: "trip",
    fighter: "x",
  });
});

test.each([
  [3, 0],
  [4, 1],
])("an off-script check of %i deals %i wounds", (face, dealt) => {
  const match = fight([npc("x"), pc("a")]).reveal({ x: card("other", { target: "a", note: "Shoves" }), a: guard });
  match
    .dice(face)
    .answer({ ...happens("a"), test: { kind: "check", skill: "athletics", modifier: 0 }, effect: "wound" })
    .done();
  expect(wounds(match, "a")).toEqual([dealt]);
});

test.each([
  [2, false],
  [5, true],
])("an off-script contest rolling %i against 3 takes effect: %s", (face, prone) => {
  const match = fight([pc("a"), npc("x")]).reveal({ a: other, x: guard });
  const test = { kind: "contest", skill: "athletics", modifier: 0, foe: "x", against: "athletics" };
  match
    .dice(face, 3)
    .answer({ ...happens("x"), test, effect: "trip" })
    .done();
  expect(match.scene.fight.state.footings.x.prone).toBe(prone);
});

test("a blow rolled outside a fight is met by the target's defence", () => {
  const match = muster([npc("x", { weapons: ["maul"] }), pc("a", { ac: 1 })]);
  const { blow } = match
    .dice(4, 3)
    .rule({ type: "strike", fighter: "x", weapon: "maul", thrown: false, modifier: 0 })
    .last("strike");
  expect(wounds(match.dice(4).rule({ type: "receive", fighter: "a", blow, defence: "evade" }), "a")).toEqual([0]);
  expect(wounds(match.dice(3).rule({ type: "receive", fighter: "a", blow, defence: "evade" }).done(), "a")).toEqual([
    1,
  ]);
  expect(match.last("damage")).toMatchObject({ die: 3, bonus: 1, ac: 1, total: 3 });
});

test("the target of such a blow can add a modifier to their defence", () => {
  const blow = { score: 4, damageDie: 1, bonus: 0, shot: true, byPc: false };
  const match = muster([pc("a")])
    .dice(2)
    .rule({ type: "receive", fighter: "a", blow, defence: "evade", modifier: 2 });
  expect(match.last("received")).toMatchObject({ hit: false, party: { score: 4 } });
  expect(chanceOfBlow(match.scene, "a", blow, "evade", 2)).toBeCloseTo(1 / 6);
});
