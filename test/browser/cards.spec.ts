import { expect, GM, test } from "./fixtures.ts";
import { inShortRun, isOver, playAlong, RULESETS } from "./play.ts";
import { LAPTOP } from "./screen/in-view.ts";

const leadsOn = ({ cards }) => cards.locator(".bbb-lead").allTextContents();

for (const ruleset of RULESETS) {
  test(
    `${ruleset}: the sample fight's median message is at most 140 px tall, and reads the same on every screen`,
    { tag: "@all" },
    async ({ open }) => {
      const table = await open({ ruleset, settings: { "blow-by-blow.welcomed": false } });
      const sit = (name) => table.sit(name, { viewport: LAPTOP });
      const [gm, player] = [await sit(GM), await sit("Player 1")];
      await gm.page.getByRole("button", { name: "Set up a sample fight" }).click();
      await expect(player.page.locator("#board .token")).toHaveCount(5);
      await gm.seed(2);
      await gm.begin();
      await playAlong([gm, player], () => isOver(gm));

      const told = table.world.messages.filter(({ type }) => type === "card").length;
      expect(told).toBeGreaterThan(8);
      for (const [who, { page }] of Object.entries({ gm, player })) {
        expect((await page.locator("#chat").boundingBox()).width).toBe(300);
        const messages = page.locator("#chat .chat-message:has(.bbb-story)");
        await expect(messages).toHaveCount(told);
        const heights = await messages.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().height));
        const median = heights.toSorted((a, b) => a - b)[Math.floor(told / 2)];
        console.log(`${ruleset}, ${who}: the median of ${told} messages is ${median.toFixed(0)} px`);
        expect(Math.min(...heights)).toBeGreaterThan(0);
        expect(median).toBeLessThanOrEqual(140);
      }

      const leads = await leadsOn(gm);
      expect(leads.length).toBeGreaterThan(3);
      expect(await leadsOn(player)).toEqual(leads);
      await player.reload();
      await expect.poll(() => leadsOn(player)).toEqual(leads);
    },
  );
}

const cast = [{ from: "Shieldmaiden", player: "Player 1" }, { from: "Bandit" }, { from: "Hammer Knight" }];

/** Notes what each reveal says, and when each of its cards turns. It runs in the page from the start. */
function watchReveals() {
  window.reveals = [];
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
      if (node.matches?.(".bbb-reveal"))
        reveals.push({
          names: [...node.querySelectorAll("strong")]
            .map(({ textContent }) => textContent)
            .toSorted((a, b) => a.localeCompare(b)),
          html: node.innerHTML,
          movements: node.getAnimations({ subtree: true }).length,
          turns: [...node.querySelectorAll(".bbb-reveal-face")].flatMap((face) =>
            face.getAnimations().map(({ effect }) => effect.getTiming().delay),
          ),
        });
  }).observe(document, { childList: true, subtree: true });
}

const revealsOn = ({ page }) => page.evaluate(() => reveals);

for (const ruleset of ["clash", "margin", "bout"]) {
  test(
    `${ruleset}: sealed answers turn over together on every screen, once, and without the hidden`,
    inShortRun(ruleset === "clash"),
    async ({ open }) => {
      const prepare = ({ combats }) => (combats[0].combatants[2].hidden = true);
      const settings = { "blow-by-blow.pace": "manual" };
      const table = await open({ ruleset, cast, prepare, settings });
      const before = (page) => page.addInitScript(watchReveals);
      const [gm, player] = [await table.sit(GM, { before }), await table.sit("Player 1", { before })];
      await player.page.emulateMedia({ reducedMotion: "reduce" });
      await gm.begin();
      await playAlong([gm, player], () => gm.cards.count(), { sealsOnly: true });

      for (const seat of [gm, player]) await expect.poll(() => revealsOn(seat)).toHaveLength(1);
      const [[moving], [still]] = [await revealsOn(gm), await revealsOn(player)];
      expect(moving.names).toEqual(["Bandit", "Hammer Knight", "Shieldmaiden"]);
      expect(moving.turns).toEqual(Array(3).fill(moving.turns[0]));
      expect(still).toMatchObject({ names: ["Bandit", "Shieldmaiden"], movements: 0 });
      expect(still.html).not.toContain("Hammer Knight");
      expect(still.html).not.toContain(table.world.actors[2].img);
      await expect(gm.page.locator(".bbb-reveal")).toHaveCount(0);

      await player.reload();
      await expect(player.cards.first()).toContainText("Bandit");
      await gm.page.evaluate(async () => {
        const [message] = game.messages.contents;
        const story = JSON.parse(message.system.story);
        story.steps.push({ id: "later", events: [{ type: "playedOn" }], link: null, undone: false });
        await message.update({ "system.story": JSON.stringify(story) });
      });
      for (const { cards } of [gm, player]) await expect(cards.first()).toContainText("has the fight go on");
      expect(await revealsOn(gm)).toHaveLength(1);
      expect(await revealsOn(player)).toEqual([]);
    },
  );
}

test("a card unfolds by keyboard, and stays so when it is drawn again", { tag: "@all" }, async ({ open }) => {
  const gm = await (await open({ cast })).sit(GM);
  await (await gm.sheet("Shieldmaiden")).getByRole("button", { name: "Athletics" }).click();
  const folded = [gm.cards.getByRole("button", { name: /^Read: / }), gm.page.locator("#chat .message-sender")];
  await expect(gm.cards.locator(".bbb-lead")).toHaveText(/Shieldmaiden (succeeds|fails)/);
  for (const each of folded) await expect(each).toBeHidden();
  await gm.cards.getByText("The arithmetic").press("Enter");
  for (const each of folded) await expect(each).toBeVisible();

  const drawing = await gm.cards.elementHandle();
  await gm.page.evaluate(() => ui.chat.updateMessage(game.messages.contents[0]));
  await drawing.waitForElementState("hidden");
  for (const each of folded) await expect(each).toBeVisible();
});
