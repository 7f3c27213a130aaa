import { AxeBuilder } from "@axe-core/playwright";
import { expect, GM, test } from "./fixtures.ts";
import { playAlong, RULESETS, tagged } from "./play.ts";

const LONG = "Wolfeschlegelsteinhausenbergerdorffwhite";

const cast = [
  { from: "Reaver", changes: { name: LONG } },
  { from: "Hedge Witch" },
  { from: "Raider", changes: { name: "Maximilian of the Seventeen Wild Marches" } },
  { from: "Crossbowman" },
];

/** What Foundry is reported to do to controls, and then some. */
const HOST = `@layer elements {
  button { display: flex; width: 100%; height: 32px; min-height: 32px; padding: 0 8px; line-height: normal; white-space: nowrap; text-transform: uppercase; background: #444; color: #eee }
  input, select { width: 100%; height: 32px; padding: 0 8px; line-height: 32px; background: #222; color: #ddd }
  h3, h4 { margin: 2em 0 1em; font-size: 2em; color: #eee } p, ul, ol { margin: 1em 0 } label { white-space: nowrap }
}`;

/** Whatever of ours sticks out of its window, card or tracker row, or out of its own button. */
function clipped() {
  const problems = [];
  for (const root of document.querySelectorAll(".bbb:not(.bbb-announcements)")) {
    const frame = (
      root.closest(".window-content, .chat-message, .combatant, .combat-sidebar") ?? root
    ).getBoundingClientRect();
    for (const element of root.querySelectorAll(":not(option, svg *, .window-header, .window-header *)")) {
      // A label that is only for screen readers is clipped on purpose.
      if (getComputedStyle(element).clipPath === "inset(50%)") continue;
      const { left, right, width } = element.getBoundingClientRect();
      const spills =
        !element.matches("input, select, textarea") &&
        element.clientWidth > 0 &&
        element.scrollWidth > element.clientWidth + 2;
      const squashed = element.matches("button") && element.scrollHeight > element.clientHeight + 2;
      if (width > 0 && (left < frame.left - 1 || right > frame.right + 1 || spills || squashed))
        problems.push(
          `${element.tagName}.${element.getAttribute("class")}: ${element.textContent.trim().slice(0, 40)}`,
        );
    }
  }
  return problems;
}

/** Checks all that is on screen twice: in the light with no host styles, and in the dark with a meddling host. */
async function inspect({ page }, moment) {
  for (const dark of [false, true]) {
    await page.evaluate((on) => {
      document.body.classList.toggle("theme-dark", on);
      document.body.classList.toggle("theme-light", !on);
    }, dark);
    const host = dark && (await page.addStyleTag({ content: HOST }));
    const { violations } = await new AxeBuilder({ page })
      .include(".bbb")
      .setLegacyMode()
      .options({ resultTypes: ["violations"] })
      .analyze();
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
      );
    expect.soft([...serious, ...(await page.evaluate(clipped))], `${moment}, ${dark ? "dark" : "light"}`).toEqual([]);
    if (host) await host.evaluate((style) => style.remove());
  }
}

for (const ruleset of RULESETS) {
  test(
    `${ruleset}: sheets, prompts, cards and the tracker pass axe, and nothing is clipped`,
    tagged(ruleset),
    async ({ open }) => {
      const prepare = (world) =>
        world.actors[0].items.forEach((item) => (item.name = item.type === "weapon" ? LONG : item.name));
      const settings = { "blow-by-blow.welcomed": false };
      const gm = await (await open({ ruleset, cast, prepare, settings })).sit(GM);
      await gm.seed(3);
      await gm.begin();
      await expect(gm.prompt.root).toBeVisible();
      await inspect(gm, "the first prompt");

      await playAlong([gm], async () => (await gm.cards.count()) > 5);
      await gm.ruleOn(LONG, "Side");
      await inspect(gm, "in mid-fight");

      await gm.page.evaluate(() => {
        for (const window of document.querySelectorAll(".application:not(#combat-popout)"))
          window.style.display = "none";
        document.querySelector(".chat-log").replaceChildren();
      });
      for (const name of [LONG, cast[2].changes.name]) {
        const sheet = await gm.sheet(name);
        await inspect(gm, `the sheet of ${name}`);
        await gm.close(sheet);
      }
      await gm.page.evaluate(async () => {
        const items = game.actors.contents.flatMap((actor) => actor.items.contents);
        const types = Object.keys(game.system.documentTypes.Item);
        for (const [index, type] of types.entries()) {
          const { sheet } = items.find((item) => item.type === type);
          await sheet.render({ force: true });
          Object.assign(sheet.element.style, {
            left: `${(index % 3) * 500}px`,
            top: `${Math.floor(index / 3) * 330}px`,
            maxHeight: "320px",
          });
        }
      });
      await inspect(gm, "item sheets");
    },
  );
}
