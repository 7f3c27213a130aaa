import { expect, test } from "vitest";
import { attack, dodge, duel, fight, HEAD, npc, objection, pc, piece, TORSO, woundsOn } from "./cast.ts";

const FREAK = { perks: ["parryfreak"], hitDice: 2 };
const facing = (damage, mine, weapon = "sword") =>
  fight([npc("x", { weapons: [weapon] }), pc("a", mine)])
    .dice(TORSO, damage)
    .answer(attack("a", weapon));

test("the Unarmored dodge with an extra die that never exhausts", () => {
  const match = facing(5, { perks: ["unarmored"], hitDice: 1 })
    .dice(1, 6)
    .answer(dodge(1))
    .done();
  expect([woundsOn(match, "a", "torso"), match.get("a").stats.exhausted]).toEqual([0, 0]);
});

test("that die is rolled unasked when it is the only one, and lost to a single piece of armour", () => {
  const blow = (armor, ...faces) =>
    duel({}, { perks: ["unarmored"], armor })
      .dice(TORSO, 3, faces)
      .answer(attack("x"))
      .done();
  expect(woundsOn(blow([], 2), "x", "torso")).toBe(1);
  expect(woundsOn(blow([piece("hide", ["head"])]), "x", "torso")).toBe(3);
});

test("a parry takes the place of a Hit Die, and needs the perk and a melee on both sides", () => {
  expect([dodge(2, true), dodge(1, true)].map((each) => objection(facing(3, FREAK), each))).toEqual([
    "noHitDice",
    null,
  ]);
  for (const match of [facing(3, { hitDice: 2 }), facing(3, FREAK, "bow"), facing(3, { ...FREAK, weapons: ["bow"] })])
    expect(objection(match, dodge(0, true))).toBe("noParry");
});

test("only the parry's own excess is returned", () => {
  expect(facing(4, FREAK).dice(3, 4).answer(dodge(1, true)).done().events("riposte")).toEqual([]);
  expect(facing(4, FREAK).dice(5, 4, HEAD).answer(dodge(1, true)).done().last("riposte").damage).toBe(1);
});

test("a riposte meets armour and the dice not yet rolled in this attack, but no shield or second parry", () => {
  const match = duel({ ...FREAK, hitDice: 3, armor: "hide", shield: "wood" }, FREAK);
  match.dice(1, 1, 5, HEAD).answer(attack("x", "sword", { part: "torso" }));
  expect(match.question).toMatchObject({
    kind: "dodge",
    fighter: "a",
    part: "head",
    damage: 3,
    hitDice: 2,
    parry: null,
  });
  expect(woundsOn(match.dice(2).answer(dodge(1)), "a", "head")).toBe(1);
});

test("the Brutal add one Hit Die, which can exhaust and can't also buy a Press", () => {
  expect(objection(duel({ hitDice: 1 }), attack("x", "sword", { brutal: true }))).toBe("notBrutal");
  const match = duel({ perks: ["brutal"], hitDice: 1 });
  expect(objection(match, attack("x", "sword", { brutal: true, damage: 1 }))).toBe("noHitDice");
  match
    .dice(TORSO, 1, 6)
    .answer(attack("x", "sword", { brutal: true }))
    .done();
  expect([woundsOn(match, "x", "torso"), match.get("a").stats.exhausted]).toEqual([7, 1]);
});

test("a thrown weapon can't be parried", () => {
  const match = fight([npc("x", { weapons: ["spear"] }), pc("a", FREAK)]).dice(TORSO, 3);
  expect(objection(match.answer(attack("a", "spear", { thrown: true })), dodge(0, true))).toBe("noParry");
});

test("fists have no exploding die to parry with, even when they are on the sheet, but claws do", () => {
  const match = facing(3, { ...FREAK, weapons: ["claws"] });
  expect(objection(match, dodge(0, true))).toBeNull();
  const { weapon } = match.get("a").items;
  weapon[0].stats.die = 1;
  expect(objection(match, dodge(0, true))).toBe("noParry");
});
