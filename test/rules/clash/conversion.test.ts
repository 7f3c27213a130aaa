import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { sceneOf } from "../../../src/cli/forecast.ts";
import { CONVERSION } from "../../../src/rules/clash/conversion.ts";
import { clash } from "../../../src/rules/clash/index.ts";
import { PERSON } from "../../../src/rules/core/creatures/creature.ts";
import { Forecast } from "../../../src/rules/core/forecast.ts";
import { bite, monster, PLAIN } from "../monsters.ts";

test.each([1, 8, 16])(
  "two fearless monsters of %i Hit Dice with the best armour and a feeble bite still finish",
  (hitDice) => {
    const tank = monster({ hitDice, armorClass: 20, creature: { ...PERSON, fearless: true } }, bite(1, 3));
    const forecast = new Forecast(clash, sceneOf(clash, [[tank], [tank]]), 1);
    while (forecast.fights < 60) forecast.playOne();
    expect(forecast.outlook.undecided).toBeLessThan(0.05);
  },
);

test("damage, armour and abilities count as the manual says", () => {
  const bonus = (attack, figures = {}) => CONVERSION.weapon({ ...PLAIN, ...figures }, attack).damage;
  expect([bite(1, 4), bite(1, 8), bite(1, 10), bite(2, 8), bite(4, 6)].map((attack) => bonus(attack))).toEqual([
    -1, 0, 1, 2, 3,
  ]);
  expect([bonus(bite(), { strength: 2 }), bonus(bite(), { hitDice: 16 })]).toEqual([1, 2]);
  expect([10, 13, 14, 16, 30].map((armorClass) => CONVERSION.armor({ ...PLAIN, armorClass }).ac)).toEqual([
    0, 1, 2, 3, 3,
  ]);
  const hardiness = (figures) => CONVERSION.stats({ ...PLAIN, ...figures }).hardiness;
  expect([{}, { armorClass: 19 }, { will: 2 }, { will: -2 }].map(hardiness)).toEqual([1, 2, 2, 0]);
  const ranks = (agility) => ["brawling", "athletics"].map((key) => CONVERSION.skill({ ...PLAIN, agility }, key).rank);
  expect([-3, 0, 2].map(ranks)).toEqual([
    [2, 2],
    [3, 3],
    [3, 4],
  ]);
  expect(CONVERSION.weapon(PLAIN, bite(1, 6, 0, { ignoresArmor: true })).pierces).toBe(true);
});

test("a monster with no hands can make every attack that it is given", () => {
  const winged = { ...PLAIN, creature: { ...PERSON, body: "winged" } };
  expect(CONVERSION.weapon(winged, bite(1, 6, 0, { kind: "melee" })).kind).toBe("natural");
  expect(CONVERSION.weapon(winged, bite(1, 6, 0, { kind: "missile" }))).toMatchObject({
    kind: "missile",
    innate: true,
  });
});

test("any monster's blocks fit the schemas", () => {
  const from = (min, max) => fc.integer({ min, max });
  const [hitDice, ability] = [from(0, 160).map((quarters) => quarters / 4), from(-3, 3)];
  const figures = fc.record({
    hitDice,
    armorClass: from(0, 30),
    morale: from(2, 12),
    strength: ability,
    agility: ability,
    will: ability,
  });
  const damage = fc.record({ count: from(0, 50), sides: from(1, 100), bonus: from(-20, 50) });
  const { stats, items } = clash.schemas;
  const fits = fc.property(figures, damage, (given, dice) => {
    const thing = { ...PLAIN, ...given };
    v.assert(stats, CONVERSION.stats(thing));
    v.assert(items.armor, CONVERSION.armor(thing));
    v.assert(items.weapon, CONVERSION.weapon(thing, { ...bite(), damage: dice }));
    for (const key of ["athletics", "brawling"]) v.assert(items.skill, CONVERSION.skill(thing, key));
  });
  fc.assert(fits, { seed: 1, numRuns: 300 });
});
