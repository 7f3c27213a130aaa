import { expect, test } from "vitest";
import { playAnyBatch } from "../../../src/rules/any-batch.ts";
import { clash } from "../../../src/rules/clash/index.ts";
import { Crew } from "../../../src/rules/core/crew.ts";
import { Forecast } from "../../../src/rules/core/forecast.ts";
import { muster, npc, pc } from "../clash/cast.ts";

const trial = { ruleset: "clash", scene: muster([pc("a"), pc("b"), npc("x"), npc("y"), npc("z")]).scene, seed: 5 };

/** Its players are of different speeds, so their batches come back out of order. */
function crewOf(cores, play = playAnyBatch) {
  const players = [];
  const crew = new Crew(cores, () => {
    const delay = (players.length * 7) % 5;
    const player = {
      closed: false,
      play: (batch) => new Promise((resolve) => setTimeout(resolve, delay, batch)).then(play),
      close: () => (player.closed = true),
    };
    players.push(player);
    return player;
  });
  return { crew, players };
}

test.each([1, 2, 3, 8])("on %i cores, a seed gives the figures that it gives in one loop", async (cores) => {
  const { crew, players } = crewOf(cores);
  const tally = await crew.run(trial, { fights: 10_000, margin: 0.04 });
  const alone = new Forecast(clash, trial.scene, trial.seed);
  while (alone.fights % 100 !== 0 || alone.outlook.sides.some(({ margin }) => margin > 0.04)) alone.playOne();
  expect(tally).toEqual(alone.tally);
  expect(players).toHaveLength(cores);
});

test("a forecast that is refined has the figures of one that was asked for so much at the start", async () => {
  const { crew } = crewOf(2);
  const rough = await crew.run(trial, { fights: 230, margin: 0 });
  expect(rough.fights).toBe(230);
  expect(await crew.run(trial, { fights: 500, margin: 0 }, rough)).toEqual(
    await crew.run(trial, { fights: 500, margin: 0 }),
  );
});

test("dismissing a crew ends its run and closes its players, even if they never answer", async () => {
  const { crew, players } = crewOf(2, () => new Promise(() => {}));
  const run = crew.run(trial, { fights: 1000, margin: 0 });
  await expect.poll(() => players.length).toBe(2);
  crew.dismiss();
  expect((await run).fights).toBe(0);
  expect(players.map(({ closed }) => closed)).toEqual([true, true]);
});

test("a player's failure fails the run", async () => {
  const { crew } = crewOf(2, () => Promise.reject(new Error("out of memory")));
  await expect(crew.run(trial, { fights: 1000, margin: 0 })).rejects.toThrow("out of memory");
});
