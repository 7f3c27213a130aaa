import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { newItem } from "../magic/making.ts";
import { Forms } from "../seat.ts";
import { HOTHEAD, MASTER, scoring, TRUE, wager } from "./moves.ts";

const cast = [{ from: MASTER, player: "Player 1" }, { from: HOTHEAD }];

for (const generation of GENERATIONS) {
  test(
    `outside a fight the sheet rolls, wounds, treats and rests, on v${generation}`,
    { tag: "@all" },
    async ({ open }) => {
      const table = await open({ ruleset: "bout", generation, cast });
      const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
      await player.page.getByRole("button", { name: "Target Hothead" }).click();
      const sheet = await player.sheet(MASTER);
      const derived = sheet.locator(".bbb-stat[role=group]");
      await expect(derived.locator("b")).toHaveText(["6", "13", "20", "8", "6"]);
      await expect(derived.nth(2)).toHaveAttribute("data-tooltip-text", "Two-handed swords 14 + Dexterity 6 − pain 0");

      await player.dice(scoring(2, 7), scoring(5, 10), scoring(1, 4));
      await sheet.getByRole("button", { name: "Check Willpower" }).click();
      await player.deed.press("Roll");
      await expect(player.cards.last()).toContainText("Katana Master succeeds");
      await sheet.getByRole("button", { name: "Katana Pool 20" }).click();
      await expect(player.cards.last()).toContainText("At the chest: level 8 cutting");
      await gm.dice(scoring(3, 8), TRUE);
      await gm.cards.getByRole("button", { name: "Apply to Hothead" }).click();
      await gm.deed.press("Parry");
      await expect(player.cards.last()).toContainText("level 5 cutting wound to the chest");
      await sheet.getByRole("button", { name: "Attack", exact: true }).click();
      await player.deed.press("Bare hands", "Thrust");
      await (await player.deed.set(wager(4))).press("Roll");
      await expect(player.cards.last()).toContainText("Thrust (Bare hands)");
      await player.diceSpent();

      const foe = await gm.sheet(HOTHEAD);
      await expect(foe.getByRole("button", { name: "Chest, Level 5, bleeds 2" })).toBeVisible();
      await expect(foe).toContainText("10:00 to live");
      await foe.getByRole("button", { name: "Stop the bleeding" }).click();
      await foe.getByRole("button", { name: "Rest", exact: true }).click();
      await (await gm.deed.set({ Weeks: 2 })).press("Apply");
      await expect(foe).toContainText("Level 3, treated");
      await foe.getByRole("button", { name: "Heal" }).click();
      await (await gm.deed.set({ Levels: 3 })).press("Apply");
      await expect(foe).toContainText("Unhurt");
      await foe.getByRole("button", { name: "Left leg" }).press("Enter");
      await gm.deed.press("Apply");
      await expect
        .poll(() => player.fighter(HOTHEAD))
        .toMatchObject({ bout: { wounds: [{ zone: "leftLeg", level: 1 }] } });
    },
  );

  test(`a manoeuvre that the GM writes as an item is played, on v${generation}`, { tag: "@all" }, async ({ open }) => {
    const gm = await (await open({ ruleset: "bout", generation, cast })).sit(GM);
    const sheet = await gm.sheet(HOTHEAD);
    await newItem(gm, sheet, "trait");
    const item = gm.page.locator(".bbb-item");
    for (const [label, value] of Object.entries({ Cost: 2, TN: 4, Effect: "Sand in the eyes." })) {
      const field = new Forms(item).field(label);
      await field.fill(`${value}`);
      await field.press("Tab");
      await expect.poll(async () => Object.values((await gm.fighter(HOTHEAD)).items.Trait.bout)).toContain(value);
    }
    await item.getByLabel("A hit wounds").uncheck();
    await expect.poll(() => gm.fighter(HOTHEAD)).toMatchObject({ items: { Trait: { bout: { wounds: false } } } });
    await gm.close(item);
    await sheet.locator(".bbb-line", { hasText: "Katana" }).getByRole("button", { name: "Open" }).click();
    await item.getByLabel("Defence TN").fill("");
    await item.getByLabel("Defence TN").press("Tab");
    await expect(sheet.locator(".bbb-bout-profile")).toContainText("Defence TNNone");
    await gm.close(item);
    await gm.close(sheet);

    await gm.begin();
    await (await gm.prompt.row(HOTHEAD)).set({ Bid: 9 });
    await (await gm.prompt.row(MASTER)).set({ Bid: 0 });
    await gm.prompt.press("Seal all 2");
    await gm.prompt.set({ Manoeuvre: "Trait" });
    await gm.prompt.set(wager(5));
    await expect(gm.prompt.button("Roll the attack")).toContainText("3 dice at TN 4");
    await gm.dice(4, 3, 3);
    await gm.prompt.press("Roll the attack", "Don't defend");
    await expect(gm.cards.nth(1)).toContainText("Sand in the eyes.");
    expect(await gm.fighter(MASTER)).toMatchObject({ bout: { wounds: [] } });
  });
}
