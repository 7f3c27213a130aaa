import { describe, expect, test } from "vitest";
import { sceneOf } from "../../../src/cli/forecast.ts";
import { runWith } from "../../../src/rules/core/dice.ts";
import { step } from "../../../src/rules/core/engine.ts";
import { modifierIn } from "../../../src/rules/core/magic/from-effects.ts";
import { modifierTo } from "../../../src/rules/core/magic/modifiers.ts";
import { MAGIC_LIMITS, Outcome } from "../../../src/rules/core/magic/terms.ts";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { byTemperament, diceFrom, playOut } from "../../../src/rules/core/simulate.ts";
import { RULESETS } from "../../../src/rules/index.ts";
import * as v from "valibot";
import { actorNamed, chanceOf, itemNamed, ITEMS, several } from "../compendium.ts";

const USABLE = ITEMS.filter(({ system }) => system.use.when === "action");
const isMagic = ({ system }) => system.use.when !== "never" || system.modifiers.length > 0;

test("the compendiums are stocked with magic", () => {
  const count = (...types) => ITEMS.filter((item) => types.includes(item.type) && isMagic(item)).length;
  expect(count("spell")).toBeGreaterThanOrEqual(12);
  expect(count("gear")).toBeGreaterThanOrEqual(6);
  expect(count("weapon", "armor", "shield")).toBeGreaterThanOrEqual(6);
  expect(count("trait")).toBeGreaterThanOrEqual(8);
});

test.each([
  [
    { key: "system.modifiers.attack", value: "2", mode: 2 },
    { target: "attack", amount: 2 },
  ],
  [
    { key: " system.modifiers.armour ", value: "− 1", mode: 2 },
    { target: "armor", amount: -1 },
  ],
  [
    { key: "system.modifiers.defense", value: 3, type: "subtract" },
    { target: "defence", amount: -3 },
  ],
  [
    { key: "system.modifiers.in.maim.with.swords.damage", value: "+1", type: "add" },
    { target: "damage", amount: 1, skill: "swords", rulesets: ["maim"] },
  ],
  [{ key: "system.modifiers.attack", value: "2", mode: 5 }, null],
  [{ key: "system.modifiers.attack", value: "1d4", mode: 2 }, null],
  [{ key: "system.modifiers.attack", value: "", mode: 2 }, null],
  [{ key: "system.modifiers.luck", value: "1", mode: 2 }, null],
  [{ key: "system.maim.con", value: "1", mode: 2 }, null],
])("the change %j is the modifier %j", (change, modifier) => {
  expect(modifierIn(change)).toEqual(modifier && { skill: "", rulesets: [], ...modifier });
});

describe.each(RULESETS.map(({ rules }) => [rules.id, rules]))("in %s", (_id, rules) => {
  const rule = (scene, ruling, seed = 1) =>
    runWith(step(rules, scene, { type: "common", ruling }), diceFrom(seeded(seed)));
  const give = (scene, name, ...outcomes) => {
    const success = outcomes.map((outcome) => v.parse(Outcome, outcome));
    const impact = { name, img: "", resist: "nothing", resistWith: "body", harder: 0, success, failure: [] };
    return rule(scene, { type: "impact", fighter: "Knight", others: [], impact });
  };
  const duel = (...items) => sceneOf(rules, [[actorNamed("Knight", ...items)], [actorNamed("Bandit")]]);

  test("the Sorcerer and two Bandits beat three Bandits at least 5 points more often with spells than without", () => {
    const sorcerer = actorNamed("Sorcerer");
    const spellless = { ...sorcerer, items: sorcerer.items.filter(({ type }) => type !== "spell") };
    const [armed, bare] = [sorcerer, spellless].map((leader) =>
      chanceOf(rules, [[leader, ...several(2, "Bandit")], several(3, "Bandit")], 500),
    );
    expect(armed - bare).toBeGreaterThanOrEqual(0.05);
  });

  test("the Hedge Witch casts in her fights, and none of it is put to the GM", () => {
    const casts = [];
    for (let seed = 1; seed <= 30; seed++) {
      const scene = sceneOf(rules, [[actorNamed("Hedge Witch"), actorNamed("Knight")], several(2, "Bandit")]);
      const random = seeded(seed);
      const choose = (now, prompt) => {
        const answer = byTemperament(rules, random)(now, prompt);
        expect(answer.type).not.toBe("verdict");
        return answer;
      };
      playOut(rules, scene, choose, random);
      casts.push(...scene.log.filter(({ event }) => event.type === "used" && event.spell));
    }
    expect(casts.length).toBeGreaterThan(20);
  });

  test("every spell, potion and knack of the compendium can be used, and something comes of it", () => {
    const idle = USABLE.filter(({ _id, name, system: { use } }) => {
      const helps = use.resist === "nothing";
      return ![1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].some((seed) => {
        const scene = sceneOf(rules, [[actorNamed("Sorcerer", name)], [actorNamed("Bandit")]]);
        runWith(step(rules, scene, { type: "begin" }), diceFrom(seeded(seed)));
        const success = [
          { kind: "harm", level: 2, pierces: true },
          { kind: "modifier", amount: -1 },
        ].map((each) => v.parse(Outcome, each));
        const impact = {
          name: "Trap",
          img: "",
          resist: "nothing",
          resistWith: "body",
          harder: 0,
          success,
          failure: [],
        };
        rule(scene, { type: "impact", fighter: "Sorcerer", others: [], impact }, seed);
        const changeable = () =>
          JSON.stringify([
            scene.fight.state,
            scene.fight.roster,
            Object.values(scene.fighters).map(({ stats, effects, life, items }) => [
              stats,
              effects,
              life,
              items.weapon,
            ]),
          ]);
        const before = changeable();
        const aim = { targets: [helps ? "Sorcerer" : "Bandit"] };
        return (
          !rule(scene, { type: "use", fighter: "Sorcerer", item: _id, aim, later: [] }, seed) && changeable() !== before
        );
      });
    });
    expect(idle.map(({ name }) => name)).toEqual([]);
  });

  test("modifiers from different sources add, and the same source only renews its time", () => {
    const scene = duel("Slippery");
    give(scene, "Charm", { kind: "modifier", target: "defence", amount: 2, count: 1 });
    give(scene, "Charm", { kind: "modifier", target: "defence", amount: 2, count: 4 });
    give(scene, "Hex", { kind: "modifier", target: "defence", amount: -1 });
    const knight = scene.fighters.Knight;
    expect(modifierTo(knight, "defence")).toBe(2);
    expect(Object.values(knight.effects).map(({ ends }) => ends.left)).toEqual([4, 3]);
  });

  test("a weapon's own modifier counts only for that weapon", () => {
    const knight = duel("True blade").fighters.Knight;
    const weapons = ["True blade", "Longsword"].map((name) => itemNamed(name)._id);
    expect(weapons.map((weapon) => modifierTo(knight, "damage", { weapon }))).toEqual([1, 0]);
  });

  test("an effect past the limit is refused on the card, and the others stay", () => {
    const scene = duel();
    for (let number = 0; number <= MAGIC_LIMITS.effects; number++) give(scene, `Charm ${number}`, { kind: "modifier" });
    expect(Object.keys(scene.fighters.Knight.effects)).toHaveLength(MAGIC_LIMITS.effects);
    expect(scene.log.at(-1).event.type).toBe("tooManyEffects");
  });

  test("a use with a limit is refused until it is regained", () => {
    const scene = duel("Rally");
    const use = {
      type: "use",
      fighter: "Knight",
      item: itemNamed("Rally")._id,
      aim: { targets: ["Knight"] },
      later: [],
    };
    expect([rule(scene, use), rule(scene, use)]).toEqual([null, { reason: "needsRest" }]);
    expect([rule(scene, { type: "regain", fighter: "Knight" }), rule(scene, use)]).toEqual([null, null]);
  });
});

test.each(RULESETS.map(({ rules }) => [rules.id, rules]))(
  "in %s, the Dragon resists with will more often than a Bandit",
  (_id, rules) => {
    const scene = sceneOf(rules, [[actorNamed("Dragon")], [actorNamed("Bandit")]]);
    const chance = (id) => rules.magic.chanceToResist(scene, id, { with: "will", modifier: -1, against: null });
    expect(chance("Dragon")).toBeGreaterThan(chance("Bandit") + 0.25);
  },
);
