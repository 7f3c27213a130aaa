import { expect, GM, test } from "../fixtures.ts";
import { everyone, isOver, playAlong, RULESETS, tool } from "../play.ts";
import { fragileLine } from "./fragile-line.ts";

const [PC, NPC] = ["Master Swordsman", "Bandit"];
const cast = [{ from: PC, player: "Player 1" }, { from: NPC }];
const WOUND = [[1, 1], [6, 1, 1, 1], 2, [1, 1]];

const secondGm = (world) => world.users.push({ _id: "Second0000000000", name: "Second", role: 4 });

// The writes of a wound: the step, the actor, its icon, the card, and the step's end.
for (const writes of [1, 2, 3, 4, 5]) {
  test(
    `a GM who drops after write ${writes} of a step comes back to one wound and one card`,
    { tag: "@all" },
    async ({ open }) => {
      const table = await open({ cast, settings: { "blow-by-blow.pace": "manual" } });
      const line = fragileLine();
      const gm = await table.sit(GM, { before: line.before });
      await gm.begin();
      await gm.prompt.press("Seal all 2");
      await expect(gm.tracker).toContainText("Next exchange");
      await expect.poll(async () => (await gm.stored()).pending).toBeNull();
      await gm.dice(...WOUND);
      await Promise.all([line.cutAfter(writes), tool(gm, "Next exchange")]);

      await gm.reload();
      await gm.dice();
      await expect.poll(async () => (await gm.stored()).pending).toBeNull();
      await expect(gm.cards).toHaveCount(2);
      await expect(gm.cards.nth(1).getByText("Bandit now has 1 wound.")).toHaveCount(1);
      expect(await gm.fighter(NPC)).toMatchObject({ clash: { wounds: 1 }, statuses: ["wounded"] });
      expect(table.world.scenes[0].tokens[1].delta.effects).toHaveLength(1);
    },
  );
}

test("a card that the last referee's write brings in first is not an error", async ({ open }) => {
  const gm = await (await open({ cast })).sit(GM);
  await gm.page.evaluate(() => {
    const { createDocuments } = ChatMessage;
    ChatMessage.createDocuments = async (...args) => {
      await createDocuments.apply(ChatMessage, args);
      return createDocuments.apply(ChatMessage, args);
    };
  });
  await gm.begin();
  await (await gm.ruleOn(NPC, "Next roll")).press("Apply");
  await expect(gm.deed.root).toBeHidden();
  await expect(gm.cards).toHaveCount(1);
});

for (const ruleset of RULESETS) {
  test(
    `${ruleset}: a fight with two GMs, a second tab and dropped lines ends just as a calm one does`,
    { tag: "@all" },
    async ({ open }) => {
      const start = async (gm) => {
        await gm.begin();
        await expect(gm.prompt.root).toBeVisible();
      };
      const seeded = (page) =>
        page.addInitScript(() => {
          // The same dice for the same step, whichever tab rolls them and however often.
          const timer = setInterval(() => {
            if (!globalThis.Roll) return;
            clearInterval(timer);
            const { evaluate } = Roll.prototype;
            let [beat, rolls] = [-1, 0];
            Roll.prototype.evaluate = function () {
              const now = JSON.parse(game.combat.system.fight || "{}").beat ?? 0;
              [beat, rolls] = [now, now === beat ? rolls + 1 : 0];
              table.dice.seed(beat * 100 + rolls + 1);
              return evaluate.call(this);
            };
          });
        });
      const outcome = async (gm) => ({ fighters: await everyone(gm), cards: await gm.cards.allInnerTexts() });

      const calm = await (await open({ ruleset, cast })).sit(GM, { before: seeded });
      await start(calm);
      await playAlong([calm], () => isOver(calm));
      await expect(calm.page.locator("#chat .bbb-aftermath")).toBeVisible();
      const expected = await outcome(calm);

      const table = await open({ ruleset, cast, prepare: secondGm });
      const line = fragileLine();
      const [older, other] = [await table.sit(GM, { before: seeded }), await table.sit("Second", { before: seeded })];
      const gm = await table.sit(GM, {
        beside: older,
        before: (page) => Promise.all([seeded(page), line.before(page)]),
      });
      await start(gm);
      for (const writes of [2, 3, 4]) {
        let cut = false;
        void line.cutAfter(writes).then(() => (cut = true));
        await playAlong([gm], async () => cut || isOver(gm));
        await gm.reload();
      }
      await playAlong([gm, older], () => isOver(other));
      await expect.poll(() => outcome(other)).toEqual(expected);
    },
  );
}

test("when the referee's tab closes, an older tab of the same GM takes over", { tag: "@all" }, async ({ open }) => {
  const table = await open({ cast });
  const [older, player] = [await table.sit(GM), await table.sit("Player 1")];
  const newer = await table.sit(GM, { beside: older });
  await newer.begin();
  await newer.prompt.press("Seal the card");
  await expect(player.combatant(NPC)).toContainText("Sealed");
  await newer.page.close();
  await older.dice(...WOUND);
  await player.prompt.press("Seal the card");
  await expect(player.tracker).toContainText("Round 2");
  expect(await player.fighter(NPC)).toMatchObject({ clash: { wounds: 1 } });
});

test("with no GM, sheets still roll and the prompt says what it waits for", { tag: "@all" }, async ({ open }) => {
  const table = await open({ cast });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.begin();
  await gm.prompt.press("Seal the card");
  await expect(player.combatant(NPC)).toContainText("Sealed");
  await gm.page.goto("about:blank");
  await expect(player.prompt.root).toContainText("Waiting for a GM to connect.");
  await expect(player.prompt.button("Seal the card")).toBeDisabled();
  await (await player.sheet(PC)).getByRole("button", { name: "Athletics" }).click();
  await expect(player.cards).toHaveCount(1);
  await tool(player, "Your move");

  await gm.page.goBack();
  await (await gm.ready()).dice(...WOUND);
  await player.prompt.press("Seal the card");
  await expect(player.tracker).toContainText("Round 2");
});

test("a player who drops between seal and reveal is waited for, or asked again", { tag: "@all" }, async ({ open }) => {
  const table = await open({ cast });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  const sealAndLeave = async () => {
    await player.prompt.press("Guard", "Seal the card");
    await expect(gm.combatant(PC)).toContainText("Sealed");
    await player.page.goto("about:blank");
    await gm.prompt.press("Guard", "Seal the card");
    await expect(gm.tracker).toContainText("Everyone has sealed.");
  };
  await gm.begin();
  await sealAndLeave();
  await player.page.goBack();
  await expect(player.prompt.root).toContainText("Round 2");
  await sealAndLeave();
  await gm.combatant(PC).getByRole("button", { name: "Ask again" }).click();
  await (await gm.prompt.row(PC)).press("Guard", "Seal the card");
  await expect(gm.tracker).toContainText("Round 3");
});
