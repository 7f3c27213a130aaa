import { expect, GM } from "./fixtures.ts";
import { isOver, playAlong } from "./play.ts";
import { LAPTOP } from "./screen/in-view.ts";
import type { Seat } from "./seat.ts";

/** A walk through every screen of the system. It finds controls by their actions, so it works in any language. */

export const LONG_NAMES = ["Wolfeschlegelsteinhausenbergerdorffwhite", "Maximilian of the Seventeen Wild Marches"];

const PASTE =
  "Fen Wolf\nAC 7 [12], HD 2+2, Att 2 x claw (1d4), 1 x bite (1d6 + rot), MV 180' (60'), ML 8\n\nBad Egg\nAC";
const ITEMS = ["Longsword", "Chainmail", "Buckler", "Swords", "Mend flesh", "Healing draught", "Javelin"];

interface Walk {
  ruleset: string;
  /** For a hero and a foe. */
  names?: string[];
  before?(page): unknown;
  visit(screen: string, seat: Seat): Promise<unknown>;
}

export async function walkThroughScreens(open, { ruleset, names = ["Reaver", "Raider"], before, visit }: Walk) {
  const cast = [
    { from: "Reaver", player: "Player 1", changes: { name: names[0] } },
    { from: "Hedge Witch", player: "Player 1" },
    { from: "Shieldmaiden", player: "Player 1" },
    { from: "Raider", changes: { name: names[1] } },
    { from: "Crossbowman" },
    { from: "Bandit", tokens: 2 },
  ];
  const prepare = ({ actors }) => {
    if (names === LONG_NAMES) for (const item of actors[0].items) if (item.type === "weapon") [item.name] = names;
  };
  const settings = { "blow-by-blow.welcomed": false };
  const table = await open({ ruleset, cast, prepare, settings, players: ["Player 1", "Player 2"] });
  const sit = (name) => table.sit(name, { viewport: LAPTOP, before, untouched: true });
  const [gm, player] = [await sit(GM), await sit("Player 1")];
  const show = async (screen: string, seat: Seat, selector: string, { close = true } = {}) => {
    const window = seat.page.locator(selector).last();
    await expect(window).toBeVisible();
    await visit(screen, seat);
    if (close) await seat.close(window);
  };
  const openSheet = (seat: Seat, name: string) =>
    seat.page.evaluate(async (wanted) => {
      const packed = (await Promise.all(game.packs.contents.map((pack) => pack.getDocuments()))).flat();
      const found = packed.find((each) => each.name === wanted);
      const own = game.actors.getName(wanted) ?? (await found.constructor.create(found.toObject()));
      await own.sheet.render({ force: true });
    }, name);

  await gm.page.evaluate(() =>
    ui.combat.renderPopout().then((popout) => void popout.setPosition({ left: 100, top: 56 })),
  );
  await show("muster", gm, ".bbb-welcome", { close: false });
  await gm.tracker.locator("[data-action=forecast]").click();
  await expect(gm.page.locator(".bbb-even:not(:has(span))")).toHaveCount(4, { timeout: 90_000 });
  await show("forecast", gm, "#bbb-forecast");
  await gm.tracker.locator("[data-action=addFighter]").click();
  await show("add", gm, "#bbb-deed");

  await gm.seed(3);
  await gm.page.evaluate(() => game.combat.startCombat().then(() => {}));
  await playAlong([gm], () => player.prompt.root.isVisible());
  await show("player-prompt", player, "#bbb-prompt", { close: false });
  await playAlong([player], () => gm.prompt.root.isVisible());
  await show("gm-prompt", gm, "#bbb-prompt", { close: false });
  await playAlong([gm, player], async () => (await gm.cards.count()) > 7);
  await visit("mid-fight", player);
  await (await gm.shownRow(names[0])).locator("[data-action=ruleOnFighter]").click();
  await show("ruling", gm, "#bbb-deed");
  await playAlong([gm, player], () => isOver(gm));
  await show("aftermath", gm, ".bbb-aftermath", { close: false });
  await gm.page.locator("#chat [data-after=spoils]").click();
  await show("spoils", gm, "#bbb-deed");
  await gm.page.locator("#chat [data-after=party]").click();
  await gm.page.locator("#bbb-party [data-activity=rest]").click();
  await expect(gm.page.locator("#bbb-party [data-action=undo]")).toBeVisible();
  await show("party", gm, "#bbb-party");

  for (const name of [names[0], names[1], "Dragon"]) {
    await openSheet(gm, name);
    await show(`sheet-${name.slice(0, 8)}`, gm, ".bbb-actor");
  }
  for (const name of ITEMS) {
    await openSheet(gm, name);
    await show(`item-${name}`, gm, ".bbb-item");
  }
  await gm.tab("Actors");
  await gm.page.locator(".bbb-import-button").click();
  await gm.page.locator("#bbb-importer textarea").fill(PASTE);
  await expect(gm.page.locator("#bbb-importer .bbb-danger")).toContainText("%");
  await show("importer", gm, "#bbb-importer");

  const newcomer = await sit("Player 2");
  await newcomer.page.locator("#chat [data-character]").click();
  await show("start", newcomer, "#bbb-start", { close: false });
  await newcomer.page.locator("#bbb-start [data-action=start]").click();
  await show("new-character", newcomer, ".bbb-budget", { close: false });
  await newcomer.page.locator("[data-action=addItem][data-type=gear]").click();
  await show("picker", newcomer, "#bbb-picker");
}
