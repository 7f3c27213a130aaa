import { expect, test } from "vitest";
import { card, effect, fight, guard, melee, muster, npc, orderOf, pc, punch } from "./cast.ts";

const flee = card("flee");
const trio = () => [npc("x"), pc("a"), pc("b")];
const reveal = (match, cards) => (expect(match.attempt(match.revealing(cards))).toBeNull(), match.done());

test("everyone standing writes a sealed card, every round", () => {
  const match = fight([...trio(), pc("c", { condition: "stable" })]).reveal({ a: guard, b: guard, x: guard });
  expect(match.scene.fight.round).toBe(2);
  expect(match.prompts).toMatchObject(["x", "a", "b"].map((fighter) => ({ fighter, sealed: true })));
});

test("the count runs from 6 down, PCs first on equal dice", () => {
  expect(orderOf(reveal(fight(trio()).dice(3, 3, 5), { a: flee, b: flee, x: flee }))).toEqual(["b", "a", "x"]);
});

test("the order among equals is drawn once for the whole fight", () => {
  const match = fight([pc("a"), pc("b"), npc("x")]);
  match.lots = [10, 20, 9999, 1];
  const cards = { a: melee("x"), b: melee("x"), x: guard };
  for (const _ of [1, 2])
    expect(orderOf(match.dice(4, 4, 1, [1, 6], [1, 6]).reveal(cards).done())).toEqual(["b", "a", "x"]);
});

test("a side with surprise goes first unrolled in round 1 only, and the surprised still act", () => {
  const match = muster([pc("a", { weapons: [] }), npc("x", { weapons: [] })])
    .rule({ type: "field", surprise: "hostile", crowd: 3 })
    .begin();
  const cards = { a: punch("x"), x: punch("a") };
  expect(orderOf(match.dice(6, [1, 2], [1, 2]).reveal(cards).done())).toEqual(["x", "a"]);
  expect(match.events("contest")).toHaveLength(2);
  expect(orderOf(match.dice(6, 5, [1, 2], [1, 2]).reveal(cards).done())).toEqual(["a", "x"]);
});

test("no initiative is rolled when one contest settles every card", () => {
  const match = fight([pc("a"), npc("x")])
    .dice(3, 3)
    .reveal({ a: melee("x"), x: melee("a") })
    .done();
  expect(match.last("revealed").plays.map((play) => play.count)).toEqual([null, null]);
});

test("fleeing waits for the fighter's count, and leaves the attacker to pick another", () => {
  const match = fight([pc("a"), npc("x"), npc("y"), npc("z")]);
  match.dice(2, 6, 1, 1).reveal({ a: melee("x"), x: flee, y: guard, z: guard });
  expect(match.question).toMatchObject({ kind: "recard", fighter: "a", retarget: true });
  expect(match.attempt(match.answering(flee))).toBe("keepAction");
  expect(match.dice(1, 2).answer(melee("y")).done().last("contest").second.fighter).toBe("y");

  const caught = fight([pc("a"), npc("x")])
    .dice(6, 2, [5, 1], 6)
    .reveal({ a: melee("x"), x: flee })
    .done();
  expect(caught.get("x").life).toBe("dead");
});

test("a card that has become impossible is asked for again, and any card will do", () => {
  const match = reveal(fight([pc("a"), npc("x")]), { a: melee("x"), x: guard }).rule(effect("a", "sunder"));
  expect(match.question).toMatchObject({ kind: "recard", reason: "weaponDestroyed", retarget: false });
  expect(match.answer(flee).scene.fight.roster.a.presence).toBe("fled");
});
