import * as v from "valibot";
import { expect, test } from "vitest";
import { CONVERSION } from "../../../src/rules/margin/conversion.ts";
import { margin } from "../../../src/rules/margin/index.ts";
import { ItemStats, Stats } from "../../../src/rules/margin/sheet.ts";
import { chanceOf } from "../compendium.ts";
import { bite, monster, PLAIN } from "../monsters.ts";

function monsterWith({ sides = 6, ignoresArmor = false, naturalArmor = true, ...figures } = {}) {
  return monster(figures, bite(1, sides, 0, { ignoresArmor }), naturalArmor);
}

test.each([
  [{ sides: 10 }, {}, 0.55],
  [{ armorClass: 16, sides: 12, naturalArmor: false }, { sides: 12, naturalArmor: false }, 0.55],
  [{ ignoresArmor: true }, {}, 0.55],
  [{ strength: 3 }, {}, 0.55],
  [{ agility: 3 }, {}, 0.55],
  [{ will: 3 }, { will: -3 }, 0.55],
])("a monster with %o beats one with %o", (better, worse, least) => {
  expect(chanceOf(margin, [[monsterWith(better)], [monsterWith(worse)]], 150)).toBeGreaterThan(least);
});

test.each([true, false])("two feeble monsters in thick armour still settle it (natural: %s)", (naturalArmor) => {
  const like = monsterWith({ hitDice: 1, armorClass: 18, sides: 4, naturalArmor });
  expect(chanceOf(margin, [[like], [like]], 150)).toBeGreaterThan(0.38);
});

test("any monster's blocks fit the schemas, and its damage keeps about its average", () => {
  for (const hitDice of [0, 0.5, 3, 40])
    for (const ability of [-3, 3]) {
      const each = { ...PLAIN, hitDice, strength: ability, agility: ability, will: ability };
      v.parse(Stats, CONVERSION.stats(each));
      v.parse(ItemStats.skill, CONVERSION.skill(each, "brawling"));
    }
  for (const armorClass of [0, 11, 30]) v.parse(ItemStats.armor, CONVERSION.armor({ ...PLAIN, armorClass }));
  const dice = (...damage) =>
    Object.values(v.parse(ItemStats.weapon, CONVERSION.weapon(PLAIN, bite(...damage))).damage).join("d");
  const given = [
    [2, 6, 0],
    [1, 6, 1],
    [1, 1, 0],
    [1, 4, -9],
    [1, 100, 0],
    [20, 6, 0],
    [99, 99, 99],
  ];
  expect(given.map((each) => dice(...each))).toEqual(["2d6", "1d8", "1d2", "1d2", "5d19", "10d13", "10d20"]);
});
