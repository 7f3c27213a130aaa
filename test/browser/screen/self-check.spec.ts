import { expect, GM, test } from "../fixtures.ts";
import { inShortRun, RULESETS } from "../play.ts";

const cast = [{ from: "Master Swordsman", player: "Player 1" }, { from: "Bandit" }];

async function report(gm) {
  await gm.tab("Settings");
  await gm.page.getByRole("button", { name: "Run the self-check" }).click();
  const window = gm.page.locator("#bbb-self-check");
  await window.getByRole("button", { name: "Run the self-check" }).click();
  await expect(window).toContainText(/Everything works|Something failed/, { timeout: 90_000 });
  return window.getByLabel("Report").inputValue();
}

const failures = (text: string) => [...text.matchAll(/^FAIL +([^:]+)/gm)].map(([, name]) => name);

for (const [ruleset, generation] of [...RULESETS.map((id) => [id, 14]), ["clash", 13]] as [string, 13 | 14][]) {
  test(
    `${ruleset} on v${generation}: the self-check passes, and leaves the world as it was`,
    inShortRun(generation === 13),
    async ({ open }) => {
      const table = await open({ ruleset, generation, cast });
      const [gm, player] = [await table.sit(GM), await table.sit("Player 1", { untouched: true })];
      const documents = () => JSON.stringify({ ...table.world, settings: null });
      const before = documents();
      expect((await report(gm)).split("\n").slice(4)).toEqual([
        "ok    Start-up",
        expect.stringMatching(/^ok {4}Compendiums/),
        "ok    Sheets: 9 sheets",
        expect.stringMatching(/^ok {4}A token/),
        expect.stringMatching(/^ok {4}The map/),
        "ok    The tracker: 2 rows",
        expect.stringContaining(`ok    A round: ${ruleset}`),
        "ok    Players: Player 1",
        "ok    Clearing up",
      ]);
      expect(documents()).toBe(before);
      await expect(gm.combatant("Bandit")).toBeVisible();
      await expect(player.page.locator("#combat-popout, #chat .chat-message")).toHaveCount(0);
    },
  );
}

/** Serves a file of the system, or of core, with one piece of it replaced. */
const altered = (url, from, to) => (page) =>
  page.route(url, async (route) => {
    const text = await (await route.fetch()).text();
    await route.fulfill({ body: text.replace(from, to), contentType: "text/javascript" });
  });

const BREAKS = {
  "a sheet's template": [["Sheets"], { gm: (page) => page.route("**/actor-notes.hbs", (route) => route.abort()) }],
  "the tracker's rows": [
    ["The tracker"],
    { gm: altered("**/combat/tracker.hbs", /class="token-name"/, 'class="renamed"') },
  ],
  "the GM's socket listener": [
    ["Start-up", "Players"],
    { gm: altered("**/code/*.mjs", /game\.socket\.on\(/, "Array.of(") },
  ],
  "a player's socket listener": [["Players"], { player: altered("**/code/*.mjs", /game\.socket\.on\(/, "Array.of(") }],
  "the moving of tokens": [["The map"], { gm: altered("**/code/*.mjs", /_id:(\w+),x:\w+,y:/, "_id:$1,y:") }],
  "the icons' pictures": [
    ["A token"],
    { gm: (page) => page.route("**/blow-by-blow/icons/*", (route) => route.abort()) },
  ],
  "the making of icons": [
    ["A token"],
    {
      gm: altered(
        "**/code/*.mjs",
        /createEmbeddedDocuments\(.ActiveEffect.,/,
        'createEmbeddedDocuments("ActiveEffect",[],',
      ),
    },
  ],
};

for (const [what, [expected, breaks]] of Object.entries(BREAKS)) {
  test(`the self-check fails on a fault in ${what}, and still clears up`, { tag: "@all" }, async ({ open }) => {
    const table = await open();
    table.expectProblems();
    const gm = await table.sit(GM, { before: breaks.gm });
    await table.sit("Player 1", { before: breaks.player });
    expect(failures(await report(gm))).toEqual(expected);
    expect([table.world.actors, table.world.scenes, table.world.combats]).toEqual([[], [], []]);
  });
}

test("what an interrupted self-check has made is swept up at the next load", { tag: "@all" }, async ({ open }) => {
  let gm;
  let reloading;
  const onChange = (world) => world.combats.length > 0 && (reloading ??= gm.reload());
  const table = await open({ onChange });
  gm = await table.sit(GM);
  await gm.tab("Settings");
  await gm.page.getByRole("button", { name: "Run the self-check" }).click();
  await gm.page.locator("#bbb-self-check").getByRole("button", { name: "Run the self-check" }).click();
  await expect.poll(() => reloading !== undefined).toBe(true);
  await Promise.resolve(reloading);
  await expect.poll(() => [table.world.actors, table.world.scenes, table.world.combats]).toEqual([[], [], []]);
});
