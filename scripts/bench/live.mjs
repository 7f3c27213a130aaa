import { chromium } from "@playwright/test";
import { join } from "node:path";
import { openTable } from "../../table/server/server.ts";
import { GM, setUpWorld, userIdFor } from "../../table/server/setup.ts";
import { skirmish, stepRecorder } from "../../test/browser/steps.ts";
import { ensureBrowser } from "../browser.mjs";
import { ROOT } from "../prepare.mjs";

/** Plays a fight on the practice table by its likely answers, and returns the first `count` steps that write to the chat. */
export async function liveSteps(ruleset, fighters, count) {
  const { steps, onChange } = stepRecorder();
  const settings = { "blow-by-blow.ruleset": ruleset, "blow-by-blow.pace": "instant" };
  const table = await openTable({
    systemDir: join(ROOT, "dist/system"),
    publicDir: join(ROOT, "dist/table"),
    generation: 14,
    port: 0,
    onChange,
    world: (packs) => setUpWorld(packs, { players: [], cast: skirmish(fighters - 4), settings }),
  });
  const browser = await chromium.launch({ executablePath: ensureBrowser() });
  const page = await browser.newPage();
  await page.goto(`${table.url}game?user=${userIdFor(GM)}`);
  await page.locator("body.ready").waitFor();
  await page.evaluate(() => {
    globalThis.table.dice.seed(1);
    const press = () => [...document.querySelectorAll("#bbb-prompt .bbb-primary:enabled")].at(-1)?.click();
    setInterval(() => JSON.parse(game.combat.system.papers || "{}").pending || press(), 50);
    void game.combat.startCombat();
  });
  const isOver = () => JSON.parse(table.world.combats[0].system?.fight || "{}").stage === "over";
  const told = () => steps.filter(({ writes }) => writes.some((write) => write.endsWith("ChatMessage")));
  while (told().length < count && !isOver()) await page.waitForTimeout(100);
  await browser.close();
  await table.close();
  return told().slice(0, count);
}
