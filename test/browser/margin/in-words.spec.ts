import { expect, GM, test } from "../fixtures.ts";

test(
  "with foes in words, a player's tracker, prompt and cards give none of a foe's totals",
  { tag: "@all" },
  async ({ open }) => {
    const cast = [{ from: "Shieldmaiden", player: "Player 1" }, { from: "Bandit" }];
    const table = await open({ ruleset: "margin", cast, settings: { "blow-by-blow.foes": "words" } });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    await gm.begin();
    await (await gm.ruleOn("Bandit", "Harm or heal")).set({ Dice: 0, Plus: 8, "Armour counts": false });
    await gm.deed.press("Apply");

    await expect(gm.combatant("Bandit")).toContainText("2 Wounds left");
    await expect(gm.cards.last()).toContainText("loses 8 Wounds, leaving 2.");
    await expect(player.combatant("Bandit")).toContainText("Badly hurt");
    await expect(player.combatant("Bandit")).not.toContainText("left");
    await expect(player.cards.last()).toContainText("loses 8 Wounds.");
    await expect(player.prompt.root).toContainText("likely");
    await expect(player.prompt.root).not.toContainText("%");
    await expect(gm.prompt.root).toContainText("%");
  },
);
