import { skirmish, stepRecorder } from "../../test/browser/steps.ts";
import { asGm } from "./seated.mjs";

/** Plays a fight on the practice table by its likely answers, and returns the first `count` steps that write to the chat. */
export function liveSteps(ruleset, fighters, count) {
  const { steps, onChange } = stepRecorder();
  const settings = { "blow-by-blow.ruleset": ruleset, "blow-by-blow.pace": "instant" };
  return asGm({ cast: skirmish(fighters - 4), settings, onChange }, async (page, table) => {
    await page.evaluate(() => {
      globalThis.table.dice.seed(1);
      const press = () => [...document.querySelectorAll("#bbb-prompt .bbb-primary:enabled")].at(-1)?.click();
      setInterval(() => JSON.parse(game.combat.system.papers || "{}").pending || press(), 50);
      void game.combat.startCombat();
    });
    const isOver = () => JSON.parse(table.world.combats[0].system?.fight || "{}").stage === "over";
    const told = () => steps.filter(({ writes }) => writes.some((write) => write.endsWith("ChatMessage")));
    while (told().length < count && !isOver()) await page.waitForTimeout(100);
    return told().slice(0, count);
  });
}
