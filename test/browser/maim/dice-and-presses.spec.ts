import { expect, GM, test } from "../fixtures.ts";

const [PC, NPC] = ["Shieldmaiden", "Bandit"];
const cast = [{ from: PC, player: "Player 1" }, { from: NPC }];

test("Presses and dodge dice are picked by keyboard alone", { tag: "@all" }, async ({ open }) => {
  const table = await open({ ruleset: "maim", cast });
  const [gm, { page, prompt, cards }] = [await table.sit(GM), await table.sit("Player 1")];
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const slots = prompt.root.locator(".bbb-slot");
  await gm.dice(1, 6);
  await gm.begin();
  await gm.seed(2);

  await prompt.button("+2 damage").focus();
  await press("ArrowRight", "Space");
  await expect(slots).toHaveText([/Sunder/]);
  await press("ArrowLeft", "Space");
  await expect(slots).toHaveText([/Sunder/, /\+2 damage/]);
  await press("Space");
  await expect(prompt.root).toContainText("Rolls 3 Hit Dice of 3 ready");
  await expect(prompt.button("Sunder")).toBeDisabled();
  await press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
  await expect(slots.last()).toBeFocused();
  await press("Space");
  await expect(slots).toHaveCount(2);
  await expect(prompt.button("+2 damage")).toBeFocused();
  await gm.dice(1, 1, 5, 1, 1, 1, 1);
  await press("Enter");
  await expect(cards.last()).toContainText(/\+2 damage and sundering 1 AC/);

  await gm.page.evaluate(() => table.dice.scripted.splice(0));
  await gm.seed(2);
  await gm.prompt.set({ Location: "Left leg" });
  await gm.dice(1, 6, 5, 1, 1, 1);
  await gm.prompt.press("Roll the attack");
  await prompt.press("Don't block");
  const hands = prompt.root.locator(".bbb-rolls");
  await expect(hands).toHaveText([/No Hit Dice/, /1 Hit Die/, /2 Hit Dice/, /3 Hit Dice/]);
  await expect(prompt.root.locator(".bbb-primary")).toBeFocused();
  await press("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight");
  await expect(hands.nth(1)).toBeFocused();
  await gm.page.evaluate(() => table.dice.scripted.splice(0, Infinity, 3));
  await press("Enter");
  await expect(cards.last()).toContainText("dodges 3");
});
