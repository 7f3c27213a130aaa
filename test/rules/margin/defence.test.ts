import { expect, test } from "vitest";
import { loadoutProblems } from "../../../src/rules/margin/hands.ts";
import {
  attack,
  declare,
  dodge,
  fight,
  footing,
  grab,
  idle,
  move,
  muster,
  npc,
  objection,
  parry,
  pc,
  round,
  stances,
  totals,
  traits,
  wait,
} from "./cast.ts";

/** The total of a defence against an attack of 1. */
function defended(defender, answer, faces, options = {}) {
  const match = fight([pc("a"), npc("x", defender)], options);
  return round(match, { a: declare(attack("x")), x: answer }, 1, faces).last("defended").throw.total;
}

test("an attack adds the weapon's skill to the wielder's chosen attribute, and a missile uses Agility", () => {
  const swung = (attackWith, weapon, faces) => {
    const archer = pc("a", { attackWith, weapons: ["sword", "bow"], skills: { swords: 4, archery: 10 } });
    const match = round(fight([archer, npc("x")]), { a: declare(attack("x", weapon)), x: idle }, faces, 6);
    const { attribute, plus, total } = match.last("attack").throw;
    return [attribute, plus.die, total];
  };
  expect(swung("strength", "sword", [2, 3])).toEqual(["strength", 4, 5]);
  expect(swung("agility", "sword", [2, 3])).toEqual(["agility", 4, 5]);
  expect(swung("strength", "bow", [1, 3])).toEqual(["agility", 10, 4]);
});

test("a die above d12 is a d12 and a small die, and nothing explodes", () => {
  const match = muster([pc("a", { attributes: { strength: 16 }, skills: { lifting: 14 } })]).dice(12, 4, 12, 2);
  match
    .rule({ type: "check", fighter: "a", traits: traits("strength", "lifting"), modifier: 0, difficulty: 30 })
    .done();
  expect(match.last("check")).toMatchObject({
    throw: { faces: [12, 4], plusFaces: [12, 2], total: 30 },
    success: true,
  });
});

test("a defence is Agility alone, with the better dodging skill, or with the weapon's skill", () => {
  const skills = { athletics: 4, dodge: 8, swords: 12 };
  expect(defended({ skills }, idle, [3])).toBe(3);
  expect(defended({ skills }, declare(dodge), [3, 8])).toBe(11);
  expect(defended({ skills: { athletics: 4 } }, declare(dodge), [3, 4])).toBe(7);
  expect(defended({ skills }, declare(parry()), [3, 12])).toBe(15);
});

test.each([
  [
    [dodge, wait],
    ["dodge", "dodge", "dodge"],
  ],
  [
    [parry(), wait],
    ["parry", "undefended", "undefended"],
  ],
  [
    [parry(), parry()],
    ["parry", "parry", "undefended"],
  ],
  [
    [dodge, parry()],
    ["parry", "dodge", "dodge"],
  ],
])("a Dodge covers every attack and a Parry one, even before the defender's turn (%#)", (actions, expected) => {
  const match = fight([pc("a"), pc("b"), npc("x")]);
  const answers = { a: declare(attack("x"), attack("x")), b: declare(attack("x")), x: declare(...actions) };
  expect(stances(round(match, answers, Array(6).fill(1)))).toEqual(expected);
});

test("only a shield parries a missile, and a weapon's Parry waits for a blow", () => {
  const met = (item, faces) => {
    const match = fight([pc("a", { weapons: ["bow", "sword"] }), npc("x", { shield: "heavy" })]);
    return stances(round(match, { a: declare(attack("x", "bow"), attack("x")), x: declare(parry(item)) }, faces));
  };
  expect(met("sword", [1, 1, 1, 1])).toEqual(["undefended", "parry"]);
  expect(met("shield", [1, 1, 1, 1, 1])).toEqual(["parry", "undefended"]);
});

test("the unaware defend at 1 until attacked, and the helpless until freed", () => {
  const allOut = declare(attack("x"), attack("x"));
  const unaware = fight([pc("a"), npc("x")]).rule(footing("x", { unaware: true }));
  expect(stances(round(unaware, { a: allOut, x: declare(dodge) }, 3, [3, 1]))).toEqual(["helpless", "dodge"]);
  expect(unaware.events("defended")[0].margin).toBe(0);
  const held = fight([pc("a"), npc("x")]).rule(footing("x", { helpless: true }));
  expect(objection(held, "x", declare(dodge))).toBe("helpless");
  expect(stances(round(held, { a: allOut, x: idle }, 3, 3))).toEqual(["helpless", "helpless"]);
});

test("nobody stays unaware past the end of the round", () => {
  const match = round(fight([pc("a"), npc("x")]).rule(footing("x", { unaware: true })), { a: idle, x: idle });
  expect(stances(round(match, { a: declare(attack("x")), x: idle }, 1, 1))).toEqual(["undefended"]);
});

test("a Parry with something not yet in hand waits until it is grabbed", () => {
  const match = fight([pc("a"), pc("b"), npc("x", { stowed: ["dagger"] })]);
  const answers = { a: declare(attack("x")), x: declare(grab("dagger"), parry("dagger")), b: declare(attack("x")) };
  expect(stances(round(match, answers, [1, 1], [1, 1]))).toEqual(["undefended", "parry"]);
});

test("the prone attack and defend at -2 until they rise", () => {
  const match = fight([pc("a"), npc("x")]).rule(footing("x", { prone: true }));
  round(match, { a: declare(attack("x")), x: declare(move("rise"), attack("a")) }, [1, 5], [5, 6]);
  expect([totals(match, "defended")[0], totals(match, "attack")[1]]).toEqual([3, 5]);
});

test("situational modifiers fall on the rolls that they name", () => {
  const match = fight([pc("a"), npc("x")]).rule(footing("x", { modifier: 1 }));
  const answers = {
    a: declare(attack("x"), wait, { modifier: 3 }),
    x: declare(wait, wait, { modifier: 9, defenceModifier: 2 }),
  };
  round(match, answers, 1, 1);
  expect([...totals(match, "attack"), ...totals(match, "defended")]).toEqual([4, 4]);
});

function checked(options, ...rolled) {
  const match = muster([pc("a", { armor: "chainShirt", shield: "heavy" })], options).dice(6);
  return match
    .rule({ type: "check", fighter: "a", traits: traits(...rolled), modifier: 0, difficulty: 7 })
    .last("check").throw.total;
}

test("the check penalty comes off every roll with Agility or Athletics, but never below 1", () => {
  expect([checked({}, "agility"), checked({}, "strength", "athletics"), checked({}, "strength")]).toEqual([2, 2, 6]);
  expect(defended({ armor: "plate" }, idle, [4])).toBe(1);
  expect(defended({ armor: "plate", skills: { athletics: 6 } }, declare(dodge), [6, 2])).toBe(2);
  const match = fight([pc("a", { armor: "plate", attackWith: "agility" }), npc("x")]);
  round(match, { a: declare(attack("x")), x: idle }, 6, 1);
  expect([match.last("revealed").plays[0].initiative.total, ...totals(match, "attack")]).toEqual([6, 1]);
});

test("the Dodge skill is hampered as Athletics is", () => {
  expect(checked({}, "strength", "dodge")).toBe(2);
});

test("under the gentler setting it eats only the second die of a Dodge or Parry", () => {
  const options = { checkPenalty: "defenceDie" };
  const knight = { armor: "plate", skills: { athletics: 6, swords: 10 } };
  expect(checked(options, "agility")).toBe(6);
  expect(defended(knight, idle, [4], options)).toBe(4);
  expect(defended(knight, declare(dodge), [6, 2], options)).toBe(6);
  expect(defended(knight, declare(parry()), [4, 9], options)).toBe(7);
  expect(defended({ ...knight, shield: "heavy" }, declare(parry("shield")), [4, 7], options)).toBe(5);
});

test("a shield parries with its own die, free of its own penalty, and stops no damage", () => {
  expect(defended({ shield: "heavy" }, declare(parry("shield")), [3, 10])).toBe(13);
  expect(defended({ shield: "heavy" }, declare(parry("sword")), [3])).toBe(1);
  const match = round(fight([pc("a"), npc("x", { shield: "heavy" })]), { a: declare(attack("x")), x: idle }, 2, 1, 5);
  expect(match.last("damage").total).toBe(5);
});

test("bows and claws can't parry, nor a shield with no hand to hold it", () => {
  const match = fight([pc("a", { weapons: ["bow", "claws", "greatsword"], shield: "heavy" }), npc("x")]);
  expect(["bow", "claws", "shield"].map((item) => objection(match, "a", declare(parry(item))))).toEqual([
    "wrongWeapon",
    "wrongWeapon",
    "handsFull",
  ]);
  expect(loadoutProblems(match.get("a"))).toEqual(["shieldWithTwoHander"]);
  expect(loadoutProblems(pc("a", { weapons: ["sword", "dagger"], shield: "heavy" }))).toEqual(["tooManyHands"]);
  expect(loadoutProblems(pc("a", { weapons: ["sword", "claws"], shield: "heavy" }))).toEqual([]);
});

test("with the setting on, weapons parry at -2 unless made for it", () => {
  const parried = (item, options) => defended({ weapons: ["sword", "dagger"] }, declare(parry(item)), [5], options);
  const on = { weaponParryPenalty: true };
  expect([parried("sword", {}), parried("sword", on), parried("dagger", on)]).toEqual([5, 3, 5]);
});

test("two weapons make two attacks at -4, or four at -6 all-out", () => {
  const both = attack("x", "sword", "dagger");
  const swings = (second, count) => {
    const match = fight([pc("a", { weapons: ["sword", "dagger"], skills: { swords: 4, knives: 4 } }), npc("x")]);
    round(match, { a: declare(both, second), x: idle }, Array(count).fill([6, 4, 6]).flat());
    return match.events("attack").map((event) => `${event.weapon} ${event.throw.total}`);
  };
  expect(swings(dodge, 2)).toEqual(["sword 6", "dagger 6"]);
  expect(swings(both, 4)).toEqual(["sword 4", "dagger 4", "sword 4", "dagger 4"]);
});

test("two weapons need two weapons and two hands", () => {
  const match = fight([pc("a", { weapons: ["sword", "dagger"], shield: "heavy" }), npc("x", { weapons: ["dagger"] })]);
  const twinDaggers = declare(attack("a", "dagger", "dagger"));
  expect(objection(match, "a", declare(attack("x", "sword", "dagger")))).toBe("handsFull");
  expect(objection(match, "x", twinDaggers)).toBe("needTwoWeapons");
  match.get("x").items.weapon[0].quantity = 2;
  expect(objection(match, "x", twinDaggers)).toBeNull();
});
