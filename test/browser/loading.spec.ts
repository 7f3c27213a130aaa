import { gzipSync } from "node:zlib";
import { expect, GM, test } from "./fixtures.ts";
import { playAlong, RULESETS } from "./play.ts";

const cast = [{ from: "Shieldmaiden", player: "Player 1" }, { from: "Bandit" }];

/** The name of a method that only the referee has. */
const REFEREE_ONLY = "sayFarewell";

test("a GM fetches the referee", async ({ open }) => {
  const sources = [];
  const before = (page) =>
    page.on(
      "response",
      (response) => /\/systems\/.*\.m?js$/.test(response.url()) && sources.push(response.text().catch(() => "")),
    );
  await (await open({ cast })).sit(GM, { before });
  await expect.poll(async () => (await Promise.all(sources)).join().includes(REFEREE_ONLY)).toBe(true);
});

for (const ruleset of RULESETS) {
  test(`${ruleset}: a player loads at most 145 kB of script up to their first prompt`, async ({ open }) => {
    const scripts = [];
    const before = (page) =>
      page.on("response", (response) => /\/systems\/.*\.m?js$/.test(response.url()) && scripts.push(response));
    const table = await open({ ruleset, cast });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1", { before })];
    await gm.seed(1);
    await gm.begin();
    await playAlong([gm], () => player.prompt.root.isVisible());
    const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await script.body()).length));
    const bytes = sizes.reduce((total, size) => total + size);
    console.log(`${ruleset}: ${(bytes / 1000).toFixed(0)} kB`);
    expect(bytes).toBeLessThanOrEqual(145_000);
    const fetched = RULESETS.filter((id) => scripts.some((script) => script.url().includes(`/${id}-`)));
    expect(fetched).toEqual([ruleset]);
    const sources = await Promise.all(scripts.map((script) => script.text()));
    expect(sources.filter((source) => source.includes(REFEREE_ONLY))).toEqual([]);
  });
}

test("the game can be ready before its ruleset has arrived", async ({ open }) => {
  let arrive;
  const held = new Promise((resolve) => (arrive = resolve));
  const before = (page) => page.route(/code\/clash-/, (route) => held.then(() => route.continue()));
  const table = await open({ cast });
  const gm = await table.sit(GM, { before });
  const player = await table.sit("Player 1");
  await gm.page.evaluate(() => {
    void game.combat.startCombat();
    void game.actors.getName("Shieldmaiden").sheet.render({ force: true });
  });
  await player.page.evaluate(() =>
    game.actors
      .getName("Shieldmaiden")
      .update({ "system.clash.wounds": 1 })
      .then(() => {}),
  );
  arrive();
  await expect(gm.page.locator(".bbb-actor")).toContainText("wound");
  await expect(player.prompt.button("Seal the card")).toBeVisible();
});
