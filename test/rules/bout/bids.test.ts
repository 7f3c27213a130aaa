import { expect, test } from "vitest";
import { bout } from "../../../src/rules/bout/index.ts";
import { asked, attack, bids, duel, foe, left, miss, muster, nothing, objection, pass, pc } from "./cast.ts";

const opening = (...fighters) => muster(fighters).begin();
const orderOf = (match) => bout.order(match.scene).places.map(({ fighter }) => fighter);

test("bids are sealed, the highest acts first, and everyone pays", () => {
  const match = opening(pc("a"), pc("b"), foe("x"));
  expect(match.prompts).toMatchObject(["a", "b", "x"].map((fighter) => ({ fighter, sealed: true, most: 10 })));
  match.reveal(bids({ a: 0, b: 3, x: 10 }));
  expect(bout.order(match.scene)).toEqual({
    places: [
      { fighter: "x", initiative: 10 },
      { fighter: "b", initiative: 3 },
      { fighter: "a", initiative: 0 },
    ],
    current: "x",
  });
  expect(["a", "b", "x"].map((id) => left(match, id))).toEqual([
    [15, 10],
    [15, 7],
    [15, 0],
  ]);
});

test("nobody can bid more than their Initiative Pool", () => {
  const match = opening(pc("a"), foe("x"));
  expect(match.attempt(match.revealing(bids({ a: 11, x: 0 })))).toBe("shortOfDice");
});

test("equal bids go by Dexterity, then Acuity, then a die", () => {
  const match = opening(
    pc("a"),
    pc("b"),
    foe("keen", { agility: 4, acuity: 6 }),
    foe("quick", { agility: 8, acuity: 4 }),
  );
  match.lots = [1, 2];
  expect(orderOf(match.reveal(bids({ a: 2, b: 2, keen: 2, quick: 2 })))).toEqual(["quick", "keen", "b", "a"]);
});

test("a latecomer bids alone, once the exchange in hand is over", () => {
  const match = duel().answer(attack("x", 1));
  match.reload([...Object.values(match.scene.fighters), pc("late")]);
  match.dice(1).answer(nothing);
  expect(match.prompts).toMatchObject([{ kind: "bid", fighter: "late" }]);
  match.reveal(bids({ late: 4 }));
  expect(orderOf(match)).toEqual(["late", "a", "x"]);
  expect(asked(match)).toEqual(["turn", "late"]);
});

test("the reserve adds to a roll and never refills", () => {
  const match = duel();
  expect(objection(match, attack("x", 16))).toBe("shortOfDice");
  expect(objection(match, attack("x", 20, { reserve: 11 }))).toBe("shortOfReserve");
  expect(objection(match, attack("x", 2, { reserve: 3 }))).toBe("reserveUnused");
  match
    .answer(attack("x", 4, { reserve: 3 }))
    .dice(1, 1, 1, 1)
    .answer(nothing)
    .done();
  expect(left(match, "a")).toEqual([14, 7]);
  miss(match, "x").answer(pass);
  expect(left(match, "a")).toEqual([15, 7]);
});
