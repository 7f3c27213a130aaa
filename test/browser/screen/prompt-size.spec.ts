import { expect, GM, test } from "../fixtures.ts";
import { RULESETS, tagged } from "../play.ts";
import { allInView, LAPTOP } from "./in-view.ts";

const HEROES = ["Master Swordsman", "Shieldmaiden"].map((from) => ({ from, player: "Player 1" }));
const FOES = [{ from: "Bandit", tokens: 3 }, { from: "Bandit Archer" }, { from: "Hammer Knight" }, { from: "Dragon" }];

const isUnscrolled = (rows) => rows.evaluate((it) => it.scrollHeight <= it.clientHeight + 1);

for (const ruleset of RULESETS) {
  test(`${ruleset}: the GM's prompt for six NPCs leaves the map in view`, tagged(ruleset), async ({ open }) => {
    const table = await open({ ruleset, cast: [...HEROES, ...FOES] });
    const [gm, player] = [await table.sit(GM, { untouched: true, viewport: LAPTOP }), await table.sit("Player 1")];
    await gm.seed(1);
    await gm.page.evaluate(() => (ui.sidebar.expand(), ui.sidebar.changeTab("combat", "primary")));
    await gm.begin();
    await expect(gm.tracker).toContainText("Round 1");
    // Where fighters take turns, the heroes may come first.
    await expect(async () => {
      if (!(await gm.prompt.root.isVisible())) await player.prompt.button("End the turn").click({ timeout: 500 });
      await expect(gm.prompt.root).toBeVisible({ timeout: 500 });
    }).toPass();

    const tokens = gm.page.locator("#board .token");
    const rows = gm.prompt.root.locator(".bbb-row");
    await expect(tokens).toHaveCount(8);
    await expect(rows).toHaveCount(ruleset === "maim" ? 1 : 6);
    await expect.poll(() => allInView(tokens)).toBe(true);
    expect(await isUnscrolled(gm.prompt.root.locator(".bbb-rows"))).toBe(true);
    const { y, height } = await gm.prompt.root.boundingBox();
    expect(y + height).toBeLessThan(LAPTOP.height / 2);

    // With one NPC's form open the rest scroll, and the button that answers for all stays where it is.
    await gm.prompt.row(await rows.last().getAttribute("aria-label"));
    expect(await allInView(tokens)).toBe(true);
    expect(await allInView(gm.prompt.root.locator(".bbb-primary"))).toBe(true);
  });
}
