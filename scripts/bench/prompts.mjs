import { readFileSync } from "node:fs";
import { join } from "node:path";
import { seeded } from "../../src/rules/core/seeded.ts";
import { byTemperament, playOut } from "../../src/rules/core/simulate.ts";
import { getPath } from "../../table/shared/json.ts";
import { ROOT } from "../prepare.mjs";

const strings = JSON.parse(readFileSync(join(ROOT, "lang/en.json"), "utf8"));
const localize = (key) => getPath(strings, key) ?? key;

// A view needs nothing of Foundry but its strings.
Object.assign(globalThis, {
  foundry: { utils: { randomID: () => "bench" } },
  game: {
    i18n: {
      lang: "en",
      localize,
      has: (key) => localize(key) !== key,
      format: (key, data) => localize(key).replace(/\{(\w+)\}/g, (_match, name) => data[name]),
    },
  },
});
const { loadView, MANIFESTS, viewOf } = await import("../../src/foundry/rulesets/index.ts");
for (const manifest of MANIFESTS) await loadView(manifest);
const { Ask } = await import("../../src/foundry/views/ask.ts");

const REPEATS = 5;

/** Builds every prompt of some fights, words and odds and all. Returns the milliseconds of each, as the best of a few tries. */
export function promptTimes(rules, newScene, fights) {
  const [view, random, times] = [viewOf(rules.id), seeded(1), []];
  const choose = byTemperament(rules, random);
  const timed = (scene, prompt) => {
    const setting = {
      scene,
      gm: true,
      visible: () => true,
      exact: () => true,
      name: (id) => id,
      item: (_id, item) => item,
      skill: (_id, key) => key,
      bodyPlan: () => "humanoid",
    };
    const tries = Array.from({ length: REPEATS }, () => {
      const started = performance.now();
      view.prompt(setting, prompt, new Ask({}));
      return performance.now() - started;
    });
    times.push(Math.min(...tries));
    return choose(scene, prompt);
  };
  for (let fight = 0; fight < fights; fight++) playOut(rules, newScene(), timed, random);
  return times;
}
