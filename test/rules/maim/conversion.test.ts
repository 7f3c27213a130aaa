import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { sceneOf } from "../../../src/cli/forecast.ts";
import { BODY_PLANS, SIZES } from "../../../src/rules/core/creatures/creature.ts";
import { Forecast } from "../../../src/rules/core/forecast.ts";
import { CONVERSION } from "../../../src/rules/maim/conversion.ts";
import { maim } from "../../../src/rules/maim/index.ts";
import { actorNamed } from "../compendium.ts";
import { bite, monster, PLAIN } from "../monsters.ts";

test("armour class, damage and the three abilities each count", () => {
  const stats = (figures) => CONVERSION.stats({ ...PLAIN, ...figures });
  expect(stats({})).toMatchObject({ con: 12, hitDice: 3, damageModifier: 2 });
  expect(stats({ strength: 2 })).toMatchObject({ con: 14, damageModifier: 3 });
  expect(stats({ agility: -2, will: 1 })).toMatchObject({ con: 13, hitDice: 2 });
  expect([8, 16, 20].map((armorClass) => stats({ armorClass }).hitDice)).toEqual([2, 3, 5]);
  const materials = [11, 13, 14, 30].map((armorClass) => CONVERSION.armor({ ...PLAIN, armorClass }).material);
  expect(materials).toEqual(["hide", "leather", "chain", "plate"]);
  const swings = [bite(1, 1), bite(1, 8, 1), bite(2, 6), bite(3, 10)].map((each) => CONVERSION.weapon(PLAIN, each));
  expect(swings.map(({ die, bonus }) => `d${die} ${bonus}`)).toEqual(["d2 -1", "d8 1", "d12 0", "d12 10"]);
  expect(CONVERSION.weapon(PLAIN, bite(1, 6, 0, { ignoresArmor: true })).ignoresAc).toBe(6);
});

const from = (min, max) => fc.integer({ min, max });
const anyMonster = (hitDice, armorClass) =>
  fc.record({
    hitDice: from(0, 2 * hitDice).map((halves) => halves / 2),
    armorClass,
    strength: from(-3, 3),
    agility: from(-3, 3),
    will: from(-3, 3),
    creature: fc.record({
      body: fc.constantFrom(...BODY_PLANS),
      size: fc.constantFrom(...SIZES),
      attacks: from(1, 3),
      bloodless: fc.boolean(),
      fearless: fc.boolean(),
      flying: fc.boolean(),
      mook: fc.constant(false),
    }),
  });
const anyKind = fc.constantFrom("natural", "melee", "missile");

test("any monster fits the schemas", () => {
  const damage = fc.tuple(from(0, 100), from(1, 100), from(-100, 100));
  const property = fc.property(anyMonster(40, from(0, 30)), damage, anyKind, (figures, dice, kind) => {
    const it = { ...PLAIN, ...figures };
    expect(v.is(maim.schemas.stats, CONVERSION.stats(it))).toBe(true);
    expect(v.is(maim.schemas.items.armor, CONVERSION.armor(it))).toBe(true);
    expect(v.is(maim.schemas.items.weapon, CONVERSION.weapon(it, bite(...dice, { kind })))).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a plausible monster finishes its fights with a Bandit, the Shieldmaiden and its own kind", () => {
  const sample = fc.sample(fc.tuple(anyMonster(16, from(10, 20)), from(1, 3), from(2, 10), anyKind), {
    seed: 1,
    numRuns: 30,
  });
  const undecided = sample.flatMap(([figures, count, sides, kind]) => {
    const it = monster(figures, bite(count, sides, 0, { kind }));
    return [actorNamed("Bandit"), actorNamed("Shieldmaiden"), it].map((foe) => {
      const forecast = new Forecast(maim, sceneOf(maim, [[it], [foe]]), 1);
      while (forecast.fights < 4) forecast.playOne();
      return forecast.outlook.undecided;
    });
  });
  expect(undecided.reduce((sum, share) => sum + share) / undecided.length).toBeLessThan(0.02);
});
