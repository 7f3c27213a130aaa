import { expect, GM, test } from "./fixtures.ts";
import { isOver, playAlong, RULESETS } from "./play.ts";
import { skirmish, stepRecorder } from "./steps.ts";

for (const ruleset of RULESETS) {
  test(
    `${ruleset}: a step among ten fighters repeats no write, sends under 25 kB, and does not grow the Combat`,
    { tag: "@all" },
    async ({ open }) => {
      const { steps, onChange } = stepRecorder();
      const gm = await (await open({ ruleset, cast: skirmish(6), onChange })).sit(GM);
      await gm.seed(1);
      await gm.begin();
      await expect(gm.prompt.root).toBeVisible();
      await playAlong([gm], async () => steps.at(-1).round > 2 || isOver(gm));
      expect(steps.length).toBeGreaterThan(10);
      for (const { writes, bytes } of steps) {
        expect(writes.filter((write, index) => writes.indexOf(write) !== index)).toEqual(["update world Combat"]);
        expect(bytes).toBeLessThan(25_000);
      }
      const largest = (round: number) =>
        Math.max(...steps.filter((step) => step.round === round).map(({ combatBytes }) => combatBytes));
      expect(largest(steps.at(-1).round)).toBeLessThan(largest(1) * 1.5);
    },
  );
}
