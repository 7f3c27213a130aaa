import { expect, test } from "vitest";
import { parse } from "yaml";
import { read } from "../../../scripts/build/files.ts";

const { weapons, armor } = parse(read("packs/figures/margin.yml"));
const weaponsThat = (are) => new Set(Object.keys(weapons).filter((slug) => are(weapons[slug])));
const slugs = (text) => text.split(" ");

test.each([
  ["padded-gambeson", "light", 1, 0],
  ["leather-armour", "light", 2, 0],
  ["studded-leather", "light", 3, 1],
  ["chain-shirt", "light", 4, 2],
  ["hide-armour", "medium", 3, 3],
  ["scale-armour", "medium", 4, 4],
  ["chainmail", "medium", 5, 5],
  ["breastplate", "medium", 5, 4],
  ["splint-armour", "heavy", 6, 7],
  ["banded-armour", "heavy", 6, 6],
  ["half-plate", "heavy", 7, 7],
  ["full-plate", "heavy", 8, 6],
])(
  "the compendium's %s is %s, with a bonus of %i and a third of the d20 penalty of %i",
  (slug, weight, bonus, penalty) => {
    expect(armor[slug]).toEqual({ weight, bonus, penalty: Math.round(penalty / 3) });
  },
);

test.each([
  ["buckler", 6, 1],
  ["light-shield", 8, 1],
  ["heavy-shield", 10, 2],
  ["tower-shield", 12, 10],
])("the compendium's %s parries with a d%i, and has a third of the d20 penalty of %i", (slug, die, penalty) => {
  expect(armor[slug]).toEqual({ die, penalty: Math.round(penalty / 3) });
});

test.each([
  [1, 3, "fists whip"],
  [1, 4, "dagger parrying-dagger light-hammer dart sling hand-crossbow"],
  [1, 6, "club light-mace short-spear quarterstaff hand-axe short-sword rapier scimitar javelin short-bow"],
  [1, 8, "heavy-mace morningstar spear battleaxe flail longsword warhammer lance light-crossbow longbow"],
  [2, 4, "falchion scythe guisarme"],
  [1, 10, "glaive greatclub heavy-flail halberd bastard-sword heavy-crossbow"],
  [1, 12, "greataxe"],
  [2, 6, "greatsword"],
])("%id%i is the damage of %s", (count, sides, list) => {
  for (const slug of slugs(list)) expect(weapons[slug].damage, slug).toEqual({ count, sides });
});

test("the right weapons are two-handed, missiles, or made for parrying", () => {
  const d20 =
    "quarterstaff spear lance falchion scythe guisarme glaive greatclub heavy-flail halberd greataxe greatsword";
  expect(weaponsThat(({ twoHanded }) => twoHanded)).toEqual(
    new Set(slugs(`${d20} katana practice-sword maul pike pitchfork tree-trunk`)),
  );
  expect(weaponsThat(({ kind }) => kind === "missile")).toEqual(
    new Set(slugs("dart sling javelin short-bow longbow hand-crossbow light-crossbow heavy-crossbow")),
  );
  expect(weaponsThat(({ parrying }) => parrying)).toEqual(new Set(["parrying-dagger", "whip"]));
});
