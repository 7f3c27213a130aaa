import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./fixtures.ts";
import { RULESETS } from "./play.ts";
import { LONG_NAMES, walkThroughScreens } from "./screens.ts";

/** What Foundry is reported to do to controls, and then some. */
const HOST = `@layer elements {
  button { display: flex; width: 100%; height: 32px; min-height: 32px; padding: 0 8px; line-height: normal; white-space: nowrap; text-transform: uppercase; background: #444; color: #eee }
  input, select { width: 100%; height: 32px; padding: 0 8px; line-height: 32px; background: #222; color: #ddd }
  h3, h4 { margin: 2em 0 1em; font-size: 2em; color: #eee } p, ul, ol { margin: 1em 0 } label { white-space: nowrap }
}`;

/** Whatever of ours sticks out of its window, card or tracker row, or out of its own button. */
function clipped(restyled) {
  const problems = [];
  for (const root of document.querySelectorAll(".bbb:not(.bbb-announcements)")) {
    const frame = (
      root.closest(".window-content, .chat-message, .combatant, .combat-sidebar") ?? root
    ).getBoundingClientRect();
    for (const element of root.querySelectorAll(":not(option, svg *, .window-header, .window-header *)")) {
      // A label that is only for screen readers is clipped on purpose.
      if (getComputedStyle(element).clipPath === "inset(50%)" || !element.checkVisibility()) continue;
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
  for (const window of document.querySelectorAll(".application.bbb")) {
    const { right, bottom, height } = window.getBoundingClientRect();
    // A window is placed when it is drawn, so one that has been restyled since need only be small enough.
    const depth = restyled ? height : bottom;
    const { scrollHeight, clientHeight } = window.querySelector(".window-content");
    const isCut =
      scrollHeight > clientHeight + 2 &&
      getComputedStyle(window.querySelector(".window-content")).overflowY === "hidden";
    if (right > innerWidth + 1 || depth > innerHeight + 1 || isCut) problems.push(`#${window.id} does not fit`);
  }
  return problems;
}

/** Whatever of ours answers to a click, but can't be reached with Tab. */
function pointerOnly() {
  const clickable = [
    ...document.querySelectorAll(".bbb :is([data-action], [data-after], [data-offer]):not(.window-header *)"),
  ];
  // The label of a part of the body does what that part of the diagram does.
  const hasTwin = (each) => each.closest(".bbb-body")?.querySelector(`[tabindex][data-part="${each.dataset.part}"]`);
  return clickable
    .filter((each) => each.checkVisibility() && each.tabIndex < 0 && !hasTwin(each))
    .map(({ outerHTML }) => outerHTML.slice(0, 120));
}

/** Serves a language in which every string is 40% longer, as a translation may be. */
function longerStrings(page) {
  const longer = (_key, text) => {
    if (typeof text !== "string") return text;
    const letters = text.replace(/\{\w+\}/g, "").length;
    return (
      text +
      " mehr Wörter dazu"
        .repeat(letters)
        .slice(0, Math.ceil(0.4 * letters))
        .replace(/ $/, "e")
    );
  };
  return page.route(/lang\/en\.json/, async (route) =>
    route.fulfill({ json: JSON.parse(await (await route.fetch()).text(), longer) }),
  );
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
    expect
      .soft(
        [...serious, ...(await page.evaluate(clipped, dark)), ...(await page.evaluate(pointerOnly))],
        `${moment}, ${dark ? "dark" : "light"}`,
      )
      .toEqual([]);
    if (host) await host.evaluate((style) => style.remove());
  }
}

for (const ruleset of RULESETS)
  test(
    `${ruleset}: every screen passes axe and clips nothing, on a laptop, with 40-letter names and 40% longer strings`,
    { tag: "@all" },
    async ({ open }) => {
      // It runs axe some fifty times.
      test.slow();
      await walkThroughScreens(open, {
        ruleset,
        names: LONG_NAMES,
        before: longerStrings,
        visit: (screen, seat) => inspect(seat, screen),
      });
    },
  );
