import { expect, GENERATIONS, GM, test } from "./fixtures.ts";

const settings = { "blow-by-blow.welcomed": false };

for (const generation of GENERATIONS) {
  test(
    `a new world goes from its welcome card to a first blow, on v${generation}`,
    { tag: "@all" },
    async ({ open }) => {
      const table = await open({ generation, settings });
      const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
      const card = gm.page.locator(".bbb-welcome");
      await expect(card.getByRole("button", { name: /^Clash Secret/ })).toHaveAttribute("aria-pressed", "true");
      await expect(player.page.locator(".bbb-welcome:has([data-sample])")).toHaveCount(0);

      const reloads = [gm, player].map(({ page }) => page.waitForEvent("load"));
      await card.getByRole("button", { name: /^Margin/ }).click();
      await gm.page.getByRole("button", { name: "Yes" }).click();
      await Promise.all(reloads);
      await Promise.all([gm.ready(), player.ready()]);
      await expect(card).toHaveCount(1);
      await expect(card.getByRole("button", { name: /^Margin/ })).toHaveAttribute("aria-pressed", "true");

      await card.getByRole("button", { name: "Set up a sample fight" }).dblclick();
      await expect(gm.tracker.locator(".combatant")).toHaveCount(5);
      await gm.begin();
      await expect(player.prompt.root.getByRole("heading", { name: "Master Swordsman" })).toBeVisible();
      await player.prompt.press("Seal");
      await gm.prompt.press("Seal all");
      await expect(player.cards.nth(1)).toBeVisible();
      expect(table.world.actors).toHaveLength(5);

      await player.cards.first().locator("summary").click();
      await player.cards.first().getByRole("button", { name: "Read: The round" }).click();
      const journal = player.page.locator(".journal-sheet");
      await expect(journal.getByRole("heading", { level: 2 })).toHaveText("The round");
      await expect(journal.locator(".bbb-house").first()).toBeVisible();
    },
  );
}

test("a fight can't begin between a change of ruleset and the reload", async ({ open }) => {
  const gm = await (await open({ settings, cast: [{ from: "Ranger" }, { from: "Wolf" }] })).sit(GM);
  await gm.page.locator(".bbb-welcome").getByRole("button", { name: /^Bout/ }).click();
  await gm.page.getByRole("button", { name: "No", exact: true }).click();
  await gm.begin();
  await gm.notice("Reload before you begin");
  expect(await gm.page.evaluate(() => game.combat.round)).toBe(0);
});

test(
  "the sample fight is set up again with the same fighters, healed, under another ruleset",
  { tag: "@all" },
  async ({ open }) => {
    const sample = (from) => ({ from, changes: { flags: { "blow-by-blow": { sample: from } } } });
    const table = await open({ settings, cast: ["Shieldmaiden", "Bandit"].map(sample) });
    const gm = await table.sit(GM);
    const card = gm.page.locator(".bbb-welcome");
    await gm.begin();
    await gm.close(gm.prompt.root);
    await gm.hud("Bandit", { Dead: true });
    await card.getByRole("button", { name: "Set up a sample fight" }).click();
    await gm.notice("still on");
    await gm.prompt.press("End the fight");

    const reloaded = gm.page.waitForEvent("load");
    await card.getByRole("button", { name: /^Maim/ }).click();
    await gm.page.getByRole("button", { name: "Yes" }).click();
    await reloaded;
    await gm.ready();
    await expect(gm.tracker).toContainText("This fight was played under Clash.");
    await expect(gm.tracker.getByRole("button", { name: "Close the encounter" })).toBeVisible();
    for (const answer of ["No", "Yes"]) {
      expect((await gm.fighter("Bandit")).life).toBe("dead");
      await gm.cards.last().getByRole("button", { name: "Set up a sample fight" }).click();
      await gm.page.getByRole("dialog").getByRole("button", { name: answer }).click();
    }
    await expect(gm.tracker.locator(".combatant")).toHaveCount(5);
    expect(await gm.fighter("Bandit")).toMatchObject({ life: "alive", statuses: [] });
    expect(table.world.actors).toHaveLength(5);
    expect(table.world.combats.map(({ combatants }) => combatants.filter(({ tokenId }) => tokenId).length)).toEqual([
      5,
    ]);
  },
);

test("after a change of ruleset, icons show the wounds of the new one", async ({ open }) => {
  const changes = {
    system: { clash: { wounds: 1 }, margin: { injuries: [{ location: "leftArm", effect: "crippled", text: "" }] } },
  };
  const gm = await (await open({ ruleset: "margin", settings, cast: [{ from: "Bandit", changes }] })).sit(GM);
  const statuses = () => expect.poll(async () => (await gm.fighter("Bandit")).statuses);
  await gm.hud("Bandit", { Bleeding: true });
  await statuses().toEqual(["bleeding", "crippled"]);
  const reloaded = gm.page.waitForEvent("load");
  await gm.page
    .locator(".bbb-welcome")
    .getByRole("button", { name: /^Clash Secret/ })
    .click();
  await gm.page.getByRole("button", { name: "Yes" }).click();
  await reloaded;
  await gm.ready();
  await statuses().toEqual(["wounded"]);
});

test(
  "the welcome card is in view after a reload, though a player has been greeted since",
  { tag: "@all" },
  async ({ open }) => {
    const table = await open({ settings: { "blow-by-blow.welcomed": false } });
    const gm = await table.sit(GM, { untouched: true });
    await expect(gm.page.locator("#chat .bbb-welcome")).toBeVisible();
    await table.sit("Player 1", { untouched: true });
    await expect.poll(() => table.world.messages.map(({ type }) => type)).toEqual(["welcome", "note"]);
    await gm.reload();
    await expect(gm.page.locator("#chat .bbb-welcome")).toBeVisible();
  },
);
