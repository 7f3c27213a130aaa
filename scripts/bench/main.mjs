// Measures what docs/performance.md reports. Run it on an idle machine; name parts to run only those.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { join } from "node:path";
import { readBestiary, readSide } from "../../src/cli/bestiary.ts";
import { sceneOf } from "../../src/cli/forecast.ts";
import { readPaste } from "../../src/monsters/reading/paste.ts";
import { PASTE_LIMITS } from "../../src/monsters/reading/stat-line.ts";
import { FIGHTS, Forecast } from "../../src/rules/core/forecast.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { filled, HOSTILE } from "../../test/monsters/hostile.ts";
import { LINES } from "../../test/monsters/lines.ts";
import { ROOT } from "../prepare.mjs";
import { liveSteps } from "./live.mjs";
import { peerDuel } from "./peer.mjs";
import { promptTimes } from "./prompts.mjs";

const GROUPS = ["Master Swordsman, Shieldmaiden, Ranger, Knight", "4 Bandit, Bandit Archer, Hammer Knight"];

const bestiary = await readBestiary(join(ROOT, "dist/system"));
const scene = (rules, lists) =>
  sceneOf(
    rules,
    lists.map((list) => readSide(bestiary, list)),
  );
const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

function perSecond(play) {
  const lap = (milliseconds) => {
    const started = performance.now();
    let count = 0;
    for (; performance.now() - started < milliseconds; count++) play();
    return (count * 1000) / (performance.now() - started);
  };
  lap(500);
  return median([lap(700), lap(700), lap(700)]);
}

const PARTS = {
  duels() {
    const { rules } = RULESETS[0];
    const fighters = scene(rules, ["Master Swordsman", "Hammer Knight"]);
    fighters.fighters["Hammer Knight"].stats.morale = 12;
    const forecast = new Forecast(rules, fighters, 1);
    const [ours, theirs] = [perSecond(() => forecast.playOne()), perSecond(peerDuel())];
    console.log(
      `Clash duels a second: ${ours.toFixed(0)}; boardgame.io: ${theirs.toFixed(0)}; ratio ${(ours / theirs).toFixed(1)}`,
    );
  },
  groups() {
    for (const { rules } of RULESETS) {
      // A process each, as on the command line: one that has played other rulesets runs the shared code more slowly.
      const args = [
        "forecast",
        "--ruleset",
        rules.id,
        "--seed",
        "1",
        "--json",
        ...GROUPS.flatMap((side) => ["--side", side]),
      ];
      const laps = [1, 2, 3].map(
        () => JSON.parse(execFileSync(process.execPath, [join(ROOT, "dist/cli.mjs"), ...args])).seconds,
      );
      const seconds = laps.toSorted((a, b) => a - b).map((lap) => lap.toFixed(1));
      console.log(`${rules.id}: ${FIGHTS} fights of 4 against 6 in ${seconds.join(", ")} s`);
    }
  },
  prompts() {
    for (const { rules } of RULESETS) {
      promptTimes(rules, () => scene(rules, GROUPS), 5);
      const times = promptTimes(rules, () => scene(rules, GROUPS), 10);
      console.log(
        `${rules.id}: ${times.length} prompts, median ${median(times).toFixed(2)} ms, slowest ${Math.max(...times).toFixed(2)} ms`,
      );
    }
  },
  pastes() {
    const time = (text) => {
      const laps = [1, 2, 3].map(() => {
        const started = performance.now();
        readPaste(text);
        return performance.now() - started;
      });
      return Math.round(Math.min(...laps));
    };
    const page = Object.values(LINES).map((line) => `Imp\n${line}\n\n`);
    const hostile = HOSTILE.map((unit) => time(filled(unit, PASTE_LIMITS.characters)));
    console.log(
      `${PASTE_LIMITS.monsters} stat lines: ${time(page.join("").repeat(PASTE_LIMITS.monsters / page.length))} ms`,
    );
    console.log(`Hostile pastes of the greatest length: ${hostile.join(", ")} ms`);
  },
  async live() {
    for (const { rules } of RULESETS) {
      const [few, many] = [await liveSteps(rules.id, 10, 13), await liveSteps(rules.id, 100, 13)];
      const pair = (measure) => [few, many].map((steps) => median(steps.map(measure)));
      const show = ([small, large], unit) =>
        `${small.toFixed(1)} and ${large.toFixed(1)} ${unit} (×${(large / small).toFixed(1)})`;
      const largest = Math.max(...few.map(({ bytes }) => bytes)) / 1000;
      console.log(
        `${rules.id}: a step among 10 and 100: ${show(
          pair(({ ms }) => ms),
          "ms",
        )}, ${show(
          pair(({ bytes }) => bytes / 1000),
          "kB",
        )}; largest among 10: ${largest.toFixed(1)} kB`,
      );
    }
  },
};

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
const wanted = process.argv.slice(2);
for (const [name, part] of Object.entries(PARTS)) if (wanted.length === 0 || wanted.includes(name)) await part();
