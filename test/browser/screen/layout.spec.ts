import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { playAlong } from "../play.ts";
import { allInView, LAPTOP } from "./in-view.ts";

const [PC, NPC] = ["Master Swordsman", "Bandit"];
const cast = [{ from: PC, player: "Player 1" }, { from: NPC }];
const fresh = { untouched: true, viewport: LAPTOP };

test(
  "a fight arranges the screen of a latecomer too, unless they have turned that off, and tidies up after",
  { tag: "@all" },
  async ({ open }) => {
    const table = await open({ cast, players: ["Player 1", "Player 2"] });
    const gm = await table.sit(GM);
    await gm.begin();
    const before = (page) => page.addInitScript(() => localStorage.setItem("blow-by-blow.arrange", "false"));
    const [late, other] = [await table.sit("Player 1", fresh), await table.sit("Player 2", { ...fresh, before })];
    await expect(late.page.locator("#combat-popout .combatant")).toHaveCount(2);
    await expect(late.page.locator("#chat")).toBeVisible();
    await expect(other.page.locator("#combat .combatant")).toHaveCount(2);
    await expect(other.page.locator("#combat-popout")).toHaveCount(0);
    await expect(other.page.locator("#chat")).toBeHidden();

    // Whoever closes the tracker is not given it again in the same fight.
    await late.close(late.tracker);
    await late.prompt.press("Seal the card");
    await expect(late.prompt.root).toContainText("Sealed");
    await expect(late.page.locator("#combat-popout")).toHaveCount(0);
    await late.reload();
    await expect(late.page.locator("#combat-popout")).toBeVisible();
    await gm.page.evaluate(() => game.combat.delete().then(() => {}));
    await expect(late.page.locator("#combat-popout")).toHaveCount(0);
    await expect(gm.page.locator("#combat-popout")).toBeVisible();
  },
);

test("a fight goes on when the screen can't be arranged", { tag: "@all" }, async ({ open }) => {
  const table = await open({ cast });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1", fresh)];
  const problems = table.expectProblems();
  await player.page.evaluate(() => (ui.combat.renderPopout = () => Promise.reject(new Error("no window"))));
  await gm.begin();
  await player.prompt.press("Seal the card");
  await expect(gm.combatant(PC)).toContainText("Sealed");
  expect(problems).toEqual([expect.stringContaining("no window")]);
  await expect(player.page.locator("#notifications li")).toHaveCount(0);
});

test(
  "a result that is added to a card is scrolled to, or raised as a pop-up while the chat is folded",
  { tag: "@all" },
  async ({ open }) => {
    const fill = ({ messages, users }) => {
      for (let line = 0; line < 40; line++)
        messages.push({ _id: `talk${String(line).padStart(12, "0")}`, author: users[0]._id, content: "Talk" });
    };
    const table = await open({ cast, prepare: fill, players: ["Player 1", "Player 2"] });
    const [gm, reading, folded] = [await table.sit(GM), await table.sit("Player 1"), await table.sit("Player 2")];
    await gm.begin();
    await gm.dice([6, 6], [1, 1, 1, 1], 6, 6);
    await (await gm.ruleOn(PC, "Harm")).set({ Effect: "Death" });
    await gm.deed.press("Apply");
    await expect(folded.cards).toHaveCount(1);
    await folded.page.evaluate(() => ui.sidebar.collapse());
    await gm.prompt.press("Confirm");
    await expect(reading.cards).toHaveText([/is dead/]);
    await expect.poll(() => allInView(reading.cards.locator(".bbb-rules, .bbb-outcome:last-of-type"))).toBe(true);
    await expect(folded.page.locator("#chat-notifications")).toContainText(`${PC} is dead.`);
  },
);

test("the tracker has none of core's controls that could only refuse", async ({ open }) => {
  const gm = await (await open({ cast, ruleset: "maim" })).sit(GM);
  const refusers = gm.page.locator(
    ["rollInitiative", "rollAll", "rollNPC", "nextRound", "previousRound", "startCombat"]
      .map((action) => `[data-action=${action}]`)
      .concat(".token-initiative input")
      .join(),
  );
  await expect(gm.tracker.locator(".combatant")).toHaveCount(2);
  await expect(refusers).toHaveCount(0);
  await gm.begin();
  await expect(gm.tracker).toContainText("Round 1");
  await expect(refusers).toHaveCount(0);
  for (const [place, left] of [
    [gm.combatant(NPC), ["Cancel"]],
    [gm.tracker.locator(".encounter-title"), ["COMBAT.Delete", "Cancel"]],
  ]) {
    await place.click({ button: "right" });
    await expect(gm.page.getByRole("dialog").getByRole("button")).toHaveText(left);
    await gm.page.keyboard.press("Escape");
  }
});

for (const ruleset of ["maim", "bout"]) {
  test(`${ruleset}: a player ends their turn from the tracker`, { tag: "@all" }, async ({ open }) => {
    const table = await open({ cast, ruleset });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    const button = player.tracker.getByRole("button", { name: "End my turn" });
    await gm.seed(1);
    await gm.begin();
    await expect(gm.tracker).toContainText("Round 1");
    if (ruleset === "bout") await player.prompt.press("Seal");
    await playAlong([gm], async () => {
      const current = await player.page.evaluate(() => game.combat.combatant?.name);
      if (current === NPC)
        await player.page.evaluate(() => document.querySelector("#bbb-prompt .bbb-primary")?.click());
      return button.isVisible();
    });
    const { beat } = (await gm.stored()).fight;
    await button.click();
    await expect.poll(async () => (await gm.stored()).fight.beat).toBeGreaterThan(beat);
    await expect(player.page.locator("#notifications li")).toHaveCount(0);
  });
}

for (const generation of GENERATIONS) {
  test(
    `a fight's start and rounds reach core's sound, effects and movement on v${generation}`,
    { tag: "@all" },
    async ({ open }) => {
      const gm = await (await open({ cast, generation })).sit(GM);
      await gm.page.evaluate(() => {
        window.told = [];
        for (const hook of ["table.sound", "table.effectExpiry"]) Hooks.on(hook, (name) => told.push(name));
      });
      await gm.begin();
      const expected = generation === 14 ? ["combatStart", "startEncounter"] : ["startEncounter"];
      await expect.poll(() => gm.page.evaluate(() => told.toSorted((a, b) => a.localeCompare(b)))).toEqual(expected);

      const path = () => gm.page.evaluate(() => canvas.scene.tokens.getName("Bandit").movementHistory.length);
      await expect.poll(() => allInView(gm.token(NPC))).toBe(true);
      await gm.token(NPC).dragTo(gm.token(PC));
      await expect.poll(path).toBe(1);
      for (const name of [NPC, PC]) await (await gm.prompt.row(name)).press("Guard");
      await gm.prompt.press("Seal all 2");
      await expect(gm.tracker).toContainText("Round 2");
      await expect.poll(path).toBe(0);
    },
  );
}

test("a click leaves no ring of core's on our controls, and our sliders are not in core's colours", async ({
  open,
}) => {
  const gm = await (await open({ cast, ruleset: "bout" })).sit(GM);
  await gm.begin();
  const slider = gm.prompt.root.locator("input[type=range]").first();
  expect(await slider.evaluate((it) => getComputedStyle(it).getPropertyValue("--range-track-color"))).not.toBe("");
  const button = gm.tracker.getByRole("button", { name: "Enter the next dice" });
  await button.hover();
  await gm.page.mouse.down();
  await expect(button).toBeFocused();
  await expect(button).toHaveCSS("outline-style", "none");
});

test("a ruleset that fails to load is reported once the game is ready, with a reload that mends it", async ({
  open,
}) => {
  const table = await open({ cast });
  table.expectProblems();
  const before = (page) => page.route(/code\/clash-/, (route) => route.abort(), { times: 1 });
  const gm = await table.sit(GM, { before });
  const dialog = gm.page.getByRole("dialog", { name: "Blow by Blow did not load" });
  await Promise.all([gm.page.waitForEvent("load"), dialog.getByRole("button", { name: "Yes" }).click()]);
  await (await gm.ready()).begin();
  await expect(gm.prompt.root).toBeVisible();
});
