import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { wiretap } from "../wiretap.ts";

const NOTE = "xyzzy";
const cast = [{ from: "Master Swordsman", player: "Player 1" }, { from: "Hammer Knight" }];

for (const generation of GENERATIONS) {
  test(`nothing of a card leaves its browser until everyone has sealed, on v${generation}`, async ({ open }) => {
    const table = await open({ generation, cast });
    const { sent, before } = wiretap();
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1", { before })];
    const [target, weapon] = await gm.page.evaluate(() => [
      game.combat.combatants.getName("Hammer Knight").id,
      game.actors.getName("Master Swordsman").items.getName("Greatsword").id,
    ]);
    const traces = () =>
      [NOTE, "sunder", "stunt", "action", target, weapon].filter((trace) => sent.join().includes(trace));
    const sealSunder = async () => {
      await player.prompt.press("Stunt", "Sunder");
      await player.prompt.set({ "In your own words": NOTE });
      await player.prompt.press("Seal the card");
      await expect(player.prompt.root).toContainText("Sealed: Tries to sunder");
      return Object.values((await player.stored()).seals)[0].hash;
    };

    await gm.begin();
    const first = await sealSunder();
    await player.prompt.press("Change");
    const second = await sealSunder();
    await player.reload();
    await expect(player.prompt.root).toContainText(NOTE);

    expect(second, "the same card hashes differently each time").not.toBe(first);
    expect(sent.join()).toContain(second);
    expect(traces()).toEqual([]);
    expect(JSON.stringify(table.world)).not.toContain(NOTE);

    await gm.prompt.press("Guard", "Seal the card");
    await expect(gm.cards.first()).toContainText(NOTE);
    expect(traces(), "the tap does catch the opening").toHaveLength(6);
  });
}

test("the GM's cards are as secret as a player's", async ({ open }) => {
  const table = await open({ cast });
  const { sent, before } = wiretap();
  const [gm, player] = [await table.sit(GM, { before }), await table.sit("Player 1")];
  await gm.begin();
  await gm.prompt.set({ "In your own words": NOTE });
  await gm.prompt.press("Seal the card");
  await expect(player.combatant("Hammer Knight")).toContainText("Sealed");
  expect(sent.join()).not.toContain(NOTE);
  await player.prompt.press("Guard", "Seal the card");
  await expect(player.cards.first()).toContainText(NOTE);
});

test("a card lost from its browser is asked for again, with nothing revealed, and the log says so", async ({
  open,
}) => {
  const table = await open({ cast });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.begin();
  await player.prompt.press("Seal the card");
  await expect(gm.combatant("Master Swordsman")).toContainText("Sealed");
  await player.page.evaluate(() => localStorage.clear());
  await gm.prompt.press("Guard", "Seal the card");
  await expect(player.cards).toHaveText([/could not be opened/]);
  await expect(gm.prompt.button("Change")).toBeHidden();
  await player.prompt.press("Guard", "Seal the card");
  await expect(player.tracker).toContainText("Round 2");
});
