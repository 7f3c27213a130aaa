import { expect, test } from "vitest";
import { loadoutProblems } from "../../../src/rules/clash/fighter.ts";
import { card, defend, effect, fight, guard, melee, muster, npc, pc, shoot } from "./cast.ts";

function struck(die, { weapon = "sword", ...traits }, after = []) {
  const match = fight([pc("a", traits), npc("x", { weapons: [weapon] })]);
  const { life, stats } = match
    .dice(6, 1, die, after)
    .reveal({ a: guard, x: melee("a", weapon) })
    .done()
    .get("a");
  return life === "alive" ? `${stats.condition} ${stats.wounds}` : life;
}

test("damage of 1-3 wounds, 4-5 fells and 6 kills", () => {
  expect([1, 3].map((die) => struck(die, {}))).toEqual(["up 1", "up 1"]);
  expect([4, 5].map((die) => struck(die, {}, [2]))).toEqual(["dying 0", "dying 0"]);
  expect(struck(6, {})).toBe("doomed");
});

test("AC comes off the damage, and a shield adds none", () => {
  expect([struck(3, { ac: 3 }), struck(4, { ac: 3, shield: true }), struck(6, { ac: 3 })]).toEqual([
    "up 0",
    "up 1",
    "up 1",
  ]);
});

test("a two-handed melee weapon adds 1, and a bow does not", () => {
  expect(struck(5, { weapon: "maul" })).toBe("doomed");
  const match = fight([pc("a"), npc("x", { weapons: ["bow"] })]).reveal({ a: guard, x: shoot("a") });
  expect(match.dice(6, 1, 3).answer(defend("evade")).last("damage").total).toBe(3);
});

test("the third wound fells, and wounds take no dice away", () => {
  expect([struck(1, { wounds: 1 }), struck(1, { wounds: 2 }, [1])]).toEqual(["up 2", "dying 3"]);
});

test("an impossible loadout is flagged", () => {
  expect(loadoutProblems(pc("a", { shield: true }))).toEqual([]);
  expect(loadoutProblems(pc("a", { shield: true, weapons: ["maul"] }))).toEqual(["shieldWithTwoHander"]);
  expect(loadoutProblems(pc("a", { weapons: ["bow", "sword"] }))).toEqual(["tooManyHands"]);
});

test("the dying have 1d6 minutes, of which each round takes 6 seconds", () => {
  const match = fight([pc("a"), npc("x"), npc("y", { morale: 12 })])
    .dice(2, [1, 1])
    .rule(effect("y", "down"))
    .done();
  expect(match.dice().reveal({ a: guard, x: guard }).get("y").stats.secondsLeft).toBe(114);
  expect(match.rule({ type: "wait", fighter: "y", seconds: 113 }).get("y").life).toBe("alive");
  expect(match.reveal({ a: guard, x: guard }).get("y").life).toBe("dead");
});

test.each([{ condition: "dying" }, { wounds: 3 }])("someone set to %o by hand has three minutes", (stats) => {
  const match = muster([pc("a", stats)]).rule({ type: "wait", fighter: "a", seconds: 60 });
  expect(match.get("a")).toMatchObject({ life: "alive", stats: { secondsLeft: 120 } });
});

test("an ally's action stabilises", () => {
  const match = fight([pc("a"), pc("b", { condition: "dying", secondsLeft: 6 }), npc("x")]);
  expect(match.reveal({ a: card("help", { target: "b" }), x: guard }).get("b")).toMatchObject({
    life: "alive",
    stats: { condition: "stable" },
  });
});

test.each([
  [1, "alive"],
  [2, "dead"],
])("a blow of %i on a fallen foe in light armour leaves them %s", (die, life) => {
  const match = fight([pc("a"), npc("x"), npc("y", { ac: 1, condition: "stable" })]);
  expect(
    match
      .dice(die)
      .reveal({ a: melee("y"), x: guard })
      .done()
      .get("y").life,
  ).toBe(life);
});

test("healing takes off a wound and raises the fallen", () => {
  const match = muster([pc("a", { wounds: 3, condition: "dying", secondsLeft: 60 })]).rule(effect("a", "heal"));
  expect(match.get("a").stats).toMatchObject({ wounds: 2, condition: "up", secondsLeft: 0 });
});
