import { expect, GM, test } from "../fixtures.ts";
import { undo } from "../play.ts";

/** Whatever changes a running fight goes through the referee, so it gets a card and can be undone. */

const [PC, NPC] = ["Master Swordsman", "Bandit"];
const cast = [{ from: PC, player: "Player 1", changes: { system: { clash: { wounds: 2 } } } }, { from: NPC }];

async function begun(open, mode = "public") {
  const table = await open({ cast });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.page.evaluate((chosen) => game.settings.set("core", "messageMode", chosen).then(() => {}), mode);
  await gm.begin();
  await gm.close(gm.prompt.root);
  return { table, gm, player };
}

test(
  "the GM's private Morale roll and private healing take effect, stay private, and can be undone",
  { tag: "@all" },
  async ({ open }) => {
    const { gm, player } = await begun(open, "gm");
    const wounds = async () => (await player.fighter(PC)).clash.wounds;
    const heroSheet = await gm.sheet(PC);
    await heroSheet.getByRole("button", { name: "Heal" }).first().dispatchEvent("click");
    await expect.poll(wounds).toBe(1);
    await gm.close(heroSheet);
    await undo(gm);
    await expect.poll(wounds).toBe(2);

    await gm.dice(6, 6);
    const foeSheet = await gm.sheet(NPC);
    await foeSheet.getByRole("button", { name: "Morale" }).click();
    await gm.deed.press("Roll");
    await gm.close(foeSheet);
    const broken = async () => (await gm.stored()).fight.state.matters.map(({ kind }) => kind);
    await expect(gm.cards.last()).toContainText("Morale fails for Bandit");
    await expect(gm.prompt.root).toContainText(/flee/i);
    expect(await broken()).toEqual(["broken"]);
    await expect(player.cards.filter({ hasText: "Morale" })).toHaveCount(0);
    await undo(gm);
    expect(await broken()).toEqual([]);
  },
);

test("the skull has a card and is undone, and someone set alive on their sheet acts again", async ({ open }) => {
  const { gm, player } = await begun(open);
  const life = async () => (await player.fighter(PC)).life;
  const skull = async () => {
    await gm.combatant(PC).getByRole("button", { name: "defeat" }).click();
    await expect.poll(life).toBe("dead");
    await expect(player.cards.last()).toContainText(PC);
    await expect(player.prompt.root).toBeHidden();
  };
  await skull();
  await undo(gm);
  await expect(player.cards).toHaveClass(/bbb-undone/);
  await expect(player.prompt.button("Seal the card")).toBeEnabled();

  await skull();
  await (await gm.sheet(PC)).locator("[name='system.life']").selectOption("alive");
  await expect(player.cards).toHaveCount(3);
  await expect(player.prompt.button("Seal the card")).toBeEnabled();
  await expect(gm.combatant(PC)).not.toHaveClass(/defeated/);
});

test("an attack that two seats apply at the same moment is taken once", { tag: "@all" }, async ({ open }) => {
  const table = await open({ cast: [{ from: PC, player: "Player 1" }, { from: NPC }] });
  const seats = [await table.sit(GM), await table.sit("Player 1")];
  const [gm] = seats;
  await gm.page.getByRole("button", { name: `Target ${PC}` }).click();
  await gm.dice([6, 6], 6);
  const sheet = await gm.sheet(NPC);
  await sheet.getByRole("button", { name: "Short sword" }).click();
  await gm.close(sheet);
  for (const seat of seats) {
    await seat.seed(1);
    await seat.cards.getByRole("button", { name: `Apply to ${PC}` }).click();
    await expect(seat.deed.button("Take the hit")).toBeEnabled();
  }
  // Each has pressed before either has heard of the other.
  const at = Date.now() + 500;
  await Promise.all(
    seats.map((seat) =>
      seat.deed
        .button("Take the hit")
        .evaluate((button, time) => void setTimeout(() => button.click(), time - Date.now()), at),
    ),
  );
  for (const seat of seats) await expect(seat.cards.getByRole("button", { name: "Applied" })).toBeDisabled();
  await expect(gm.cards).toHaveCount(2);
  for (const seat of seats) await expect(seat.deed.button("Take the hit")).toHaveCount(0);
  expect(table.world.messages).toHaveLength(2);
  expect(table.world.actors.find(({ name }) => name === PC).effects).toHaveLength(1);
});
