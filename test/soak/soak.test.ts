import { expect, test } from "vitest";
import { playEvening } from "./evening.ts";
import { Tally } from "./tally.ts";

test("a short soak of all four rulesets finds nothing wrong", async () => {
  const tally = new Tally();
  let resumed = 0;
  for (let seed = 0; tally.steps < 1500; seed++) {
    const evening = await playEvening(seed);
    tally.add(evening);
    resumed += evening.resumed;
  }
  expect(tally.findings).toEqual([]);
  expect(tally.faults).toBeGreaterThan(300);
  expect(resumed, "steps that waited for dice rolled by hand").toBeGreaterThan(50);
});

test("a seed plays the same fight to the last write, and another seed does not", async () => {
  const [first, again, other] = [await playEvening(6), await playEvening(6), await playEvening(10)];
  expect(again).toEqual(first);
  expect(other.digest).not.toBe(first.digest);
});
