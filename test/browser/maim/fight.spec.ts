import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { Forms, type Seat } from "../seat.ts";
import { spendPresses } from "./presses.ts";

const [MAIDEN, MASTER, KNIGHT] = ["Shieldmaiden", "Master Swordsman", "Hammer Knight"];
const cast = [{ from: MAIDEN, player: "Player 1" }, { from: MASTER, player: "Player 2" }, { from: KNIGHT }];

async function switchTo(gm: Seat, ruleset: string) {
  await gm.tab("Settings");
  const reloaded = gm.page.waitForEvent("load");
  await gm.page.getByLabel(/^Ruleset/).selectOption({ label: ruleset });
  await gm.page.getByRole("dialog", { name: "Reload" }).getByRole("button", { name: "Yes" }).click();
  await reloaded;
  await gm.ready();
}

for (const generation of GENERATIONS) {
  const tag = generation === 13 ? ["@all"] : [];
  test(`a fight to the death, a rest, and a visit to Clash, on v${generation}`, { tag }, async ({ open }) => {
    const table = await open({ ruleset: "maim", generation, players: ["Player 1", "Player 2"], cast });
    const [gm, maiden, master] = [await table.sit(GM), await table.sit("Player 1"), await table.sit("Player 2")];
    const masterSheet = await master.sheet(MASTER);
    await (await master.entry("Parryfreak", "Skills")).dragTo(masterSheet);
    await expect(masterSheet).toContainText("and ripostes");
    const knightAttacks = async (target: string) => {
      await gm.prompt.press("Attack");
      await gm.prompt.set({ Target: target });
      await spendPresses(gm.prompt);
      await gm.prompt.press("Roll the attack");
    };

    await gm.dice(6, 4, 5);
    await gm.begin();
    await expect(maiden.combatant(MAIDEN)).toContainText("Range: Standard");

    await test.step("a block breaks the shield", async () => {
      await gm.dice(5, 7);
      await knightAttacks(MAIDEN);
      await expect(maiden.prompt.root).toContainText("goes for your torso, with d8+1 yet to roll");
      await maiden.prompt.press("Block");
      await expect(master.cards.last()).toContainText("Heavy shield (wood) breaks");
    });

    await test.step("a Press chooses the location, and the NPC dodges unasked", async () => {
      await gm.dice(2, [6, 2], 1);
      await maiden.prompt.set({ Location: "Head" });
      await expect(maiden.prompt.root).toContainText("Rolls 1 Hit Die of 3 ready: 33% to exhaust it.");
      // d6+1 gets past plate only when it explodes.
      await expect(maiden.prompt.root.locator(".bbb-odds").first()).toContainText("83% unhurt");
      await maiden.prompt.press("Roll the attack");
      await expect(master.cards.last()).toContainText(/the location.*dodges 1.*That makes 2 on the head: flesh wound/s);
    });

    await test.step("an attack is two clicks", async () => {
      await gm.dice(5, 3);
      await expect(master.prompt.root).toContainText("Your turn");
      await masterSheet.getByRole("button", { name: "Greatsword" }).click();
      await master.prompt.press("Roll the attack");
      await expect(master.cards.last()).toContainText("Hammer Knight is unhurt.");
    });

    await test.step("a dodge exhausts a die, and the bleed is clamped", async () => {
      await gm.dice(3, [8, 1], 5);
      await knightAttacks(MAIDEN);
      await expect(maiden.prompt.root).toContainText("gets 10 damage through to your left leg");
      await expect(maiden.prompt.button("3 Hit Dice")).toContainText("63% unhurt · 70% to exhaust one");
      await maiden.prompt.press("1 Hit Die");
      await expect
        .poll(() => gm.fighter(MAIDEN))
        .toMatchObject({
          maim: { exhausted: 1, parts: { leftLeg: { wounds: 5 } } },
          statuses: ["bleeding", "wounded"],
        });
      await expect(maiden.prompt.button("Clamp")).toHaveAttribute("aria-pressed", "true");
      await maiden.prompt.press("Do it");
      await expect(maiden.prompt.button("Let go")).toBeVisible();
      await maiden.prompt.press("End the turn");
      await master.prompt.press("End the turn");
    });

    await test.step("a riposte kills", async () => {
      await gm.dice(5, 1, [12, 6], 6, [1, 1]);
      await knightAttacks(MASTER);
      await master.prompt.press("Parry alone");
      await expect(maiden.cards.last()).toContainText(/parries 18.*returning 16.*mangled.*Hammer Knight is dead/s);
      await gm.prompt.press("End the fight");
      await expect(maiden.cards.last()).toContainText("Still bleeding or dying: Shieldmaiden.");
      await gm.diceSpent();
    });

    await test.step("a rest says why it restores nothing, and then restores the die", async () => {
      const sheet = await maiden.sheet(MAIDEN);
      await expect(sheet.getByRole("button", { name: /^Left leg, 5 Wounds: deep wound, Clamped/ })).toBeVisible();
      await sheet.getByRole("button", { name: "Rest", exact: true }).click();
      await maiden.deed.set({ Meat: false, "Hours of sleep": 5 });
      for (const why of ["metal armour", "neither dressed nor tied off", "A full meal needs two", "takes 6 hours"])
        await expect(maiden.deed.root).toContainText(why);
      await expect(maiden.deed.button("Rest")).toBeDisabled();
      await maiden.close(maiden.deed.root);
      await sheet.getByRole("button", { name: "Dress wounds" }).click();
      await sheet.locator("li", { hasText: "Chain shirt" }).getByRole("button", { name: "Equipped" }).click();
      await expect(sheet).not.toContainText("In metal");
      await sheet.getByRole("button", { name: "Rest", exact: true }).click();
      await maiden.deed.press("Rest");
      await expect.poll(() => gm.fighter(MAIDEN)).toMatchObject({ maim: { exhausted: 0, bloodLoss: 0 } });
    });

    await test.step("the world goes to Clash and back with nothing lost", async () => {
      await expect(gm.cards.last()).toContainText("gets back 1 Hit Die");
      const before = await Promise.all([MAIDEN, MASTER, KNIGHT].map((name) => gm.fighter(name)));
      // The last card of a fight follows the world as it stands.
      const cards = gm.cards.filter({ hasNotText: "The fight is over" });
      const told = await cards.allTextContents();
      await switchTo(gm, "Clash");
      await expect(cards).toHaveText(told);
      await (await gm.entry(MAIDEN)).click();
      const sheet = gm.page.locator(".bbb-actor");
      await expect(sheet).toContainText("Unhurt");
      await new Forms(sheet).press("1 wound");
      await expect.poll(() => gm.fighter(MAIDEN)).toMatchObject({ clash: { wounds: 1 } });
      await switchTo(gm, "Maim");
      before[0].clash.wounds = 1;
      expect(await Promise.all([MAIDEN, MASTER, KNIGHT].map((name) => gm.fighter(name)))).toEqual(before);
      await expect(await gm.sheet(MAIDEN)).toContainText("5 Wounds: deep wound");
    });
  });
}
