import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { importText } from "../../src/cli/stat-lines.ts";
import { ActorRecord } from "../../src/rules/core/from-actor.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { actorNamed, chanceOf, several } from "../rules/compendium.ts";

const HEROES = ["Master Swordsman", "Shieldmaiden", "Ranger", "Reaver"].map((name) => actorNamed(name));

/** An armed person, whose size the importer does not guess from their Hit Dice. */
function brute(hitDice) {
  const { monsters } = importText("a test", `Brute: AC 7, HD ${hitDice}, Att 1 × club (1d6), ML 8`);
  return v.parse(ActorRecord, monsters[0].entry.actor);
}

describe.each(RULESETS.map(({ rules }) => [rules.id, rules]))("in %s", (_id, rules) => {
  test("the Dragon routs eight Peasants", () => {
    expect(chanceOf(rules, [[actorNamed("Dragon")], several(8, "Peasant")], 100)).toBeGreaterThanOrEqual(0.95);
  });

  test("the Dragon beats four heroes from 30% to 70% of the time", () => {
    expect(Math.abs(chanceOf(rules, [[actorNamed("Dragon")], HEROES], 150) - 0.5)).toBeLessThan(0.2);
  });

  test.each([
    [2, 1],
    [4, 2],
    [8, 4],
    [12, 8],
    [16, 12],
  ])("an imported monster of %i Hit Dice beats one of %i, when nothing else differs", (more, fewer) => {
    expect(chanceOf(rules, [[brute(more)], [brute(fewer)]], 200)).toBeGreaterThan(0.55);
  });
});
