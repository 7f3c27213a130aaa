import { expect, test } from "vitest";
import { FIGURES } from "../../../src/rules/maim/figures.ts";
import { loadoutProblems } from "../../../src/rules/maim/hands.ts";
import { maim } from "../../../src/rules/maim/index.ts";
import {
  attack,
  block,
  dodge,
  duel,
  end,
  fight,
  HEAD,
  hurt,
  LEFT_ARM,
  LEFT_LEG,
  npc,
  objection,
  pc,
  piece,
  TORSO,
  woundsOn,
} from "./cast.ts";

const defending = (mine = {}, theirs = {}) => fight([npc("x", theirs), pc("a", mine)]);

test.each(["leftArm", "rightArm", "leftLeg", "rightLeg", "torso", "head"].map((part, index) => [index + 1, part]))(
  "a location of %i is the %s",
  (face, part) => expect(woundsOn(duel().dice(face, 1).answer(attack("x")), "x", part)).toBe(1),
);

test("a severed part is rolled again, and can't be chosen", () => {
  const match = duel({ hitDice: 1 }).rule(hurt("x", "leftArm", 8));
  expect(objection(match, attack("x", "sword", { part: "leftArm" }))).toBe("severed");
  match.dice(LEFT_ARM, LEFT_ARM, HEAD, 1).answer(attack("x"));
  expect(match.last("located")).toMatchObject({ part: "head", dice: [1, 1, 6] });
});

test("the die explodes without limit, and modifiers are added once", () => {
  const match = duel({ damageModifier: 2 })
    .dice(LEFT_LEG, 6, 6, 6, 1)
    .answer(attack("x", "sword", { modifier: -1 }));
  expect(woundsOn(match, "x", "leftLeg")).toBe(20);
});

test("fists are a flat 1 and roll nothing", () => {
  expect(woundsOn(duel({ damageModifier: 2 }).dice(TORSO).answer(attack("x", null)).done(), "x", "torso")).toBe(3);
});

test.each([
  ["hide", 1],
  ["gambeson", 2],
  ["leather", 3],
  ["chain", 4],
  ["scale", 5],
  ["plate", 6],
])("%s takes off %i", (armor, ac) => {
  expect(woundsOn(duel({}, { armor }).dice(TORSO, 6, 1).answer(attack("x")), "x", "torso")).toBe(7 - ac);
});

test("armour guards only its own parts, fills a slot for each, and doesn't layer", () => {
  const armor = [piece("hide", ["torso", "leftArm"]), piece("leather", ["torso"])];
  const through = (face) => duel({}, { armor }).dice(face, 5).answer(attack("x")).last("armor").left;
  expect([TORSO, LEFT_ARM, HEAD].map(through)).toEqual([2, 4, 5]);
  expect(npc("x", { armor }).items.armor.map(({ stats }) => FIGURES.carrying.armorBulk(stats))).toEqual([2, 1]);
  expect(loadoutProblems(npc("x", { armor }))).toEqual(["layeredArmor"]);
});

test.each([
  [{ weapons: ["bigSword"], shield: "wood" }, "shieldWithTwoHander"],
  [{ weapons: ["sword", "axe"], shield: "wood" }, "tooManyHands"],
  [{ weapons: ["bigSword"], wounds: { leftArm: 6 } }, "maimedArm"],
])("the loadout %j is flagged as %s", (traits, problem) => {
  expect(loadoutProblems(pc("a", traits))).toEqual([problem]);
});

test("nobody is asked about a blow that the armour stops", () => {
  const match = defending({ armor: "chain", hitDice: 3 }).dice(TORSO, 4).answer(attack("a"));
  expect(match.question).toMatchObject({ kind: "turn", fighter: "a" });
});

test("the block is asked for with the location known and the damage unrolled, and no dodge follows", () => {
  const match = defending({ shield: "leather", hitDice: 3 }).dice(HEAD).answer(attack("a"));
  expect(match.question).toMatchObject({ kind: "block", part: "head" });
  match.dice(5).answer(block()).done();
  expect([match.get("a").items.shield[0].stats.hp, match.question.kind]).toEqual([3, "turn"]);
});

test("a declined block leads to the dodge, on the same card", () => {
  const match = defending({ shield: "wood", hitDice: 1 }).dice(HEAD).answer(attack("a"));
  match
    .dice(5)
    .answer(block(false))
    .dice(1)
    .answer(dodge(1, false, 1));
  expect(woundsOn(match, "a", "head")).toBe(3);
  expect(new Set(match.log.filter(({ event }) => event.type !== "initiative").map(({ card }) => card)).size).toBe(1);
});

test.each([
  ["leather", 1],
  ["wood", 3],
  ["metal", 5],
])("a %s shield that blocks 7 is left at %i HP", (shield, hp) => {
  expect(duel({}, { shield }).dice(HEAD, 6, 1).answer(attack("x")).last("blocked").hp).toBe(hp);
});

test("a shield that breaks stops that whole blow and no other", () => {
  const match = duel({}, { shield: "metal" }).dice(HEAD, 6, 6, 6, 1).answer(attack("x"));
  expect([match.last("blocked").hp, woundsOn(match, "x", "head")]).toEqual([0, 0]);
  expect(woundsOn(match.answer(end).dice(HEAD, 1).answer(attack("x")), "x", "head")).toBe(1);
});

test("5s and 6s count and exhaust, and the other dice are ready for the next blow", () => {
  const match = defending({ hitDice: 4, exhausted: 1 }).dice(TORSO, 6, 6, 5).answer(attack("a"));
  expect(objection(match, dodge(4))).toBe("noHitDice");
  expect(woundsOn(match.dice(4, 5, 6).answer(dodge(3)), "a", "torso")).toBe(2);
  expect(match.answer(end).dice(TORSO, 1).answer(attack("a")).question.hitDice).toBe(1);
});

test("the unconscious neither block nor dodge", () => {
  const out = { hitDice: 3, bloodLoss: 30, shield: "wood", perks: ["unarmored"] };
  const match = fight([npc("x"), pc("a", out), pc("b")])
    .dice(TORSO, 3)
    .answer(attack("a"));
  expect(woundsOn(match, "a", "torso")).toBe(3);
});

test.each([
  ["enough", 2],
  ["sparing", 1],
  ["all", 3],
  ["never", 0],
])("an NPC whose order is %s meets 5 damage with %i dice", (order, dice) => {
  duel({}, { hitDice: 3, orders: { dodge: order } })
    .dice(TORSO, 5, Array(dice).fill(2))
    .answer(attack("x"))
    .done();
});

test.each([
  ["always", LEFT_LEG, 1],
  ["vitals", LEFT_LEG, 0],
  ["vitals", HEAD, 1],
  ["never", HEAD, 0],
])("an NPC whose order is %s, struck at %i, blocks %i times", (order, face, blocks) => {
  const match = duel({}, { shield: "wood", orders: { block: order } })
    .dice(face, 1)
    .answer(attack("x"));
  expect(match.events("blocked")).toHaveLength(blocks);
});

test("the GM can have an NPC ask", () => {
  const match = duel({}, { shield: "wood", orders: { block: "ask" } })
    .dice(HEAD)
    .answer(attack("x"));
  expect(match.question).toMatchObject({ kind: "block", fighter: "x" });
});

test("a question that a sheet edit makes moot lapses, and the blow goes on", () => {
  const match = defending({ shield: "wood" }).dice(HEAD).answer(attack("a"));
  match.get("a").items.shield[0].equipped = false;
  expect(woundsOn(match.dice(2).take({ type: "proceed" }), "a", "head")).toBe(2);
});

test("a new fighter has CON 10 and 3 Hit Dice", () => {
  expect(maim.initial.stats).toMatchObject({ con: 10, hitDice: 3 });
});
