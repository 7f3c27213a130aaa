import { expect, GM, test } from "../fixtures.ts";
import { undo } from "../play.ts";

const [WITCH, FIRST, SECOND] = ["Hedge Witch", "Bandit", "Thug"];
const cast = [{ from: WITCH, player: "Player 1" }, { from: FIRST }, { from: SECOND }];

async function guardAll(gm) {
  for (const name of [FIRST, SECOND]) await (await gm.prompt.row(name)).press("Guard");
  await gm.prompt.press("Seal all 2");
}

test("a spell needs no ruling, and a kicked brazier hits two foes", { tag: "@all" }, async ({ open }) => {
  const table = await open({ cast });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  const wounds = () => Promise.all([FIRST, SECOND].map(async (name) => (await player.fighter(name)).clash.wounds));
  await gm.begin();
  await player.prompt.press("Cast");
  await player.prompt.set({ Spell: "Blessing" });
  await player.prompt.press("Seal the card");
  await guardAll(gm);
  await expect(gm.cards.last()).toContainText("+1 to attack");

  await player.prompt.press("Stunt", "Something else");
  await player.prompt.set({ "In your own words": "Kicks the brazier over" });
  await player.prompt.press("Seal the card");
  await guardAll(gm);
  await gm.prompt.set({ [`On a win, to ${FIRST}`]: "One wound" });
  await gm.prompt.press(SECOND);
  await gm.prompt.set({ "Besides, on a loss": "a fall to the ground" });
  await gm.prompt.press("Set the stakes");
  await expect(player.prompt.root).toContainText(`If you win, to ${FIRST} and ${SECOND}: One wound.`);
  await gm.dice([6, 6, 6], Array(12).fill(1));
  await player.prompt.press("Accept and roll");
  await expect.poll(wounds).toEqual([1, 1]);
  await undo(gm);
  await expect.poll(wounds).toEqual([0, 0]);
});
