import { expect, GM, test } from "./fixtures.ts";
import { playAlong } from "./play.ts";

test("Clash: an archer who is engaged is offered their sidearm", { tag: "@all" }, async ({ open }) => {
  const gm = await (await open({ cast: [{ from: "Ranger" }, { from: "Bandit" }] })).sit(GM);
  await (await gm.ruleOn("Ranger", "Engagements")).set({ "Engaged with Bandit": true });
  await gm.deed.press("Apply");
  await gm.begin();
  await expect((await gm.prompt.row("Ranger")).field("Item").locator(":checked")).toHaveText("Short sword");
  await expect((await gm.prompt.row("Ranger")).root.locator(".bbb-link")).toHaveText([
    "The round",
    "Shots, items and spells",
  ]);
});

test(
  "Bout: an archer draws, nobody bandages a foe unasked, and a reserve is offered but not spent",
  { tag: "@all" },
  async ({ open }) => {
    const bleeding = { system: { bout: { wounds: [{ zone: "leftLeg", level: 4, type: "cutting", treated: false }] } } };
    const cast = [
      { from: "Ranger", player: "Player 1" },
      { from: "Knight", changes: bleeding },
    ];
    const table = await open({ ruleset: "bout", cast });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    await gm.seed(1);
    await gm.begin();
    await (await player.prompt.set({ Bid: 2 })).press("Seal the bid");
    await (await gm.prompt.set({ Bid: 0 })).press("Seal the bid");
    await expect(player.prompt.button("Draw")).toHaveAttribute("aria-pressed", "true");

    await player.page.evaluate(() =>
      game.actors
        .getName("Ranger")
        .items.getName("Short sword")
        .delete()
        .then(() => {}),
    );
    await (await gm.ruleOn("Ranger", "Dice")).set({ Pool: 0 });
    await gm.deed.press("Apply");
    await expect(player.prompt.button("Pass")).toHaveAttribute("aria-pressed", "true");
    await player.prompt.press("Do it");
    await gm.prompt.press("Roll the attack");
    await expect(player.prompt.root.locator(".bbb-primary")).toContainText("Don't defend");
    await player.prompt.root.getByRole("button", { name: /with \d+ from the reserve/ }).click();
    await expect(player.cards.last()).not.toContainText("No defence");
    await expect(player.combatant("Ranger")).not.toContainText("Reserve 8");
  },
);

test(
  "Margin: one card ends the round, and leaves out whoever the reader can't see",
  { tag: "@all" },
  async ({ open }) => {
    const changes = { system: { margin: { bleeds: 1, attributes: { vitality: 16, willpower: 16 } } } };
    const cast = [
      { from: "Shieldmaiden", changes },
      { from: "Bandit", changes },
      { from: "Wolf", changes },
    ];
    const prepare = (world) => (world.combats[0].combatants[2].hidden = true);
    const table = await open({ ruleset: "margin", cast, prepare });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    await gm.seed(1);
    await gm.begin();
    const ending = (seat) => seat.cards.filter({ hasText: "End of round 1" });
    await playAlong([gm], () => ending(gm).count());
    await expect(ending(gm)).toContainText(/Bandit bleeds.*Shieldmaiden bleeds.*Wolf bleeds/s);
    await expect(ending(player)).toContainText(/Bandit bleeds.*Shieldmaiden bleeds/s);
    await expect(ending(player)).not.toContainText(/Wolf|unseen/);
  },
);
