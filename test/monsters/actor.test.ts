import * as v from "valibot";
import { expect, test } from "vitest";
import { actorParts, type Design } from "../../src/monsters/actor.ts";
import { PERSON } from "../../src/rules/core/creatures/creature.ts";
import { ActorRecord, fighterFrom } from "../../src/rules/core/from-actor.ts";
import { Use } from "../../src/rules/core/magic/terms.ts";
import { RULESETS } from "../../src/rules/index.ts";

const EDITION = { format: 1, picture: (icon: string) => `${icon}.svg` };
const damage = { count: 1, sides: 6, bonus: 0 };
const venom = v.parse(Use, { when: "wound", success: [{ kind: "harmEachRound" }] });
const bite = { name: "Bite", damage, kind: "natural", skill: "brawling", ignoresArmor: false } as const;
const creature = { ...PERSON, body: "fourLegged", attacks: 2 } as const;
const HOUND: Design = {
  name: "Mire Hound",
  monster: { hitDice: 2, armorClass: 13, morale: 8, strength: 0, agility: 0, will: 0, creature },
  attacks: [{ ...bite, use: venom }, bite, { ...bite, name: "Spit", kind: "missile", skill: "throwing", range: 30 }],
  uses: [{ name: "Howl", icon: "shouting", use: v.parse(Use, { when: "action", success: [{ kind: "prone" }] }) }],
  naturalArmor: true,
  speed: 40,
};

test.each(RULESETS.map(({ rules }) => [rules.id, rules]))("a design is a whole fighter under %s", (_id, rules) => {
  const actor = v.parse(ActorRecord, { name: HOUND.name, type: "npc", ...actorParts(HOUND, EDITION) });
  const fighter = fighterFrom(rules, actor, { id: "a", disposition: "hostile", sidelined: false });
  expect(fighter).toMatchObject({ creature, speed: 40 });
  expect(fighter.items.weapon.map(({ range }) => range)).toEqual([0, 0, 30]);
  expect(fighter.items.armor).toMatchObject([{ natural: true, equipped: true }]);
  expect(fighter.items.skill.map(({ key }) => key)).toEqual(["brawling", "throwing", "athletics"]);
  expect(fighter.powers.map(({ name, use }) => [name, use.when])).toEqual([
    ["Bite", "wound"],
    ["Howl", "action"],
  ]);
});

test("ids suit Foundry, tell namesakes apart, and stay when another item goes", () => {
  const ids = (design: Design) => actorParts(design, EDITION).items.map(({ _id }) => _id);
  expect(new Set(ids(HOUND)).size).toBe(8);
  for (const id of ids(HOUND)) expect(id).toMatch(/^[a-zA-Z0-9]{16}$/);
  const bare = ids({ ...HOUND, monster: { ...HOUND.monster, armorClass: 10 } });
  expect(bare).toEqual(ids(HOUND).toSpliced(3, 1));
});
