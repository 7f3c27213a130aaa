import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { ActorRecord, newKey } from "../../../src/rules/core/from-actor.ts";
import { Belongings, leftOutOf } from "../../../src/rules/core/left-out.ts";
import { LIMITS } from "../../../src/rules/core/values.ts";
import { RULESETS } from "../../../src/rules/index.ts";

/** The keys that an actor's skills are read with, given each one's name and stored key. A blank stands for its slug. */
function keysOf(...skills: string[][]) {
  const items = skills.map(([name, key = ""], index) => ({ _id: `${index}`, type: "skill", name, system: { key } }));
  return v.parse(ActorRecord, { name: "A", type: "npc", system: {}, items }).items.map(({ system }) => system.key);
}

test("a key that no other skill has is left alone, so stored weapons still find it", () => {
  expect(keysOf(["ปีน"], ["Blades", "swords"], ["ดี", "ด"])).toEqual(["", "swords", "ด"]);
});

test("a shared key stays with the skill that it spells, in whatever order they come", () => {
  expect(keysOf(["Axes", "swords"], ["Swords", "swords"])).toEqual(["axes", "swords"]);
  expect(keysOf(["Swords"], ["Axes", "swords"], ["Hatchets", "axes"])).toEqual(["", "axes-2", "axes"]);
});

test("names with the same slug, or with none, get keys of their own", () => {
  expect(keysOf(["ปืน"], ["ปีน"], ["🏹"], ["?"], ["C#"], ["C++"])).toEqual(["ปืน", "", "🏹", "?", "", "c-2"]);
});

test("the same skill twice is still one skill", () => {
  expect(keysOf(["Swords", "swords"], ["swords", "swords"], ["🏹"], ["🏹"])).toEqual(["swords", "swords", "🏹", "🏹"]);
});

test("any names that start with one key end with one each, and a second reading changes nothing", () => {
  const names = fc.uniqueArray(fc.string({ unit: "grapheme", minLength: 1, maxLength: 80, size: "max" }), {
    selector: (name) => name.toLowerCase(),
  });
  fc.assert(
    fc.property(names, (all) => {
      const keys = keysOf(...all.map((name) => [name, "same"]));
      expect(new Set(keys).size).toBe(all.length);
      expect(keys.filter((key) => key === "" || key.length > LIMITS.name)).toEqual([]);
      expect(keysOf(...all.map((name, index) => [name, keys[index]]))).toEqual(keys);
    }),
    { examples: [[["a", " "]]] },
  );
});

test("a long key is not cut in the middle of a character", () => {
  expect(newKey(`a${"🏹".repeat(40)}`)).toBe(`a${"🏹".repeat(29)}`);
});

test("a module's item is named as left out, whatever it stores", () => {
  const potion = { name: "Potion", type: "alchemy.brew", system: { quantity: { value: 2 } } };
  const effects = [{ name: "Blessed", system: { changes: [{}] } }, { name: "Prone" }];
  expect(leftOutOf(RULESETS[0].rules, v.parse(Belongings, { items: [potion], effects }))).toEqual([
    { cause: "unknownType", names: ["Potion (alchemy.brew)"] },
    { cause: "effect", names: ["Blessed"] },
  ]);
});
