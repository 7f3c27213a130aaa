import { expect, test } from "vitest";
import { bandBetween } from "../../../src/rules/maim/battlefield.ts";
import {
  advance,
  attack,
  deed,
  duel,
  end,
  fight,
  footing,
  muster,
  npc,
  objection,
  pc,
  retreat,
  TORSO,
  woundsOn,
} from "./cast.ts";

const bands = (match, id, ...foes) => foes.map((foe) => bandBetween(match.scene, foe, id));
const wielding = (weapon, band, theirs = {}) => duel({ weapons: [weapon] }, theirs, { band });

test("a move closes on one foe, or backs off from all", () => {
  const match = fight([pc("a"), npc("x"), npc("y")], { economy: "twoActions" });
  expect(bands(match.answer(advance("x")), "a", "x", "y")).toEqual(["close", "standard"]);
  expect(objection(match, advance("x"))).toBe("tooClose");
  expect(bands(match.answer(retreat()), "a", "x", "y")).toEqual(["standard", "far"]);
});

test("one Hit Die a turn moves one band more", () => {
  const match = duel({ hitDice: 2 }, {}, { band: "distant", economy: "twoActions" }).dice(6).answer(advance("x", true));
  expect([bands(match, "a", "x"), match.get("a").stats.exhausted]).toEqual([["standard"], 1]);
  expect(objection(match, retreat(true))).toBe("alreadyDashed");
  expect(objection(duel(), retreat(true))).toBe("noHitDice");
});

test("moving away from Distant is fleeing, once it is so from every foe", () => {
  const match = fight([pc("a"), npc("x"), npc("y")], { band: "distant", economy: "twoActions" });
  match.rule({ type: "band", fighter: "a", foe: "y", band: "far" });
  expect(match.answer(retreat()).events("presence")).toEqual([]);
  expect(match.answer(retreat()).last("presence")).toMatchObject({ fighter: "a", presence: "fled" });
});

test.each([
  ["sword", false, [null, null, "tooFar", "tooFar"]],
  ["dagger", true, ["tooClose", null, null, "tooFar"]],
  ["sling", false, ["tooClose", null, null, null]],
  ["sword", true, Array(4).fill("wrongWeapon")],
])("the %s (thrown: %s) from Close to Distant: %j", (weapon, thrown, reasons) => {
  const at = (band) => objection(wielding(weapon, band), attack("x", weapon, { thrown }));
  expect(["close", "standard", "far", "distant"].map(at)).toEqual(reasons);
});

test.each([
  ["bigSword", 4],
  ["spear", 4],
  ["poleArm", 4],
  ["bow", 4],
  ["sword", 6],
  ["longsword", 8],
])("at Close the %s rolls a d%i, with no reach", (weapon, sides) => {
  const match = wielding(weapon, "close", { weapons: [] }).dice(TORSO, 1).answer(attack("x", weapon));
  expect([match.last("damage").sides, match.last("attack").openings]).toEqual([sides, []]);
});

test("a crossbow takes an action to reload", () => {
  const match = wielding("crossbow", "distant").dice(TORSO, 1).answer(attack("x", "crossbow")).answer(end);
  expect(objection(match, attack("x", "crossbow"))).toBe("unloaded");
  expect(objection(match.answer(deed("reload", { item: "crossbow" })), attack("x", "crossbow"))).toBe("noAction");
  expect(objection(match.answer(end).answer(end), attack("x", "crossbow"))).toBeNull();
});

test("a thrown weapon leaves the hand and lies by its target, though another of a stack can be drawn", () => {
  const match = wielding("spear", "far")
    .dice(TORSO, 1)
    .answer(attack("x", "spear", { thrown: true }))
    .answer(end);
  expect(objection(match, attack("x", "spear", { thrown: true }))).toBe("weaponDropped");
  expect(objection(match, deed("draw", { item: "spear" }))).toBe("tooFar");
  match.get("a").items.weapon[0].quantity = 2;
  expect(objection(match, deed("draw", { item: "spear" }))).toBeNull();
});

test.each([
  ["spear", "sword", ["reach"]],
  ["spear", "spear", []],
  ["poleArm", "spear", ["reach"]],
  ["bigSword", "dagger", []],
])("the %s against the %s has %j", (mine, theirs, openings) => {
  const match = wielding(mine, "standard", { weapons: [theirs] })
    .dice(TORSO, 1)
    .answer(attack("x", mine));
  expect(match.last("attack").openings).toEqual(openings);
});

test("ignored AC applies to shields too, and never goes below 0", () => {
  const blow = (weapon, theirs) => wielding(weapon, "standard", theirs).dice(TORSO, 5).answer(attack("x", weapon));
  expect(blow("hammer", { armor: "chain" }).last("armor").left).toBe(2);
  expect(blow("bigMace", { armor: "hide" }).last("armor").left).toBe(5);
  expect(blow("bigMace", { shield: "wood" }).last("blocked").taken).toBe(3);
});

test("a dagger finds no gap in a shield", () => {
  const match = wielding("dagger", "close", { shield: "wood" }).dice(TORSO, 3).answer(attack("x", "dagger"));
  expect(match.last("blocked").taken).toBe(0);
});

test("the axe adds 2 against the prone, and only once if they block", () => {
  const chop = (prone, theirs = {}) =>
    wielding("axe", "standard", theirs).rule(footing("x", { prone })).dice(TORSO, 3).answer(attack("x", "axe"));
  expect([false, true].map((prone) => woundsOn(chop(prone), "x", "torso"))).toEqual([3, 5]);
  expect(chop(true, { shield: "wood" }).last("blocked").taken).toBe(1);
});

test("foes start at Standard unless the GM sets another band", () => {
  expect(bands(muster([pc("a"), npc("x")]), "a", "x")).toEqual(["standard"]);
});

test("a spear's length gives no Press to a throw", () => {
  const match = wielding("spear", "standard")
    .dice(TORSO, 1)
    .answer(attack("x", "spear", { thrown: true }));
  expect(match.last("attack").openings).toEqual([]);
});
