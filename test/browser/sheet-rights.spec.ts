import { expect, GM, test } from "./fixtures.ts";

const PC = "Master Swordsman";
const cast = [{ from: PC, player: "Player 1" }, { from: "Bandit" }];
const cut = { zone: "chest", level: 4, type: "cutting", treated: false };

for (const [ruleset, hurt, button, figure] of [
  ["clash", { wounds: 1 }, "Heal", "1 wound"],
  ["maim", { bloodLoss: 1 }, "Heal", "Blood loss"],
  ["margin", { woundsLost: 1 }, "Harm or heal", "Wounds lost"],
  ["bout", { wounds: [cut] }, "Stop the bleeding", "Blood lost"],
] as const) {
  test(`${ruleset}: a player's open sheet can't heal while the fight is on`, { tag: "@all" }, async ({ open }) => {
    const table = await open({ ruleset, cast });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    await gm.page.evaluate(
      ([name, system]) =>
        game.actors
          .getName(name)
          .update({ system })
          .then(() => {}),
      [PC, { [ruleset]: hurt }],
    );
    const sheet = await player.sheet(PC);
    const [heal, harm] = [sheet.getByRole("button", { name: button, exact: true }), sheet.getByLabel(figure)];
    await expect(heal).toBeVisible();
    await gm.begin();
    await expect(heal).toBeHidden();
    await expect(harm).toBeDisabled();
    await gm.page.evaluate(() => game.combat.delete().then(() => {}));
    await expect(heal).toBeVisible();
    await expect(harm).toBeEnabled();
  });
}

for (const ruleset of ["margin", "bout"]) {
  test(
    `${ruleset}: the GM's modifier to a next roll is spent on a player's check`,
    { tag: "@all" },
    async ({ open }) => {
      const table = await open({ ruleset, cast });
      const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
      await gm.begin();
      await (await gm.ruleOn(PC, "Next roll")).set({ Modifier: 5 });
      await gm.deed.press("Apply");
      await expect(player.combatant(PC)).toContainText("Next roll +5");
      await player.page.evaluate(
        (name) => game.system.api.useItem(game.actors.getName(name).items.getName("Athletics")),
        PC,
      );
      await expect(player.combatant(PC)).not.toContainText("Next roll +5");
    },
  );
}
