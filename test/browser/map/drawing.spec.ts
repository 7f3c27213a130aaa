import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { undo } from "../play.ts";
import type { Seat } from "../seat.ts";
import { expectAt, layOut, onScreen, playUntil, pull, spotOf } from "./yard.ts";

const cast = [
  { from: "Shieldmaiden", player: "Player 1" },
  { from: "Bandit", tokens: 2 },
];
const tokens = {
  Shieldmaiden: { x: 700, y: 1000 },
  "Bandit 1": { x: 1000, y: 1000 },
  "Bandit 2": { x: 1100, y: 1200 },
};
const settings = { "blow-by-blow.arrange": false, "blow-by-blow.pace": "manual" };

/** Keeps every text that floats over the map, with the point that it rose from. */
const noteTexts = (page) =>
  page.addInitScript(() => {
    window.floated = [];
    const note = (node) => node.matches?.(".scrolling-text") && floated.push([node.textContent, node.style.left]);
    new MutationObserver((changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach(note))).observe(document, {
      childList: true,
      subtree: true,
    });
  });

async function begin(open, { before = noteTexts, layout = {}, ...options } = {}) {
  const table = await open({ cast, settings, prepare: layOut({ tokens, ...layout }), ...options });
  const [gm, player] = [await table.sit(GM, { before }), await table.sit("Player 1", { before })];
  await gm.seed(1);
  await gm.begin();
  await expect(player.prompt.button("Seal the card")).toBeVisible();
  return { table, gm, player };
}

/** The middles of the rings that a prompt has put on this seat's map. */
const rings = ({ page }: Seat) =>
  expect.poll(() =>
    page
      .locator('#board .graphics circle[stroke="#ffd54a"]')
      .evaluateAll((all) => all.map(({ cx, cy }) => [cx.baseVal.value, cy.baseVal.value])),
  );
const arrows = ({ page }: Seat) => page.locator("#board .graphics polygon");
const engagements = ({ page }: Seat) => page.locator('#board .graphics polyline[stroke="#ffffff"]');
const floated = ({ page }: Seat) => page.evaluate(() => floated);

async function sealAll({ gm, player }) {
  await player.prompt.press("Seal the card");
  await gm.prompt.press("Seal all");
  await expect(gm.tracker.locator("[data-action=nextStep]")).toBeVisible();
}

test("the prompt marks its target, and targeting a token changes both", { tag: "@all" }, async ({ open }) => {
  const { player } = await begin(open);
  await rings(player).toEqual([[1050, 1050]]);
  await player.token("Bandit 2").hover();
  await player.page.keyboard.press("t");
  await expect(player.prompt.field("Target").locator("option:checked")).toContainText("Bandit 2");
  await rings(player).toEqual([[1150, 1250]]);
  await player.close(player.prompt.root);
  await rings(player).toEqual([]);
});

test(
  "a spot is picked with a click that selects nothing, and shows on no other map",
  { tag: "@all" },
  async ({ open }) => {
    const { table, gm, player } = await begin(open);
    const { page, prompt } = player;
    await prompt.press("Move", "Pick on the map");
    await expect(prompt.root).toContainText("Click a spot on the map");
    await expect(prompt.button("Seal the card")).toBeHidden();
    await page.keyboard.press("Escape");
    await expect(prompt.button("Seal the card")).toBeVisible();
    await prompt.press("Pick on the map", "Cancel");
    await rings(player).toEqual([]);

    await prompt.press("Pick on the map");
    await player.token("Shieldmaiden").locator(".face").click();
    await rings(player).toEqual([[750, 1050]]);
    expect(await page.evaluate(() => canvas.tokens.controlled.length)).toBe(0);
    await prompt.press("Clear");
    await rings(player).toEqual([]);

    await player.token("Shieldmaiden").locator(".face").click();
    await prompt.press("Pick on the map");
    await page.mouse.click(...(await onScreen(player, [830, 780])));
    await rings(player).toEqual([[850, 750]]);
    expect(await page.evaluate(() => canvas.tokens.controlled.length)).toBe(1);
    await expect(prompt.button("Seal the card")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(prompt.button("Change")).toBeVisible();
    await player.reload();
    await rings(player).toEqual([[850, 750]]);
    await rings(gm).toEqual([[750, 1050]]);
    expect(await spotOf(gm, "Shieldmaiden")).toEqual([700, 1000, 0]);
    expect(JSON.stringify(table.world.combats)).not.toMatch(/\b(829|830|831)\b/);

    await gm.prompt.press("Seal all");
    await playUntil({ gm, player }, async () => (await spotOf(gm, "Shieldmaiden"))[0] !== 700);
    await expectAt(player, "Shieldmaiden", [800, 700, 0]);
  },
);

test(
  "a spot can't be picked on another scene, and a change of scene ends the picking",
  { tag: "@all" },
  async ({ open }) => {
    const { gm } = await begin(open);
    await gm.prompt.press("Move", "Pick on the map");
    await gm.page.evaluate(async () => (await Scene.create({ name: "Cellar" })).view());
    await gm.prompt.press("Pick on the map");
    await gm.notice("view the scene");
    await gm.page.evaluate(() => game.scenes.active.view());
    await gm.prompt.press("Attack");
    await rings(gm).toEqual([[750, 1050]]);
  },
);

test(
  "attacks are drawn once revealed, and outcomes float once, but not on an undo or a reload",
  { tag: "@all" },
  async ({ open }) => {
    const seats = await begin(open);
    const { gm, player } = seats;
    await player.prompt.press("Seal the card");
    await expect(player.prompt.button("Change")).toBeVisible();
    await expect(arrows(gm)).toHaveCount(0);
    await gm.prompt.press("Seal all");
    for (const seat of [gm, player]) await expect(arrows(seat)).toHaveCount(3);

    await playUntil(seats, async () => (await floated(player)).length > 0);
    await expect(engagements(player)).not.toHaveCount(0);
    await expect(player.page.locator(".scrolling-text")).toHaveCount(0);
    const texts = await floated(player);
    expect((await floated(gm)).map(([text]) => text)).toEqual(texts.map(([text]) => text));
    await undo(gm);
    await expect(player.page.locator("#chat .bbb-undone")).not.toHaveCount(0);
    expect(await floated(player)).toEqual(texts);
    await player.reload();
    await expect(arrows(player)).not.toHaveCount(0);
    expect(await floated(player)).toEqual([]);
  },
);

test(
  "a hidden fighter has no line and no text for a player, and a setting turns both off",
  { tag: "@all" },
  async ({ open }) => {
    const hidden = { ...tokens, "Bandit 2": { ...tokens["Bandit 2"], hidden: true } };
    const seats = await begin(open, { layout: { tokens: hidden } });
    const { gm, player } = seats;
    await sealAll(seats);
    await expect(arrows(gm)).toHaveCount(3);
    await expect(arrows(player)).toHaveCount(2);

    const wound = async (name) => {
      const before = (await floated(gm)).length;
      await (await gm.ruleOn(name, "Harm or heal")).set({ Effect: "One wound" });
      await gm.deed.press("Apply");
      await expect.poll(async () => (await floated(gm)).length).toBeGreaterThan(before);
    };
    await wound("Bandit 2");
    await wound("Bandit 1");
    await expect.poll(async () => (await floated(player)).length).toBeGreaterThan(0);
    await expect(player.page.locator(".scrolling-text")).toHaveCount(0);
    const texts = await floated(player);
    expect(new Set(texts.map(([, left]) => left))).toEqual(new Set(["1050px"]));

    await player.page.evaluate(() => game.settings.set("blow-by-blow", "mapMarks", false));
    await expect(arrows(player)).toHaveCount(0);
    await wound("Shieldmaiden");
    await expect(gm.page.locator(".scrolling-text")).toHaveCount(0);
    expect(await floated(player)).toEqual(texts);
  },
);

for (const generation of GENERATIONS) {
  const tag = generation === 13 ? ["@all"] : [];
  test(`v${generation}: the ruler says by colour and in words how far is too far`, { tag }, async ({ open }) => {
    const seats = await begin(open, {
      generation,
      layout: { tokens: { ...tokens, Shieldmaiden: { x: 200, y: 1200 } } },
    });
    const { page } = seats.player;
    await pull(seats.player, "Shieldmaiden", [350, 1250]);
    for (const [x, label, colour] of [
      [850, "30 ft", "#3fbf5a"],
      [950, "35 ft · no attack", "#f2c230"],
      [1550, "65 ft · too far", "#e5352b"],
    ] as const) {
      await page.mouse.move(...(await onScreen(seats.player, [x, 1250])));
      await expect(page.locator(".waypoint-label")).toHaveText(label);
      await expect(page.locator(".ruler line")).toHaveAttribute("stroke", colour);
    }
    await expect(page.locator(".ruler circle").first()).toHaveAttribute("fill", "#3fbf5a");
    await page.mouse.move(...(await onScreen(seats.player, [650, 1250])));
    await page.mouse.up();
    await expectAt(seats.player, "Shieldmaiden", [600, 1200, 0]);
    await pull(seats.player, "Shieldmaiden", [950, 1250]);
    await expect(page.locator(".waypoint-label")).toHaveText("15 ft · no attack");
  });
}

test("a player's ruler says when it is not their turn, and a GM's is left plain", { tag: "@all" }, async ({ open }) => {
  const seats = await begin(open);
  const { gm, player } = seats;
  await sealAll(seats);
  const isHerTurn = () => gm.page.evaluate(() => game.combat.combatant?.name === "Shieldmaiden");
  if (await isHerTurn()) await gm.tracker.locator("[data-action=nextStep]").click();
  await expect.poll(isHerTurn).toBe(false);
  for (const [seat, label] of [
    [gm, /^\d+ ft$/],
    [player, /^\d+ ft · out of turn$/],
  ] as const) {
    await pull(seat, "Shieldmaiden", [750, 750]);
    await expect(seat.page.locator(".waypoint-label")).toHaveText(label);
  }
});

test("an attack goes round a wall by way of a picked spot", { tag: "@all" }, async ({ open }) => {
  const seats = await begin(open, { layout: { walls: [{ c: [900, 900, 900, 1400] }] } });
  const { gm, player } = seats;
  await player.prompt.press("Attack");
  await expect(player.prompt.button("Seal the card")).toBeDisabled();
  await player.prompt.press("Pick on the map");
  await player.page.mouse.click(...(await onScreen(player, [850, 750])));
  await rings(player).toContainEqual([850, 750]);
  await player.prompt.press("Seal the card");
  for (const name of ["Bandit 1", "Bandit 2"]) await (await gm.prompt.row(name)).press("Guard");
  await playUntil(seats, async () => (await spotOf(gm, "Shieldmaiden"))[0] !== 700);
  expect((await spotOf(player, "Shieldmaiden"))[0]).toBeGreaterThanOrEqual(900);
});

/** Runs a line in the page once the game is ready, before any fight has begun. */
const sabotage = (script) => (page) =>
  page.addInitScript(`
    const fail = () => { throw new Error("broken on purpose"); };
    new MutationObserver((_changes, observer) => {
      if (!document.body?.classList.contains("ready")) return;
      observer.disconnect();
      ${script};
    }).observe(document, { attributes: true, subtree: true });`);

const BREAKS = {
  "drawing and floating text": [
    sabotage("PIXI.Graphics.prototype.lineStyle = canvas.interface.createScrollingText = fail"),
    [/could not draw on the map/, /could not show an outcome/],
  ],
  "the map's script": [(page) => page.route(/code\/map-/, (route) => route.abort()), [/could not load what it draws/]],
  "reading the map": [
    sabotage("TokenDocument.prototype.getOccupiedGridSpaceOffsets = fail"),
    [/could not read the map/],
  ],
};

for (const [what, [before, warnings]] of Object.entries(BREAKS)) {
  test(`a fight goes on when ${what} fails`, { tag: "@all" }, async ({ open }) => {
    const seats = await begin(open, { before });
    const problems = seats.table.expectProblems();
    await playUntil(seats, async () => (await seats.gm.stored()).fight.round > 1);
    for (const warning of warnings) await expect.poll(() => problems.join("\n")).toMatch(warning);
    expect(problems.filter((problem) => !/Blow by Blow could not|ERR_FAILED/.test(problem))).toEqual([]);
    await expect(seats.player.page.locator("#notifications > *")).toHaveCount(0);
  });
}

test(
  "a token can be dragged when its ruler can't be coloured, and a failed pick leaves the prompt whole",
  { tag: "@all" },
  async ({ open }) => {
    const { table, player } = await begin(open);
    const problems = table.expectProblems();
    await player.page.evaluate(() => {
      const { localize } = game.i18n;
      const fail = () => JSON.parse("broken on purpose");
      game.i18n.localize = (key) => (key.includes("map.ruler") ? fail() : localize(key));
      canvas.canvasCoordinatesFromClient = fail;
    });
    await player.prompt.press("Move", "Pick on the map");
    await player.page.mouse.click(...(await onScreen(player, [850, 850])));
    await player.notice("broken");
    await expect(player.prompt.button("Seal the card")).toBeVisible();
    await pull(player, "Shieldmaiden", [1450, 1050]);
    await expect(player.page.locator(".waypoint-label")).toHaveText("35 ft");
    await player.page.mouse.up();
    await expectAt(player, "Shieldmaiden", [1400, 1000, 0]);
    expect(problems.join()).toContain("could not colour the ruler");
  },
);
