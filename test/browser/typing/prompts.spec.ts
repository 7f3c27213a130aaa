import { expect, GM, test } from "../fixtures.ts";

const PC = "Master Swordsman";
const cast = [{ from: PC, player: "Player 1" }, { from: "Bandit" }];
const ALL = { tag: "@all" };
const NOTE = "In your own words";

const keptDrafts = ({ page }) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".draft.")));

test("a written stunt outlasts a reload, sealed or not, and is forgotten once played", ALL, async ({ open }) => {
  const table = await open({ cast });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.begin();
  await (await player.prompt.press("Stunt", "Something else")).set({ [NOTE]: "Sand in his eyes" });
  await player.reload();
  await expect(player.prompt.field(NOTE)).toHaveValue("Sand in his eyes");
  await player.prompt.press("Seal the card");
  await expect(player.prompt.root).toContainText("Sealed:");
  await player.reload();
  await player.prompt.press("Change");
  await expect(player.prompt.field(NOTE)).toHaveValue("Sand in his eyes");
  await expect(player.prompt.button("Something else")).toHaveAttribute("aria-pressed", "true");
  expect(JSON.stringify(table.world)).not.toContain("Sand in");
  await player.prompt.press("Seal the card");
  await gm.prompt.press("Seal the card");
  await expect.poll(() => keptDrafts(player)).toEqual([]);
});

test("a half-rewritten injury outlasts a reload", ALL, async ({ open }) => {
  const table = await open({ ruleset: "margin", cast });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.seed(1);
  await gm.begin();
  await (await player.prompt.set({ Modifier: 20 })).press("Seal the actions");
  await gm.prompt.press("Seal the actions");
  const words = gm.prompt.field("The injury, in words");
  await gm.prompt.set({ Location: "Left leg", "The injury, in words": "Knee sma" });
  await gm.reload();
  await expect(words).toHaveValue("Knee sma");
  await expect(gm.prompt.field("Location").locator(":checked")).toHaveText("Left leg");
});

test("a player is told who has answered for them", ALL, async ({ open }) => {
  const table = await open({
    players: ["Player 1", "Player 2"],
    cast: [...cast, { from: "Ranger", player: "Player 2" }],
  });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1"), await table.sit("Player 2")];
  await gm.begin();
  await gm.combatant(PC).getByRole("button", { name: "Answer for them" }).click();
  await gm.prompt.press("Seal all 2");
  await expect(player.prompt.root).toContainText("Gamemaster has sealed an answer for you.");
});

test("a prompt says when it will not use what was typed", ALL, async ({ open }) => {
  const table = await open({ cast });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.begin();
  await player.prompt.set({ Modifier: 50, [NOTE]: "x".repeat(600) });
  await expect(player.prompt.root).toContainText("“Modifier” takes a whole number from -20 to 20, so it is 20.");
  await expect(player.prompt.root).toContainText(`“${NOTE}” holds at most 500 characters`);
});

test("a card that needs a new target keeps its weapon and its words", ALL, async ({ open }) => {
  const table = await open({ cast: [cast[0], { from: "Bandit", tokens: 3 }] });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.begin();
  await player.prompt.set({ Target: "Bandit 1", [NOTE]: "A slap" });
  await player.prompt.field("Weapon").selectOption({ index: 1 });
  const weapon = await player.prompt.field("Weapon").inputValue();
  await player.prompt.press("Seal the card");
  for (const [name, action] of [
    ["Bandit 1", "Flee"],
    ["Bandit 2", "Guard"],
    ["Bandit 3", "Guard"],
  ])
    await (await gm.prompt.row(name)).press(action);
  await gm.dice(2, 6, 1, 1);
  await gm.prompt.press("Seal all 3");
  await expect(player.prompt.root).toContainText("Pick another");
  await expect(player.prompt.field("Weapon")).toHaveValue(weapon);
  await expect(player.prompt.field(NOTE)).toHaveValue("A slap");
});

test("targeting a token turns an NPC's suggested attack on it, and changes nothing else", ALL, async ({ open }) => {
  const heroes = [PC, "Ranger"].map((from) => ({ from, player: "Player 1" }));
  const knight = { from: "Hammer Knight", changes: { system: { temperament: "reckless" } } };
  const table = await open({ ruleset: "margin", cast: [...heroes, knight] });
  const [gm] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.begin();
  const target = gm.prompt.field("Target").first().locator(":checked");
  const other = (await target.innerText()).startsWith(PC) ? "Ranger" : PC;
  const chosen = gm.prompt.root.locator(".bbb-chip[aria-pressed=true]");
  const before = await chosen.allInnerTexts();
  // Without the suggestion, the form would open on an attack and a defence.
  expect(before).toEqual(["Attack", "Attack", "All-out"]);
  await gm.page.getByRole("button", { name: `Target ${other}` }).dispatchEvent("click");
  await expect(target).toContainText(other);
  expect(await chosen.allInnerTexts()).toEqual(before);
});
