import { expect, GENERATIONS, GM, test } from "../fixtures.ts";

const [PC, NPC] = ["Master Swordsman", "Bandit"];
const cast = [{ from: PC, player: "Player 1" }, { from: NPC }];

for (const generation of GENERATIONS) {
  test(
    `core's round, turn, initiative, hooks and buttons follow the fight on v${generation}`,
    { tag: "@all" },
    async ({ open }) => {
      const table = await open({ generation, cast, settings: { "blow-by-blow.pace": "manual" } });
      const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
      await gm.page.evaluate(() => {
        window.fired = [];
        for (const hook of ["combatStart", "combatTurn", "combatRound"])
          Hooks.on(hook, (_combat, { round, turn }) => fired.push([hook, round, turn]));
      });
      const position = () =>
        player.page.evaluate(() => {
          const { round, combatant, turns } = game.combat;
          return [round, combatant?.name ?? null, turns.map(({ initiative }) => initiative && Math.round(initiative))];
        });
      const press = (name: string) => gm.tracker.getByRole("button", { name, exact: true }).click();
      // Our tracker has no buttons for most of these, but macros and other modules' trackers call them.
      const core = (method: string) => gm.page.evaluate((name) => game.combat[name]().then(() => {}), method);

      await core("rollAll");
      await gm.notice("Initiative is part of the fight");
      await core("startCombat");
      await expect.poll(position).toEqual([1, null, [null, null]]);
      await core("nextTurn");
      await gm.notice(`Waiting for the GM and ${PC}.`);
      await core("nextRound");
      await gm.notice("A round ends by itself");
      await core("previousRound");
      await gm.notice("wound back card by card");
      await core("previousTurn");
      await gm.notice("nothing left to undo");

      // The trip fails, and then he wins the contest to break away.
      await gm.dice(2, 5, [1, 1, 1, 1], [6, 6], [6, 6], [1, 1, 1, 1]);
      await player.prompt.press("Stunt", "Trip", "Seal the card");
      await gm.prompt.press("Flee", "Seal the card");
      await expect.poll(position).toEqual([1, PC, [5, 2]]);
      await expect(player.tracker).toContainText("Count 5");
      await core("nextTurn");
      await expect.poll(position).toEqual([1, NPC, [5, 2]]);
      await press("Next exchange");
      await gm.prompt.press("Play on");
      await press("Next exchange");
      await expect.poll(position).toEqual([2, null, [null, null]]);
      expect(await gm.page.evaluate(() => fired)).toEqual([
        ["combatStart", 1, null],
        ["combatTurn", 1, 0],
        ["combatTurn", 1, 1],
        ["combatTurn", 1, null],
        ["combatRound", 2, null],
      ]);

      // Deleting the encounter takes its icons off the tokens.
      const statuses = () =>
        gm.page.evaluate(() => canvas.scene.tokens.contents.flatMap(({ actor }) => [...actor.statuses]));
      expect(await statuses()).toEqual(["fled"]);
      await press("Delete the encounter");
      await gm.page.getByRole("button", { name: "Yes" }).click();
      await expect.poll(statuses).toEqual([]);
      await expect(player.prompt.root).toBeHidden();
    },
  );
}

test("an attack takes two clicks, and the GM none to defend", async ({ open }) => {
  const table = await open({ cast: [{ from: "Ranger", player: "Player 1" }, { from: NPC }] });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  const sheet = await player.sheet("Ranger");
  await gm.begin();
  await gm.dice([6, 1, 1], 2, 3, [1, 1]);
  await gm.prompt.press("Guard", "Seal the card");
  await player.close(player.prompt.root);
  await sheet.getByRole("button", { name: "Longbow" }).click();
  await expect(player.prompt.button("Seal the card")).toBeFocused();
  await player.page.keyboard.press("Enter");
  await expect.poll(() => gm.fighter(NPC)).toMatchObject({ clash: { wounds: 1 }, statuses: ["wounded"] });
});

test("the GM sets sides, surprise and footing, and the stakes of a stunt", { tag: "@all" }, async ({ open }) => {
  const table = await open({
    cast: [...cast, { from: "Hammer Knight" }],
    settings: { "blow-by-blow.option-clash-flourish": true },
  });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await (await gm.ruleOn("Hammer Knight", "Side")).press("Neutrals");
  await expect(player.combatant("Hammer Knight")).toContainText("Neutrals");
  await gm.tracker.getByRole("button", { name: "Set the scene" }).click();
  await gm.deed.press("Party", "Apply");
  await expect(player.tracker).toContainText("Surprise: Party.");
  await gm.begin();
  await (await gm.ruleOn("Hammer Knight", "Leave or return")).press("Flee");
  await expect(gm.deed.root).toBeHidden();
  await (await gm.ruleOn(NPC, "Engagements")).set({ Prone: true });
  await gm.deed.press("Apply");
  await expect.poll(() => player.fighter(NPC)).toMatchObject({ statuses: ["prone"] });

  await player.prompt.press("Stunt", "Something else");
  await expect(player.prompt.root).toContainText("Say what you do");
  await player.prompt.set({ "In your own words": "Cloak over his head" });
  await player.prompt.press("Seal the card");
  await gm.dice(6);
  await gm.prompt.press("Improvise");
  await gm.prompt.set({ "In your own words": "Whistles for the dogs" });
  await gm.prompt.press("Seal the card");
  await expect(gm.prompt.root).toContainText("Cloak over his head");
  await gm.prompt.set({
    [`${PC} rolls`]: "Athletics 2d6",
    [`On a win, to ${NPC}`]: "Grappled",
    "A win, in words": "He is bagged.",
  });
  await gm.prompt.press("Set the stakes");
  await expect(player.prompt.root).toContainText(`If you win, to ${NPC}: Grappled. He is bagged.`);
  await gm.dice([6, 1], [2, 1]);
  await player.prompt.press("Accept and roll");
  await expect(gm.prompt.root).toContainText("A flourish!");
  await gm.prompt.set({ Effect: "Disarmed" });
  await gm.prompt.press("Apply", "Let it pass", "Check");
  await gm.dice(5);
  await gm.prompt.set({ "What happens, in words": "Barking, far off." });
  await gm.prompt.press("Roll");
  await expect(player.cards.last()).toContainText("Barking, far off.");
  await expect.poll(() => player.fighter(NPC)).toMatchObject({ statuses: ["disarmed", "grappled", "prone"] });

  await (await gm.ruleOn(PC, "Harm or heal")).set({ Effect: "Death" });
  await gm.deed.press("Apply");
  await expect(player.combatant(PC)).toContainText("At death's door");
  await gm.prompt.press("Spare them");
  await expect.poll(() => player.fighter(PC)).toMatchObject({ life: "alive", statuses: ["unconscious"] });
  await gm.diceSpent();
});

test("an NPC with tokens is added as a copy, and the skull is life and death", { tag: "@all" }, async ({ open }) => {
  const gm = await (await open({ cast: [cast[0], { from: "Hothead", tokens: 2 }] })).sit(GM);
  await gm.tracker.getByRole("button", { name: "Add a fighter" }).click();
  await gm.deed.set({ Actor: "Hothead", "Put them on the map": false });
  await gm.deed.press("Add");
  const added = gm.tracker.locator(".combatant").last();
  await expect(gm.tracker.locator(".combatant")).toHaveCount(4);
  const lives = () =>
    gm.page.evaluate(
      () => game.combat.turns.map(({ actor }) => actor.system.life).filter((life) => life === "dead").length,
    );
  await added.getByRole("button", { name: "defeat" }).click();
  await expect.poll(lives).toBe(1);
  expect(await gm.page.evaluate(() => game.actors.contents.map(({ name }) => name))).toEqual([
    PC,
    "Hothead",
    "Hothead 3",
  ]);
  await added.getByRole("button", { name: "defeat" }).click();
  await expect.poll(lives).toBe(0);
});

test("a long tracker keeps its scroll, and the ruleset can't change in mid-fight", async ({ open }) => {
  const gm = await (await open({ cast: [cast[0], { from: NPC, tokens: 30 }] })).sit(GM);
  await gm.begin();
  await gm.close(gm.prompt.root);
  const list = gm.tracker.locator(".combat-tracker");
  const bottom = await list.evaluate((element) => (element.scrollTo(0, 9999), element.scrollTop));
  expect(bottom).toBeGreaterThan(100);
  await gm.page.evaluate(() =>
    game.actors
      .getName("Master Swordsman")
      .update({ "system.notes": "Redraw" })
      .then(() => ui.combat.render())
      .then(() => {}),
  );
  expect(await list.evaluate((element) => element.scrollTop)).toBe(bottom);

  await gm.tab("Settings");
  await gm.page.getByLabel("Ruleset").selectOption({ label: "Bout" });
  await gm.notice("The ruleset can't change while a fight is running.");
  await expect(gm.page.getByLabel("Ruleset")).toHaveValue("clash");
});
