import { readFileSync } from "node:fs";
import { fragileLine } from "../faults/fragile-line.ts";
import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { inShortRun, isOver, playAlong, RULESETS, tagged } from "../play.ts";
import type { Seat } from "../seat.ts";
import { countClicks } from "./counting.ts";

const DAY = 86_400;
const cut = (level, treated) => ({ zone: "chest", level, type: "cutting", treated });

/** How the hero's friend leaves the fight, and how they must be once they are treated and a week has passed. */
const HURT = {
  clash: [
    { wounds: 3, condition: "dying", secondsLeft: 300 },
    { wounds: 1, condition: "up", secondsLeft: 0 },
  ],
  maim: [
    { bloodLoss: 3, exhausted: 2, parts: { torso: { wounds: 4 }, head: { wounds: 2 }, leftLeg: { wounds: 2 } } },
    { bloodLoss: 0, exhausted: 0 },
  ],
  margin: [
    { woundsLost: 9, stunLost: 4, bleeds: 1 },
    { woundsLost: 2, stunLost: 0, bleeds: 0 },
  ],
  bout: [
    { wounds: [cut(4, false)], bloodLoss: 2 },
    { wounds: [{ level: 3 }], bloodLoss: 0 },
  ],
};

const timeAt = ({ page }: Seat) => page.evaluate(() => game.time.worldTime);
const partyWindow = ({ page }: Seat) => page.locator("#bbb-party");
const update = ({ page }: Seat, name, system) =>
  page.evaluate(
    ([wanted, changes]) =>
      game.actors
        .getName(wanted)
        .update({ system: changes })
        .then(() => {}),
    [name, system],
  );

async function openParty(seat: Seat) {
  await seat.tab("Actors");
  await seat.page.getByRole("button", { name: "The party" }).click();
  return partyWindow(seat);
}

for (const [place, ruleset] of RULESETS.entries())
  test(
    `${ruleset}: a fight, loot, treatment, a week and a second fight, in at most 10 clicks between`,
    tagged(ruleset),
    async ({ open }) => {
      const [hurt, healed] = HURT[ruleset];
      const cast = [
        { from: "Master Swordsman", player: "Player 1" },
        { from: "Barber-surgeon", player: "Player 2" },
        { from: "Bandit", changes: { system: { autopilot: true, creature: { mook: true }, clash: { morale: 12 } } } },
      ];
      // The surgeon sits the fight out, so that their figures afterwards don't depend on its dice.
      const prepare = (world) => world.combats[0].combatants.splice(1, 1);
      const table = await open({
        ruleset,
        cast,
        prepare,
        players: ["Player 1", "Player 2"],
        generation: GENERATIONS[place % 2],
      });
      const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
      await gm.seed(2);
      await gm.begin();
      const ending = gm.prompt.button("End the fight");
      await playAlong(
        [player],
        async () =>
          (await gm.prompt.root.isVisible()) &&
          ((await ending.isVisible()) ||
            (await gm.prompt.root.locator(".bbb-primary:enabled").last().dispatchEvent("click"), false)),
      );
      await update(gm, "Barber-surgeon", { [ruleset]: hurt });
      await ending.click();
      await expect.poll(() => isOver(gm)).toBe(true);
      const [before, start] = [await gm.fighter("Master Swordsman"), await timeAt(gm)];

      const clicks = await countClicks(gm, player);
      const spoils = player.page.locator("#chat .bbb-aftermath");
      await expect(spoils).toContainText(/Fallen\s*Bandit/);
      await expect(spoils).toContainText("Padded gambeson, Short sword, and 4 coins");
      await spoils.getByRole("button", { name: "Loot" }).click();
      await player.deed.press("Take everything");
      await expect(spoils).not.toContainText("Spoils");
      await expect
        .poll(() => gm.fighter("Master Swordsman"))
        .toMatchObject({
          coin: before.coin + 4,
          items: { "Short sword": { equipped: false, quantity: 1 }, "Padded gambeson": { equipped: false } },
        });
      expect(Object.keys((await gm.fighter("Bandit")).items)).toEqual(["Swords"]);

      await gm.page.locator("#chat .bbb-aftermath").getByRole("button", { name: "The party" }).click();
      const party = partyWindow(gm);
      await expect(party).toContainText(/Bleeding or dying: Barber-surgeon/);
      await gm.dice(ruleset === "margin" ? Array(12).fill(4) : []);
      await party.getByRole("button", { name: "Treat wounds" }).click();
      await expect(party).not.toContainText("Bleeding or dying");
      await expect(party).toContainText("Wounds are tended for 10 minutes");
      await party.getByRole("button", { name: "1 week" }).click();
      await expect(party).toContainText("Time passes: 1 week");
      await expect.poll(() => timeAt(player)).toBe(start + 600 + 7 * DAY);
      const surgeon = (await gm.fighter("Barber-surgeon"))[ruleset];
      expect(surgeon).toMatchObject(healed);
      if (ruleset === "maim") expect(Object.values(surgeon.parts).reduce((sum, { wounds }) => sum + wounds, 0)).toBe(1);

      await party.getByRole("button", { name: "Next fight" }).click();
      await gm.tracker.getByRole("button", { name: /^Add/ }).click();
      await gm.deed.set({ Search: "Wolf" });
      await gm.deed.press("Add");
      await expect(gm.combatant("Wolf")).toBeVisible();
      await gm.seed(2);
      await gm.begin();
      await expect.poll(async () => (await gm.stored()).fight.stage).toBe("running");
      expect(await clicks()).toBeLessThanOrEqual(10);
      expect(
        await gm.page.evaluate(() =>
          game.combat.combatants.contents.map(({ name }) => name).toSorted((a, b) => a.localeCompare(b)),
        ),
      ).toEqual(["Barber-surgeon", "Master Swordsman", "Wolf"]);
      expect((await gm.fighter("Barber-surgeon"))[ruleset]).toMatchObject(healed);
    },
  );

test("downtime says who got nothing and why, and all of it can be undone", async ({ open }) => {
  const cast = [
    { from: "Sellsword", player: "Player 1", changes: { system: { maim: { bloodLoss: 3 } } } },
    { from: "Conjurer", changes: { system: { maim: { bloodLoss: 3 } } } },
  ];
  const gm = await (await open({ ruleset: "maim", cast })).sit(GM);
  const state = async () => [
    await timeAt(gm),
    ...(await Promise.all(cast.map(async ({ from }) => (await gm.fighter(from)).maim.bloodLoss))),
  ];
  const party = await openParty(gm);
  await party.getByLabel("They sleep out of armour").uncheck();
  await expect(party).toContainText("No rest for Sellsword: nobody sleeps in metal armour.");
  await party.getByRole("button", { name: /^Rest/ }).dblclick();
  await expect.poll(state).toEqual([8 * 3600, 3, 2]);
  await party.getByLabel("How long").fill("-1");
  await party.getByRole("button", { name: "Pass", exact: true }).click();
  await gm.notice("more than nothing");
  await party.getByRole("button", { name: "1 day" }).click();
  await expect.poll(state).toEqual([8 * 3600 + DAY, 3, 1]);
  await gm.tab("Chat");
  await expect(gm.page.locator("#chat .bbb-note").first()).toContainText("No rest: nobody sleeps in metal armour.");

  await party.getByRole("button", { name: "Undo" }).click();
  await expect.poll(state).toEqual([8 * 3600, 3, 2]);
  await update(gm, "Conjurer", { maim: { bloodLoss: 5 } });
  await expect(party).toContainText("The party rests for 8 hours");
  await party.getByRole("button", { name: "Undo" }).click();
  await gm.deed.press("Undo, overwriting them");
  await expect.poll(state).toEqual([0, 3, 3]);
});

test(
  "the spoils go to someone who is on their feet, unless the GM says otherwise",
  { tag: "@all" },
  async ({ open }) => {
    const down = { system: { clash: { wounds: 3, condition: "dying", secondsLeft: 300 } } };
    const cast = [
      { from: "Duellist", player: "Player 1", changes: down },
      { from: "Hunter", player: "Player 1" },
      { from: "Bandit" },
    ];
    const gm = await (await open({ cast })).sit(GM);
    await gm.begin();
    await gm.hud("Bandit", { Dead: true });
    await gm.prompt.press("End the fight");
    await gm.page.locator("#chat").getByRole("button", { name: "Loot" }).click();
    await expect(gm.deed.field("To").locator("option")).toHaveText(["Duellist", "Hunter"]);
    await expect(gm.deed.field("To").locator("option:checked")).toHaveText("Hunter");
  },
);

/** Two players before the body of a bandit, each with the spoils open and the sword picked. */
async function overABody(open, joining = {}) {
  const cast = [{ from: "Duellist", player: "Player 1" }, { from: "Hunter", player: "Player 2" }, { from: "Bandit" }];
  const table = await open({ cast, players: ["Player 1", "Player 2"] });
  const [gm, ...players] = [await table.sit(GM, joining), await table.sit("Player 1"), await table.sit("Player 2")];
  await gm.begin();
  await gm.hud("Bandit", { Dead: true });
  await gm.prompt.press("End the fight");
  for (const player of players) {
    await player.page.locator("#chat").getByRole("button", { name: "Loot" }).click();
    await player.deed.press("Short sword");
  }
  const swords = () =>
    Promise.all(
      cast.map(({ from }) =>
        gm.page.evaluate(
          (name) =>
            game.combat.combatants.getName(name).actor.items.filter((item) => item.name === "Short sword").length,
          from,
        ),
      ),
    );
  return { table, gm, players, swords };
}

test("two players who grab one sword at the same moment end with one sword, and the GM can undo that", async ({
  open,
}) => {
  const { gm, players, swords } = await overABody(open);
  const before = await swords();
  const at = Date.now() + 500;
  await Promise.all(
    players.map(({ page }) =>
      page.evaluate(async (time) => {
        const take = document.querySelector("#bbb-deed .bbb-primary");
        await new Promise((resolve) => setTimeout(resolve, time - Date.now()));
        take.click();
      }, at),
    ),
  );
  const notices = async () =>
    (await Promise.all(players.map(({ page }) => page.locator("#notifications").innerText()))).join();
  await expect.poll(notices).toContain("someone else was quicker");
  const [first, second, left] = await swords();
  expect([first + second - before[0] - before[1], left]).toEqual([1, 0]);
  await gm.page.locator("#chat .bbb-note").getByRole("button", { name: "Undo" }).click();
  await expect.poll(swords).toEqual(before);
});

for (const writes of [1, 2, 3, 4])
  test(`a reload after write ${writes} of a transfer loses nothing`, inShortRun(writes === 2), async ({ open }) => {
    const line = fragileLine();
    const { gm, players, swords } = await overABody(open, { before: line.before });
    const [first, second] = await swords();
    await Promise.all([line.cutAfter(writes), players[0].deed.press("Take what is picked")]);
    await Promise.all([gm.reload(), players[0].reload()]);
    await expect.poll(swords).toEqual([first + 1, second, 0]);
    await expect(gm.page.locator("#chat .bbb-note")).toHaveText([/Duellist gets Short sword from Bandit/]);
  });

test("a dragged thing moves and arrives put away, and a player gives part of a stack through the GM", async ({
  open,
}) => {
  const cast = [
    { from: "Skirmisher", player: "Player 1" },
    { from: "Conjurer", player: "Player 2" },
  ];
  const table = await open({ cast, players: ["Player 1", "Player 2"] });
  const player = await table.sit("Player 1");
  const own = await player.sheet("Skirmisher");
  const give = async () => {
    await own.locator(".bbb-line", { hasText: "Javelin" }).getByRole("button", { name: "Give" }).click();
    await (await player.deed.set({ "How many": 1 })).press("Give");
  };
  const javelins = () =>
    Promise.all(cast.map(async ({ from }) => (await player.fighter(from)).items.Javelin?.quantity));
  await give();
  await player.notice("needs a GM to be present");
  const gm = await table.sit(GM);
  await player.deed.press("Give");
  await expect.poll(javelins).toEqual([2, 1]);

  const party = await openParty(gm);
  await gm.page.evaluate(() =>
    game.actors
      .getName("Conjurer")
      .sheet.render({ force: true, position: { left: 0, top: 420 } })
      .then((sheet) => void sheet.setPosition({ left: 0, top: 420, height: 560 })),
  );
  const staff = gm.page.locator(".bbb-actor [data-list=weapon] .bbb-line").first();
  const name = await staff.locator("strong").innerText();
  await staff.dragTo(party.getByRole("row", { name: /Skirmisher/ }));
  await expect.poll(async () => (await gm.fighter("Conjurer")).items[name]).toBeUndefined();
  expect((await gm.fighter("Skirmisher")).items[name].equipped).toBe(false);
});

for (const ruleset of RULESETS)
  test(
    `${ruleset}: an overloaded character of format 1 is slowed only once the GM turns the limit on`,
    tagged(ruleset),
    async ({ open }) => {
      const saved = JSON.parse(
        readFileSync(new URL(`../../fixtures/worlds/format-1-${ruleset}.json`, import.meta.url), "utf8"),
      );
      const hero = saved.actors.find(({ type }) => type === "character");
      hero.items.push({ _id: "anvils0000000000", name: "Anvil", type: "gear", system: { version: 1, quantity: 30 } });
      const gm = await (await open({ prepare: (world) => Object.assign(world, saved) })).sit(GM);
      const sheet = await gm.sheet(hero.name);
      await expect(sheet.locator(".bbb-line[data-item-id]")).toHaveCount(hero.items.length);
      await expect(sheet.locator("[data-load]")).toContainText(/[34]\d of 1?\d/);
      await expect(sheet).not.toContainText(/Slowed|Suggested budget|Choose a kit/);
      await gm.page.evaluate(() => game.settings.set("blow-by-blow", "carrying", true));
      await expect(sheet).toContainText("Slowed by the load");
    },
  );
