// Takes the README's pictures on the practice table. With a folder as its argument, it puts every screen there too.
import { chromium } from "@playwright/test";
import { join } from "node:path";
import { openTable } from "../table/server/server.ts";
import { GM, setUpWorld, userIdFor } from "../table/server/setup.ts";
import { Seat } from "../test/browser/seat.ts";
import { ensureBrowser } from "./browser.mjs";
import { ensureBuilt, ROOT } from "./prepare.mjs";

const [everything] = process.argv.slice(2);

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
    if (everything) await subject.screenshot({ path: join(everything, `${name}-${theme}.png`) });
  };

  const [gm, one, two] = [await sit(GM), await sit("Player 1"), await sit("Player 2")];
  await snap("welcome", gm.page);
  await gm.page.getByRole("button", { name: "Set up a sample fight" }).click();
  await gm.combatant("Bandit Archer").waitFor();
  await snap("muster", gm.page, "light");
  if (everything || theme === "light") {
    await gm.tracker.getByRole("button", { name: "Forecast" }).click();
    const forecast = gm.page.locator("#bbb-forecast");
    await forecast.getByText("10,000 fights").nth(3).waitFor({ timeout: 300_000 });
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
  await snap("declaring", gm.page);
  await snap("choosing", two.page);
  await gm.dice(5, 3, 2, 6, 1, [6, 4, 2, 2], [4, 3, 1], [3, 2], [6, 5, 2, 1], 2, [3, 2]);
  await gm.prompt.press("Seal all");
  await two.prompt.press("Seal the card");
  await two.prompt.button("Block").waitFor();
  await snap("defence", two.prompt.root);
  await snap("fight", two.page, "dark");
  await gm.ruleOn("Bandit", "Contest");
  await snap("ruling", gm.page);
  await gm.close(gm.deed.root);

  const sheet = await two.sheet("Shieldmaiden");
  await snap("character", sheet, "light");
  await sheet.getByRole("button", { name: "Notes" }).click();
  await snap("notes", sheet);
  await snap("npc", await gm.sheet("Bandit"));
  const items = {
    Longsword: "Weapons",
    Chainmail: "Armour",
    Buckler: "Armour",
    Swords: "Skills",
    "Mend flesh": "Spells",
    "Healing draught": "Spells",
  };
  for (const [name, pack] of Object.entries(items)) {
    await gm.page.evaluate(async (wanted) => {
      const documents = await Promise.all(game.packs.contents.map((each) => each.getDocuments()));
      await (
        await Item.create(
          documents
            .flat()
            .find((each) => each.name === wanted)
            .toObject(),
        )
      ).sheet.render({ force: true });
    }, name);
    await snap(`item-${pack}-${name}`, gm.page.locator(".bbb-item").last());
  }
  await Promise.all([gm, one, two].map(({ page }) => page.close()));
  await table.close();
}

ensureBuilt();
const browser = await chromium.launch({ executablePath: ensureBrowser() });
for (const theme of ["light", "dark"]) await shoot(browser, theme);
await browser.close();
