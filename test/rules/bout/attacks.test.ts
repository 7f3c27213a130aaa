import { expect, test } from "vitest";
import { reachCost } from "../../../src/rules/bout/reach.ts";
import {
  armor,
  asked,
  attack,
  condition,
  defend,
  duel,
  evade,
  fight,
  foe,
  holds,
  left,
  levels,
  miss,
  move,
  nothing,
  objection,
  parry,
  pc,
  scoring,
  setDice,
  TRUE,
  wound,
} from "./cast.ts";

const using = (manoeuvre, dice) => defend({ kind: "manoeuvre", manoeuvre }, dice);

test("the target answers knowing the stroke, the zone and the dice", () => {
  const match = duel().answer(attack("x", 4, { stroke: "thrust", zone: "neck" }));
  expect(match.question).toMatchObject({
    kind: "defend",
    fighter: "x",
    maySeize: true,
    attack: { stroke: "thrust", zone: "neck", dice: 4, tn: 7, bonus: 0, type: "piercing" },
  });
});

test("a weapon makes only the strokes and parries that it has", () => {
  const match = duel({ weapons: ["club"] }, { weapons: ["club"] });
  expect(objection(match, attack("x", 1, { stroke: "thrust" }))).toBe("wrongWeapon");
  expect(objection(match.answer(attack("x", 1)), parry(1, {}, "club"))).toBe("nothingToParryWith");
});

test("each die at or above the target number is a success", () => {
  const match = duel().answer(attack("x", 3)).dice([5, 6, 10], [6, 7], TRUE).answer(parry(2)).done();
  expect(match.last("blow")).toMatchObject({ attack: { successes: 2 }, defence: { successes: 1 }, outcome: "hit" });
});

test.each([
  ["a parry uses the weapon's defence", parry(2, {}, "sword"), 7, 13],
  ["a parry may use a shield's", parry(2, {}, "shield"), 5, 13],
  ["an evade needs 8", evade(2), 8, 13],
  ["an evade needs 7 for one die that is not rolled", evade(2, true), 7, 12],
  ["a modifier moves the target number", parry(2, { modifier: 2 }, "sword"), 5, 13],
  ["no modifier makes a die certain", parry(2, { modifier: 20 }, "sword"), 2, 13],
  ["no modifier makes a die hopeless", parry(2, { modifier: -20 }, "sword"), 10, 13],
])("%s", (_, answer, tn, pool) => {
  const match = duel({}, { weapons: ["sword"], shield: true }).answer(attack("x", 1));
  match.dice(1, [1, 1]).answer(answer).done();
  expect([match.last("blow").defence.tn, left(match, "x")[0]]).toEqual([tn, pool]);
});

test("a cost must be affordable on top of the dice, and a shield is no use beside a two-hander", () => {
  const match = duel({}, { shield: true }).answer(attack("x", 1));
  expect([evade(15), evade(15, true), parry(1, {}, "shield")].map((each) => objection(match, each))).toEqual([
    null,
    "shortOfDice",
    "nothingToParryWith",
  ]);
});

test.each([parry(1), evade(1)])("a winning $guard.kind takes the initiative", (answer) => {
  const match = duel().answer(attack("x", 1)).dice(1, 10).answer(answer).done();
  expect([holds(match, "x", "a"), holds(match, "a", "x")]).toEqual([true, false]);
});

test("on equal successes nothing is hit and the attacker keeps the initiative", () => {
  const match = duel().answer(attack("x", 1)).dice(10, 10).answer(parry(1)).done();
  expect([levels(match, "x"), holds(match, "a", "x")]).toEqual([[], true]);
});

test("the shorter weapon pays for reach until it hits, and then the longer until it hits", () => {
  const match = duel({ weapons: ["dagger"] });
  const costs = () => [reachCost(match.scene, "a", "x"), reachCost(match.scene, "x", "a")];
  expect(objection(match, attack("x", 13))).toBe("shortOfDice");
  miss(match, "x");
  expect([left(match, "a")[0], costs()]).toEqual([11, [3, 0]]);
  match
    .answer(attack("x", 1, { stroke: "thrust" }))
    .dice(10, TRUE)
    .answer(nothing);
  expect(costs()).toEqual([0, 3]);
  match.answer(attack("x", 1)).dice(10, TRUE).answer(nothing);
  expect(costs()).toEqual([0, 3]);
  match.answer(move("pass")).answer(attack("a", 1)).dice(10, TRUE).answer(nothing);
  expect([match.last("attack").paid.pool, costs()]).toEqual([4, [3, 0]]);
});

test("a hit that armour stops still gets inside a longer weapon", () => {
  const match = duel({ weapons: ["dagger"] }, { worn: [armor(["chest"])] });
  match.answer(attack("x", 1)).dice(10, TRUE).answer(nothing).done();
  expect([levels(match, "x"), reachCost(match.scene, "a", "x")]).toEqual([[], 0]);
});

test("a fallen foe costs nothing to reach", () => {
  const match = fight([pc("a", { weapons: ["dagger"] }), foe("x"), foe("y")]).rule(wound("x", 8));
  expect(["x", "y"].map((id) => reachCost(match.scene, "a", id))).toEqual([0, 3]);
});

test("the reserve can pay a cost", () => {
  const match = duel()
    .rule(setDice("x", 1, 1))
    .answer(attack("x", 1));
  match
    .dice(1, 1)
    .answer({ ...evade(1, true), reserve: 1 })
    .done();
  expect([match.last("blow").defence.tn, match.last("defence").paid]).toMatchObject([7, { pool: 1, reserve: 1 }]);
});

test("reach can be turned off", () => {
  expect(left(miss(duel({ weapons: ["dagger"] }, {}, { reach: false }), "x"), "a")[0]).toBe(14);
});

test("an attacking manoeuvre has its own cost and target number", () => {
  const match = duel();
  expect(objection(match, attack("x", 1, { manoeuvre: "retreat" }))).toBe("noSuchManoeuvre");
  match
    .answer(attack("x", 1, { manoeuvre: "halfSword" }))
    .dice(4, TRUE)
    .answer(nothing)
    .done();
  expect([left(match, "a")[0], levels(match, "x"), holds(match, "a", "x")]).toEqual([12, [4], true]);
});

test("a manoeuvre may win its effect in place of a wound and the initiative", () => {
  const match = duel()
    .answer(attack("x", 1, { manoeuvre: "shove" }))
    .dice(4)
    .answer(nothing)
    .done();
  expect([match.last("told").text, levels(match, "x"), holds(match, "a", "x")]).toEqual(["Shoved back", [], false]);
});

test.each([
  ["counterCut", true, undefined],
  ["retreat", false, "Gives ground"],
])("the defence %s takes initiative only if it says so", (name, takes, text) => {
  const match = duel().answer(attack("x", 1)).dice(1, 4).answer(using(name, 1)).done();
  expect([left(match, "x")[0], holds(match, "x", "a"), match.last("told")?.text]).toEqual([12, takes, text]);
});

test("a target with no dice is not asked, and one with only a reserve is", () => {
  expect(
    duel()
      .rule(setDice("x", 0, 0))
      .dice(1)
      .answer(attack("x", 1))
      .last("blow").defence,
  ).toBeNull();
  expect(
    asked(
      duel()
        .rule(setDice("x", 0, 1))
        .answer(attack("x", 1)),
    ),
  ).toEqual(["defend", "x"]);
});

test("the unaware can't answer the first blow", () => {
  const match = duel().rule(condition("x", "unaware")).dice(scoring(0, 2)).answer(attack("x", 2)).done();
  expect(asked(match.answer(attack("x", 1)))).toEqual(["defend", "x"]);
});

test("the prone need one more on every die until they rise, and the grappled can't evade", () => {
  const match = duel().rule(condition("a", "prone")).rule(condition("x", "grappled")).answer(attack("x", 1));
  expect([match.question.attack.tn, objection(match, evade(1))]).toEqual([7, "grappling"]);
  match.dice(1).answer(nothing).answer(move("rise"));
  expect(match.scene.fight.state.footings.a.prone).toBe(false);
});
