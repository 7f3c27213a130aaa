import { chromium } from "@playwright/test";
import { join } from "node:path";
import { openTable } from "../../table/server/server.ts";
import { GM, setUpWorld, userIdFor } from "../../table/server/setup.ts";
import { ensureBrowser } from "../browser.mjs";
import { ROOT } from "../prepare.mjs";

/** Opens a practice table, and does a job on the GM's page. */
export async function asGm({ cast, settings, prepare, onChange }, job) {
  const table = await openTable({
    systemDir: join(ROOT, "dist/system"),
    publicDir: join(ROOT, "dist/table"),
    generation: 14,
    port: 0,
    onChange,
    world(packs) {
      const world = setUpWorld(packs, { players: [], cast, settings });
      prepare?.(world);
      return world;
    },
  });
  const browser = await chromium.launch({ executablePath: ensureBrowser() });
  try {
    const page = await browser.newPage();
    await page.goto(`${table.url}game?user=${userIdFor(GM)}`);
    await page.locator("body.ready").waitFor();
    return await job(page, table);
  } finally {
    await browser.close();
    await table.close();
  }
}
