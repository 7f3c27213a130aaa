import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { Forms } from "../seat.ts";

const PC = "Master Swordsman";
const cast = [
  { from: PC, player: "Player 1" },
  { from: "Bandit", tokens: 2 },
];

for (const generation of GENERATIONS) {
  test(
    `outside a fight, an attack's card lets the target's owner apply it, once, on v${generation}`,
    { tag: "@all" },
    async ({ open }) => {
      const table = await open({ generation, cast });
      const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
      await player.page.getByRole("button", { name: "Target Bandit 2" }).click();
      await player.dice([5, 1, 1, 1], 2);
      await (await player.sheet(PC)).getByRole("button", { name: "Greatsword" }).click();
      await expect(player.cards.first()).toContainText("If it hits: 3 damage, less AC.");
      await expect(player.cards.getByRole("button")).toHaveCount(0);

      await gm.dice([4, 1], [1, 1]);
      await gm.cards.getByRole("button", { name: "Apply to Bandit 2" }).click();
      await gm.deed.press("Evade");
      await expect
        .poll(() => player.fighter("Bandit 2"))
        .toMatchObject({ clash: { wounds: 1 }, statuses: ["wounded"] });
      await expect(gm.deed.root).toBeHidden();
      expect(await player.fighter("Bandit 1")).toMatchObject({ clash: { wounds: 0 } });
      await expect(gm.cards.getByRole("button", { name: "Applied" })).toBeDisabled();
    },
  );
}

test("contests and morale checks roll from the sheet, with no GM needed", { tag: "@all" }, async ({ open }) => {
  const table = await open({ cast });
  const player = await table.sit("Player 1");
  await (await player.sheet(PC)).getByRole("button", { name: "Contest" }).click();
  await player.deed.set({ Against: "Bandit 1" });
  await player.dice([3, 1], [3, 2]);
  await player.deed.press("Roll");
  await expect(player.cards.last()).toContainText(`${PC} beats Bandit 1.`);

  const gm = await table.sit(GM);
  await (await gm.sheet("Bandit 1")).getByRole("button", { name: "Morale" }).click();
  await expect(gm.deed.root).toContainText("58% pass");
  await gm.dice(4, 4);
  await gm.deed.press("Roll");
  await expect(player.cards.last()).toContainText("Morale fails for Bandit 1");
});

test("the dying clock runs from the sheet, and a hero's death waits for the GM", { tag: "@all" }, async ({ open }) => {
  const dying = { system: { clash: { condition: "dying", secondsLeft: 90 } } };
  const table = await open({ cast: [{ ...cast[0], changes: dying }] });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  const sheet = await player.sheet(PC);
  await sheet.getByRole("button", { name: "Pass a minute" }).click();
  await expect(sheet).toContainText("Dying, 0:30 left");
  await sheet.getByRole("button", { name: "Pass a minute" }).click();
  await expect(sheet).toContainText("At death's door");
  await (await gm.sheet(PC)).getByRole("button", { name: "Confirm or spare" }).click();
  await gm.deed.press("Confirm the death");
  await expect.poll(() => player.fighter(PC)).toMatchObject({ life: "dead", statuses: ["dead"] });
});

test(
  "an edited sheet sets the token's icon, bounds its numbers, and flags what can't work",
  { tag: "@all" },
  async ({ open }) => {
    const gm = await (await open({ cast })).sit(GM);
    const sheet = await gm.sheet("Bandit 1");
    await sheet.getByRole("button", { name: "2 wounds" }).click();
    await expect.poll(() => gm.fighter("Bandit 1")).toMatchObject({ clash: { wounds: 2 }, statuses: ["wounded"] });
    for (const [typed, kept] of [
      ["99", 12],
      ["4.4", 4],
      ["", 4],
    ]) {
      await sheet.getByLabel("Morale").fill(typed);
      await sheet.getByLabel("Morale").blur();
      await expect.poll(() => gm.fighter("Bandit 1")).toMatchObject({ clash: { morale: kept } });
      await expect(sheet.getByLabel("Morale")).toHaveValue(String(kept));
    }
    await (await gm.entry("Maul", "Weapons")).dragTo(sheet);
    await expect.poll(() => gm.fighter("Bandit 1")).toMatchObject({ items: { Maul: { equipped: false } } });
    await gm.page.evaluate(async () => {
      await canvas.scene.tokens.getName("Bandit 1").actor.items.getName("Maul").update({ "system.equipped": true });
    });
    await expect(sheet).toContainText("more than two hands can hold");
    await sheet.locator("li", { hasText: "Maul" }).getByRole("button", { name: "Open" }).click();
    await new Forms(gm.page.locator(".bbb-item")).set({ "Usable in Clash": false });
    await expect(sheet.locator("li", { hasText: "Maul" })).toContainText("No figures for Clash");
  },
);

test("markup in names and notes stays text on every screen", async ({ open }) => {
  const MARKUP = `<img src=x class=injected>"'{name}`;
  const table = await open({
    cast: [{ ...cast[0], changes: { name: MARKUP } }, { from: "Bandit" }],
    prepare(world) {
      for (const item of world.actors[0].items) item.name = MARKUP;
    },
  });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  const sheet = await player.sheet(MARKUP);
  await sheet.locator("[data-list=weapon] .bbb-use").hover();
  await expect(player.page.locator("#tooltip")).toContainText(MARKUP);
  await gm.begin();
  await gm.page.evaluate(() => game.combat.nextTurn().then(() => {}));
  await gm.notice(MARKUP);
  await player.prompt.set({ "In your own words": MARKUP });
  await player.prompt.press("Seal the card");
  await gm.dice([1, 1, 1, 1], [1, 1]);
  await gm.prompt.press("Seal the card");
  await expect(gm.cards.first()).toContainText(`“${MARKUP}”`);
  await expect(gm.cards.nth(1)).toContainText(`Attacks · ${MARKUP}`);
  await gm.ruleOn(MARKUP, "Contest");
  await sheet.getByRole("button", { name: "Delete" }).first().click();
  await expect(player.page.getByRole("dialog")).toContainText(MARKUP);
  for (const { page } of [gm, player]) await expect(page.locator(".injected")).toHaveCount(0);
  expect(table.world.messages.map(({ content }) => content).join()).not.toContain("<img");
});
