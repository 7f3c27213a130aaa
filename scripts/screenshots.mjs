// Takes the README's pictures on the practice table.
import { chromium } from "@playwright/test";
import { join } from "node:path";
import { openTable } from "../table/server/server.ts";
import { GM, setUpWorld, userIdFor } from "../table/server/setup.ts";
import { Seat } from "../test/browser/seat.ts";
import { ensureBrowser } from "./browser.mjs";
import { ensureBuilt, ROOT } from "./prepare.mjs";

async function shoot(browser, theme) {
  const table = await openTable({
    systemDir: join(ROOT, "dist/system"),
    publicDir: join(ROOT, "dist/table"),
    generation: 14,
    port: 0,
    world: (packs) =>
      setUpWorld(packs, { players: ["Player 1", "Player 2"], settings: { "blow-by-blow.pace": "instant" } }),
  });
  const sit = async (name) => {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, colorScheme: theme });
    await page.goto(`${table.url}game?user=${userIdFor(name)}`);
    return new Seat(page, { untouched: true }).ready();
  };
  const snap = async (name, subject, readmeTheme) => {
    await subject.waitFor?.();
    await new Promise((resolve) => setTimeout(resolve, 400));
    if (readmeTheme === theme) await subject.screenshot({ path: join(ROOT, `docs/images/${name}.png`) });
  };

  const [gm, one, two] = [await sit(GM), await sit("Player 1"), await sit("Player 2")];
  await gm.page.getByRole("button", { name: "Set up a sample fight" }).click();
  await gm.combatant("Bandit Archer").waitFor();
  await snap("muster", gm.page, "light");
  if (theme === "light") {
    await gm.tracker.getByRole("button", { name: "Forecast" }).click();
    const forecast = gm.page.locator("#bbb-forecast");
    await forecast.locator(".bbb-even:not(:has(span))").nth(3).waitFor({ timeout: 300_000 });
    await snap("forecast", forecast, "light");
    await gm.close(forecast);
  }
  await gm.begin();
  await one.prompt.press("Stunt", "Bind");
  await one.prompt.set({ Target: "Hammer Knight" });
  await snap("prompt", one.prompt.root, "light");
  await one.prompt.press("Seal the card");
  await (await gm.prompt.row("Bandit Archer")).set({ Target: "Shieldmaiden" });
  await (await gm.prompt.row("Hammer Knight")).set({ Target: "Master Swordsman" });
  await (await gm.prompt.row("Bandit")).set({ Target: "Master Swordsman" });
  await gm.dice(5, 3, 2, 6, 1, [6, 4, 2, 2], [4, 3, 1], [3, 2], [6, 5, 2, 1], 2, [3, 2]);
  await gm.prompt.press("Seal all");
  await two.prompt.press("Seal the card");
  await two.prompt.button("Block").waitFor();
  await two.page.locator(".bbb-reveal").waitFor({ state: "detached" });
  await snap("fight", two.page, "dark");

  const sheet = await two.sheet("Shieldmaiden");
  await snap("character", sheet, "light");
  await Promise.all([gm, one, two].map(({ page }) => page.close()));
  await table.close();
}

ensureBuilt();
const browser = await chromium.launch({ executablePath: ensureBrowser() });
for (const theme of ["light", "dark"]) await shoot(browser, theme);
await browser.close();
