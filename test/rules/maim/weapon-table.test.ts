import { expect, test } from "vitest";
import { parse } from "yaml";
import { read } from "../../../scripts/build/files.ts";
import { maim } from "../../../src/rules/maim/index.ts";
import { WEAPONS } from "./cast.ts";

const { weapons } = parse(read("packs/figures/maim.yml"));
const plain = maim.initial.items.weapon;

// The other tests prove the rules on the cast's weapons, so the compendium's must be the same ones.
test.each([
  ["fists", { ...plain, kind: "natural", die: 1, length: 0 }],
  ["bludgeon", { ...plain, die: 4, length: 2 }],
  ["dagger", WEAPONS.dagger],
  ["longsword", WEAPONS.sword],
  ["spear", WEAPONS.spear],
  ["warhammer", WEAPONS.hammer],
  ["battleaxe", WEAPONS.axe],
  ["greatsword", WEAPONS.bigSword],
  ["maul", WEAPONS.bigMace],
  ["halberd", WEAPONS.poleArm],
  ["sling", WEAPONS.sling],
  ["longbow", WEAPONS.bow],
  ["light-crossbow", WEAPONS.crossbow],
])("the compendium's %s has the figures of the weapon table", (slug, figures) => {
  expect({ ...plain, ...weapons[slug] }).toEqual(figures);
});
