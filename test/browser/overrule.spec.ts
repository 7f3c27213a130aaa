import { expect, GM, test } from "./fixtures.ts";
import { everyone, isOver, playAlong, RULESETS, tagged, tool, undo } from "./play.ts";

const [PC, NPC] = ["Master Swordsman", "Bandit"];
const cast = [{ from: PC, player: "Player 1" }, { from: NPC }];

for (const ruleset of RULESETS) {
  test(
    `${ruleset}: a whole fight is undone card by card, and can be fought again`,
    tagged(ruleset),
    async ({ open }) => {
      const gm = await (await open({ ruleset, cast: [cast[0], { from: NPC, tokens: 2 }] })).sit(GM);
      await gm.seed(3);
      await gm.begin();
      await expect(gm.prompt.root).toBeVisible();
      const [fighters, { fight }] = [await everyone(gm), await gm.stored()];
      await playAlong([gm], () => isOver(gm));
      expect(await everyone(gm)).not.toEqual(fighters);

      while ((await gm.stored()).history.card) await undo(gm);
      await expect.poll(() => everyone(gm)).toEqual(fighters);
      expect((await gm.stored()).fight).toMatchObject({ stage: "running", round: 1, state: fight.state });
      expect(await gm.page.evaluate(() => game.combat.round)).toBe(1);
      expect(await gm.cards.count()).toBeGreaterThan(2);
      // Only a card made by beginning the fight, such as its initiative, is left standing.
      await expect(gm.cards.and(gm.page.locator(".bbb-undone"))).toHaveCount((await gm.cards.count()) - fight.cards);

      await playAlong([gm], async () => (await gm.stored()).fight.round > 1 || isOver(gm));
    },
  );

  test(
    `${ruleset}: the GM's modifier is spent on the next roll, and a fighter's turn can be skipped`,
    tagged(ruleset),
    async ({ open }) => {
      const gm = await (await open({ ruleset, cast, settings: { "blow-by-blow.pace": "manual" } })).sit(GM);
      await gm.seed(1);
      await gm.begin();
      const current = () => gm.page.evaluate(() => game.combat.combatant?.name);
      await playAlong([gm], current, { sealsOnly: true });
      const name = await current();
      await (await gm.ruleOn(name, "Next roll")).set({ Modifier: 2 });
      await gm.deed.press("Apply");
      await expect(gm.combatant(name)).toContainText("Next roll +2");
      await (await gm.ruleOn(name, "Check")).press("Roll");
      await expect(gm.combatant(name)).not.toContainText("Next roll");
      await expect(gm.cards.last()).toContainText(/[+−] ?2/);
      await (await gm.ruleOn(name, "Skip")).press("Apply");
      await expect(gm.cards.filter({ hasText: `The GM skips ${name}.` })).toHaveCount(1);
      await expect.poll(current).not.toBe(name);
    },
  );
}

async function woundTheBandit(open) {
  const table = await open({ cast });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.begin();
  await gm.dice([1, 1], [6, 1, 1, 1], 2, [1, 1]);
  await player.prompt.press("Seal the card");
  await gm.prompt.press("Seal the card");
  await expect(player.tracker).toContainText("Round 2");
  return { gm, player };
}

test("with undo, dice entered by hand correct a roll, and the card says so", { tag: "@all" }, async ({ open }) => {
  const { gm, player } = await woundTheBandit(open);
  await undo(gm);
  await expect(player.cards.nth(1)).toHaveClass(/bbb-undone/);
  await expect(player.tracker).toContainText("Paused after an undo.");
  expect(await gm.fighter(NPC)).toMatchObject({ clash: { wounds: 0 }, statuses: [] });

  await tool(gm, "Enter the next dice");
  await gm.deed.set({ "Faces, such as 6 3 1": "6 six" });
  await expect(gm.deed.root).toContainText("“six” is not a face.");
  await gm.deed.set({ "Faces, such as 6 3 1": " 6,1  2 2 2 2 9 1" });
  await gm.deed.press("Apply");
  await expect(gm.tracker).toContainText("Next dice: 6 1 2 2 2 2 9 1");
  await gm.dice(3);
  await tool(gm, "Next exchange");
  await expect(player.cards.nth(2)).toContainText(/Bandit hits.*by hand: 6, 1, 2, 2, 2, 2\..*9 was too big/s);
  await expect.poll(() => player.fighter(PC)).toMatchObject({ clash: { wounds: 1 } });
  await expect(gm.tracker).not.toContainText("Next dice");
});

test("undoing a reveal asks for new cards, and a deleted card ends the history", { tag: "@all" }, async ({ open }) => {
  const { gm, player } = await woundTheBandit(open);
  await undo(gm);
  await undo(gm);
  await expect(player.prompt.root).toContainText("Round 1: write your card.");
  await player.prompt.press("Guard", "Seal the card");
  await gm.prompt.press("Guard", "Seal the card");
  await expect(player.tracker).toContainText("Round 2");
  await gm.page.getByRole("button", { name: "Delete message" }).last().click();
  await expect(player.cards).toHaveCount(2);
  await tool(gm, "Undo the last card");
  await gm.notice("A deleted card ends the history.");
});

for (const [choice, wounds] of [
  ["Undo, keeping the edits", 2],
  ["Undo, overwriting them", 0],
] as const) {
  test(`undo asks about a value edited by hand: ${choice}`, { tag: "@all" }, async ({ open }) => {
    const { gm } = await woundTheBandit(open);
    const sheet = await gm.sheet(NPC);
    await sheet.getByRole("button", { name: "2 wounds" }).click();
    await expect(sheet.locator(".bbb-condition")).toHaveText("2 wounds");
    await tool(gm, "Undo the last card");
    await expect(gm.deed.root).toContainText("Bandit: Wounds would go from 2 back to 0.");
    await gm.deed.press(choice);
    await expect(gm.cards.nth(1)).toHaveClass(/bbb-undone/);
    expect(await gm.fighter(NPC)).toMatchObject({ clash: { wounds } });
  });
}

test(
  "the GM can answer for a player who is present, and every ruling shows in the log",
  { tag: "@all" },
  async ({ open }) => {
    const table = await open({ cast });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    await gm.begin();
    await (await gm.ruleOn(NPC, "Group")).press("Apply");
    await expect(player.cards).toHaveText([/The GM changes how Bandit stands/]);
    await gm.combatant(PC).getByRole("button", { name: "Answer for them" }).click();
    await (await gm.prompt.row(PC)).press("Surrender");
    await (await gm.prompt.row(NPC)).press("Guard");
    await gm.prompt.press("Seal all 2");
    await expect(player.combatant(PC)).toContainText("Surrendered");
  },
);
