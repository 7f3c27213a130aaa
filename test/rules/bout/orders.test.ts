import { expect, test } from "vitest";
import { orderedAnswer } from "../../../src/rules/bout/orders.ts";
import { asked, attack, fight, foe, left, npc, outbid, pc, seize, setDice } from "./cast.ts";

function against(orders, traits = {}) {
  const match = fight([pc("a"), npc("x", { orders, ...traits })]);
  const scripted = match.draw;
  match.draw = (request) => (request.lot ? scripted(request) : Array(request.count).fill(1));
  return match;
}

test.each([
  [{}, { guard: { kind: "parry" }, dice: 10 }],
  [{ dice: "half" }, { dice: 13 }],
  [{ dice: "all" }, { dice: 25, paid: { pool: 15, reserve: 10 } }],
  [{ dice: "all", useReserve: false }, { dice: 15 }],
  [{ answer: "evade" }, { guard: { kind: "evade", paid: true }, dice: 10, cost: 1 }],
])("an NPC under the orders %j defends unasked", (orders, expected) => {
  const match = against(orders);
  expect(match.answer(attack("x", 6)).last("defence")).toMatchObject(expected);
  expect(asked(match)).toEqual(["turn", "a"]);
});

test("an NPC who can't parry evades, and one may be ordered to do nothing", () => {
  expect(
    against({ answer: "parry" }, { weapons: ["club"] })
      .answer(attack("x", 2))
      .last("defence").guard.kind,
  ).toBe("evade");
  expect(against({ answer: "nothing" }).answer(attack("x", 2)).last("blow").defence).toBeNull();
});

test("an NPC ordered to seize bids what can't be matched, and strikes with the rest", () => {
  const match = against({ answer: "seize" }).answer(attack("x", 22, { reserve: 7 }));
  expect([match.last("seized"), match.question]).toMatchObject([
    { bid: 4, success: true },
    { kind: "defend", fighter: "a", attack: { dice: 20 } },
  ]);
  expect(left(match, "x")).toEqual([0, 0]);
});

test("an NPC ordered to seize defends when it could be outbid", () => {
  const match = against({ answer: "seize" })
    .rule(setDice("x", 15, 0))
    .answer(attack("x", 6));
  expect(match.last("defence").guard.kind).toBe("parry");
});

test("an NPC matches a seizer's bid unasked", () => {
  const match = fight([npc("x"), pc("a")])
    .answer(attack("a", 5))
    .answer(seize(3));
  expect([match.question.first, left(match, "x")]).toEqual([false, [7, 10]]);
});

test("what is filled in for a player never touches their reserve", () => {
  const match = fight([foe("x"), pc("a", { orders: { dice: "all" } })]).answer(attack("a", 25, { reserve: 10 }));
  expect(orderedAnswer(match.scene, match.question)).toMatchObject({ type: "defend", dice: 15, reserve: 0 });
  const bidding = fight([pc("a"), foe("x")])
    .answer(attack("x", 15))
    .answer(seize(1));
  expect(orderedAnswer(bidding.scene, bidding.question)).toEqual(outbid(0));
});

test("an NPC left to judge seizes against a blow with every die in it, and parries a careful one", () => {
  const allIn = attack("x", 25, { reserve: 10 });
  expect(against({ answer: "judge" }).answer(allIn).last("seized")).toMatchObject({ bid: 1, success: true });
  expect(against({ answer: "judge" }).answer(attack("x", 8)).last("defence").guard.kind).toBe("parry");
  expect(against({ answer: "best" }).answer(allIn).last("defence").guard.kind).toBe("parry");
});
