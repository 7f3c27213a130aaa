import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { bid, expectDice, HOTHEAD, MASTER, scoring, swing, TRUE, wager } from "./moves.ts";

const cast = [{ from: MASTER, player: "Player 1" }, { from: HOTHEAD }];

for (const generation of GENERATIONS) {
  const tag = generation === 13 ? ["@all"] : [];

  test(`the practice match replays die for die, by clicks, on v${generation}`, { tag }, async ({ open }) => {
    const table = await open({ ruleset: "bout", generation, cast });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    await gm.tracker.getByRole("button", { name: "Set the scene" }).click();
    await gm.deed.press("Make it a practice match");
    await expect(player.tracker).toContainText("A practice match");
    await gm.begin();

    await bid(player, 4);
    await expect(gm.combatant(MASTER)).toContainText("Sealed");
    await expectDice(gm, MASTER, 20, 13);
    await bid(gm, 9);
    await expect(player.tracker.locator(".bbb-count")).toHaveText(["9", "4"]);

    await swing(gm, "Head", 15);
    await expect(gm.prompt.root).toContainText("That is everything.");
    await gm.prompt.press("Roll the attack");
    await expect(player.prompt.root).toContainText("Hothead swings at Katana Master's head with 15 dice at TN 6.");
    await expectDice(player, HOTHEAD, 0, 0);

    await player.prompt.press("Seize the initiative", "Bid 1");
    await expectDice(player, MASTER, 18, 9);
    await gm.dice(scoring(9, 18), TRUE);
    await player.prompt.set({ Location: "Head" });
    await expect(player.prompt.button("Roll the attack")).toContainText("18 dice at TN 6");
    await player.prompt.press("Roll the attack");
    await expect(player.cards.nth(1)).toContainText("It would have been a level 12 wound to Hothead's head.");
    await expectDice(player, MASTER, 0, 9);
    await gm.prompt.press("End the fight");
    await expect(player.cards.nth(2)).toContainText("The field is won: Party.");
    await gm.diceSpent();
    for (const name of [MASTER, HOTHEAD]) expect(await gm.fighter(name)).toMatchObject({ bout: { wounds: [] } });
  });

  test(`the fight with steel replays die for die, by clicks, on v${generation}`, { tag: "@all" }, async ({ open }) => {
    const table = await open({ ruleset: "bout", generation, cast });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    await gm.begin();
    await bid(player, 4);
    await bid(gm, 6);
    await expect(player.tracker).toContainText("Bout 1 of 2");
    await expectDice(player, HOTHEAD, 15, 3);
    await expectDice(player, MASTER, 20, 9);

    await gm.dice(scoring(4, 10), scoring(5, 12));
    await (await swing(gm, "Head", 10, 0)).press("Roll the attack");
    await expect(player.prompt.field("From the reserve")).toHaveValue("0");
    await player.prompt.set(wager(12));
    await expect(player.prompt.root).toContainText("Spends 12 dice");
    await player.prompt.button("Parry").press("ArrowRight");
    await expect(player.prompt.root).toContainText("leaving 7 in the pool and 9 in reserve for the next bout");
    await expect(player.prompt.button("Pay 1 and evade")).toContainText("12 dice at TN 7");
    await player.prompt.press("Pay 1 and evade");
    await expect(player.cards.nth(1).locator(".bbb-total")).toHaveText(["4", "5"]);
    await expect(player.tracker).toContainText(/Bout 2 of 2.*Katana Master holds initiative over Hothead/s);
    await expectDice(player, HOTHEAD, 5, 3);
    await expectDice(player, MASTER, 7, 9);

    // The hothead's standing orders parry with all that he has, so the GM is not asked.
    await gm.dice(scoring(6, 13), scoring(0, 8), TRUE);
    await player.prompt.set(wager(7, 6));
    await expect(player.prompt.root).toContainText("Likely defence: 8 dice at TN 7");
    await player.prompt.field("From the reserve").press("Enter");
    const card = player.cards.nth(2);
    await expect(card).toContainText(/Parry \(Katana\).*level 9 cutting wound to the chest.*is incapacitated/s);
    await expect(card).toContainText("Hothead spends 5 from the pool and 3 from the reserve, leaving 0 and 0.");
    await expect(card).toContainText("6 +3 weapon − 0 defence − 0 armour = 9");
    await expectDice(player, MASTER, 0, 3);
    await gm.prompt.press("End the fight");
    await expect(player.cards.nth(3)).toContainText("Still bleeding or dying: Hothead.");
    await gm.diceSpent();

    const sheet = await gm.sheet(HOTHEAD);
    for (const minutes of [4, 3, 2, 1]) {
      await expect(sheet.locator(".bbb-bout-vitals")).toContainText(`${minutes}:00 to live`);
      await sheet.getByRole("button", { name: "Pass a minute" }).click();
    }
    await expect.poll(() => player.fighter(HOTHEAD)).toMatchObject({ life: "dead", statuses: ["dead"] });
  });
}
