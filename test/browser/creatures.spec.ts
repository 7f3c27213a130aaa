import { expect, GM, test } from "./fixtures.ts";

const cast = [{ from: "Shieldmaiden" }, { from: "Bandit", tokens: 2 }];

test("a stat block makes a bandit into a large beast, with its own diagram and token", async ({ open }) => {
  const gm = await (await open({ ruleset: "maim", cast })).sit(GM);
  const widths = () =>
    gm.page.evaluate(() => canvas.scene.tokens.contents.map(({ width }) => width).toSorted((a, b) => a - b));
  const sheet = await gm.sheet("Bandit 1");
  await expect(sheet).toHaveClass(/bbb-stat-block/);
  await sheet.getByLabel("Body plan").selectOption("Four-legged");
  await expect(sheet.locator("svg").getByRole("button", { name: /^Left foreleg/ })).toBeVisible();
  await expect(sheet.locator(".bbb-body")).not.toContainText("arm");
  await sheet.getByLabel("Fearless").check();
  await sheet.getByLabel("Size").selectOption("Large");
  await expect.poll(widths).toEqual([1, 1, 2]);
  const stored = () =>
    gm.page.evaluate(() => canvas.scene.tokens.find(({ width }) => width === 2).actor.system.creature);
  expect(await stored()).toMatchObject({ body: "fourLegged", size: "large", fearless: true, mook: false });

  // The token that was given a size of its own keeps it.
  await gm.page.evaluate(() => game.actors.getName("Bandit").update({ "system.creature.size": "huge" }));
  await expect.poll(widths).toEqual([1, 2, 3]);
  expect(await gm.page.evaluate(() => game.actors.getName("Bandit").prototypeToken.width)).toBe(3);
});
