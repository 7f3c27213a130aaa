import { expect, GM, test } from "../fixtures.ts";
import { bid, wager } from "./moves.ts";

const all = { tag: "@all" };

async function begin(open, hero, foe) {
  const table = await open({ ruleset: "bout", cast: [{ from: hero, player: "Player 1" }, { from: foe }] });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.seed(1);
  await gm.begin();
  await bid(player, 3);
  await bid(gm, 0);
  return { gm, player };
}

test("a grapple is made by clicks, and undo lets go", all, async ({ open }) => {
  const { gm, player } = await begin(open, "Shieldmaiden", "Hammer Knight");
  await expect(player.prompt.button("Half-sword")).toBeVisible();
  await player.prompt.set({ Manoeuvre: "Grapple" });
  await player.prompt.set(wager(8));
  await gm.dice(10, 10, 10, 10, ...Array.from({ length: 20 }, () => 1));
  await player.prompt.press("Grapple");
  await expect(player.combatant("Hammer Knight")).toContainText("In a hold with Shieldmaiden");
  await expect.poll(() => player.fighter("Shieldmaiden")).toMatchObject({ statuses: ["grappled"] });
  await gm.tracker.getByRole("button", { name: /^Undo/ }).click();
  await expect.poll(() => player.fighter("Shieldmaiden")).toMatchObject({ statuses: [] });
});

test("a spell is cast from the prompt, with no question to the GM", all, async ({ open }) => {
  const { player } = await begin(open, "Hedge Witch", "Bandit");
  await player.prompt.press("Use");
  await player.prompt.press("Do it");
  await expect(player.cards.filter({ hasText: "Hedge Witch casts" })).toHaveCount(1);
});
