import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/build/files.ts";
import { readBestiary } from "../src/cli/bestiary.ts";
import { sceneOf } from "../src/cli/forecast.ts";
import { checkAuthority } from "../src/rules/core/authority.ts";
import { ITEM_TYPES } from "../src/rules/core/fighter.ts";
import { seeded } from "../src/rules/core/seeded.ts";
import { byTemperament, playOut } from "../src/rules/core/simulate.ts";
import { Ask, cardOf, contextOf, loadView, MANIFESTS, missing, offeredCommands } from "./view-harness.ts";

const bestiary = await readBestiary(join(ROOT, "dist/system"));

/** Builds a form as it opens, and again with each option of each of its fields chosen. */
function explore(build) {
  const first = new Ask({});
  build(first);
  for (const { name, options = [] } of first.fields) for (const { value } of options) build(new Ask({ [name]: value }));
}

const isOnPanel = ({ places }) => places.includes("panel");

function showFighter(view, setting, id) {
  const { items, life } = setting.scene.fighters[id];
  view.panel(setting, id);
  view.trackerRow(setting, id);
  for (const type of ITEM_TYPES) for (const item of items[type]) view.itemLine(setting, id, type, item);
  for (const command of view.commands)
    if (life === "alive" && (command.offered?.(setting, id) ?? true)) explore((ask) => command.form(setting, id, ask));
}

/** Someone who is bleeding or dying, by each ruleset's figures. */
const HURT = {
  clash: (stats) => (stats.condition = "dying"),
  maim: (stats) => (stats.parts.leftLeg.wounds = 4),
  margin: (stats) => Object.assign(stats, { woundsLost: 2, bleeds: 1 }),
  bout: (stats) => stats.wounds.push({ zone: "chest", level: 4, type: "cutting", treated: false }),
};

for (const manifest of MANIFESTS) {
  const view = await loadView(manifest);
  const { rules } = view;

  test(`${rules.id}: nobody in the compendium has a loadout that can't work`, () => {
    const setting = contextOf(sceneOf(rules, [bestiary.slice(0, 1), bestiary.slice(1)]));
    const problems = bestiary.flatMap(({ name }) =>
      view.panel(setting, name).problems.map((each) => `${name}: ${each}`),
    );
    expect(problems).toEqual([]);
  });

  test(`${rules.id}: in a fight, a player's sheet offers no healing, and nothing that would be refused`, () => {
    const scene = sceneOf(rules, [bestiary.slice(0, 1), bestiary.slice(1, 2)]);
    const [id] = Object.keys(scene.fighters);
    HURT[rules.id](scene.fighters[id].stats);
    const player = { ...contextOf(scene), gm: false };
    const buttons = (setting) => offeredCommands(view, setting, id, "sheet").map((command) => command.id);
    const healing = rules.id === "margin" ? "effect" : "heal";
    expect(buttons(player)).toContain(healing);
    scene.fight.stage = "running";
    expect(buttons(contextOf(scene))).toContain(healing);
    expect(buttons(player).filter((button) => button !== "signal")).toEqual(["check", "contest"]);

    const refused = [];
    const maker = { gm: false, owns: (each) => each === id };
    for (const command of [...offeredCommands(view, player, id, "sheet"), ...view.commands.filter(isOnPanel)])
      explore((ask) => {
        for (const { answer } of command.form(player, id, ask).choices)
          if (checkAuthority(rules, scene, { type: "ruling", ruling: answer }, maker)) refused.push(answer);
      });
    expect(refused).toEqual([]);
  });

  test(`${rules.id}: every string exists that fights among the whole compendium ask for`, () => {
    missing.clear();
    const random = seeded(1);
    const choose = byTemperament(rules, random);
    let events = 0;
    for (let first = 0; first + 4 <= bestiary.length; first += 2) {
      const scene = sceneOf(rules, [bestiary.slice(first, first + 2), bestiary.slice(first + 2, first + 4)]);
      const setting = contextOf(scene);
      const look = (_scene, prompt) => {
        view.tracker(setting);
        if (scene.fight.round <= 5) explore((ask) => view.prompt(setting, prompt, ask));
        return choose(scene, prompt);
      };
      playOut(rules, scene, look, random);
      for (const id of Object.keys(scene.fighters)) showFighter(view, setting, id);
      for (const entry of scene.log) cardOf(view, setting, [entry]);
      events += scene.log.length;
    }
    expect(events).toBeGreaterThan(200);
    expect([...missing]).toEqual([]);
  });
}
