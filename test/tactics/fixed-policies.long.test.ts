import { describe, expect, test } from "vitest";
import { RULESETS } from "../../src/rules/index.ts";
import { actorNamed } from "../rules/compendium.ts";
import { DUELLISTS, mirrorDuels } from "./mirror.ts";
import { POLICIES } from "./policies.ts";

describe.each(RULESETS.map(({ rules }) => [rules.id, rules]))("%s", (id, rules) => {
  test.each(DUELLISTS)("no fixed policy wins more than 55%% of the decided duels against a steady %s", (name) => {
    const results = Object.entries(POLICIES[id]).map(([policy, play]) => {
      const rough = mirrorDuels(rules, actorNamed(name), play, 300);
      return { policy, ...(rough.share < 0.42 ? rough : mirrorDuels(rules, actorNamed(name), play, 3000)) };
    });
    expect(results.filter(({ departures }) => departures > 0).length).toBeGreaterThanOrEqual(5);
    expect(results.filter(({ share }) => share > 0.55)).toEqual([]);
  });
});

test("a fixed policy does beat tactics that have been made timid", () => {
  const { rules } = RULESETS.find((each) => each.rules.id === "bout");
  const timid = POLICIES.bout["always one die"];
  const weakened = {
    ...rules,
    choose: (scene, prompt, ...rest) => {
      const steady = rules.choose(scene, prompt, ...rest);
      return timid(steady, scene, prompt).find((answer) => !rules.checkAnswer(scene, prompt, answer)) ?? steady;
    },
  };
  expect(mirrorDuels(weakened, actorNamed("Bandit"), POLICIES.bout["always half the pool"], 300).share).toBeGreaterThan(
    0.55,
  );
});
