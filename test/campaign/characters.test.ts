import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { sceneOf } from "../../src/cli/forecast.ts";
import { MANIFESTS } from "../../src/foundry/rulesets/index.ts";
import { carryOf } from "../../src/rules/bout/fighter.ts";
import { SUGGESTED_WORTH } from "../../src/rules/core/budget.ts";
import { fighterFrom } from "../../src/rules/core/from-actor.ts";
import { seeded } from "../../src/rules/core/seeded.ts";
import { byTemperament, playOut } from "../../src/rules/core/simulate.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { chanceToPass, chanceToWin } from "../../src/rules/maim/odds.ts";
import { actorNamed, chanceOf, itemNamed, ITEMS, KITS } from "../rules/compendium.ts";
import { Match } from "../rules/harness.ts";

const ALL = Object.fromEntries(RULESETS.map(({ rules }) => [rules.id, rules]));
const read = (rules, actor, id = "a") => fighterFrom(rules, actor, { id, disposition: "friendly", sidelined: false });
const anvils = (quantity) => ({
  _id: "anvils",
  name: "Anvil",
  type: "gear",
  effects: [],
  system: { ...itemNamed("Backpack").system, bulk: 2, quantity },
});
const laden = (name, quantity, slowedByLoad) => ({
  ...actorNamed(name),
  items: [...actorNamed(name).items, anvils(quantity)],
  slowedByLoad,
});

test("there are at least 8 kits and 25 pieces of gear, and helmets by that name", () => {
  expect(KITS.length).toBeGreaterThanOrEqual(8);
  expect(ITEMS.filter(({ type }) => type === "gear").length).toBeGreaterThanOrEqual(25);
  expect(ITEMS.filter(({ name }) => /helmet/i.test(name)).length).toBeGreaterThan(1);
});

test.each(KITS.map((kit) => [kit.name, kit]))("the %s kit is within the shared budget", (_name, { system, items }) => {
  const worth = items.reduce((total, item) => total + item.system.price * item.system.quantity, system.coin);
  expect(worth).toBeLessThanOrEqual(SUGGESTED_WORTH);
  expect(items.filter(({ type }) => type === "spell" || type === "trait").length).toBeLessThanOrEqual(2);
});

describe.each(Object.entries(ALL))("%s", (id, rules) => {
  test("every kit is armed, within its slots and its budget, and can beat a peasant but not a dragon", async () => {
    const { campaign } = await MANIFESTS.find((each) => each.id === id).loadCampaign();
    for (const { name } of KITS) {
      const fighter = read(rules, actorNamed(name));
      const against = (foe) => chanceOf(rules, [[actorNamed(name)], [actorNamed(foe)]], 100);
      expect.soft(rules.loadoutProblems(fighter), name).toEqual([]);
      expect
        .soft(
          fighter.items.weapon.some(({ equipped }) => equipped),
          name,
        )
        .toBe(true);
      expect.soft(fighter.load.slots, name).toBeLessThanOrEqual(fighter.load.limit);
      expect
        .soft(
          campaign.budget(fighter).filter(({ spent, suggested }) => spent > suggested),
          name,
        )
        .toEqual([]);
      expect.soft(against("Peasant"), name).toBeGreaterThan(0.5);
      expect.soft(against("Dragon"), name).toBeLessThan(0.2);
    }
  });

  test("a load slows someone in a forecast only once the GM has turned the limit on", () => {
    const against = (hero) => chanceOf(rules, [[hero], [actorNamed("Crossbowman")]], 150, 200);
    const [light, unlimited, slowed] = [
      laden("Duellist", 0, true),
      laden("Duellist", 6, false),
      laden("Duellist", 6, true),
    ].map(against);
    expect(unlimited).toBe(light);
    expect(slowed).toBeLessThan(light);
  });

  test("javelins are thrown one by one, and the sheet keeps the whole stack", () => {
    const javelin = itemNamed("Javelin");
    const hero = actorNamed("Skirmisher");
    const items = [
      ...hero.items.filter(({ type }) => type === "skill"),
      { ...javelin, system: { ...javelin.system, equipped: true } },
    ];
    const thrown = Array.from({ length: 30 }, (_, seed) => {
      const [scene, random] = [
        sceneOf(rules, [[{ ...hero, items }], [actorNamed("Knight")]], seed % 2 ? 60 : 30),
        seeded(seed),
      ];
      playOut(rules, scene, byTemperament(rules, random), random);
      const [stack] = Object.values(scene.fighters)[0].items.weapon;
      return stack.quantity === 3 ? (Object.values(scene.fight.thrown ?? {})[0] ?? 0) : 0;
    });
    expect(Math.max(...thrown)).toBeGreaterThan(0);
    expect(Math.max(...thrown)).toBeLessThan(3);
  });
});

test("Bout: Carry follows from the load only when that is ticked", () => {
  const actor = laden("Duellist", 4, false);
  const fighter = read(ALL.bout, actor);
  expect(carryOf(fighter)).toBe(fighter.stats.carry);
  expect(
    carryOf({ ...fighter, stats: { ...fighter.stats, carryFollows: true }, load: { ...fighter.load, unworn: 11 } }),
  ).toBe(2);
});

test("Maim: a skill adds 1 to a check, and to both sides of a contest if both have it", () => {
  const match = new Match(ALL.maim, [
    read(ALL.maim, actorNamed("Sellsword")),
    read(ALL.maim, actorNamed("Sellsword"), "b"),
  ]);
  const { scene } = match;
  expect([undefined, "riding", "lore"].map((skill) => Math.round(6 * chanceToPass(scene, "a", 0, skill)))).toEqual([
    3, 4, 3,
  ]);
  expect(chanceToWin(scene, "a", "b", 0, "riding")).toBeCloseTo(chanceToWin(scene, "a", "b", 0));
  match.dice(3).rule({ type: "check", fighter: "a", modifier: 0, skill: "riding" });
  expect(match.last("check")).toMatchObject({ success: true, party: { die: 3, score: 4 } });
});

test.each(["maim", "margin"])("%s: an old maiming takes a hand and costs no health, once", (id) => {
  const rules = ALL[id];
  const match = new Match(rules, [read(rules, actorNamed("Sellsword"))]);
  const ruling = v.parse(rules.schemas.ruling, { type: "oldMaiming", fighter: "a", part: "leftArm" });
  const fighter = match.rule(ruling).get("a");
  expect([fighter.items.shield[0].equipped, fighter.items.weapon[0].equipped]).toEqual([false, true]);
  expect([rules.fate(fighter), rules.ailing(fighter), rules.loadoutProblems(fighter)]).toEqual(["maimed", false, []]);
  expect(match.attempt({ type: "ruling", ruling })).toBe("noLimbToLose");
});
