import { expect, test } from "vitest";
import { armorPenalty, protectingArmor } from "../../../src/rules/margin/armor.ts";
import { maxStun, maxWounds, speed } from "../../../src/rules/margin/fighter.ts";
import { margin } from "../../../src/rules/margin/index.ts";
import {
  attack,
  confirm,
  declare,
  effect,
  fight,
  grab,
  idle,
  injury,
  muster,
  npc,
  objection,
  pc,
  refusalOf,
  round,
  statsOf,
  wait,
} from "./cast.ts";

/** Hits `x` by exactly this margin. The faces start with the damage. */
function hit(by, faces, { weapon = "sword", options = {}, victim = npc, ...traits } = {}) {
  const foe = { ...victim("x", traits), disposition: "hostile" };
  const match = fight([pc("a", { weapons: weapon ? [weapon] : [] }), foe, npc("y")], options);
  return round(match, { a: declare(attack("x", weapon), wait, { modifier: by }), x: idle, y: idle }, 1, 1, faces);
}

test("Stun is Agility and Vitality, and Wounds are Willpower and Vitality", () => {
  const hero = pc("a", { attributes: { agility: 8, vitality: 6, willpower: 14 } });
  expect([maxStun(hero), maxWounds(hero)]).toEqual([14, 20]);
});

test.each([
  [0, [], { stunLost: 0, woundsLost: 0, bleeds: 0 }],
  [1, [5], { stunLost: 3, woundsLost: 0, bleeds: 0 }],
  [4, [5], { stunLost: 3, woundsLost: 0, bleeds: 0 }],
  [5, [5], { stunLost: 0, woundsLost: 3, bleeds: 0 }],
  [8, [5], { stunLost: 0, woundsLost: 3, bleeds: 0 }],
  [9, [5, 1], { stunLost: 0, woundsLost: 6, bleeds: 1 }],
  [12, [5, 1], { stunLost: 0, woundsLost: 6, bleeds: 1 }],
  [13, [5, 3], { stunLost: 0, woundsLost: 5, bleeds: 1 }],
])("a margin of %i decides what the damage does through leather", (by, faces, expected) => {
  const match = hit(by, faces, { armor: "leather" });
  expect(statsOf(match, "x")).toMatchObject(expected);
  expect(match.question?.kind).toBe(by >= 13 ? "injury" : undefined);
});

test("damage is the weapon's dice, or a d3 for fists", () => {
  expect(hit(5, [6, 5], { weapon: "greatsword" }).last("damage")).toMatchObject({ sides: 6, total: 11 });
  expect(hit(5, [3], { weapon: null }).last("damage")).toMatchObject({ sides: 3, total: 3 });
});

test("armour never takes damage below 0", () => {
  const match = hit(5, [3], { armor: "plate", woundsLost: 1 });
  expect([match.last("damage").total, statsOf(match, "x").woundsLost, match.scene.fight.lastHurt]).toEqual([0, 1, 0]);
});

test("of several suits worn, all hamper and only the best protects", () => {
  const knight = pc("a", { armor: "hide" });
  const suit = (armor, equipped) => ({ ...pc("a", { armor }).items.armor[0], id: armor, equipped });
  knight.items.armor.push(suit("chainShirt", true), suit("plate", false));
  expect([protectingArmor(knight, {}).id, armorPenalty(knight)]).toEqual(["chainShirt", 5]);
});

test("with the setting on, armour takes what it absorbs and fails at 0 until repaired", () => {
  const options = { armorWear: true };
  const wear = (match) => match.get("x").items.armor[0].stats.wear;
  expect(wear(hit(5, [3], { armor: "plate" }))).toBe(0);
  expect(wear(hit(5, [3], { armor: "plate", options }))).toBe(3);
  expect(wear(hit(9, [3, 1], { armor: "plate", options }))).toBe(0);
  expect(hit(5, [5], { armor: "leather", wear: 19, options }).last("worn").durability).toBe(0);
  expect(hit(5, [5], { armor: "leather", wear: 20 }).last("damage").total).toBe(3);
  const ruined = hit(5, [5], { armor: "leather", wear: 20, options });
  expect(ruined.last("damage").total).toBe(5);
  const repair = { type: "repair", fighter: "x", item: "armor" };
  expect(wear(ruined.rule(repair))).toBe(0);
  expect(refusalOf(ruined, repair)).toBe("nothingToRepair");
});

test.each([
  [1, "head", "knockedOut", "killed"],
  [2, "torso", "secondBleed", "killed"],
  [3, "rightArm", "crippled", "severed"],
  [4, "leftArm", "crippled", "severed"],
  [5, "rightLeg", "crippled", "severed"],
  [6, "leftLeg", "crippled", "severed"],
])("a location roll of %i is the %s: %s, or above half damage %s", (die, location, light, grave) => {
  expect(hit(13, [4, die]).question).toMatchObject({ to: "gm", suggestion: injury(location, light) });
  expect(hit(13, [5, die]).question.suggestion).toEqual(injury(location, grave));
});

test("half damage is measured over all of a weapon's dice", () => {
  const suggested = (faces) => hit(13, [...faces, 3], { weapon: "greatsword" }).question.suggestion.effect;
  expect([suggested([5, 1]), suggested([4, 3])]).toEqual(["crippled", "severed"]);
});

test("the GM can rewrite an injury, which goes on the blow's card and stays on the sheet", () => {
  const match = hit(13, [8, 1]);
  expect(match.attempt(match.answering({ type: "injury", injury: injury("head", "severed") }))).toBe("notALimb");
  const scar = injury("head", "scar", "An ear is gone");
  match.dice(1).answer({ type: "injury", injury: scar }).done();
  expect(match.get("x")).toMatchObject({ life: "alive", stats: { injuries: [scar] } });
  const cardOf = (type) => match.log.find(({ event }) => event.type === type).card;
  expect(cardOf("injured")).toBe(cardOf("attack"));
});

test("a light blow to the head knocks out, and to the torso bleeds twice", () => {
  expect(statsOf(confirm(hit(13, [1, 1]).dice(1)).done(), "x").unconscious).toBe(true);
  expect(statsOf(confirm(hit(13, [1, 2]).dice(2, 3)).done(), "x")).toMatchObject({ bleeds: 2, woundsLost: 6 });
});

test("losing a limb takes a 7 to stay conscious", () => {
  const out = (faces) => statsOf(confirm(hit(13, [5, 5]).dice(faces, 1)).done(), "x").unconscious;
  expect([out([3, 4]), out([3, 3])]).toEqual([false, true]);
});

test("a useless arm drops what it held, and manages no two-hander", () => {
  const maimed = (arm, traits) =>
    fight([pc("a", traits), npc("x")]).rule(effect("a", { kind: "injury", injury: injury(arm, "crippled") }));
  const dropped = (match) => match.events("dropped").map((event) => event.item);
  expect(dropped(maimed("rightArm", { shield: "heavy" }))).toEqual(["sword"]);
  expect(dropped(maimed("leftArm", { shield: "heavy" }))).toEqual(["shield"]);
  expect(dropped(maimed("leftArm", {}))).toEqual([]);
  const match = maimed("leftArm", { weapons: ["greatsword"], stowed: ["dagger"] });
  expect(dropped(match)).toEqual(["greatsword"]);
  expect(objection(match, "a", declare(grab("greatsword")))).toBe("armUseless");
  expect(objection(match, "a", declare(grab("dagger"), attack("x", "dagger")))).toBeNull();
});

test("a Move is 30 feet, 20 in medium or heavy armour, and is halved by each useless leg", () => {
  const legs = [injury("leftLeg", "crippled"), injury("rightLeg", "severed")];
  const inPlate = (lame) => speed(pc("a", { armor: "plate", injuries: legs.slice(0, lame) }));
  expect(["chainShirt", "hide"].map((armor) => speed(pc("a", { armor })))).toEqual([30, 20]);
  expect([0, 1, 2].map(inPlate)).toEqual([20, 10, 5]);
});

test("a blow that kills by damage alone asks the GM nothing", () => {
  const match = hit(13, [6, 6], { weapon: "greatsword", woundsLost: 3, attributes: { willpower: 2, vitality: 4 } });
  expect([match.get("x").life, match.question]).toEqual(["dead", undefined]);
});

test("a PC killed by an injury that the GM confirms is not asked about twice", () => {
  const match = confirm(hit(13, [8, 1], { victim: pc }));
  expect(match.get("x").life).toBe("dead");
});

test("any other death of a PC waits for the GM, and one who is spared stays out of danger", () => {
  const frail = { woundsLost: 3, attributes: { willpower: 2, vitality: 4 } };
  const match = hit(13, [6, 6], { victim: pc, weapon: "greatsword", ...frail });
  expect(match.call).toEqual({ kind: "death", fighter: "x" });
  match.common({ type: "death", fighter: "x", confirmed: false });
  expect(match.get("x").life).toBe("alive");
  expect(margin.lastingStatuses(match.get("x"))).toEqual(["unconscious"]);
});

test("statuses follow from the sheet", () => {
  const hurt = { woundsLost: 1, stunLost: 12, bleeds: 1, injuries: [injury("leftArm", "severed")] };
  const match = muster([pc("a"), pc("b", hurt), pc("c", { woundsLost: 12 })]);
  expect(["a", "b", "c"].map((id) => margin.lastingStatuses(match.get(id)))).toEqual([
    [],
    ["wounded", "reeling", "bleeding", "crippled"],
    ["dying"],
  ]);
});
