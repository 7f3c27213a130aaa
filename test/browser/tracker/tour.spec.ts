import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { inShortRun, RULESETS } from "../play.ts";

const KEY = "blow-by-blow.first-fight";
const cast = [{ from: "Shieldmaiden" }, { from: "Bandit" }];

/** Goes through the tour by keyboard. Each step must point at something that is on the screen at that moment. */
async function follow({ page }) {
  const tour = page.getByRole("dialog", { name: "Your first fight" });
  await expect(tour).toBeVisible();
  const steps = await page.evaluate(
    (key) => game.tours.get(key).config.steps.map((step) => ({ ...step, title: game.i18n.localize(step.title) })),
    KEY,
  );
  expect(steps.length).toBeGreaterThan(5);
  for (const { title, selector } of steps) {
    await expect(tour.getByRole("heading")).toHaveText(title);
    await expect(page.locator(selector).first(), title).toBeInViewport({ ratio: 0.95 });
    await page.keyboard.press("Enter");
  }
  await expect(tour).toBeHidden();
}

for (const [index, ruleset] of RULESETS.entries()) {
  const generation = GENERATIONS[index % 2];
  test(
    `${ruleset}: the welcome's tour sets up the sample fight and shows it, on v${generation}`,
    inShortRun(index === 0),
    async ({ open }) => {
      const table = await open({ ruleset, generation, settings: { "blow-by-blow.welcomed": false } });
      const gm = await table.sit(GM, { untouched: true, viewport: { width: 1366, height: 768 } });
      await gm.page.locator("#chat").getByRole("button", { name: "Take the tour" }).click();
      await follow(gm);
      await gm.begin();
      await expect(gm.tracker).toContainText("Round 1");
    },
  );
}

test("from the list of tours it shows a running fight, and changes nothing", { tag: "@all" }, async ({ open }) => {
  const table = await open({ cast, settings: { "blow-by-blow.pace": "manual" } });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.begin();
  await expect(gm.prompt.root).toBeVisible();
  await gm.close(gm.tracker);
  const before = JSON.stringify(table.world);
  await gm.tab("Settings");
  await gm.page.getByRole("button", { name: "Tour: Your first fight" }).click();
  await follow(gm);
  expect(JSON.stringify(table.world)).toBe(before);
  expect(await player.page.evaluate((key) => game.tours.get(key), KEY)).toBeUndefined();
});

test("a tour that fails to load stops nothing", { tag: "@all" }, async ({ open }) => {
  const table = await open({ cast });
  const problems = table.expectProblems();
  const withoutTour = async (route) => {
    const response = await route.fetch();
    await ((await response.text()).includes("BBB.tour.title") ? route.abort() : route.fulfill({ response }));
  };
  const gm = await table.sit(GM, { before: (page) => page.route(/code\/welcome-/, withoutTour) });
  await expect.poll(() => problems.join()).toContain("could not register its tour");
  await gm.begin();
  await gm.prompt.press("Seal all");
  await expect(gm.cards.first()).toBeVisible();
  await expect(gm.page.locator("#notifications li")).toHaveCount(0);
});
