import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { everyone, inShortRun, RULESETS, tool, undo } from "../play.ts";

const all = { tag: "@all" };
const PC = "Shieldmaiden";
const BANDITS = ["Bandit 1", "Bandit 2", "Bandit 3"];
const cast = [
  { from: PC, player: "Player 1" },
  { from: "Bandit", tokens: 3 },
];

/** What makes "Harm or heal" leave a mark, whatever the dice and the armour. */
const HARM = { clash: { Effect: "Death" }, maim: { Damage: 6 }, margin: {}, bout: { Level: 4 } };

async function seats(open, options = {}) {
  const table = await open({ cast, settings: { "blow-by-blow.pace": "manual" }, ...options });
  return { table, gm: await table.sit(GM), player: await table.sit("Player 1") };
}

const namesIn = (seat) => seat.tracker.locator(".combatant .name");

for (const ruleset of RULESETS) {
  test(`${ruleset}: a whole side is harmed in one go, and one Undo takes it back`, all, async ({ open }) => {
    const { gm } = await seats(open, { ruleset });
    await gm.seed(1);
    await gm.begin();
    await expect(gm.tracker).toContainText("Round 1");
    const before = await everyone(gm);
    await tool(gm, "Rule on several");
    await gm.deed.press("Foes", "Harm or heal");
    await gm.deed.set(HARM[ruleset]);
    await gm.deed.press("Apply");
    await expect(gm.deed.root).toBeHidden();
    const after = await everyone(gm);
    for (const name of BANDITS) expect(after[name], name).not.toEqual(before[name]);
    expect(after[PC]).toEqual(before[PC]);
    await undo(gm);
    expect(await everyone(gm)).toEqual(before);
  });
}

test("chosen fighters flee in one go and fold away, and the fold opens by keyboard", async ({ open }) => {
  const { gm, player } = await seats(open);
  await gm.begin();
  await tool(gm, "Rule on several");
  await gm.deed.press("Bandit 1", "Bandit 3", "Leave or return", "Flee");
  await expect(player.tracker.locator(".combatant:visible .name")).toHaveText(["Bandit 2", PC]);
  await expect(player.tracker.locator(".bbb-sides")).toHaveText(/Party 1\s+Foes 1/);
  const fold = player.tracker.getByRole("button", { name: "Out of the fight: 2" });
  await fold.press("Enter");
  await expect(player.combatant("Bandit 3").getByText("Fled")).toBeVisible();
  await expect(fold).toBeFocused();
  await undo(gm);
  await expect(fold).toHaveCount(0);
  await expect(namesIn(player)).toHaveText([...BANDITS, PC]);
});

test("a hidden fighter is in no count of a player's", all, async ({ open }) => {
  const prepare = ({ scenes }) => (scenes[0].tokens[1].hidden = true);
  const { gm, player } = await seats(open, { prepare });
  await gm.begin();
  await expect(gm.tracker.locator(".bbb-sides")).toContainText("Foes 3");
  await expect(player.tracker.locator(".bbb-sides")).toContainText("Foes 2");
  await (await gm.ruleOn("Bandit 1", "Leave or return")).press("Flee");
  await expect(gm.tracker).toContainText("Out of the fight: 1");
  await (await gm.ruleOn("Bandit 2", "Next roll")).set({ Modifier: 1 });
  await gm.deed.press("Apply");
  await expect(player.combatant("Bandit 2")).toContainText("Next roll +1");
  await expect(player.tracker).not.toContainText("Out of the fight");
});

test("a whole side plays itself, is taken over, and one of it is let go again from its menu", all, async ({ open }) => {
  const { gm, player } = await seats(open, { settings: {} });
  const side = gm.tracker.getByRole("button", { name: "Foes: Play themselves" });
  await expect(player.tracker.getByRole("button", { name: /Play/ })).toHaveCount(0);
  await gm.begin();
  await side.click();
  for (const name of BANDITS) await expect(gm.combatant(name)).toContainText("Sealed");
  await expect(gm.prompt.root).toBeHidden();
  await side.click();
  await expect(gm.prompt.button("Seal all 3")).toBeVisible();
  await (await gm.ruleOn("Bandit 2", "Plays itself")).press("Let it play itself");
  await expect(side).toHaveAttribute("aria-pressed", "mixed");
  await expect(gm.combatant("Bandit 2")).toContainText("Sealed");
});

for (const generation of GENERATIONS) {
  test(
    `v${generation}: five of a foe come from the compendium in one go, before a fight and during it`,
    inShortRun(generation === 14),
    async ({ open }) => {
      const { table, gm, player } = await seats(open, { generation, cast: [cast[0]] });
      const add = async (search, count) => {
        await gm.deed.set({ Search: search });
        await expect(gm.deed.field("Actor").locator(":checked")).toContainText(new RegExp(search, "i"));
        await gm.deed.set({ "How many": count });
        await gm.deed.press(`Add ${count}`);
      };
      await tool(gm, "Add a fighter");
      await gm.deed.set({ Search: "zzz" });
      await expect(gm.deed.root).toContainText("No actor's name has “zzz” in it.");
      await add("wolf", 5);
      const wolves = [1, 2, 3, 4, 5].map((number) => `Wolf ${number}`);
      await expect(namesIn(player)).toHaveText([PC, ...wolves]);
      await tool(gm, "Foes: Play themselves");
      await gm.begin();
      await expect(player.prompt.root).toBeVisible();

      await tool(gm, "Add a fighter");
      await add("ogre", 2);
      await expect(gm.combatant("Ogre 2")).toContainText("Sealed");
      await gm.deed.set({ Search: "wolf" });
      await gm.deed.set({ Actor: "Wolf · Heroes and foes" });
      await gm.deed.press("Add 2");
      await expect(gm.combatant("Wolf 7")).toContainText("Sealed");

      const { actors, scenes } = table.world;
      expect(actors.map(({ name }) => name)).toEqual([PC, "Wolf", "Ogre"]);
      const squares = scenes[0].tokens.flatMap(({ x, y, width = 1 }) =>
        Array.from(
          { length: width * width },
          (_, index) => `${x / 100 + (index % width)},${y / 100 + Math.floor(index / width)}`,
        ),
      );
      expect(squares.filter((square) => !/^\d+,\d+$/.test(square))).toEqual([]);
      expect(new Set(squares).size).toBe(squares.length);
      await expect(gm.tracker).not.toContainText("Not on the map");
      expect(scenes[0].tokens).toHaveLength(10);
      expect((await gm.stored()).fight.ground.way).toBe("map");
    },
  );
}

test("with no map, each of several foes gets an actor of its own", all, async ({ open }) => {
  const gm = await (await open()).sit(GM);
  await tool(gm, "Add a fighter");
  await gm.deed.set({ Search: "Bandit", "How many": 3 });
  await gm.deed.press("Add 3");
  await expect(namesIn(gm)).toHaveText(["Bandit", "Bandit 2", "Bandit 3"]);
  expect(await gm.page.evaluate(() => game.actors.size)).toBe(3);
});

test("nobody is added to a map that has no room for them all", all, async ({ open }) => {
  const prepare = ({ scenes: [yard] }) => {
    Object.assign(yard, { width: 200, height: 200 });
    Object.assign(yard.tokens[0], { x: 0, y: 0 });
  };
  const { table, gm } = await seats(open, { cast: [cast[0]], prepare });
  await tool(gm, "Add a fighter");
  await gm.deed.set({ Search: "Bandit", "How many": 4 });
  await gm.deed.press("Add 4");
  await gm.notice("room for only 3");
  expect([table.world.actors.length, table.world.scenes[0].tokens.length]).toEqual([1, 1]);
});

test("every tool shows a label that is part of its name, and a player fetches none of them", all, async ({ open }) => {
  const table = await open({ cast });
  const sources = { [GM]: [], "Player 1": [] };
  const sit = (name) =>
    table.sit(name, {
      before: (page) =>
        page.on(
          "response",
          (response) => /\/systems\/.*\.mjs$/.test(response.url()) && sources[name].push(response.text()),
        ),
    });
  const [gm, player] = [await sit(GM), await sit("Player 1")];
  await gm.begin();
  await (await gm.ruleOn(PC, "Next roll")).press("Apply");
  const tools = gm.tracker.locator(".bbb-tools button");
  await expect(tools).toHaveText(["Undo", "Add", "Several", "Dice", "Forecast", "Where", "Scene", "End"]);
  for (const each of await tools.all())
    await expect(each).toHaveAccessibleName(new RegExp(await each.innerText(), "i"));
  for (const name of ["Add a fighter", "Rule on several"]) {
    await tool(gm, name);
    await expect(gm.deed.root).toContainText(name);
  }
  await expect(player.prompt.root).toBeVisible();
  const has = async (name) => {
    const code = (await Promise.all(sources[name])).join();
    return ["tracker.howMany", "tracker.alreadyIn", "several.differs", "BBB.tour.title"].map((key) =>
      code.includes(key),
    );
  };
  expect(await has(GM)).toEqual([true, true, true, true]);
  expect(await has("Player 1")).toEqual([false, false, false, false]);
});
