import * as v from "valibot";
import { actorParts } from "../../src/monsters/actor.ts";
import { PERSON } from "../../src/rules/core/creatures/creature.ts";
import { ActorRecord } from "../../src/rules/core/from-actor.ts";

/** Monsters for the tests of each ruleset's conversion. */

export const PLAIN = { hitDice: 2, armorClass: 12, morale: 8, strength: 0, agility: 0, will: 0, creature: PERSON };

export const bite = (count = 1, sides = 6, bonus = 0, more = {}) => ({
  name: "Bite",
  damage: { count, sides, bonus },
  kind: "natural",
  skill: "brawling",
  ignoresArmor: false,
  ...more,
});

export function monster(figures, attack = bite(), naturalArmor = true) {
  const design = { name: "Thing", monster: { ...PLAIN, ...figures }, attacks: [attack], naturalArmor, speed: 30 };
  return v.parse(ActorRecord, { name: "Thing", type: "npc", ...actorParts(design, { format: 1, picture: String }) });
}
