import { expect, GM, test } from "./fixtures.ts";
import { RULESETS } from "./play.ts";

/** The text by which `setScene` is found in the minified script. */
const SET_SCENE = /presence:.present.,edge:0/;

/** Gives a function that says how often this page has built a scene since it was last asked. */
async function countBuilds(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.startPreciseCoverage", { callCount: true });
  return async () => {
    const { result } = await session.send("Profiler.takePreciseCoverage");
    let builds = 0;
    for (const { url, functions } of result.filter((script) => script.url.includes("/systems/"))) {
      const source = await (await page.request.get(url)).text();
      const at = source.search(SET_SCENE);
      const around = functions
        .map(({ ranges }) => ranges[0])
        .filter((range) => range.startOffset < at && at < range.endOffset);
      builds += around.find((range) => range.endOffset - range.startOffset < 2000)?.count ?? 0;
    }
    return builds;
  };
}

for (const ruleset of RULESETS) {
  test(
    `${ruleset}: an answer builds the scene at most three times in the GM's tab, and a token that bears on no fight never`,
    { tag: "@all" },
    async ({ open }) => {
      const cast = [{ from: "Shieldmaiden", player: "Player 1" }, { from: "Bandit" }, { from: "Wolf" }];
      const prepare = ({ combats }) => combats[0].combatants.pop();
      const table = await open({ ruleset, cast, prepare, settings: { "blow-by-blow.pace": "manual" } });
      let builds;
      const gm = await table.sit(GM, { before: async (page) => (builds = await countBuilds(page)) });
      const player = await table.sit("Player 1");
      await gm.seed(1);
      await gm.begin();
      const settled = async () => {
        await gm.page.waitForTimeout(500);
        await expect.poll(async () => (await gm.stored()).pending).toBeNull();
      };
      const counts = [];
      await settled();
      for (let answers = 0; answers < 8; answers++) {
        await builds();
        const before = (await gm.stored()).grants;
        const likely = "#bbb-prompt .bbb-primary:enabled";
        const seat = (await player.page.locator(likely).count()) > 0 ? player : gm;
        await seat.page.locator(likely).or(seat.tracker.locator("[data-action=nextStep]")).last().click();
        await expect.poll(async () => (await gm.stored()).grants).toBeGreaterThan(before);
        await settled();
        counts.push(await builds());
        if ((await gm.stored()).fight.stage === "over") break;
      }
      console.log(`${ruleset}: ${counts.join(", ")} builds`);
      expect(Math.max(...counts)).toBeGreaterThan(0);
      expect(Math.max(...counts)).toBeLessThanOrEqual(3);

      await gm.page.evaluate(async () => {
        await canvas.scene.tokens.getName("Wolf").update({ x: 700, name: "Stray", hidden: true });
        await canvas.scene.tokens.getName("Bandit").update({ rotation: 90 });
      });
      await settled();
      expect(await builds()).toBe(0);
    },
  );
}
