import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { playAlong, tool, undo } from "../play.ts";

const [PC, FOE, LATE] = ["Shieldmaiden", "Bandit", "Ogre"];
const cast = [{ from: PC, player: "Player 1" }, { from: FOE }, { from: LATE }];
const settings = { "blow-by-blow.pace": "manual" };
const all = { tag: "@all" };

const hideLatecomer = ({ scenes: [{ tokens }] }) => (tokens.find(({ name }) => name === LATE).hidden = true);

async function seats(open, options = {}) {
  const table = await open({ cast, settings, ...options });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.seed(1);
  return { gm, player };
}

/** Nothing on a player's screen names the latecomer: no token, row, prompt or card. */
async function expectUnseen(player) {
  await expect(player.token(LATE)).toHaveCount(0);
  await expect(player.page.locator("body")).not.toContainText(LATE);
}

async function expectSeen(player) {
  await expect(player.token(LATE)).toBeVisible();
  await expect(player.combatant(LATE)).toBeVisible();
}

for (const generation of GENERATIONS) {
  test(`v${generation}: a fighter waits unseen for the GM's word, and undo sends them back`, all, async ({ open }) => {
    const { gm, player } = await seats(open, { generation });
    await expectSeen(player);
    await (await gm.ruleOn(LATE, "Off stage")).press("Apply");
    await expect(gm.combatant(LATE)).toContainText("Off stage");
    await gm.begin();
    await expect(player.prompt.root).toContainText(FOE);
    await expectUnseen(player);

    await (await gm.ruleOn(LATE, "Bring on")).press("Join the fight");
    await expectSeen(player);
    await expect(player.cards.last()).toContainText("Ogre joins the fight.");
    await undo(gm);
    await expect(gm.combatant(LATE)).toContainText("Off stage");
    await expect(player.token(LATE)).toHaveCount(0);
    await expect(player.combatant(LATE)).toHaveCount(0);
    await expect(player.prompt.root).not.toContainText(LATE);
  });
}

test("a fighter whose token was hidden already arrives as their round begins", all, async ({ open }) => {
  const { gm, player } = await seats(open, { prepare: hideLatecomer, settings: {} });
  await (await gm.ruleOn(LATE, "Off stage")).set({ "They wait for": "A round to begin", Round: 2 });
  await gm.deed.press("Apply");
  await expect(gm.combatant(LATE)).toContainText("Off stage until round 2");
  await gm.begin();
  await player.prompt.press("Guard");
  await expectUnseen(player);
  await player.prompt.press("Seal the card");
  await gm.prompt.press("Guard", "Seal the card");
  await expect(player.tracker).toContainText("Round 2");
  await expectSeen(player);
  await expect(player.cards.last()).toContainText("Ogre joins the fight.");
  await undo(gm);
  await expect(gm.combatant(LATE)).toContainText("Off stage until round 2");
  await expect(player.token(LATE)).toHaveCount(0);
});

test("undoing a wait does not give away someone whom the GM had hidden", all, async ({ open }) => {
  const { gm, player } = await seats(open, { prepare: hideLatecomer });
  await gm.begin();
  await (await gm.ruleOn(FOE, "Next roll")).set({ Modifier: 1 });
  await gm.deed.press("Apply");
  await expect(gm.combatant(FOE)).toContainText("Next roll +1");
  await (await gm.ruleOn(LATE, "Off stage")).press("Apply");
  await expect(gm.combatant(LATE)).toContainText("Off stage");
  await undo(gm);
  await expect(gm.combatant(LATE)).not.toContainText("Off stage");
  await expect(player.combatant(FOE)).not.toContainText("Next roll");
  await expectUnseen(player);
});

test("outcomes fall on several fighters, and their tags reach only those who may know", all, async ({ open }) => {
  const { gm, player } = await seats(open, { settings: { ...settings, "blow-by-blow.foes": "words" } });
  await gm.begin();
  await gm.ruleOn(FOE, "Outcomes");
  await expect(gm.deed.button("Apply")).toBeDisabled();
  await gm.deed.press(PC);
  await gm.deed.set({
    "It brings": "a modifier",
    Amount: -2,
    Rounds: 2,
    "What it is, such as a falling beam": "<i>Smoke",
  });
  await gm.deed.press("Apply");
  const tags = (seat, name) => seat.combatant(name).locator(".bbb-effect");
  for (const name of [PC, FOE]) await expect(tags(gm, name)).toHaveText("<i>Smoke, for 2 rounds");
  await expect(tags(player, PC)).toHaveText("<i>Smoke, for 2 rounds");
  await expect(tags(player, FOE)).toHaveCount(0);
  await expect(tags(gm, LATE)).toHaveCount(0);
  await undo(gm);
  await expect(gm.tracker.locator(".bbb-effect")).toHaveCount(0);
});

test("in a practice match whoever is touched yields, and nobody is harmed", all, async ({ open }) => {
  const { gm, player } = await seats(open, { cast: cast.slice(0, 2), settings: {} });
  const sheets = async () => [(await gm.fighter(PC)).clash, (await gm.fighter(FOE)).clash];
  const before = await sheets();
  await tool(gm, "Set the scene");
  await gm.deed.press("Practice match", "Make it a practice match");
  await expect(player.tracker).toContainText("A practice match");
  await gm.begin();
  await playAlong([gm, player], async () => /Surrendered/.test(await gm.tracker.textContent()));
  await expect(player.cards.filter({ hasText: "is touched, and takes no harm" })).not.toHaveCount(0);
  expect(await sheets()).toEqual(before);
});
