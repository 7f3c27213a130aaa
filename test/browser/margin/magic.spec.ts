import { expect, GM, test } from "../fixtures.ts";
import { undo } from "../play.ts";

const WITCH = "Hedge Witch";

test(
  "a player casts from the sheet, takes an extra action, and the GM undoes it",
  { tag: "@all" },
  async ({ open }) => {
    const table = await open({
      ruleset: "margin",
      cast: [
        { from: WITCH, player: "Player 1" },
        { from: "Bandit", tokens: 2 },
      ],
      prepare(world) {
        const { items } = world.actors.find(({ name }) => name === WITCH);
        items.find(({ name }) => name === "Blessing").system.use.success.push({ kind: "extraAction" });
      },
    });
    const [gm, player] = await Promise.all([GM, "Player 1"].map((name) => table.sit(name)));
    await gm.begin();
    for (const name of ["Bandit 1", "Bandit 2"]) {
      const { root } = await gm.prompt.row(name);
      for (const slot of ["First action", "Second action"]) {
        const wait = root.getByRole("group", { name: slot }).getByRole("button", { name: "Pass" });
        await wait.click();
        await expect(wait).toHaveAttribute("aria-pressed", "true");
      }
    }
    await gm.prompt.press("Seal all 2");
    const sheet = await player.sheet(WITCH);
    await sheet
      .getByRole("button", { name: /^Blessing/ })
      .first()
      .click();
    await expect(player.prompt.field("Spell").locator(":checked")).toHaveText("Blessing");
    await gm.dice([1, 1], [1, 2], [6, 6], [5, 5]);
    await player.prompt.press("Seal the actions");
    await expect(player.prompt.root).toContainText("You have another action");
    await player.prompt.root.getByRole("group", { name: "Extra action" }).getByRole("button", { name: "Cast" }).click();
    await player.prompt.set({ Spell: "Flame dart", Target: "Bandit 2" });
    await gm.dice([5, 5], [1, 1], 7);
    await player.prompt.press("Do it");
    await expect(player.cards.filter({ hasText: "casts Flame dart on Bandit 2" })).toContainText(
      "Bandit 2 fails to resist.",
    );
    await expect.poll(() => gm.fighter("Bandit 2")).toMatchObject({ margin: { woundsLost: 6 } });
    await undo(gm);
    await expect(player.prompt.root).toContainText("You have another action");
    await expect.poll(() => gm.fighter("Bandit 2")).toMatchObject({ margin: { woundsLost: 0 } });
  },
);
