import { expect, test } from "vitest";
import { playsItself } from "../../src/foundry/fight/suggestion.ts";
import { sceneOf } from "../../src/cli/forecast.ts";
import { runWith } from "../../src/rules/core/dice.ts";
import { openGmQuestion } from "../../src/rules/core/ending.ts";
import { openPrompts, promptId, step } from "../../src/rules/core/engine.ts";
import { seeded } from "../../src/rules/core/seeded.ts";
import { byTemperament, diceFrom } from "../../src/rules/core/simulate.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { FOES, HEROES } from "../browser/tracker/skirmish.ts";
import { actorNamed, several } from "../rules/compendium.ts";

const SIDES = [HEROES.map((name) => actorNamed(name)), FOES.flatMap(({ from, tokens = 1 }) => several(tokens, from))];

/** Plays a fight on a map by the likely answers, and lists what the GM is asked, apart from deaths and injuries. */
function askedOfGm(rules, seed, { autopilot = true, held = false } = {}) {
  const [scene, random] = [sceneOf(rules, SIDES, [5, 15, 40][seed % 3]), seeded(seed)];
  const cast = new Map(
    Object.values(scene.fighters).map(({ id, pc }) => [
      id,
      { actor: { type: pc ? "character" : "npc", system: { autopilot } } },
    ]),
  );
  const choose = byTemperament(rules, random);
  const take = (input) => expect(runWith(step(rules, scene, input), diceFrom(random))).toBeNull();
  const asked = [];
  take({ type: "begin" });
  while (scene.fight.stage === "running") {
    const question = openGmQuestion(rules, scene);
    if (question) {
      if (question.kind === "ending") asked.push(question.kind);
      take({
        type: "common",
        ruling:
          question.kind === "death" ? { type: "death", fighter: question.fighter, confirmed: true } : { type: "end" },
      });
      continue;
    }
    const prompts = openPrompts(rules, scene);
    const fight = { rules, scene, cast, stored: { held }, prompts: prompts.map((prompt) => ({ prompt })) };
    const unsealed = prompts.find(({ sealed }) => !sealed);
    for (const prompt of unsealed ? [unsealed] : prompts) {
      const isPlayers = prompt.to === "owner" && scene.fighters[prompt.fighter].pc;
      if (!isPlayers && !playsItself(fight, { prompt }) && !["limb", "injury"].includes(prompt.kind))
        asked.push(prompt.kind);
    }
    if (unsealed) take({ type: "answer", prompt: promptId(scene, unsealed), answer: choose(scene, unsealed) });
    else if (prompts.length === 0) take({ type: "proceed" });
    else
      take({
        type: "reveal",
        answers: Object.fromEntries(prompts.map((prompt) => [promptId(scene, prompt), choose(scene, prompt)])),
      });
  }
  return asked;
}

const SEEDS = Array.from({ length: 30 }, (_, seed) => seed + 1);

test.each(RULESETS.map(({ rules }) => [rules.id, rules]))(
  "%s: with the foes playing themselves, the GM is asked only to end the fight",
  (_id, rules) => {
    expect(SEEDS.map((seed) => askedOfGm(rules, seed))).toEqual(SEEDS.map(() => ["ending"]));
  },
);

test("whether broken foes run is the GM's to say if the GM plays them, or has just undone it", () => {
  const { rules } = RULESETS.find((each) => each.rules.id === "clash");
  for (const options of [{ autopilot: false }, { held: true }])
    expect(SEEDS.slice(0, 5).flatMap((seed) => askedOfGm(rules, seed, options))).toContain("broken");
});
