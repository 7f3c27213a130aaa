import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { bid, expectDice, HOTHEAD, MASTER, scoring, swing, TRUE, wager } from "./moves.ts";

const hero = { from: MASTER, player: "Player 1" };

for (const generation of GENERATIONS) {
  test(
    `two against one: whoever spends everything is cut down by the third, on v${generation}`,
    { tag: "@all" },
    async ({ open }) => {
      const table = await open({ ruleset: "bout", generation, cast: [hero, { from: HOTHEAD, tokens: 2 }] });
      const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
      await gm.begin();
      await bid(player, 13);
      await (await gm.prompt.row("Hothead 1")).set({ Bid: 1 });
      await (await gm.prompt.row("Hothead 2")).set({ Bid: 2 });
      await gm.prompt.press("Seal all 2");

      await gm.dice(scoring(14, 20), scoring(1, 23), TRUE);
      await (await player.sheet(MASTER)).getByRole("button", { name: "Katana Pool 20" }).click();
      await player.prompt.set({ Target: "Hothead 1", ...wager(20) });
      await expect(player.prompt.root).toContainText("That is everything.");
      await player.prompt.press("Roll the attack");
      await expect(player.cards.nth(1)).toContainText("Hothead 1 is dead.");
      await expectDice(player, MASTER, 0, 0);

      await gm.dice(scoring(7, 15), TRUE);
      await swing(gm, "Chest", 15, 0);
      await expect(gm.prompt.root).toContainText("Likely defence: none");
      await gm.prompt.press("Roll the attack");
      await expect(player.cards.nth(2)).toContainText(/No defence.*level 10 cutting wound to the chest/s);
      await gm.prompt.press("Confirm the death", "End the fight");
      await expect(player.cards.last()).toContainText("The field is won: Foes.");
      await gm.diceSpent();
      expect(await player.fighter(MASTER)).toMatchObject({ life: "dead" });
    },
  );

  test(`a seize that is outbid ends in a double hit, on v${generation}`, { tag: "@all" }, async ({ open }) => {
    const table = await open({ ruleset: "bout", generation, cast: [hero, { from: HOTHEAD }] });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    const sheet = await gm.sheet(HOTHEAD);
    await sheet.getByLabel("Standing order").selectOption("Ask the GM");
    await expect.poll(() => gm.fighter(HOTHEAD)).toMatchObject({ bout: { orders: { answer: "ask" } } });
    await gm.close(sheet);
    await gm.begin();
    await bid(player, 4);
    await bid(gm, 6);
    await (await swing(gm, "Chest", 6, 0)).press("Roll the attack");

    await player.prompt.press("Seize the initiative");
    await player.prompt.set(wager(3));
    await expect(player.prompt.root).toContainText("Hothead has 12 dice left, and could match this bid.");
    await player.prompt.press("Bid 2");
    await gm.prompt.press("Bid 2");
    await expect(player.prompt.root).toContainText("The seize has failed.");
    // A level 4 wound takes 8 of the master's 12 dice.
    await gm.dice(scoring(1, 6), TRUE, scoring(4, 4), scoring(2, 5), 9);
    await (await player.prompt.set(wager(12))).press("Roll the attack");
    await (await gm.prompt.set(wager(5, 0))).press("Evade");

    await expect(player.cards.nth(1)).toContainText(
      /level 4 cutting wound.*Pain takes 8 dice.*Hothead: Evade, 2 successes.*level 5 cutting wound to the belly/s,
    );
    await expect(player.tracker).toContainText("Katana Master holds initiative over Hothead.");
    await gm.diceSpent();
    expect(await player.fighter(MASTER)).toMatchObject({ statuses: ["bleeding", "wounded"] });
  });

  test(
    `the GM's menu overrules anything, and a player can ask for a turn, on v${generation}`,
    { tag: "@all" },
    async ({ open }) => {
      const table = await open({ ruleset: "bout", generation, cast: [hero, { from: HOTHEAD }] });
      const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
      await gm.begin();
      await bid(player, 4);
      await bid(gm, 6);
      await expect(gm.prompt.root).toContainText("it is your turn");
      const rule = async (name: string, page: string, values: Record<string, string | number>, told: string) => {
        await (await gm.ruleOn(name, page)).set(values);
        await gm.deed.root.locator(".bbb-primary").click();
        await expect(player.cards.last()).toContainText(told);
        await expect(gm.deed.root).toBeHidden();
      };

      await gm.dice(scoring(2, 6), scoring(1, 5), scoring(3, 6));
      await rule(HOTHEAD, "Check", { "Hothead rolls": "Strength", "Successes needed": 3 }, "Hothead fails");
      await rule(HOTHEAD, "Contest", {}, "Katana Master wins.");
      await rule(
        HOTHEAD,
        "Harm or heal",
        { Location: "Left hand", Level: 5 },
        "level 2 cutting wound to the left hand",
      );
      await rule(HOTHEAD, "Harm or heal", { Effect: "A condition", Condition: "Grappling" }, "Hothead is held fast.");
      await expect.poll(() => player.fighter(HOTHEAD)).toMatchObject({ statuses: ["grappled", "wounded"] });
      await rule(HOTHEAD, "Initiative", { "Initiative held by": HOTHEAD }, "Hothead and Katana Master: Hothead.");
      await rule(MASTER, "Dice left", { Pool: 0, Reserve: 0 }, "has 0 dice in the pool");
      await expectDice(player, MASTER, 0, 0);

      const sheet = await player.sheet(MASTER);
      await sheet.getByRole("button", { name: "Ask for a turn" }).click();
      await expect(gm.combatant(MASTER)).toContainText("Wants a turn");
      await (await gm.ruleOn(MASTER, "Stop asking")).press("Apply");
      await sheet.getByRole("button", { name: "Ask for a turn" }).click();
      await expect(gm.combatant(MASTER)).toContainText("Wants a turn");
      await player.close(sheet);

      await gm.prompt.press("Pass");
      await expect(gm.prompt.root).toContainText("This gives up your initiative over Katana Master.");
      await gm.prompt.press("Do it");
      await player.prompt.press("Improvise");
      await (await player.prompt.set({ "In your own words": "I kick his knee" })).press("Do it");
      await gm.dice(scoring(1, 6));
      await gm.prompt.press("Check");
      await (await gm.prompt.set({ Effect: "A condition", Target: HOTHEAD })).press("Roll");
      await expect(player.cards.filter({ hasText: "I kick his knee" })).toContainText("Hothead is knocked prone.");
      await expect(player.cards.last()).toContainText("Nobody attacked, so every pool refills.");
      await gm.diceSpent();
    },
  );
}
