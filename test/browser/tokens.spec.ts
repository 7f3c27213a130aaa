import { expect, GM, test } from "./fixtures.ts";
import { RULESETS, undo } from "./play.ts";

const cast = [
  { from: "Shieldmaiden", player: "Player 1" },
  { from: "Bandit", tokens: 2 },
];
const statuses = (seat, name) => expect.poll(async () => (await seat.fighter(name)).statuses);

for (const ruleset of RULESETS) {
  test(
    `${ruleset}: a prone icon is a ruling, before a fight and in it, and can be undone`,
    { tag: "@all" },
    async ({ open }) => {
      const table = await open({ ruleset, cast });
      const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
      const prone = () =>
        expect.poll(
          async () =>
            Object.values((await gm.stored()).fight.state?.footings ?? {}).filter((each) => each.prone).length,
        );
      await gm.hud("Bandit 1", { Prone: true });
      await prone().toBe(1);
      await statuses(gm, "Bandit 1").toEqual(["prone"]);

      // As an icon would be that was put on before there was an encounter.
      await gm.page.evaluate(async () => {
        const effect = await ActiveEffect.fromStatusEffect("prone");
        await game.combat.combatants
          .getName("Bandit 2")
          .actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
      });
      await gm.page.evaluate(() => game.combat.startCombat().then(() => {}));
      await prone().toBe(2);

      await player.page.evaluate(() => game.actors.getName("Shieldmaiden").toggleStatusEffect("prone"));
      await prone().toBe(3);
      await statuses(gm, "Shieldmaiden").toEqual(["prone"]);
      await undo(gm);
      await statuses(gm, "Shieldmaiden").toEqual([]);
      await gm.page.evaluate(() => game.combat.combatants.getName("Bandit 2").actor.toggleStatusEffect("prone"));
      await prone().toBe(1);
      await statuses(gm, "Bandit 2").toEqual([]);
    },
  );
}

test("in Maim, marking a token prone gives the Press, and a bar that needs a place says so", async ({ open }) => {
  const gm = await (await open({ ruleset: "maim", cast: [{ from: "Shieldmaiden" }, { from: "Bandit" }] })).sit(GM);
  await gm.hud("Shieldmaiden", { "Bar 1": "-3", "Bar 2": "1" });
  await gm.notice("follows from the wounds");
  await expect.poll(() => gm.fighter("Shieldmaiden")).toMatchObject({ maim: { exhausted: 2, bloodLoss: 0 } });
  await gm.begin();
  await expect(gm.prompt.root).toContainText("Press");
  await expect(gm.prompt.root).not.toContainText(/prone/i);
  const waiting = await gm.page.evaluate(() => game.combat.turns.find((each) => each !== game.combat.combatant).name);
  await gm.hud(waiting, { Prone: true });
  await expect(gm.prompt.root).toContainText(/free Press.*prone/i);
  await gm.hud(waiting, { Maimed: true });
  await gm.notice("That icon follows from the sheet");
  await statuses(gm, waiting).toEqual(["prone"]);
});

test("in Margin, bars and lasting icons change the sheet of the one token", async ({ open }) => {
  const gm = await (await open({ ruleset: "margin", cast })).sit(GM);
  await gm.hud("Bandit 1", { "Bar 1": "-3", "Bar 2": "5", Bleeding: true });
  await expect
    .poll(() => gm.fighter("Bandit 1"))
    .toMatchObject({ margin: { woundsLost: 3, stunLost: 7, bleeds: 1 }, statuses: ["bleeding", "wounded"] });
  expect((await gm.fighter("Bandit 2")).margin).toMatchObject({ woundsLost: 0, stunLost: 0, bleeds: 0 });
  await gm.hud("Bandit 1", { "Bar 1": "999", "Bar 2": "nonsense", Bleeding: false });
  await expect
    .poll(() => gm.fighter("Bandit 1"))
    .toMatchObject({ margin: { woundsLost: 0, stunLost: 7, bleeds: 0 }, statuses: [] });
});

test("in Clash, the first bar is wounds, and one who joins brings their icons", async ({ open }) => {
  const prepare = (world) => world.combats[0].combatants.pop();
  const gm = await (await open({ cast, prepare })).sit(GM);
  await gm.hud("Shieldmaiden", { "Bar 1": "-2" });
  await expect.poll(() => gm.fighter("Shieldmaiden")).toMatchObject({ clash: { wounds: 2 }, statuses: ["wounded"] });
  await gm.hud("Bandit 2", { Unaware: true });
  await gm.begin();
  await gm.close(gm.prompt.root);
  await gm.page.getByRole("button", { name: "Join the fight" }).click();
  await expect(gm.cards.last()).toContainText(/unaware/i);
});

test("an encounter that has not begun starts with the icons that its tokens have then", async ({ open }) => {
  const table = await open({ cast });
  const player = await table.sit("Player 1");
  await player.hud("Shieldmaiden", { Unaware: true });
  await statuses(player, "Shieldmaiden").toEqual(["unaware"]);
  const gm = await table.sit(GM);
  await gm.hud("Bandit 1", { Prone: true });
  await statuses(gm, "Bandit 1").toEqual(["prone"]);
  await gm.page.evaluate(() =>
    game.combat.combatants
      .getName("Bandit 1")
      .actor.effects.contents[0].delete()
      .then(() => {}),
  );
  await gm.begin();
  await expect(gm.prompt.root).toBeVisible();
  const footings = Object.values((await gm.stored()).fight.state.footings);
  expect(["prone", "unaware"].map((key) => footings.filter((each) => each[key]).length)).toEqual([0, 1]);
});
