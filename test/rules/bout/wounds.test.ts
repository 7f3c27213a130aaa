import { expect, test } from "vitest";
import { armorAt } from "../../../src/rules/bout/battlefield.ts";
import { bleeding, isUp, loadoutProblems, secondsLeft } from "../../../src/rules/bout/fighter.ts";
import { bout } from "../../../src/rules/bout/index.ts";
import { locationOf } from "../../../src/rules/bout/zones.ts";
import {
  armor,
  attack,
  bids,
  cut,
  duel,
  effect,
  foe,
  left,
  levels,
  miss,
  muster,
  nothing,
  overruled,
  parry,
  pc,
  scoring,
  TRUE,
  wound,
} from "./cast.ts";

const wait = (fighter, seconds) => ({ type: "wait", fighter, seconds });

test.each([
  ["swing", "chest", [2]],
  ["thrust", "chest", [1]],
  ["swing", "head", [6]],
  ["thrust", "leftHand", []],
])("a %s to the %s is successes and bonus, less defence and the armour there", (stroke, zone, expected) => {
  const match = duel({}, { worn: [armor(["chest", "belly"])] }).answer(attack("x", 4, { stroke, zone }));
  expect(levels(match.dice(scoring(4, 4), 10, TRUE).answer(parry(1)).done(), "x")).toEqual(expected);
});

test.each([
  ["head", "neck", "neck", "neck"],
  ["neck", "head", "chest", "chest"],
  ["chest", "neck", "belly", "belly"],
  ["belly", "chest", "leftLeg", "rightLeg"],
  ["leftArm", "chest", "leftHand", "leftHand"],
  ["rightArm", "chest", "rightHand", "rightHand"],
  ["leftHand", "leftArm", "leftArm", "leftArm"],
  ["rightHand", "rightArm", "rightArm", "rightArm"],
  ["leftLeg", "belly", "rightLeg", "rightLeg"],
  ["rightLeg", "belly", "leftLeg", "leftLeg"],
])("a blow at the %s lands there on 3 to 8, and otherwise strays", (zone, low, nine, ten) => {
  const faces = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  expect(faces.map((die) => locationOf(zone, die))).toEqual([low, low, ...Array(6).fill(zone), nine, ten]);
});

test("armour counts where the blow lands, not where it was aimed", () => {
  const match = duel({}, { worn: [armor(["chest"])] })
    .answer(attack("x", 1))
    .dice(10, 1)
    .answer(nothing);
  expect(match.get("x").stats.wounds).toEqual([cut(4, "neck")]);
});

test("hand armour covers the hands that hold a weapon, and no armour adds up", () => {
  const hands = (traits) =>
    ["rightHand", "leftHand"].map((zone) => armorAt(muster([pc("a", traits)]).scene, "a", zone, "cutting"));
  expect(hands({})).toEqual([3, 3]);
  expect(hands({ weapons: ["sword"] })).toEqual([3, 0]);
  expect(hands({ weapons: ["sword", "dagger"] })).toEqual([3, 1]);
  expect(hands({ worn: [armor(["leftHand"]), armor(["leftHand"], { cutting: 2 })] })).toEqual([3, 4]);
});

test("impossible loadouts are flagged", () => {
  expect(loadoutProblems(pc("a", { worn: [armor(["head"]), armor(["chest"])] }))).toEqual([]);
  expect(loadoutProblems(pc("a", { shield: true, worn: [armor(["head"]), armor(["head"])] }))).toEqual([
    "shieldWithTwoHander",
    "layeredArmor",
  ]);
  expect(loadoutProblems(pc("a", { weapons: ["katana", "dagger"] }))).toEqual(["tooManyHands"]);
});

test("pain is twice the levels, off both the current pool and the full one", () => {
  const match = miss(duel(), "x").rule(wound("a", 1)).rule(wound("a", 2));
  expect(left(match, "a")).toEqual([8, 10]);
  expect(left(miss(match, "x"), "a")).toEqual([9, 10]);
});

test("pain incapacitates at Dexterity plus the best proficiency, whatever the weapon or the reserve", () => {
  const hurt = (level) => pc("a", { skills: { twoHandedSwords: 1, knives: 9 }, wounds: [cut(level)] });
  expect([isUp(hurt(6)), isUp(hurt(7))]).toEqual([true, false]);
  expect([6, 7].map((level) => bout.lastingStatuses(hurt(level)))).toEqual([
    ["wounded", "bleeding"],
    ["dying", "bleeding"],
  ]);
});

test("wounds bleed their level less 3 each minute, and four times Constitution is death", () => {
  const match = muster([foe("x", { wounds: [cut(2), cut(4), cut(7)] })]);
  expect([bleeding(match.get("x")), secondsLeft(match.get("x"))]).toEqual([5, 240]);
  expect(match.rule(wait("x", 239)).get("x")).toMatchObject({ life: "alive", stats: { bloodLoss: 15 } });
  expect(match.rule(wait("x", 1)).get("x").life).toBe("dead");
});

test("bleeding goes on from bout to bout", () => {
  const match = miss(duel({}, { wounds: [cut(5)], secondsBled: 54 }), "x");
  expect(match.get("x").stats.bloodLoss).toBe(0);
  expect(miss(match, "x").get("x").stats.bloodLoss).toBe(2);
});

test("treatment stops the bleeding and leaves the pain; healing and rest take away levels", () => {
  const match = muster([pc("a", { wounds: [cut(5), cut(1)], bloodLoss: 4 })]);
  const rest = { type: "rest", fighter: "a", weeks: 2 };
  expect(overruled(match, rest)).toBe("stillBleeding");
  match.rule(effect("a", "treat", { wound: null }));
  expect([overruled(match, wait("a", 60)), levels(match, "a")]).toEqual(["notBleeding", [5, 1]]);
  expect(levels(match.rule(effect("a", "heal", { wound: 0, levels: 1 })), "a")).toEqual([4, 1]);
  expect([levels(match.rule(rest), "a"), match.get("a").stats.bloodLoss]).toEqual([[2], 0]);
});

test.each([
  ...["head", "neck", "chest", "belly"].map((zone) => [10, zone, "dead"]),
  [9, "head", "alive"],
  [15, "leftLeg", "alive"],
])("a level %i wound to the %s leaves an NPC %s", (level, zone, life) => {
  expect(
    muster([foe("x")])
      .rule(wound("x", level, zone))
      .get("x").life,
  ).toBe(life);
});

test("a player character's death waits for the GM, and one who is spared stops bleeding", () => {
  const match = duel().rule(wound("a", 9)).rule(wait("a", 600));
  expect(match.call).toEqual({ kind: "death", fighter: "a" });
  match.common({ type: "death", fighter: "a", confirmed: false });
  expect([match.get("a").stats.bloodLoss, bout.lastingStatuses(match.get("a"))]).toEqual([19, ["unconscious"]]);
});

test("in practice a touch puts its target out unhurt, even through armour", () => {
  const match = muster([pc("a"), foe("x", { worn: [armor(["chest"])] }), foe("y")]);
  match
    .rule({ type: "field", practice: true })
    .begin()
    .reveal(bids({ a: 1, x: 0, y: 0 }));
  match.answer(attack("x", 1)).dice(10, TRUE).answer(nothing);
  expect([match.scene.fight.roster.x.presence, levels(match, "x"), match.call]).toEqual(["surrendered", [], null]);
});
