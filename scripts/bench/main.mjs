// Measures what docs/performance.md reports. Run it on an idle machine; name parts to run only those.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { join } from "node:path";
import { readBestiary, readSide } from "../../src/cli/bestiary.ts";
import { sceneOf } from "../../src/cli/forecast.ts";
import { readPaste } from "../../src/monsters/reading/paste.ts";
import { PASTE_LIMITS } from "../../src/monsters/reading/stat-line.ts";
import { FIGHTS } from "../../src/rules/core/forecast.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { filled, HOSTILE } from "../../test/monsters/hostile.ts";
import { LINES } from "../../test/monsters/lines.ts";
import { ROOT } from "../prepare.mjs";
import { forecastInBrowser } from "./forecast.mjs";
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

/** The seconds that the forecast command of a checkout takes on one core, from its start to its exit. It needs Linux's taskset. */
function commandSeconds(root, ruleset, sides, fights) {
  const args = ["forecast", "--ruleset", ruleset, "--seed", "1", "--fights", String(fights)];
  const started = performance.now();
  execFileSync("taskset", [
    "-c",
    "0",
    process.execPath,
    join(root, "dist/cli.mjs"),
    ...args,
    ...sides.flatMap((side) => ["--side", side]),
  ]);
  return (performance.now() - started) / 1000;
}

const DUELS = 200_000;

const PARTS = {
  duels() {
    const peer = peerDuel();
    const laps = [1, 2, 3].map(() => [
      DUELS / commandSeconds(ROOT, "clash", ["Bandit", "Bandit"], DUELS),
      perSecond(peer),
    ]);
    const [ours, theirs] = [0, 1].map((who) => median(laps.map((lap) => lap[who])));
    console.log(
      `Clash duels a second: ${ours.toFixed(0)}; boardgame.io: ${theirs.toFixed(0)}; ratio ${(ours / theirs).toFixed(1)}`,
    );
  },
  groups() {
    const roots = [ROOT, process.env.BENCH_AGAINST].filter(Boolean);
    for (const { rules } of RULESETS) {
      const laps = [1, 2, 3].map(() => roots.map((root) => commandSeconds(root, rules.id, GROUPS, FIGHTS)));
      const seconds = roots.map((_root, index) => median(laps.map((lap) => lap[index])).toFixed(1));
      console.log(`${rules.id}: ${FIGHTS} fights of 4 against 6 in ${seconds.join(" s, against ")} s`);
    }
  },
  async browser() {
    for (const onMap of [false, true]) {
      const laps = [await forecastInBrowser(onMap), await forecastInBrowser(onMap), await forecastInBrowser(onMap)];
      const seconds = laps.map((lap) => lap.seconds.toFixed(1)).join(", ");
      const stall = Math.max(...laps.map((lap) => lap.stall)).toFixed(0);
      console.log(
        `${onMap ? "On a map" : "All together"}: ${seconds} s; longest stall ${stall} ms; ${laps[0].fights.join(", ")}`,
      );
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
