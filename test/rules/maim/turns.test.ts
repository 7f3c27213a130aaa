import { expect, test } from "vitest";
import { maim } from "../../../src/rules/maim/index.ts";
import {
  advance,
  attack,
  deed,
  duel,
  end,
  fight,
  footing,
  footingOf,
  HEAD,
  muster,
  npc,
  objection,
  pc,
  retreat,
  statuses,
  TORSO,
  woundsOn,
} from "./cast.ts";

const orderOf = (match) => maim.order(match.scene).places.map(({ fighter }) => fighter);
const punch = (target) => ({ ...attack(target, null), last: false });

test("initiative is rolled once, highest first, with PCs first on ties", () => {
  const match = muster([npc("x"), pc("a"), npc("y")])
    .dice(3, 3, 5)
    .begin();
  expect(orderOf(match)).toEqual(["y", "a", "x"]);
  match.answer(end).answer(end).answer(end);
  expect([match.question.fighter, match.scene.fight.round]).toEqual(["y", 2]);
});

test("a latecomer rolls between turns and acts in that round", () => {
  const match = duel();
  match
    .reload([...Object.values(match.scene.fighters), npc("y")])
    .dice(6)
    .answer(end)
    .done();
  expect([match.question.fighter, match.scene.fight.round]).toEqual(["y", 1]);
});

test("a turn is one action and one move, and ends by itself when both are spent", () => {
  const match = duel().dice(TORSO).answer(punch("x"));
  expect(objection(match, punch("x"))).toBe("noAction");
  expect(match.answer(advance("x")).question.fighter).toBe("x");
  expect(objection(match.answer(retreat()), advance("a"))).toBe("noMove");
});

test("two actions can be two attacks or two moves", () => {
  const match = duel({}, {}, { economy: "twoActions" }).dice(TORSO, HEAD).answer(punch("x")).answer(punch("x"));
  expect(match.answer(retreat()).answer(retreat()).question.fighter).toBe("a");
});

test("standing up takes the move", () => {
  const match = duel()
    .rule(footing("a", { prone: true }))
    .answer(deed("rise"));
  expect(match.question).toMatchObject({ actions: 1, moves: 0 });
  expect(statuses(match, "a")).toEqual([]);
});

test("drawing takes the move, and puts away what it leaves no hand for", () => {
  const match = duel({ stowed: ["bigSword"], shield: "wood" });
  expect(objection(match, attack("x", "bigSword"))).toBe("weaponStowed");
  const { weapon, shield } = match.answer(deed("draw", { item: "bigSword" })).get("a").items;
  expect([...weapon, ...shield].map(({ equipped }) => equipped)).toEqual([false, true, false]);
  expect(match.question.moves).toBe(0);
});

test("dropping is free and picking up takes the move", () => {
  const match = duel().answer(deed("drop", { item: "sword" }));
  expect(objection(match, attack("x"))).toBe("weaponDropped");
  expect(statuses(match, "a")).toEqual(["disarmed"]);
  expect(match.answer(deed("draw", { item: "sword" })).question).toMatchObject({ actions: 1, moves: 0 });
  expect(objection(match, attack("x"))).toBeNull();
});

test("with an action and a move, whoever moved on their last turn can't block", () => {
  const match = duel({ shield: "wood" }).answer(advance("x")).answer(end).dice(TORSO, 1).answer(attack("a"));
  expect(woundsOn(match, "a", "torso")).toBe(1);
  expect(match.answer(end).dice(TORSO).answer(attack("a")).question.kind).toBe("block");
});

test.each([
  ["actionAndMove", 1, { fighter: "a", actions: 1, moves: 1 }],
  ["movementAction", 1, { fighter: "a", actions: 1, moves: 0 }],
  ["twoActions", 2, { fighter: "x" }],
])("under %s, %i of three blows can be blocked, leaving %j", (economy, blocks, next) => {
  const bearer = { ...npc("a", { shield: "metal" }), disposition: "friendly" };
  const match = fight([npc("x"), npc("y"), npc("z"), bearer], { economy });
  for (let blow = 0; blow < 3; blow++) match.dice(TORSO).answer(attack("a", null));
  expect(match.events("blocked")).toHaveLength(blocks);
  expect(match.question).toMatchObject(next);
});

test("a block's cost is paid once", () => {
  const match = duel({}, { shield: "metal" }, { economy: "twoActions" }).dice(TORSO).answer(attack("x", null));
  expect(match.question).toMatchObject({ fighter: "x", actions: 1 });
  expect(match.answer(end).answer(end).question).toMatchObject({ fighter: "x", actions: 2 });
});

test("surrender leaves the fight decided", () => {
  expect(duel().answer(deed("surrender")).call).toEqual({ kind: "ending", ending: "decided" });
});

test("something off-script needs words, and takes effect on the GM's verdict", () => {
  const verdict = (test) => ({ type: "verdict", test, effect: { kind: "trip" }, on: "x", text: "" });
  const other = deed("other", { target: "x", note: "I pull the rug" });
  expect(objection(duel(), deed("other", { target: null, note: " " }))).toBe("sayWhat");
  expect(duel().answer(other).question).toMatchObject({ kind: "verdict", to: "gm" });
  const trips = (test, ...faces) => footingOf(duel().answer(other).dice(faces).answer(verdict(test)).done(), "x").prone;
  expect(trips({ kind: "none" })).toBe(true);
  expect([2, 3].map((face) => trips({ kind: "check", modifier: 1 }, face))).toEqual([false, true]);
  expect([2, 3].map((face) => trips({ kind: "contest", modifier: 0, foe: "x" }, face, 3))).toEqual([false, true]);
});

test("a consumable spell is used up as it is cast", () => {
  const match = duel().answer(deed("cast", { item: "spell", target: "x", note: "" }));
  expect([match.get("a").items.spell[0].quantity, match.question.kind]).toEqual([0, "verdict"]);
});

test("under the movement economy, having moved doesn't bar a block", () => {
  const match = duel({ shield: "wood" }, {}, { economy: "movementAction" }).answer(advance("x")).answer(end);
  expect(match.dice(TORSO).answer(attack("a")).question.kind).toBe("block");
});
