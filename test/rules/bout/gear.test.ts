import * as v from "valibot";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { read } from "../../../scripts/build/files.ts";
import { ItemStats } from "../../../src/rules/bout/sheet.ts";

const { weapons, armor } = parse(read("packs/figures/bout.yml"));

test("the compendium's katana has the figures of the worked fights", () => {
  expect(weapons.katana).toEqual({
    class: "two-handed-swords",
    hands: 2,
    reach: 4,
    swing: { tn: 6, bonus: 3, type: "cutting" },
    thrust: { tn: 7, bonus: 0, type: "piercing" },
    defenceTn: 7,
    handArmor: 3,
    heft: 5,
    qualities: "Curved I",
  });
});

test("a rapier thrusts more easily than a katana, and a greatsword parries worse", () => {
  expect(weapons.rapier.thrust.tn).toBeLessThan(weapons.katana.thrust.tn);
  expect(weapons.greatsword.defenceTn).toBeGreaterThan(weapons.katana.defenceTn);
});

test("armour stops a cut at least as well as any other blow", () => {
  const weak = Object.entries(armor).filter(([, { cutting, piercing, blunt }]) => cutting < Math.max(piercing, blunt));
  expect(weak).toEqual([]);
});

test("a weapon's qualities are bounded, at the length that its sheet gives", () => {
  const fits = (length) => v.is(ItemStats.weapon.entries.qualities, "x".repeat(length));
  const { hint } = JSON.parse(read("lang/en.json")).BBB.bout.items.weapon.qualities;
  const most = Number(/\d+/.exec(hint)[0]);
  expect([fits(most), fits(most + 1)]).toEqual([true, false]);
});
