import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { withoutUses } from "../play.ts";
import { Forms } from "../seat.ts";

const [PC, WITCH] = ["Shieldmaiden", "Hedge Witch"];

for (const generation of GENERATIONS) {
  test(
    `outside a fight, a blow is struck, ruled on and recovered from on v${generation}`,
    { tag: "@all" },
    async ({ open }) => {
      const table = await open({
        ruleset: "margin",
        generation,
        cast: [{ from: PC, player: "Player 1" }, { from: WITCH }, { from: "Hammer Knight" }],
        settings: { "blow-by-blow.option-margin-armorWear": true },
        prepare: withoutUses,
      });
      const [gm, player] = await Promise.all([GM, "Player 1"].map((name) => table.sit(name)));
      const sheet = new Forms(await player.sheet(PC));
      const told = (text: string | RegExp) => expect(player.cards.last()).toContainText(text);
      await expect(sheet.root.locator("[data-list=skill] li", { hasText: "Athletics" })).toContainText(
        "−2 check penalty",
      );
      await player.dice([8, 3], 5);
      await sheet.press("Athletics");
      await told(`${PC} succeeds, needing 7.`);
      await sheet.press("Willpower");
      await player.deed.press("Roll");
      await told(`${PC} fails, needing 7.`);

      const knight = new Forms(await gm.sheet("Hammer Knight"));
      await gm.dice([4, 4], 6, [10, 8], 2);
      await knight.press("Maul");
      await told("If it hits: 6 damage.");
      await player.dice([3, 4]);
      await player.cards
        .last()
        .getByRole("button", { name: `Apply to ${PC}` })
        .click();
      await player.deed.press("Dodge");
      await told(/Armour stops 4.*36 durability left.*loses 2 Stun/s);
      await knight.press("Attack");
      await gm.deed.press("Precise", "Roll");
      await told("If it hits: 2 damage.");
      await gm.close(knight.root);
      await player.dice(5, 5);
      await player.cards
        .last()
        .getByRole("button", { name: `Apply to ${PC}` })
        .click();
      await player.deed.press("Agility alone");
      await expect(sheet.root).toContainText("The GM has yet to rule on an injury. Right leg, crippled.");
      await expect(sheet.button("Injure")).toBeHidden();
      const gmSheet = await new Forms(await gm.sheet(PC)).press("Injure");
      await gm.deed.press("Apply");
      await expect(sheet.root.getByRole("list", { name: "Injuries" })).toHaveText("Right leg, crippled");
      await expect(sheet.root.locator(".bbb-stat", { hasText: "Move" })).toContainText("15");
      await expect(sheet.root).not.toContainText("yet to rule");
      await gm.close(gmSheet.root);

      await player.dice(3, [4, 4], 5);
      await sheet.press("Pass a round");
      await told("loses 3 Wounds, leaving 13.");
      await sheet.press("Treat");
      await expect(player.deed.field("Treated by").locator(":checked")).toHaveText(WITCH);
      await player.deed.press("Roll");
      await told(`${PC} stops bleeding.`);
      await sheet.press("Rest");
      await told("has all their Stun back");
      await expect(sheet.button("Rest")).toBeHidden();
      await sheet.press("Repair");
      await told("repaired, to 40 durability");
      await sheet.press("Harm or heal");
      await (await player.deed.set({ Effect: "Healing" })).press("Apply");
      await told("now has 18.");
      await expect(sheet.button("Mend")).toBeHidden();
      const mending = await new Forms(await gm.sheet(PC)).press("Mend");
      await gm.deed.press("Apply");
      await gm.close(mending.root);
      await expect(sheet.root).toContainText("Unhurt");
      await player.diceSpent();

      await sheet.root.getByRole("combobox", { name: "Vitality" }).selectOption({ label: "d12+d2" });
      await expect(sheet.root.locator(".bbb-margin-stun")).toContainText("22 / 22");
      await sheet.root.getByLabel("Wounds lost").fill("23");
      await sheet.root.getByLabel("Wounds lost").blur();
      await expect.poll(() => gm.fighter(PC)).toMatchObject({ statuses: ["dying"] });
      const sword = sheet.root.locator("li", { hasText: "Longsword" });
      await sword.getByRole("button", { name: "Open" }).click();
      const item = await new Forms(player.page.locator(".bbb-item")).set({ Sides: 10 });
      await item.field("Sides").blur();
      await expect(sword).toContainText("d10 damage");

      await new Forms(await gm.sheet(WITCH)).press("Cast");
      await gm.dice([4, 4]);
      await (await gm.deed.set({ Spell: "Flame dart", Difficulty: 8 })).press("Roll");
      await told("The spell works, at difficulty 8.");
    },
  );
}

test("an attack takes two clicks, and the defence none", { tag: "@all" }, async ({ open }) => {
  const table = await open({ ruleset: "margin", cast: [{ from: PC, player: "Player 1" }, { from: "Bandit" }] });
  const [gm, player] = await Promise.all([GM, "Player 1"].map((name) => table.sit(name)));
  const sheet = await player.sheet(PC);
  await gm.begin();
  await gm.dice([1, 1], [6, 6], [6, 6], [3, 3], 5, [1, 1], [4, 4]);
  await gm.prompt.press("Seal the actions");
  await player.close(player.prompt.root);
  await sheet.getByRole("button", { name: "Longsword" }).click();
  await expect(player.prompt.button("Seal the actions")).toBeFocused();
  await player.page.keyboard.press("Enter");
  await expect.poll(() => gm.fighter("Bandit")).toMatchObject({ margin: { woundsLost: 4 } });
  await gm.diceSpent();
});
