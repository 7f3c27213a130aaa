import { asGm } from "./seated.mjs";

const friendly = { prototypeToken: { disposition: 1 } };
const CAST = [
  ...["Master Swordsman", "Shieldmaiden", "Ranger", "Knight"].map((from) => ({ from, changes: friendly })),
  { from: "Bandit", tokens: 4 },
  { from: "Bandit Archer" },
  { from: "Hammer Knight" },
];

/** With a token off the map, a fight that has not begun has everyone together. */
function withoutMap({ combats: [{ combatants }], scenes: [scene] }) {
  const { tokenId } = combatants[0];
  scene.tokens = scene.tokens.filter(({ _id }) => _id !== tokenId);
  Object.assign(combatants[0], { tokenId: null, sceneId: null });
}

/** It runs in the page. Times a click on Forecast until the window offers to refine, and the longest wait of a timer meanwhile. */
async function timeForecast() {
  const started = performance.now();
  let [last, stall] = [started, 0];
  document.querySelector("[data-action=forecast]").click();
  while (!document.querySelector("#bbb-forecast [data-action=refine]")) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    stall = Math.max(stall, performance.now() - last - 20);
    last = performance.now();
  }
  const fights = [...document.querySelectorAll("#bbb-forecast section > header")].map(({ textContent }) => textContent);
  return { seconds: (last - started) / 1000, stall, fights };
}

/** Four against six under all four rulesets, in a browser that has just been opened. */
export function forecastInBrowser(onMap) {
  const settings = { "blow-by-blow.welcomed": true };
  return asGm({ cast: CAST, settings, prepare: onMap ? undefined : withoutMap }, async (page) => {
    await page.locator("[data-action=forecast]").waitFor({ state: "attached" });
    return page.evaluate(timeForecast);
  });
}
