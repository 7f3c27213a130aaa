import { expect, test } from "../../browser/fixtures.ts";
import { Tally } from "../tally.ts";
import { FAULTS } from "./faults.ts";
import { Sitting } from "./sitting.ts";

/**
 * The seed fixes the casts, faults, moves and dice, but not which of two racing messages arrives first, so a fight may
 * take another course when it is played again. A finding lists the faults that led to it.
 */
const SEED = Number(process.env.SOAK_SEED ?? 0);
const STEPS = Number(process.env.SOAK_STEPS ?? 2000);
const MOST_STEPS_A_FIGHT = 100;
const TABLES_AT_ONCE = 2;

const LOTS = Object.entries(FAULTS).flatMap(([name, [weight]]) => Array(weight).fill(name));

async function playFight(open, seed) {
  const sitting = new Sitting(seed);
  const { ledger, trail } = sitting;
  const isOn = () => !sitting.isOver && ledger.findings.length === 0 && ledger.steps < MOST_STEPS_A_FIGHT;
  await sitting.open(open);
  while (isOn()) {
    await sitting.playOn();
    if (!isOn() || sitting.random(8) > 0) continue;
    trail.push(sitting.pick(LOTS));
    await FAULTS[trail.at(-1)][1](sitting);
    await sitting.check();
  }
  if (ledger.findings.length === 0) await sitting.check();
  for (const problem of sitting.table.problems.splice(0)) ledger.find("lost", problem);
  await sitting.close();
  console.log(`Seed ${seed}, ${sitting.ruleset}: ${ledger.steps} steps`);
  const findings = ledger.findings.slice(0, 1);
  for (const { kind, text } of findings)
    console.log(`${kind}, in ${sitting.ruleset} with seed ${seed}, after ${trail.join(", ")}: ${text}`);
  return { steps: ledger.steps, faults: trail.length, findings };
}

test("fights played at random on the built system, with faults, keep their promises", async ({ open }) => {
  const tally = new Tally();
  let seed = SEED;
  const playFights = async () => {
    while (tally.steps < STEPS && tally.findings.length < 10) tally.add(await playFight(open, seed++));
  };
  await Promise.all(Array.from({ length: TABLES_AT_ONCE }, playFights));
  console.log(`Seeds ${SEED} to ${seed - 1}:\n${tally.toString()}`);
  expect(tally.findings).toEqual([]);
});
