import { expect, GM, test } from "../fixtures.ts";
import { isOver, RULESETS } from "../play.ts";
import { allInView, isOnTop, LAPTOP } from "./in-view.ts";

/** The GM calls each exchange, so that the player's screen can be read after every one. */
const settings = { "blow-by-blow.welcomed": false, "blow-by-blow.pace": "manual" };

/** Notes each line that a wound adds to a card, until the test has seen it on the screen. It runs in the page. */
function watchWounds() {
  const told = new Map();
  window.wounds = { unseen: [], seen: 0 };
  const linesOf = (id) => document.querySelectorAll(`#chat [data-message-id="${id}"] .bbb-outcome`);
  Hooks.on("blow-by-blow.event", ({ type }, { ruleset, message: { id } }) => {
    // Maim's damage is only a roll, which may yet be dodged.
    const harms = ["wounded", "injured", "severed", ...(ruleset === "maim" ? [] : ["damage"])];
    if (harms.includes(type)) wounds.unseen.push({ id, from: told.get(id) ?? 0 });
  });
  window.woundsInView = () => {
    const lines = wounds.unseen.map(({ id, from }) => [...linesOf(id)].slice(from));
    if (!lines.every((added) => added.length > 0 && added.every(isOnTop))) return false;
    wounds.seen += wounds.unseen.splice(0).length;
    for (const { id } of game.messages) told.set(id, linesOf(id).length);
    return true;
  };
}

/** The button that moves the fight on from this seat, if there is one. */
const move = ({ page }) =>
  page.locator("#bbb-prompt .bbb-primary:enabled, #combat-popout [data-action=nextStep]").last();

for (const [ruleset, generation] of [...RULESETS.map((id) => [id, 14]), ["maim", 13]] as [string, 13 | 14][]) {
  test(
    `${ruleset} on v${generation}: from an empty world to the end of the sample fight, without touching the sidebar`,
    { tag: ruleset === "clash" ? [] : "@all" },
    async ({ open }) => {
      const table = await open({ generation, settings });
      const sit = (name) => table.sit(name, { untouched: true, viewport: LAPTOP });
      const [gm, player] = [await sit(GM), await sit("Player 1")];
      const welcome = gm.page.locator("#chat .bbb-welcome");
      if (ruleset !== "clash") {
        const reloads = [gm, player].map(({ page }) => page.waitForEvent("load"));
        await welcome
          .getByRole("button", { name: new RegExp(`^${ruleset}`, "i") })
          .first()
          .click();
        await gm.page.getByRole("button", { name: "Yes" }).click();
        await Promise.all(reloads);
        await Promise.all([gm.ready(), player.ready()]);
      }
      await welcome.getByRole("button", { name: "Set up a sample fight" }).click();
      await expect(player.page.locator("#board .token")).toHaveCount(5);
      await player.page.evaluate(`window.isOnTop = ${String(isOnTop)}; (${String(watchWounds)})()`);
      await gm.seed(2);
      await gm.begin();

      const papers = () => JSON.parse(table.world.combats[0].system.papers || "{}");
      const stored = () => JSON.stringify(table.world.combats[0].system);
      let prompts = 0;
      for (;;) {
        let mover;
        await expect
          .poll(
            async () => {
              const before = stored();
              if (papers().pending || !(await player.page.evaluate(() => woundsInView()))) return false;
              const offered = await Promise.all([player, gm].map((seat) => move(seat).isVisible()));
              mover = [player, gm].find((_seat, index) => offered[index]);
              return (mover !== undefined || (await isOver(gm))) && stored() === before;
            },
            { intervals: [25], message: "every new wound is in view, and someone has a move" },
          )
          .toBe(true);
        if (!mover) break;
        if (mover === player && prompts++ < 3) {
          const { page } = player;
          await expect.poll(() => allInView(page.locator("#board .token")), "the fighters' tokens").toBe(true);
          expect(await allInView(page.locator("#combat-popout .bbb-phase")), "the tracker").toBe(true);
          expect(await allInView(move(player)), "the prompt's button").toBe(true);
        }
        const before = stored();
        await move(mover)
          .click({ timeout: 2000 })
          .then(() => expect.poll(stored, { intervals: [25] }).not.toBe(before))
          // The button may have gone with a step that was already on its way.
          .catch(async (error) => expect(await move(mover).isVisible(), String(error)).toBe(false));
      }
      await expect.poll(() => allInView(player.cards.last().getByText("The fight is over"))).toBe(true);
      expect(await player.page.evaluate(() => wounds.seen)).toBeGreaterThan(2);
      expect(prompts).toBeGreaterThan(0);
    },
  );
}
