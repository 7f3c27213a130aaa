import { expect, GM, test } from "../fixtures.ts";
import { playAlong, tool, undo } from "../play.ts";
import { stallingLine } from "./fragile-line.ts";

/** The faults that need a real page. Those of the referee alone are in test/referee. */

const [PC, NPC] = ["Master Swordsman", "Bandit"];
const cast = [{ from: PC, player: "Player 1" }, { from: NPC }];
const WOUND = [[1, 1], [6, 1, 1, 1], 2, [1, 1]];
const manual = { "blow-by-blow.pace": "manual" };

async function toTheExchange(gm) {
  await gm.begin();
  await gm.prompt.press("Seal all 2");
  await expect(gm.tracker).toContainText("Next exchange");
  await expect.poll(async () => (await gm.stored()).pending).toBeNull();
  await gm.dice(...WOUND);
}

// The writes of a wound: the step, the actor, its icon, and the card.
for (const writes of [0, 1, 2, 3]) {
  test(
    `write ${writes + 1} of a step does not stand when it comes late from a stalled tab`,
    { tag: "@all" },
    async ({ open }) => {
      const table = await open({ cast, settings: manual });
      const line = stallingLine();
      const old = await table.sit(GM, { before: line.before });
      await toTheExchange(old);
      await Promise.all([line.stallAfter(writes), tool(old, "Next exchange")]);

      const fresh = await table.sit(GM, { beside: old });
      if (writes > 0) {
        await expect.poll(async () => (await fresh.fighter(NPC)).clash.wounds).toBe(1);
        await expect(fresh.cards).toHaveCount(2);
        await undo(fresh);
      }
      await (await fresh.ruleOn(NPC, "Next roll")).press("Apply");
      await expect(fresh.cards.last()).toContainText("next roll");
      await expect.poll(async () => (await fresh.stored()).pending).toBeNull();
      const seen = async (seat) => ({
        fight: (await seat.stored()).fight,
        foe: await seat.fighter(NPC),
        cards: await seat.cards.evaluateAll((cards) => cards.map(({ className }) => className)),
      });
      const expected = await seen(fresh);
      expect(expected.foe).toMatchObject({ clash: { wounds: 0 }, statuses: [] });

      await line.recover();
      for (const seat of [old, fresh]) await expect.poll(() => seen(seat)).toEqual(expected);
    },
  );
}

test("another tab finishes the step of a referee whose tab died with no farewell", async ({ open }) => {
  const table = await open({ cast, settings: manual });
  const line = stallingLine();
  const older = await table.sit(GM);
  const newer = await table.sit(GM, { beside: older, before: line.before });
  await toTheExchange(newer);
  await Promise.all([line.stallAfter(1), tool(newer, "Next exchange")]);
  await newer.page.close();
  await expect(older.cards.getByText("Bandit now has 1 wound.")).toHaveCount(1);
  expect(await older.fighter(NPC)).toMatchObject({ clash: { wounds: 1 } });
});

test("deleting one actor in mid-step does not lose what the step did to another", async ({ open }) => {
  const changes = { system: { margin: { bleeds: 1, woundsLost: 1 } } };
  const bleeders = ["Shieldmaiden", "Ranger"].map((from) => ({ from, changes }));
  const gm = await (await open({ ruleset: "margin", cast: [...bleeders, { from: "Hammer Knight" }] })).sit(GM);
  await gm.seed(1);
  await gm.page.evaluate(() => {
    const { updateDocuments } = Actor;
    Actor.updateDocuments = async (updates, ...rest) => {
      if (updates.length > 1 && !globalThis.wanted) {
        globalThis.wanted = structuredClone({ name: game.actors.get(updates[0]._id).name, ...updates[0].system });
        void game.actors.get(updates[1]._id).delete();
        await new Promise((done) => setTimeout(done));
      }
      return updateDocuments.call(Actor, updates, ...rest);
    };
  });
  await gm.begin();
  await playAlong([gm], () => gm.page.evaluate(() => globalThis.wanted));
  await expect.poll(async () => (await gm.stored()).pending).toBeNull();
  const { name, margin } = await gm.page.evaluate(() => wanted);
  expect((await gm.fighter(name)).margin).toMatchObject(margin);
});

test("a step that can't be saved holds up no other encounter, and the GM can drop it", async ({ open }) => {
  const prepare = ({ combats }) =>
    combats.push({ ...structuredClone(combats[0]), _id: "second0000000000", active: false });
  const table = await open({ cast, prepare });
  const problems = table.expectProblems();
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.begin();
  await gm.page.evaluate(() => {
    globalThis.createCards = ChatMessage.createDocuments;
    ChatMessage.createDocuments = () => Promise.reject(new Error("A module refused it"));
  });
  await (await gm.ruleOn(NPC, "Next roll")).press("Apply");
  await expect(gm.tracker).toContainText("could not be saved: A module refused it");
  await expect(player.tracker).toContainText("The GM can drop that step");
  await gm.page.evaluate(() =>
    game.combats
      .get("second0000000000")
      .startCombat()
      .then(() => {}),
  );
  await expect.poll(() => table.world.combats[1].round).toBe(1);

  await tool(gm, "Drop the step");
  await expect(player.tracker).not.toContainText("drop that step");
  await gm.page.evaluate(() => void (ChatMessage.createDocuments = createCards));
  await (await gm.ruleOn(PC, "Next roll")).press("Apply");
  await expect(player.cards).toHaveCount(1);
  expect(problems.filter((problem) => !problem.includes("A module refused it"))).toEqual([]);
});

test("a seal that the browser has no room for says so, and can be tried again", async ({ open }) => {
  const gm = await (await open({ cast })).sit(GM);
  await gm.begin();
  await gm.page.evaluate(() => {
    for (let [size, count] = [2 ** 22, 0]; size >= 1; count++) {
      try {
        localStorage.setItem(`filler${count}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await gm.prompt.press("Seal all 2");
  await gm.notice("storage is full");
  await gm.page.evaluate(() => localStorage.clear());
  await gm.prompt.press("Seal all 2");
  await expect(gm.cards.first()).toBeVisible();
});

test("a GM who may not change the world's settings is told why no fight can begin", async ({ open }) => {
  const prepare = ({ users }) => users.push({ _id: "Assistant0000000", name: "Assistant", role: 3 });
  const table = await open({ cast, prepare, settings: { "core.permissions": { SETTINGS_MODIFY: [4] } } });
  const assistant = await table.sit("Assistant");
  await assistant.begin();
  await assistant.notice("not allowed to change the world’s settings");
  await expect(assistant.page.locator("#notifications li")).toHaveCount(1);
});

test("a player whose page still plays the old ruleset is told to reload", { tag: "@all" }, async ({ open }) => {
  const table = await open({ cast });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.page.evaluate(() => game.settings.set("blow-by-blow", "ruleset", "bout").then(() => {}));
  await (await gm.reload()).begin();
  await expect(gm.prompt.root).toBeVisible();
  await expect(player.tracker).toContainText("The GM has changed the ruleset. Reload");
  await expect(player.tracker).not.toContainText("newer version");
  await Promise.all([player.page.waitForEvent("load"), tool(player, "Reload")]);
  await expect((await player.ready()).tracker).toContainText("Bout");
});
