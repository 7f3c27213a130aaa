import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { newItem } from "../magic/making.ts";
import { Forms } from "../seat.ts";

for (const generation of GENERATIONS) {
  test(
    `from an empty world to a fight with no scene, by clicks alone, on v${generation}`,
    { tag: "@all" },
    async ({ open }) => {
      const gm = await (await open({ generation })).sit(GM);
      const { page } = gm;
      await gm.tab("Actors");
      await page.getByRole("button", { name: "Create Actor" }).click();
      await page.getByLabel("Name", { exact: true }).fill("Aldis");
      await page.getByRole("button", { name: "Create", exact: true }).click();
      const sheet = page.locator(".bbb-actor");
      const item = new Forms(page.locator(".bbb-item"));
      const rename = async (name: string) => {
        await item.root.getByLabel("Name").fill(name);
        await item.root.getByLabel("Name").blur();
        await expect(sheet).toContainText(name);
      };

      await (await gm.entry("Athletics", "Skills")).dragTo(sheet);
      await expect(sheet.locator("[data-list=skill]")).toContainText("Athletics");
      await newItem(gm, sheet, "skill");
      await rename("Cudgels");
      await item.set({ Rank: "Expert" });
      await expect(sheet.getByLabel("Cudgels: Rank")).toHaveValue("3");
      await gm.close(item.root);

      await newItem(gm, sheet, "weapon");
      await rename("Blackthorn");
      await item.set({ Skill: "Cudgels" });
      const weapon = sheet.locator("[data-list=weapon] li");
      await expect(weapon).toContainText("Cudgels · 1d6");
      await gm.close(item.root);
      await weapon.getByRole("button", { name: "Blackthorn" }).click();
      await gm.notice("That weapon is not in hand. Equip it first.");
      await weapon.getByRole("button", { name: "Equipped" }).click();
      await expect(weapon.getByRole("button", { name: "Equipped" })).toHaveAttribute("aria-pressed", "true");

      // The weapon keeps its skill through a renaming.
      await sheet.locator("[data-list=skill] li", { hasText: "Cudgels" }).getByRole("button", { name: "Open" }).click();
      await rename("Sticks");
      await gm.close(item.root);
      await expect(weapon).toContainText("Sticks · 1d6");

      await gm.dice(3, 1, 2);
      await sheet.getByLabel("Next roll").fill("1");
      await sheet.locator("[data-list=skill]").getByRole("button", { name: "Sticks" }).click();
      await expect(gm.cards.last()).toContainText("Aldis succeeds.");
      await expect(gm.cards.last().locator(".bbb-total")).toHaveText("4");
      await expect(sheet.getByLabel("Next roll")).toHaveValue("0");
      await gm.close(sheet);

      await (await gm.entry("Bandit", "Heroes and foes")).dragTo(gm.tracker);
      await expect(gm.combatant("Bandit")).toBeVisible();
      await gm.tab("Actors");
      await (await gm.entry("Bandit")).dragTo(gm.tracker);
      await expect(gm.combatant("Bandit 2")).toBeVisible();
      await gm.begin();
      await gm.notice("A fight needs someone standing on each of two sides.");
      await (await gm.entry("Aldis")).dragTo(gm.tracker);
      await expect(gm.combatant("Aldis")).toContainText("Party");
      await gm.begin();

      // Aldis fells one bandit and is wounded by the other, whose nerve then goes.
      await (await gm.prompt.row("Aldis")).set({ Target: "Bandit 2" });
      await gm.dice(5, 6, 1, [6, 1], [2, 1, 1], 2, [6, 1, 1], [1, 1], 6, 3, [6, 6]);
      await gm.prompt.press("Seal all 3", "Flee", "End the fight");
      await gm.diceSpent();
      await expect(gm.tracker).toContainText("The fight is over");
      expect(await gm.fighter("Bandit 2")).toMatchObject({ statuses: ["dying"] });
      expect(await gm.fighter("Bandit")).toMatchObject({ life: "alive", clash: { wounds: 0 } });
      expect(await gm.fighter("Aldis")).toMatchObject({ clash: { wounds: 1 }, statuses: ["wounded"] });

      await (await gm.sheet("Aldis")).getByRole("button", { name: "Heal" }).click();
      await expect(sheet).toContainText("Unhurt");
      await sheet.getByRole("button", { name: "Notes" }).click();
      await sheet.getByRole("button", { name: "Edit", exact: true }).click();
      await page.keyboard.type("Owes the miller.");
      await sheet.getByRole("button", { name: "Save" }).click();
      await expect.poll(() => gm.fighter("Aldis")).toMatchObject({ notes: "Owes the miller." });
      const cards = await gm.cards.allInnerTexts();

      await gm.reload();
      await expect.poll(() => gm.cards.allInnerTexts()).toEqual(cards);
      await expect(await gm.sheet("Aldis")).toContainText(/Unhurt.*Blackthorn.*Sticks · 1d6.*Owes the miller/s);
      expect(await gm.fighter("Aldis")).toMatchObject({ statuses: [], items: { Blackthorn: { equipped: true } } });
    },
  );
}
