import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { allTogether } from "../play.ts";
import { Forms } from "../seat.ts";

const [PC, NPC] = ["Master Swordsman", "Bandit"];
const cast = [{ from: PC, player: "Player 1" }, { from: NPC }];

for (const generation of GENERATIONS) {
  const tag = generation === 13 ? ["@all"] : [];

  test(`the sheet dresses, rolls, wounds and tends outside a fight, on v${generation}`, { tag }, async ({ open }) => {
    const table = await open({ ruleset: "maim", generation, cast });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    const sheet = await player.sheet(PC);
    const part = (name: string) => sheet.locator("svg").getByRole("button", { name });
    const click = (name: string) => sheet.getByRole("button", { name, exact: true }).click();

    await (await player.entry("Plate piece", "Armour")).dragTo(part("Head"));
    await expect(part("Head, Plate, AC 6")).toBeVisible();
    await expect(sheet).toContainText("noisy, and can't rest or swim");
    await (await player.entry("Hide armour", "Armour")).dragTo(part("Torso"));
    await expect(part("Left leg, Hide, AC 1")).toBeVisible();
    await click("Die 5: ready");
    await expect(sheet.getByRole("button", { name: "Die 5: exhausted" })).toBeVisible();

    await sheet.locator("li", { hasText: "Greatsword" }).getByRole("button", { name: "Open" }).click();
    const item = player.page.locator(".bbb-item");
    await new Forms(item).set({ Die: 10 });
    await new Forms(item).field("Die").blur();
    await expect(sheet).toContainText("d10+1");
    await player.close(item);

    await player.dice(4, [3, 2]);
    await click("Check");
    await player.deed.press("Roll");
    await expect(player.cards.last()).toContainText(`${PC} succeeds.`);
    await sheet.getByRole("button", { name: "Greatsword" }).click();
    await expect(player.cards.last()).toContainText(/left leg.*3 damage/s);
    await gm.cards.getByRole("button", { name: "Apply to" }).click();
    await gm.deed.press("No Hit Dice");
    await expect.poll(() => player.fighter(NPC)).toMatchObject({ maim: { parts: { leftLeg: { wounds: 1 } } } });

    await player.dice(6, 1);
    await click("Plan an attack");
    await player.deed.set({ Range: "Close", "The target is prone": true });
    await expect(player.deed.root).toContainText("only a bludgeon: d4+3");
    await player.deed.press("Roll");
    await expect(player.cards.last()).toContainText(/Presses for \+2 damage.*head.*4 damage/s);

    await part("Left arm").press("Enter");
    await player.deed.set({ Wounds: 8 });
    await player.deed.press("Add Wounds");
    await expect(sheet).toContainText("The GM must say whether they lose the mangled");
    await expect(sheet.getByRole("button", { name: "Lose or save the limb" })).toHaveCount(0);
    await (await gm.sheet(PC)).getByRole("button", { name: "Lose or save the limb" }).click();
    await gm.deed.press("Confirm the loss");
    await expect(part("Severed, Losing blood")).toBeVisible();

    await player.dice(2);
    await click("Pass time");
    await player.deed.press("Roll");
    await expect(sheet.getByLabel("Blood loss")).toHaveValue("2");
    await part("Left arm").press("Enter");
    await player.deed.set({ "Somebody else sees to it": true });
    await player.deed.press("Tie a tourniquet");
    await expect(part("Severed, Tourniquet")).toBeVisible();
    await click("Heal");
    await player.deed.set({ Wounds: 8, "Blood loss": 2 });
    await player.deed.press("Apply");
    await expect(sheet).toContainText("Unhurt");
    await click("Left arm");
    await player.deed.set({ "In your own words": "A neat stump" });
    await player.deed.press("Apply");
    await expect(sheet).toContainText("Left arm: A neat stump");
  });

  test(`the tracker moves fighters and makes every ruling, on v${generation}`, { tag: "@all" }, async ({ open }) => {
    const table = await open({ ruleset: "maim", generation, cast });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    const rule = async (name: string, page: string, fields: Parameters<Forms["set"]>[0], button: string) => {
      await (await gm.ruleOn(name, page)).set(fields);
      await gm.deed.press(button);
      await expect(gm.deed.root).toBeHidden();
    };
    const told = (text: string | RegExp) => expect(player.cards.last()).toContainText(text);

    await allTogether(gm);
    await gm.tracker.getByRole("button", { name: "Set the scene" }).click();
    await gm.deed.set({ Range: "Distant" });
    await gm.deed.press("Apply");
    await expect(gm.tracker).toContainText("Foes start at Distant range.");
    await gm.dice([1, 6], 5);
    await gm.begin();
    await player.prompt.press("Attack");
    await expect(player.prompt.root).toContainText("too far away");
    await player.combatant(NPC).getByRole("button", { name: "Close in" }).click();
    await player.prompt.set({ "Roll a Hit Die to move a second band": true });
    await player.prompt.press("Do it");
    await expect(player.combatant(NPC)).toContainText("Range: Standard");
    await told("1 Hit Die is exhausted.");

    await rule(NPC, "Range", { Range: "Close" }, "Apply");
    await rule(NPC, "Footing", { Prone: true, Disadvantages: 1 }, "Apply");
    await expect(player.combatant(NPC)).toContainText(/Range: Close.*Prone.*At a disadvantage/s);
    await player.prompt.press("Attack");
    await expect(player.prompt.root).toContainText("2 free Presses: prone and at a disadvantage.");
    await gm.dice(3, [2, 2]);
    await rule(NPC, "Check", {}, "Roll");
    await told("Bandit fails.");
    await rule(NPC, "Contest", {}, "Roll");
    await told(`${PC} wins.`);
    await rule(PC, "Harm or heal", { Location: "Left arm", Damage: 8 }, "Apply");
    await gm.prompt.press("Save the limb");
    await told(`${PC} keeps the left arm.`);
    await rule(PC, "First aid", {}, "Clamp it");
    await told("clamps their left arm");
    await player.prompt.press("Let go", "Do it");
    await told("bleeds again");

    await player.prompt.press("Improvise");
    await player.prompt.set({ Target: NPC, "In your own words": "I kick his sword away" });
    await player.prompt.press("Do it");
    await expect(gm.prompt.root).toContainText("“I kick his sword away” on Bandit");
    await gm.prompt.set({ Effect: "Disarmed" });
    await gm.prompt.press("So be it");
    await told("Bandit drops Short sword.");

    await gm.dice(2);
    await player.prompt.press("End the turn");
    await told(`${PC} loses 2 blood from the left arm`);
    await gm.prompt.press("Draw or pick up", "Do it");
    await told("Takes up Short sword");
    await rule(PC, "Harm or heal", { Effect: "Death" }, "Apply");
    await expect.poll(() => player.fighter(PC)).toMatchObject({ life: "dead", statuses: ["dead"] });
  });
}

test("only the GM can give back a lost limb", { tag: "@all" }, async ({ open }) => {
  const table = await open({ ruleset: "maim", cast });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.page.evaluate(
    (name) =>
      game.actors
        .getName(name)
        .update({ "system.maim.parts.rightLeg.severed": true })
        .then(() => {}),
    PC,
  );
  const lost = (await player.sheet(PC)).getByLabel("Has lost the right leg");
  await expect(lost).toBeDisabled();
  await (await gm.sheet(PC)).getByLabel("Has lost the right leg").click();
  await expect(lost).toBeHidden();
});
