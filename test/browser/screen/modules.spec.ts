import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { isOver, playAlong, RULESETS, tagged } from "../play.ts";
import { fakeDiceSoNice } from "./dice-so-nice.ts";

const [PC, NPC] = ["Master Swordsman", "Bandit"];
const cast = [{ from: PC, player: "Player 1" }, { from: NPC }];

for (const ruleset of RULESETS) {
  test(
    `${ruleset}: every die of a fight is stored on a card, and modules hear of each attack`,
    tagged(ruleset),
    async ({ open }) => {
      const table = await open({ ruleset, cast });
      const gm = await table.sit(GM);
      await gm.page.evaluate(() => {
        Object.assign(window, { rolled: [], animated: [], tokens: new Set() });
        const { evaluate } = Roll.prototype;
        Roll.prototype.evaluate = async function () {
          const [{ faces, results }] = (await evaluate.call(this)).dice;
          if (faces <= 100) rolled.push(...results.map(({ result }) => `${result}/${faces}`));
          return this;
        };
        Hooks.on("aa.workflow", (token, item, { targets }) =>
          animated.push([token.document.name, item.name, ...targets.map(({ document }) => document.name)].join(" > ")),
        );
        Hooks.on("blow-by-blow.event", ({ fighter }, { tokenOf }) => fighter && tokens.add(tokenOf(fighter).name));
      });
      await gm.seed(2);
      await gm.begin();
      await playAlong([gm], () => isOver(gm));
      const { rolled, stored, animated, tokens } = await gm.page.evaluate(() => ({
        rolled,
        animated,
        tokens: [...tokens],
        stored: game.messages.contents
          .flatMap(({ rolls }) => rolls.flatMap(({ dice }) => dice))
          .flatMap(({ faces, results }) => results.map(({ result }) => `${result}/${faces}`)),
      }));
      expect(stored.toSorted()).toEqual(rolled.toSorted());
      expect(tokens).toContain(NPC);
      expect(animated).toContainEqual(
        expect.stringMatching(/^(Master Swordsman > Greatsword > Bandit|Bandit > Short sword > Master Swordsman)$/),
      );
    },
  );
}

test("a roll outside a fight names its token and item, for modules to find", async ({ open }) => {
  const table = await open({ cast });
  const gm = await table.sit(GM);
  await gm.page.evaluate(() => {
    Hooks.on("blow-by-blow.event", (_event, { token, item }) => (window.heard = [token.uuid, item.uuid]));
    return game.system.api.useItem(canvas.scene.tokens.getName("Bandit").actor.items.getName("Short sword"));
  });
  const { tokenUuid, itemUuid } = table.world.messages[0].flags["blow-by-blow"];
  const names = await gm.page.evaluate((uuids) => uuids.map((uuid) => fromUuidSync(uuid).name), [tokenUuid, itemUuid]);
  expect(names).toEqual([NPC, "Short sword"]);
  await expect.poll(() => gm.page.evaluate(() => window.heard)).toEqual([tokenUuid, itemUuid]);
});

for (const [version, hooks] of [
  ["5", ["diceSoNiceMessageProcessed"]],
  ["6", ["diceSoNiceMessagePreProcess"]],
] as const) {
  test(
    `Dice So Nice ${version} throws each fighter's dice once, as their owner's, and a hidden tab does not wait`,
    { tag: "@all" },
    async ({ open }) => {
      const table = await open({ cast });
      const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
      await gm.page.evaluate(fakeDiceSoNice, hooks);
      await gm.page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
      await gm.begin();
      // With the clock stopped, a step that waited for its dice would never end.
      await gm.page.evaluate(() => {
        const later = setTimeout;
        window.setTimeout = (job, ms) => (ms >= 3000 ? 0 : later(job, ms));
      });
      await gm.dice([1, 1], [6, 1, 1, 1], 2, [1, 1]);
      await player.prompt.press("Seal the card");
      await gm.prompt.press("Seal the card");
      await expect(player.tracker).toContainText("Round 2");
      const thrown = await gm.page.evaluate(() => thrown.map(({ formula, user, speaker }) => [formula, user, speaker]));
      expect(thrown.slice(-3)).toEqual([
        ["4d6", "Player 1", PC],
        ["1d6", "Player 1", PC],
        ["2d6", GM, NPC],
      ]);
      expect(thrown.flat()).not.toContain("again");
    },
  );
}

for (const generation of GENERATIONS) {
  test(
    `a blind card stays blind with Dice So Nice, and with no dice at all, on v${generation}`,
    { tag: "@all" },
    async ({ open }) => {
      const table = await open({ generation, cast, prepare: ({ actors }) => (actors[0].system.clash.wounds = 1) });
      const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
      await player.page.evaluate(() => {
        game.dice3d = { showForRoll: async () => {} };
        window.heard = 0;
        Hooks.on("blow-by-blow.event", () => heard++);
      });
      await player.page.getByLabel("Who sees your rolls").selectOption({ label: "Blind" });
      const sheet = await player.sheet(PC);
      await sheet.getByRole("button", { name: "Athletics" }).click();
      await expect(gm.cards).toHaveCount(1);
      await sheet.getByRole("button", { name: "Heal" }).click();
      await expect(gm.cards).toHaveCount(2);
      expect(table.world.messages.map(({ rolls }) => rolls.length)).toEqual([1, 0]);
      await expect(player.page.locator("#chat .message-content")).toHaveText(["???", "Only the GM can see this roll."]);
      expect(await player.page.evaluate(() => heard)).toBe(0);
    },
  );
}

test(
  "a hidden fighter's rolls are stored, and a player is not even shown that there was a card",
  { tag: "@all" },
  async ({ open }) => {
    const table = await open({ cast, prepare: ({ combats }) => (combats[0].combatants[1].hidden = true) });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    await gm.page.evaluate(fakeDiceSoNice);
    await gm.begin();
    await (await gm.ruleOn(NPC, "Check")).press("Roll");
    await expect
      .poll(() => gm.page.evaluate(() => thrown.map(({ users }) => users)))
      .toEqual([[table.world.users[0]._id]]);
    await gm.page.evaluate(() => thrown[0].land());
    await expect
      .poll(() => player.page.evaluate(() => game.messages.contents.map(({ rolls }) => rolls.length)))
      .toEqual([1]);
    await expect(player.page.locator(".chat-message")).toHaveCount(0);
  },
);

test(
  "a module's template helpers, journal sheet and idea of who is visible change nothing of ours",
  { tag: "@all" },
  async ({ open }) => {
    const table = await open({ cast });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    await player.page.evaluate(() => {
      for (const name of ["add", "min", "max", "name", "label"]) Handlebars.registerHelper(name, () => "MODULE");
      Object.defineProperty(Combatant.prototype, "visible", { get: () => false });
      Object.defineProperty(JournalEntry.prototype, "sheet", {
        get: () => ({ render: (...args) => void (window.opened = args) }),
      });
    });
    await gm.begin();
    await player.page.evaluate(() =>
      game.actors
        .getName("Master Swordsman")
        .sheet.render({ force: true })
        .then(() => {}),
    );
    await expect(player.prompt.field("Target")).toContainText(NPC);
    expect(await player.page.locator("body").innerHTML()).not.toContain("MODULE");
    await player.page.evaluate(() => game.system.api.openManual("clash", "The round"));
    expect(await player.page.evaluate(() => opened)).toEqual([true, { pageId: expect.stringMatching(/^\w{16}$/) }]);
  },
);
