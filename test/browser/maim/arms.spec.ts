import { expect, GM, test } from "../fixtures.ts";

const [PC, NPC] = ["Ranger", "Bandit"];
const cast = [{ from: PC, player: "Player 1" }, { from: NPC }];

test("reloading, throwing, Brutal, control, a tourniquet and standing orders", { tag: "@all" }, async ({ open }) => {
  const table = await open({ ruleset: "maim", generation: 14, cast });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  const told = (text: string | RegExp) => expect(player.cards.last()).toContainText(text);
  const stats = (name: string) => expect.poll(() => gm.fighter(name));
  const sheet = await player.sheet(PC);
  const gifts = { "Light crossbow": "Weapons", Dagger: "Weapons", Brutal: "Skills", Tourniquet: "Gear" };
  for (const [name, pack] of Object.entries(gifts)) {
    await (await player.entry(name, pack)).dragTo(sheet);
    await expect(sheet.locator("li", { hasText: name })).toBeVisible();
  }
  await player.close(sheet);
  const banditSheet = await gm.sheet(NPC);
  await banditSheet.getByLabel("Dodges").selectOption({ label: "Never" });
  await stats(NPC).toMatchObject({ maim: { orders: { dodge: "never" } } });
  await gm.close(banditSheet);

  const draw = async (Item: string) => {
    await player.prompt.press("Draw or pick up");
    await player.prompt.set({ Item });
    await player.prompt.press("Do it");
    await told(`Takes up ${Item}`);
    await player.prompt.press("Attack");
  };
  await gm.dice(1, 6);
  await gm.begin();

  await gm.dice(1, 1, 2);
  await draw("Light crossbow");
  await player.prompt.set({ "Brutal: add a Hit Die": true });
  await player.prompt.press("Roll the attack");
  await stats(NPC).toMatchObject({ maim: { parts: { leftArm: { wounds: 1 } } } });
  await gm.prompt.press("End the turn");
  await player.prompt.press("Reload", "Do it");
  await stats(PC).toMatchObject({ items: { "Light crossbow": { maim: { unloaded: false } } } });
  await gm.prompt.press("End the turn");

  await gm.dice(3, 3);
  await draw("Dagger");
  await player.prompt.set({ "Throw it": true });
  await player.prompt.press("Roll the attack");
  await stats(PC).toMatchObject({ items: { Dagger: { equipped: false } } });
  await gm.prompt.press("Close in", "Do it");
  await expect(gm.combatant(PC)).toContainText("Range: Close");
  await gm.prompt.press("End the turn");

  await gm.dice(1, 5, 1);
  await draw("Short sword");
  await player.prompt.press("Control Short sword");
  await player.prompt.press("Roll the attack");
  await expect.poll(async () => (await gm.fighter(NPC)).statuses).toContain("controlled");
  await expect(gm.prompt.button("Back off")).toHaveAttribute("aria-pressed", "true");
  await (await gm.ruleOn(PC, "Harm or heal")).set({ Location: "Left leg", Damage: 4, "Armour counts": false });
  await gm.deed.press("Apply");
  await told("bleeding");
  await gm.prompt.press("End the turn");

  await player.prompt.press("Tourniquet", "Do it");
  await stats(PC).toMatchObject({ maim: { parts: { leftLeg: { stanch: "tourniquet" } } } });
  await gm.diceSpent();
});
