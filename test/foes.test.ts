import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/build/files.ts";
import { readBestiary } from "../src/cli/bestiary.ts";
import { sceneOf } from "../src/cli/forecast.ts";
import { Forecast } from "../src/rules/core/forecast.ts";
import { seeded } from "../src/rules/core/seeded.ts";
import { byTemperament, playOut } from "../src/rules/core/simulate.ts";
import { Ask, cardOf, commandOf, contextOf, loadView, MANIFESTS, missing } from "./view-harness.ts";

const { castOf } = await import("../src/foundry/store/cast.ts");
const bestiary = await readBestiary(join(ROOT, "dist/system"));
const actors = (...names) => names.map((name) => bestiary.find((actor) => actor.name === name));
const skirmish = (rules) =>
  sceneOf(rules, [actors("Shieldmaiden", "Reaver", "Ranger"), actors("Raider", "Knight", "Bandit Archer")]);
const playerOf = (scene, words) => contextOf(scene, { gm: false, exact: (id) => !words || scene.fighters[id].pc });

/** The fields of events that hold a fighter's running totals. */
const TOTALS = {
  clash: { wounded: ["wounds"], fell: ["minutes"], morale: ["score"] },
  maim: { wounded: ["wounds"], bled: ["bloodLoss"], blocked: ["hp"] },
  margin: { lost: ["stun", "wounds"] },
  bout: { wounded: ["pain"] },
};
const TELLTALE = 777;

/** All that a player reads in a few fights: what is shown of foes, of their own side, and in their prompts. */
function readByPlayer(view, words) {
  const { rules } = view;
  const read = { foeRows: [], ownRows: [], prompts: [], bars: [], foeCards: [], ownCards: [] };
  const random = seeded(3);
  for (let fights = 0; fights < 6; fights++) {
    const scene = skirmish(rules);
    const player = playerOf(scene, words);
    const look = (_scene, prompt) => {
      for (const { id, pc } of Object.values(scene.fighters)) {
        const { tags, pools = [] } = view.trackerRow(player, id);
        // Bout's rules make everyone's remaining dice public. A count of bleeds or parries is there for all to see.
        const hidden = rules.id === "bout" ? [] : pools.map(({ left }) => `${left}`);
        read[pc ? "ownRows" : "foeRows"].push(...hidden, ...tags.filter((tag) => !/^\d+ (bleed|parr)/.test(tag)));
      }
      if (scene.fighters[prompt.fighter].pc && prompt.to === "owner") {
        const { notes = [], odds = [], choices } = view.prompt(player, prompt, new Ask({}));
        read.prompts.push(...notes, ...choices.map(({ hint }) => hint ?? ""), ...odds.map(({ label }) => label));
        read.bars.push(...odds.flatMap(({ parts }) => parts));
      }
      return byTemperament(rules, random)(scene, prompt);
    };
    playOut(rules, scene, look, random);
    for (const { event } of scene.log) {
      const fields = TOTALS[rules.id][event.type];
      if (!fields) continue;
      const marked = { ...event, ...Object.fromEntries(fields.map((field) => [field, TELLTALE])) };
      const { lines, sums } = cardOf(view, player, [{ event: marked }]);
      read[scene.fighters[event.fighter ?? event.fighters[0]].pc ? "ownCards" : "foeCards"].push(
        JSON.stringify([lines, sums]),
      );
    }
  }
  return read;
}

const matching = (texts, pattern) => [...new Set(texts.filter((text) => pattern.test(text)))];

for (const manifest of MANIFESTS) {
  const view = await loadView(manifest);
  const { rules } = view;

  test(`${rules.id}: by default a player reads a foe's figures and exact odds`, () => {
    const { foeRows, foeCards, bars } = readByPlayer(view, false);
    expect(matching(foeRows, /\d/)).not.toEqual([]);
    expect(foeCards.join()).toContain(TELLTALE);
    expect(bars.filter(({ words }) => words)).toEqual([]);
  });

  test(`${rules.id}: with foes in words, a player finds no figure of a foe's, and keeps their own`, () => {
    missing.clear();
    const { foeRows, ownRows, prompts, bars, foeCards, ownCards } = readByPlayer(view, true);
    expect(matching(foeRows, /\d/)).toEqual([]);
    expect(matching(foeRows, /hurt$/i)).not.toEqual([]);
    expect(matching(prompts, /%|dodge with \d|(defence|utmost): \d/)).toEqual([]);
    expect(bars.length).toBeGreaterThan(20);
    expect(bars.filter(({ words }) => !words)).toEqual([]);
    expect(new Set(bars.map(({ chance }) => chance)).size).toBeLessThanOrEqual(7);
    expect(foeCards.length).toBeGreaterThan(5);
    expect(foeCards.join()).not.toContain(TELLTALE);
    expect(matching(ownRows, /\d/)).not.toEqual([]);
    expect(ownCards.join()).toContain(TELLTALE);
    expect([...missing]).toEqual([]);
  });

  test(`${rules.id}: a player's contest names the foe, and lists nothing from their sheet`, () => {
    const scene = sceneOf(rules, [actors("Shieldmaiden"), actors("Sorcerer")]);
    const form = (context) => commandOf(view, context, "contest", "Shieldmaiden");
    const asksOfFoe = ({ fields }) => fields.some(({ label }) => /Sorcerer|Their/.test(label));
    const forPlayer = form(playerOf(scene, true));
    expect([asksOfFoe(form(contextOf(scene))), asksOfFoe(forPlayer)]).toEqual([rules.id !== "maim", false]);
    expect(forPlayer.odds[0].parts.filter(({ words }) => !words)).toEqual([]);
    const { answer } = forPlayer.choices[0];
    expect([answer.foe, rules.checkRuling(scene, answer)]).toEqual(["Sorcerer", null]);
    if (rules.id === "clash") expect(answer.against).toBe("sorcery");
  });

  test(`${rules.id}: nobody who plays themselves goes for a hidden foe`, () => {
    const random = seeded(5);
    const named = new Set();
    for (let fights = 0; fights < 10; fights++) {
      const scene = skirmish(rules);
      scene.fighters["Ranger"].hidden = true;
      const choose = (_scene, prompt) => {
        const answer = byTemperament(rules, random)(scene, prompt);
        expect(rules.checkAnswer(scene, prompt, answer)).toBeNull();
        if (!scene.fighters[prompt.fighter].pc)
          for (const [, id] of JSON.stringify(answer).matchAll(/"target":"(.*?)"/g)) named.add(id);
        return answer;
      };
      playOut(rules, scene, choose, random);
    }
    expect(named).toContain("Reaver");
    expect(named).not.toContain("Ranger");
  });

  test(`${rules.id}: hiding a fighter reaches the rules, but not the forecast`, () => {
    const record = { id: "x", disposition: "hostile", sidelined: false, sheet: JSON.stringify(actors("Raider")[0]) };
    const seen = castOf(rules, [{ ...record, hidden: false }]);
    expect(castOf(rules, [{ ...record, hidden: true }], seen).get("x").fighter.hidden).toBe(true);
    const outlook = (hidden) => {
      const scene = skirmish(rules);
      scene.fighters["Raider"].hidden = hidden;
      const forecast = new Forecast(rules, scene, 1);
      while (forecast.fights < 10) forecast.playOne();
      return forecast.outlook;
    };
    expect(outlook(true)).toEqual(outlook(false));
  });
}
