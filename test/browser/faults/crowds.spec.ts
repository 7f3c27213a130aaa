import { expect, GM, test } from "../fixtures.ts";
import { layOut } from "../map/yard.ts";
import { isOver, playAlong, RULESETS, tool } from "../play.ts";

const PC = "Master Swordsman";

for (const ruleset of RULESETS) {
  test(
    `${ruleset}: one player with three fighters fights another player, with the GM asked only to rule`,
    { tag: "@all" },
    async ({ open }) => {
      const three = [PC, "Shieldmaiden", "Ranger"].map((from) => ({ from, player: "Player 1" }));
      const rival = { from: "Katana Master", player: "Player 2", changes: { prototypeToken: { disposition: -1 } } };
      const table = await open({ ruleset, players: ["Player 1", "Player 2"], cast: [...three, rival] });
      const seats = [await table.sit(GM), await table.sit("Player 1"), await table.sit("Player 2")];
      const [gm, one] = seats;
      await gm.seed(2);
      await gm.begin();
      await expect(gm.tracker).toContainText(/Waiting for (?!the GM)/);
      await expect(gm.prompt.root).toBeHidden();
      await playAlong(seats, () => isOver(gm));
      await expect(one.cards.last()).toContainText("The fight is over");
    },
  );

  test(
    `${ruleset}: the fight outlasts deletions, a latecomer and a fighter marked defeated`,
    { tag: "@all" },
    async ({ open }) => {
      const cast = [
        { from: "Shieldmaiden", player: "Player 1" },
        { from: PC, player: "Player 1" },
        { from: "Bandit", tokens: 4 },
        { from: "Hammer Knight" },
      ];
      const table = await open({ ruleset, cast, players: ["Player 1"] });
      const gm = await table.sit(GM);
      await gm.seed(5);
      await gm.begin();
      await expect(gm.prompt.root).toBeVisible();
      const mishaps = [
        () =>
          gm.page.evaluate(() =>
            game.actors
              .getName("Shieldmaiden")
              .items.getName("Longsword")
              .delete()
              .then(() => {}),
          ),
        () =>
          gm.page.evaluate(() =>
            game.actors
              .getName("Hammer Knight")
              .delete()
              .then(() => {}),
          ),
        () =>
          gm.page.evaluate(() =>
            game.messages.contents
              .at(-1)
              ?.delete()
              .then(() => {}),
          ),
        () =>
          gm.page.evaluate(() =>
            canvas.scene.tokens
              .getName("Bandit 1")
              .delete()
              .then(() => {}),
          ),
        () => gm.combatant("Bandit 2").getByRole("button", { name: "remove" }).click(),
        () => gm.combatant("Bandit 3").getByRole("button", { name: "defeat" }).click(),
        async () => (await gm.entry("Hothead", "Heroes and foes")).dragTo(gm.tracker),
      ];
      for (const mishap of mishaps) {
        const { beat } = (await gm.stored()).fight;
        await mishap();
        if (mishap === mishaps[1] || mishap === mishaps[4])
          await playAlong([gm], async () => (await gm.stored()).fight.beat > beat);
      }
      await expect(gm.combatant("Hothead")).toContainText("Foes");
      await playAlong([gm], () => isOver(gm));
      const { roster } = (await gm.stored()).fight;
      const seated = await gm.page.evaluate(
        (ids) => ids.map((id) => game.combat.combatants.get(id).name),
        Object.keys(roster),
      );
      expect(new Set(seated)).toEqual(new Set(["Shieldmaiden", PC, "Bandit 3", "Bandit 4", "Hothead"]));
      expect(await gm.fighter("Bandit")).toMatchObject({ life: "alive", statuses: [] });
    },
  );
}

test("two encounters run at once without mixing", { tag: "@all" }, async ({ open }) => {
  const cast = [
    { from: PC, player: "Player 1" },
    { from: "Bandit" },
    { from: "Shieldmaiden", player: "Player 1" },
    { from: "Hammer Knight" },
  ];
  const split = ({ combats }) =>
    combats.push({ ...combats[0], _id: "second0000000000", combatants: combats[0].combatants.splice(2) });
  const table = await open({ cast, prepare: split });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.begin();
  await tool(gm, "Encounter 2");
  await expect(gm.combatant("Shieldmaiden")).toBeVisible();
  await gm.begin();
  await (await gm.prompt.row("Bandit")).press("Flee");
  await (await gm.prompt.row("Hammer Knight")).press("Guard");
  await gm.prompt.press("Seal all 2");
  for (const name of [PC, "Shieldmaiden"]) await (await player.prompt.row(name)).press("Guard");
  await player.prompt.press("Seal all 2");
  const fights = () =>
    table.world.combats
      .map(({ system }) => JSON.parse(system.fight))
      .map(({ round, roster }) => [round, Object.values(roster).map(({ presence }) => presence)]);
  await expect.poll(fights).toEqual([
    [1, ["fled", "present"]],
    [2, ["present", "present"]],
  ]);
});

test("a double click answers once, even when the same question follows", { tag: "@all" }, async ({ open }) => {
  const table = await open({
    cast: [
      { from: "Shieldmaiden", player: "Player 1" },
      { from: "Bandit Archer", tokens: 2 },
    ],
    // An archer who is within a foe's reach would not shoot.
    prepare: layOut({ tokens: { "Bandit Archer 1": { y: 100 }, "Bandit Archer 2": { y: 100 } } }),
  });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.begin();
  await gm.dice(6, 5, 1, [1, 1], [6, 6, 6]);
  await gm.prompt.button("Seal all 2").dblclick();
  await player.prompt.press("Guard", "Seal the card");
  await player.prompt.button("Block").dblclick({ delay: 150 });
  await expect(player.prompt.root).toContainText("Bandit Archer 2's shot is coming.");
  await expect(player.cards).toHaveCount(2);
  await gm.tracker.getByRole("button", { name: "Undo the last card" }).dblclick({ delay: 150 });
  await expect(player.prompt.root).toContainText("Bandit Archer 1's shot is coming.");
  await expect(gm.page.locator(".bbb-undone")).toHaveCount(1);
});

test("an encounter refuses fighters past its limit", { tag: "@all" }, async ({ open }) => {
  const fill = ({ combats: [{ combatants }], actors }) => {
    while (combatants.length < 200)
      combatants.push({ _id: `c${combatants.length}`.padEnd(16, "x"), actorId: actors[0]._id });
  };
  const table = await open({ cast: [{ from: "Bandit" }], prepare: fill });
  const gm = await table.sit(GM);
  await tool(gm, "Add a fighter");
  await gm.deed.press("Add");
  await gm.notice("at most 200 fighters");
  expect([table.world.combats[0].combatants.length, table.world.actors.length]).toEqual([200, 1]);
});

test(
  "a sheet and a half-filled prompt keep their focus, draft and scroll while others act",
  { tag: "@all" },
  async ({ open }) => {
    const table = await open({ cast: [{ from: "Shieldmaiden", player: "Player 1" }, { from: "Bandit" }] });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    const { keyboard } = player.page;
    const sheet = await player.sheet("Shieldmaiden");
    const disturb = async (wounds: number) => {
      await gm.page.evaluate(
        (value) =>
          game.actors
            .getName("Shieldmaiden")
            .update({ "system.clash.wounds": value })
            .then(() => {}),
        wounds,
      );
      await expect(sheet.locator(".bbb-condition")).toContainText(`${wounds} wound`);
    };

    await sheet.evaluate((window) => (window.style.height = "360px"));
    await sheet.locator("[data-tab=play].tab").evaluate((page) => (page.scrollTop = 120));
    await sheet.getByLabel("Name").fill("Brun");
    await gm.begin();
    await expect(player.prompt.root).toBeVisible();
    await disturb(1);
    await keyboard.type("hild");
    await expect(sheet.getByLabel("Name")).toHaveValue("Brunhild");
    expect(await sheet.locator("[data-tab=play].tab").evaluate((page) => page.scrollTop)).toBe(120);
    await disturb(2);
    await keyboard.press("Tab");
    await expect.poll(() => table.world.actors[0].name).toBe("Brunhild");
    await gm.page.waitForFunction(() => game.actors.getName("Brunhild") !== undefined);
    await gm.page.evaluate(() =>
      game.actors
        .getName("Brunhild")
        .update({ name: "Shieldmaiden" })
        .then(() => {}),
    );

    await player.prompt.press("Stunt", "Trip");
    await player.prompt.field("In your own words").fill("Low and");
    await gm.prompt.press("Seal the card");
    await disturb(1);
    await keyboard.type(" fast");
    await expect(player.prompt.field("In your own words")).toHaveValue("Low and fast");
    await expect(player.prompt.button("Trip")).toHaveAttribute("aria-pressed", "true");
    await player.close(player.prompt.root);

    await sheet.getByRole("button", { name: "Notes" }).click();
    await sheet.getByRole("button", { name: "Edit", exact: true }).click();
    await keyboard.type("Half a");
    await disturb(2);
    await keyboard.type(" thought. ");
    await expect(sheet.locator("prose-mirror")).toContainText("Half a thought.");
  },
);
