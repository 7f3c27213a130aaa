import { expect, test } from "vitest";
import { attack, dodge, duel, fight, hurt, LEFT_LEG, muster, npc, pc, statuses, TORSO, woundsOn } from "./cast.ts";

test("an exploding sword through leather and two dodge dice leaves one Wound and one die exhausted", () => {
  const match = fight([npc("x", { damageModifier: 1 }), pc("a", { armor: "leather", hitDice: 3 })]);
  match.dice(2, 6, 3).answer(attack("a"));
  expect(match.question).toMatchObject({ kind: "dodge", part: "rightArm", damage: 7, hitDice: 3 });
  match.dice(5, 1).answer(dodge(2)).done();
  expect(woundsOn(match, "a", "rightArm")).toBe(1);
  expect(match.get("a").stats.exhausted).toBe(1);
});

test.each([
  [[], true],
  [["tough"], false],
])("a leg at 3 that takes 1, with perks %j, bleeds: %s", (perks, bleeds) => {
  const match = muster([pc("a", { perks, wounds: { leftLeg: 3 } })]).rule(hurt("a", "leftLeg", 1));
  expect(statuses(match, "a").includes("bleeding")).toBe(bleeds);
});

test("an axe's 5 leaves a wooden shield at 3 HP and its bearer unhurt", () => {
  const match = duel({ weapons: ["axe"] }, { shield: "wood" })
    .dice(TORSO, 5)
    .answer(attack("x", "axe"))
    .done();
  expect(match.get("x").items.shield[0].stats.hp).toBe(3);
  expect(match.events("wounded")).toEqual([]);
});

test.each([
  ["close", 3],
  ["standard", 0],
])("a dagger's 3 against plate at %s deals %i", (band, dealt) => {
  const match = duel({ weapons: ["dagger"] }, { armor: "plate" }, { band })
    .dice(TORSO, 3)
    .answer(attack("x", "dagger"));
  expect(woundsOn(match, "x", "torso")).toBe(dealt);
});

test("a big mace's 3 at Close deals 1 through gambeson", () => {
  const match = duel({ weapons: ["bigMace"] }, { armor: "gambeson" }, { band: "close" });
  expect(woundsOn(match.dice(TORSO, 3).answer(attack("x", "bigMace")), "x", "torso")).toBe(1);
});

test("a Parryfreak who faces 4 and rolls 6 then 2 takes nothing and returns 4", () => {
  const match = fight([npc("x"), pc("a", { perks: ["parryfreak"], hitDice: 3 })])
    .dice(TORSO, 4)
    .answer(attack("a"));
  match.dice(6, 2, LEFT_LEG, 1).answer(dodge(0, true)).done();
  expect([woundsOn(match, "a", "torso"), woundsOn(match, "x", "leftLeg")]).toEqual([0, 4]);
  expect(match.get("a").stats.exhausted).toBe(0);
});

test("CON 10 is awake at 9, out at 10 and dead at 20", () => {
  const match = muster([npc("x", { con: 10, bloodLoss: 8 })]).rule(hurt("x", "torso", 1));
  expect(statuses(match, "x")).not.toContain("unconscious");
  expect(statuses(match.rule(hurt("x", "torso", 1)), "x")).toContain("unconscious");
  expect(match.rule(hurt("x", "leftArm", 9)).get("x").life).toBe("alive");
  expect(match.rule(hurt("x", "torso", 1)).get("x").life).toBe("dead");
});
