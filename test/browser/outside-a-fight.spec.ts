import { expect, GM, test } from "./fixtures.ts";

const hero = { from: "Shieldmaiden", player: "Player 1" };

test("the GM is asked about a player character who bleeds out with no fight running", async ({ open }) => {
  const table = await open({ cast: [hero] });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.page.evaluate(async () => {
    await game.actors.getName("Shieldmaiden").update({ "system.clash": { condition: "dying", secondsLeft: 30 } });
  });
  await (await player.sheet("Shieldmaiden")).getByRole("button", { name: "Pass a minute" }).click();
  await expect(gm.deed.root).toContainText("By the rules, Shieldmaiden dies.");
  await gm.deed.press("Spare them");
  await expect
    .poll(() => player.fighter("Shieldmaiden"))
    .toMatchObject({ life: "alive", clash: { condition: "stable" } });
});

test("with no map, a player can contest a foe in the encounter who is not hidden, and reads none of their skills", async ({
  open,
}) => {
  const table = await open({ cast: [hero] });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.page.evaluate(async () => {
    for (const [name, hidden] of [
      ["Warlock", false],
      ["Lurker", true],
    ]) {
      const items = [{ name: "Sorcery", type: "skill", system: { clash: { defined: true, rank: 4 } } }];
      const { id } = await Actor.create({ name, type: "npc", items });
      await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: id, hidden }]);
    }
  });
  await expect(player.combatant("Warlock 1")).toBeVisible();
  await (await player.sheet("Shieldmaiden")).getByRole("button", { name: "Contest" }).click();
  await expect(player.deed.field("Against").locator("option")).toHaveText(["Warlock 1"]);
  await expect(player.deed.root).not.toContainText("Sorcery");
  await player.deed.press("Roll");
  await expect(gm.cards.last()).toContainText("Sorcery");
});
