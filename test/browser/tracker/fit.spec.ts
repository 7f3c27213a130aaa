import { expect, GM, test } from "../fixtures.ts";
import { playAlong, RULESETS, tagged, tool } from "../play.ts";
import { fourAgainstSix } from "./skirmish.ts";

const viewport = { width: 1366, height: 768 };

/** How many rows are wholly on the screen, and whether the list has to scroll. */
function measure(tracker) {
  const list = tracker.querySelector(".combat-tracker");
  const bottom = Math.min(list.getBoundingClientRect().bottom, innerHeight);
  const boxes = [...list.querySelectorAll(".combatant")].map((row) => row.getBoundingClientRect());
  return {
    rows: boxes.filter((box) => box.height > 0 && box.bottom <= bottom + 1).length,
    scrolls: list.scrollHeight > list.clientHeight + 1,
    offScreen: tracker.getBoundingClientRect().bottom > innerHeight,
  };
}

for (const ruleset of RULESETS) {
  test(
    `${ruleset}: ten fighters fit at 768 px in mid-fight, popped out and in the sidebar`,
    tagged(ruleset),
    async ({ open }) => {
      const table = await open({ ruleset, ...fourAgainstSix(["Player 1"]) });
      const [gm, player] = [await table.sit(GM, { viewport }), await table.sit("Player 1", { viewport })];
      const expectFit = async (moment) => {
        for (const seat of [gm, player]) {
          await seat.tab("Combat");
          const fold = seat.tracker.getByRole("button", { name: /^Out of the fight/, expanded: false });
          // The fight plays on, so someone may fall at any moment.
          const unfolded = async (id) => {
            if (await fold.isVisible()) await fold.click();
            return seat.page.locator(id).evaluate(measure);
          };
          for (const id of ["#combat-popout", "#combat"])
            await expect
              .poll(() => unfolded(id), `${id} ${moment}`)
              .toEqual({ rows: 10, scrolls: false, offScreen: false });
        }
      };
      await gm.seed(1);
      await expectFit("before the fight");
      await gm.begin();
      await expect(player.tracker).toContainText("Round 1");
      await expectFit("as it begins");
      await tool(gm, "Foes: Play themselves");
      const hurt = () =>
        gm.page.evaluate(
          () =>
            game.combat.turns.map(({ actor }) => actor.system.bars.primary).filter(({ value, max }) => value < max)
              .length,
        );
      const scrolled = [];
      await playAlong([gm, player], async () => {
        scrolled.push((await gm.tracker.evaluate(measure)).scrolls);
        return (await hurt()) >= 3;
      });
      expect(scrolled, "on the way").not.toContain(true);
      await expectFit("with wounds");
    },
  );
}
