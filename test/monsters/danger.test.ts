import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { importText } from "../../src/cli/stat-lines.ts";
import { ActorRecord } from "../../src/rules/core/from-actor.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { actorNamed, chanceOf, several } from "../rules/compendium.ts";
import { monster } from "../rules/monsters.ts";

const HEROES = ["Master Swordsman", "Shieldmaiden", "Ranger", "Reaver"].map((name) => actorNamed(name));

/** An armed person, whose size the importer does not guess from their Hit Dice. */
function brute(hitDice) {
  const { monsters } = importText("a test", `Brute: AC 7, HD ${hitDice}, Att 1 × club (1d6), ML 8`);
  return v.parse(ActorRecord, monsters[0].entry.actor);
}

/** By ruleset: the least share that each step up in Hit Dice must win, and how many fights show it. */
const STEPS_UP = {
  clash: { fights: 250, least: [0.58, 0.58, 0.58, 0.58, 0.58] },
  maim: { fights: 100, least: [0.62, 0.62, 0.62, 0.62, 0.62] },
  margin: { fights: 150, least: [0.7, 0.7, 0.7, 0.55, 0.55] },
  bout: { fights: 100, least: [0.62, 0.62, 0.62, 0.62, 0.62] },
};
const HIT_DICE = [1, 2, 4, 8, 12, 16];
const PAIRS = HIT_DICE.slice(1).map((more, step) => [more, HIT_DICE[step], step]);

describe.each(RULESETS.map(({ rules }) => [rules.id, rules]))("in %s", (id, rules) => {
  test("the Dragon routs eight Peasants", () => {
    expect(chanceOf(rules, [[actorNamed("Dragon")], several(8, "Peasant")], 200)).toBeGreaterThanOrEqual(0.95);
  });

  test("the Dragon beats four heroes from 30% to 70% of the time", () => {
    expect(Math.abs(chanceOf(rules, [[actorNamed("Dragon")], HEROES], 200) - 0.5)).toBeLessThan(0.2);
  });

  test.each(PAIRS)("a beast of %i Hit Dice beats one of %i, when nothing else differs", (more, fewer, step) => {
    const sides = [more, fewer].map((hitDice) => [monster({ hitDice })]);
    expect(chanceOf(rules, sides, STEPS_UP[id].fights)).toBeGreaterThan(STEPS_UP[id].least[step]);
  });

  test.each(PAIRS)("an imported monster of %i Hit Dice beats one of %i, when nothing else differs", (more, fewer) => {
    expect(chanceOf(rules, [[brute(more)], [brute(fewer)]], 200)).toBeGreaterThan(0.55);
  });
});
