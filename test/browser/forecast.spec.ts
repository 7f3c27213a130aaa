import { expect, GM, test } from "./fixtures.ts";
import { inShortRun, RULESETS, tool } from "./play.ts";

const PC = "Shieldmaiden";
const cast = [{ from: PC, player: "Player 1" }, { from: "Bandit" }];

const marginsIn = async (window) =>
  (await window.locator(".bbb-side-friendly small").allInnerTexts()).map((text) => Number(text.slice(1)));

test("the forecast is the GM's alone, stops at ±2 points, can be refined and cancelled, and writes nothing", async ({
  open,
}) => {
  const table = await open({ cast });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  const [window, workers] = [gm.page.locator("#bbb-forecast"), []];
  gm.page.on("worker", (worker) => workers.push(worker));
  await expect(player.tracker.getByRole("button", { name: "Forecast" })).toHaveCount(0);

  let before = JSON.stringify(table.world);
  await tool(gm, "Forecast");
  await expect(window.locator(".bbb-even")).toHaveText(Array(4).fill(/even.*Bandit|Bandit.*even/), { timeout: 60_000 });
  await expect(window.getByRole("region")).toHaveText(
    RULESETS.map((id) => new RegExp(`${id}.*Party.*±.*Foes.*${PC}.*Half are over`, "is")),
  );
  expect((await marginsIn(window)).filter((margin) => margin > 2 || margin < 1.2)).toEqual([]);
  expect(workers.length).toBeGreaterThanOrEqual(4);
  await expect.poll(() => gm.page.workers().length).toBe(0);

  await window.getByRole("button", { name: "Refine to ±1" }).click();
  await window.getByRole("button", { name: "Refine to ±0.5" }).click({ timeout: 60_000 });
  await window.getByRole("button", { name: "Cancel" }).click();
  await expect(window.getByRole("progressbar")).toBeHidden();
  const margins = await marginsIn(window);
  expect([Math.max(...margins) <= 1, Math.max(...margins) > 0.5]).toEqual([true, true]);
  expect(JSON.stringify(table.world)).toBe(before);

  await gm.close(window);
  await gm.begin();
  await player.prompt.press("Surrender", "Seal the card");
  await expect(gm.combatant(PC)).toContainText("Sealed");
  before = JSON.stringify(table.world);
  await tool(gm, "Forecast");
  await expect(window.getByRole("button", { name: "Refine to ±1" })).toBeVisible({ timeout: 60_000 });
  await expect(window.getByRole("region")).toHaveCount(1);
  const chance = Number.parseFloat(await window.locator(".bbb-side-friendly b").innerText());
  expect(chance, "the sealed surrender is not seen").toBeGreaterThan(10);
  expect(JSON.stringify(table.world)).toBe(before);
});

const HOSTS = {
  "has eight cores": (page) =>
    page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 8 })),
  "forbids workers": (page) =>
    page.addInitScript(() => {
      window.Worker = function refuse() {
        throw new DOMException("Another origin", "SecurityError");
      };
    }),
  "serves a worker that fails": (page) =>
    page.context().route(/code\/worker-/, (route) => route.fulfill({ contentType: "text/javascript", body: "(" })),
};

for (const [host, before] of Object.entries(HOSTS))
  test(
    `a seed gives the same figures where the host ${host}`,
    inShortRun(host === "forbids workers"),
    async ({ open }) => {
      const table = await open({ cast });
      const forecastBy = async (joining) => {
        const { page } = await table.sit(GM, joining);
        return page.evaluate(() => game.system.api.forecast(game.combat, { fights: 730, seed: 5 }));
      };
      const usual = await forecastBy({});
      expect(usual.fights).toBe(730);
      expect(await forecastBy({ before })).toEqual(usual);
    },
  );
