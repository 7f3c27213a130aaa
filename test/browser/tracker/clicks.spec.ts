import { expect, GM, test } from "../fixtures.ts";
import { isOver, RULESETS, tool } from "../play.ts";
import { fourAgainstSix } from "./skirmish.ts";

/** Counts the clicks that a person makes. Those that confirm a death or an injury are counted apart. */
function countClicks() {
  window.clicks = { plain: [], confirming: [] };
  const note = ({ target, isTrusted }) => {
    if (!isTrusted) return;
    const [button, key] = [target.closest("button"), target.closest("[data-row]")?.dataset.row ?? ""];
    const label = button?.textContent.trim().replace(/\s+/g, " ");
    clicks[label === "Confirm the death" || /-(limb|injury)-/.test(key) ? "confirming" : "plain"].push(label);
  };
  addEventListener("click", note, { capture: true });
}

/** Where this seat's likely answer is, if it has one to give. The tracker's button is for when no prompt is open. */
function likelyButton() {
  if (JSON.parse(game.combat.system.papers || "{}").pending) return null;
  const button =
    [...document.querySelectorAll("#bbb-prompt .bbb-primary:enabled")].at(-1) ??
    document.querySelector("#combat-popout [data-action=nextStep]");
  button?.scrollIntoView({ block: "nearest" });
  const box = button?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}

for (const ruleset of RULESETS) {
  test(
    `${ruleset}: four heroes against six foes who play themselves take the GM at most five clicks`,
    { tag: "@all" },
    async ({ open }) => {
      // It plays a whole fight of ten in five browsers.
      test.slow();
      const names = ["Player 1", "Player 2", "Player 3", "Player 4"];
      const table = await open({ ruleset, ...fourAgainstSix(names) });
      const seats = [];
      for (const name of [GM, ...names]) seats.push(await table.sit(name));
      const [gm] = seats;
      await gm.seed(1);
      await tool(gm, "Foes: Play themselves");
      await expect(gm.tracker.getByRole("button", { name: "Foes: Play themselves" })).toHaveAttribute(
        "aria-pressed",
        "true",
      );
      await gm.begin();
      for (const { page } of seats) await page.evaluate(countClicks);

      while (!(await isOver(gm)))
        for (const { page } of seats) {
          const spot = await page.evaluate(likelyButton);
          if (spot) await page.mouse.click(...spot);
          else await page.waitForTimeout(40);
        }

      const [own, ...players] = await Promise.all(seats.map(({ page }) => page.evaluate(() => clicks)));
      const { round, ground } = (await gm.stored()).fight;
      const each = players.map(({ plain }) => plain.length);
      console.log(
        `${ruleset}: ${round} rounds. GM: ${own.plain.length} (${own.plain.join(", ")}), and ${own.confirming.length} to confirm. Players: ${each.join(", ")}`,
      );
      expect(ground.way).toBe("map");
      expect(Math.min(...each)).toBeGreaterThan(0);
      expect(own.plain.at(-1)).toBe("End the fight");
      expect(own.plain.length).toBeLessThanOrEqual(5);
    },
  );
}
