import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { sceneOf } from "../../../src/cli/forecast.ts";
import { CONVERSION } from "../../../src/rules/bout/conversion.ts";
import { bout } from "../../../src/rules/bout/index.ts";
import { PERSON } from "../../../src/rules/core/creatures/creature.ts";
import { Forecast } from "../../../src/rules/core/forecast.ts";
import { actorNamed } from "../compendium.ts";
import { bite, monster, PLAIN } from "../monsters.ts";

const axe = bite(1, 6, 0, { kind: "melee", skill: "axes" });

function undecided(first, second, fights) {
  const forecast = new Forecast(bout, sceneOf(bout, [[first], [second]]), 1);
  while (forecast.fights < fights) forecast.playOne();
  return forecast.outlook.undecided;
}

test.each([1, 4, 8, 16])("well-armoured monsters of %i Hit Dice finish their fights", (hitDice) => {
  const shares = [bite(1, 3), axe].flatMap((attack) => {
    const tank = monster({ hitDice, armorClass: 20 }, attack);
    return [undecided(tank, tank, 30), undecided(tank, actorNamed("Bandit"), 10)];
  });
  expect(Math.max(...shares)).toBeLessThanOrEqual(0.1);
});

test("a Raider and a Knight in full plate finish theirs", () => {
  const knight = actorNamed("Knight", "Full plate");
  const items = knight.items.filter(({ name, type }) => name !== "Chainmail" && type !== "shield");
  expect(undecided(actorNamed("Raider"), { ...knight, items }, 200)).toBeLessThanOrEqual(0.01);
});

test("Hit Dice, damage, armour and abilities count as the manual says", () => {
  const skill = (hitDice) => CONVERSION.skill({ ...PLAIN, hitDice }, "brawling").proficiency;
  expect([0.5, 1, 2, 3, 4, 8, 12, 16, 22].map(skill)).toEqual([5, 6, 9, 11, 13, 18, 22, 26, 30]);
  const bonus = (attack, figures = {}) => CONVERSION.weapon({ ...PLAIN, ...figures }, attack).swing.bonus;
  expect(
    [bite(1, 3), bite(1, 4), bite(), bite(1, 8), bite(1, 10), bite(2), bite(4)].map((each) => bonus(each)),
  ).toEqual([-1, 0, 1, 2, 3, 4, 7]);
  expect(bonus(bite(), { strength: 1 })).toBe(2);
  const armor = (armorClass, hitDice) => {
    const { cutting, piercing, blunt } = CONVERSION.armor({ ...PLAIN, armorClass, hitDice });
    return [cutting, piercing, blunt].join("/");
  };
  expect([armor(12, 8), armor(14, 8), armor(16, 8), armor(18, 8), armor(30, 1), armor(30, 22)]).toEqual([
    "2/1/1",
    "4/2/2",
    "6/3/2",
    "8/4/3",
    "4/2/2",
    "12/6/5",
  ]);
  expect(CONVERSION.stats({ ...PLAIN, hitDice: 3, agility: 2, will: -1 })).toMatchObject({ agility: 6, willpower: 3 });
  expect(CONVERSION.weapon(PLAIN, bite(1, 6, 0, { ignoresArmor: true })).ignoresArmor).toBe(true);
});

test("a monster with no hands can make every attack that it is given", () => {
  const winged = { ...PLAIN, creature: { ...PERSON, body: "winged" } };
  const hands = (thing) => ["melee", "missile"].map((kind) => CONVERSION.weapon(thing, bite(1, 6, 0, { kind })).hands);
  expect([hands(PLAIN), hands(winged)]).toEqual([
    [1, 2],
    [0, 0],
  ]);
});

test("any monster's blocks fit the schemas", () => {
  const from = (min, max) => fc.integer({ min, max });
  const ability = from(-3, 3);
  const hitDice = from(0, 160).map((quarters) => quarters / 4);
  const figures = fc.record({ hitDice, armorClass: from(0, 30), strength: ability, agility: ability, will: ability });
  const damage = fc.record({ count: from(0, 50), sides: from(1, 100), bonus: from(-20, 50) });
  const { stats, items } = bout.schemas;
  const fits = fc.property(figures, damage, fc.constantFrom("natural", "melee", "missile"), (given, dice, kind) => {
    const thing = { ...PLAIN, ...given };
    v.assert(stats, CONVERSION.stats(thing));
    v.assert(items.armor, CONVERSION.armor(thing));
    v.assert(items.weapon, CONVERSION.weapon(thing, { ...bite(), kind, damage: dice }));
    for (const key of ["athletics", "brawling"]) v.assert(items.skill, CONVERSION.skill(thing, key));
  });
  fc.assert(fits, { seed: 1, numRuns: 300 });
});
