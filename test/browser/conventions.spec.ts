import { expect, GM, test } from "./fixtures.ts";
import { undo } from "./play.ts";
import { fakeDiceSoNice } from "./screen/dice-so-nice.ts";

const cast = [{ from: "Shieldmaiden", player: "Player 1" }, { from: "Bandit" }];

test("the hotbar rolls a skill and declares a weapon, and gear can be shown in chat", async ({ open }) => {
  const table = await open({ cast, generation: 13 });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await player.page.evaluate(async () => {
    const description = '<p>Bitter.</p><section class="secret">Poison</section>';
    await game.actors
      .getName("Shieldmaiden")
      .items.getName("Healing draught")
      .update({ name: "<b>Tonic</b>", system: { description } });
  });
  const sheet = await player.sheet("Shieldmaiden");
  const line = (name) => sheet.locator(".bbb-line").filter({ has: player.page.getByText(name, { exact: true }) });
  const hotbar = player.page.locator("#hotbar");
  for (const [name, slot] of [
    ["Athletics", 1],
    ["Longsword", 2],
    ["Longsword", 3],
  ]) {
    await line(name).dragTo(hotbar.getByRole("button", { name: `Hotbar slot ${slot}` }));
    await expect(hotbar.locator("img")).toHaveCount(slot);
  }
  await hotbar.getByLabel("Lock").check();
  await line("Swords").dragTo(hotbar.getByRole("button", { name: "Athletics" }));

  await line("<b>Tonic</b>").getByRole("button", { name: "Show in chat" }).click();
  await expect(gm.cards.last()).toHaveText(/<b>Tonic<\/b>\s*Gear\s*When it is used, .*\s*Bitter\.\s*$/);
  expect(table.world.macros).toHaveLength(2);
  await player.close(sheet);
  await hotbar.getByRole("button", { name: "Athletics" }).click();
  await expect(gm.cards.last()).toContainText("Athletics");

  await gm.begin();
  await player.prompt.press("Guard");
  await hotbar.getByRole("button", { name: "Longsword" }).first().click();
  await expect(player.prompt.button("Attack")).toHaveAttribute("aria-pressed", "true");
  await player.page.evaluate(() =>
    game.actors
      .getName("Shieldmaiden")
      .items.getName("Athletics")
      .delete()
      .then(() => {}),
  );
  await hotbar.getByRole("button", { name: "Athletics" }).click();
  await player.notice("does not exist any more");
  expect(table.expectProblems()).toHaveLength(1);
});

test("a round can be played by keyboard, from a popped-out tracker, and is announced", async ({ open }) => {
  const table = await open({ cast });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  const popout = gm.page.locator("#combat-popout");
  await popout.getByRole("button", { name: "Begin the fight" }).press("Space");
  await expect(popout.getByText("Waiting for")).toBeVisible();

  const { keyboard } = player.page;
  await player.close(player.prompt.root);
  await keyboard.press("Shift+P");
  await expect(player.prompt.button("Seal the card")).toBeFocused();
  await player.prompt.button("Attack").focus();
  await keyboard.press("Tab");
  await keyboard.press("Space");
  await expect(player.prompt.root.locator(".bbb-chip:focus")).toHaveAttribute("aria-pressed", "true");
  await expect(player.prompt.button("Attack")).toHaveAttribute("aria-pressed", "false");
  await player.prompt.press("Attack");
  await player.prompt.button("Read: The round").focus();
  await keyboard.press("Shift+Enter");
  await expect(popout.getByText("Sealed", { exact: true })).toHaveCount(1);

  await gm.seed(1);
  await gm.prompt.press("Seal");
  await expect(player.page.getByRole("log")).toContainText(/Shieldmaiden.*Bandit/s);
  await expect(player.page.getByRole("log")).toContainText(
    await player.cards.nth(1).locator(".bbb-lead span, .bbb-outcome > span:last-child").last().innerText(),
  );
});

test("wounds, cards and the tracker wait for Dice So Nice, which gets each die once", async ({ open }) => {
  const table = await open({ cast });
  const gm = await table.sit(GM);
  await gm.begin();
  await expect(gm.prompt.root).toBeVisible();
  await gm.page.evaluate(fakeDiceSoNice);
  const inTheAir = () => expect.poll(() => gm.page.evaluate(() => thrown.map(({ formula }) => formula)));
  const land = () => gm.page.evaluate(() => thrown.splice(0).forEach((each) => each.land()));

  await gm.dice(3, [1, 1]);
  await gm.ruleOn("Bandit", "Harm");
  await gm.deed.root.locator(".bbb-primary").click();
  await inTheAir().toEqual(["1d6", "2d6"]);
  expect((await gm.fighter("Bandit")).clash.wounds).toBe(0);
  expect(table.world.messages).toEqual([]);
  await land();
  await expect(gm.cards).toHaveCount(1);
  expect((await gm.fighter("Bandit")).clash.wounds).toBe(1);

  await gm.seed(1);
  await gm.page.getByLabel("Who sees your rolls").selectOption("Self");
  await gm.page.evaluate(
    () => void game.system.api.useItem(game.actors.getName("Shieldmaiden").items.getName("Athletics")),
  );
  await inTheAir().toEqual(["2d6"]);
  expect(await gm.page.evaluate(() => thrown[0].users)).toEqual([table.world.users[0]._id]);
  await land();
  await expect(gm.cards).toHaveCount(2);
  expect(table.world.messages.map(({ rolls }) => rolls.length)).toEqual([2, 1]);
  await inTheAir().toEqual([]);
});

test("while dice are in the air, a second click on an icon or a card's button does nothing more", async ({ open }) => {
  const gm = await (await open({ cast: [{ from: "Shieldmaiden" }, { from: "Reaver" }, { from: "Bandit" }] })).sit(GM);
  const twice = (name) =>
    gm.page.evaluate(async (wanted) => {
      const { actor } = game.combat.combatants.getName(wanted);
      await Promise.all([1, 2].map(() => actor.toggleStatusEffect("wounded", { active: true })));
    }, name);
  await twice("Shieldmaiden");
  expect((await gm.fighter("Shieldmaiden")).clash.wounds).toBe(1);

  // The blow is a 1 against armour, so a second would tell only as a second card.
  await gm.hud("Reaver", { "Bar 1": "0" });
  await gm.page.getByRole("button", { name: "Target Reaver" }).click();
  await gm.dice([6, 6, 6], 1);
  await gm.page.evaluate(() => game.system.api.useItem(game.actors.getName("Shieldmaiden").items.getName("Longsword")));
  await expect(gm.cards).toHaveCount(2);
  await gm.page.evaluate(() => {
    game.dice3d = { showForRoll: async () => {} };
    const offer = document.querySelector("[data-offer]");
    offer.click();
    offer.click();
  });
  await gm.notice("already");

  await gm.seed(1);
  await gm.begin();
  await expect(gm.prompt.root).toBeVisible();
  await twice("Bandit");
  expect((await gm.fighter("Bandit")).clash.wounds).toBe(1);
  await expect(gm.cards).toHaveCount(4);
});

function recordHooks() {
  window.heard = [];
  Hooks.on("blow-by-blow.event", (event) => heard.push(event.type));
  Hooks.on("blow-by-blow.undo", () => heard.push("undo"));
  Hooks.on("blow-by-blow.event.damage", ({ fighter }, { actorOf, ruleset }) =>
    heard.push(`${ruleset}: ${actorOf(fighter).name}`),
  );
}

test(
  "the API reads and forecasts a fight, and hooks tell of each event that a user can see",
  { tag: "@all" },
  async ({ open }) => {
    const prepare = (world) => (world.combats[0].combatants[2].hidden = true);
    const table = await open({ cast: [...cast, { from: "Wolf" }], prepare });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    for (const { page } of [gm, player]) await page.evaluate(recordHooks);
    const heard = (seat) => seat.page.evaluate(() => heard);
    const failure = (seat, call) =>
      seat.page.evaluate(call).then(
        () => "no error",
        ({ message }) => message,
      );

    const [first, second] = await gm.page.evaluate(() =>
      Promise.all([1, 1].map((seed) => game.system.api.forecast(game.combat, { fights: 50, seed }))),
    );
    expect(first).toMatchObject({ fights: 50, sides: [{ side: "friendly" }, { side: "hostile" }] });
    expect(second).toEqual(first);
    expect(await failure(gm, () => game.system.api.forecast(game.combat, { fights: -1 }))).toContain("don’t fit");
    expect(await failure(player, () => game.system.api.forecast())).toContain("GM");
    expect(
      await failure(player, () => game.system.api.useItem(game.actors.getName("Bandit").items.contents[0])),
    ).toContain("that you own");

    await gm.begin();
    await player.prompt.press("Seal the card");
    await expect
      .poll(() =>
        player.page.evaluate(async () =>
          (await game.system.api.fight()).fighters.map(({ actor, side, awaited, sealed }) => [
            actor.name,
            side,
            awaited,
            sealed,
          ]),
        ),
      )
      .toEqual([
        ["Bandit", "hostile", true, false],
        ["Shieldmaiden", "friendly", false, true],
      ]);

    for (const name of ["Wolf", "Bandit"]) {
      await gm.dice(2, [1, 1]);
      await gm.ruleOn(name, "Harm");
      await gm.deed.root.locator(".bbb-primary").click();
      await gm.diceSpent();
      await expect(gm.deed.root).toBeHidden();
    }
    await undo(gm);
    const hit = (name) => ["damage", `clash: ${name}`, "wounded", "morale"];
    await expect.poll(() => heard(gm)).toEqual([...hit("Wolf"), ...hit("Bandit"), "undo"]);
    await expect.poll(() => heard(player)).toEqual([...hit("Bandit"), "undo"]);
  },
);
