import { expect, test } from "vitest";
import {
  card,
  cast,
  effect,
  fight,
  footing,
  footingOf,
  guard,
  melee,
  muster,
  npc,
  pc,
  punch,
  shoot,
  wounds,
} from "./cast.ts";

const HOLD = [1, 1];

test.each([
  [5, 4, [0, 1]],
  [4, 5, [1, 0]],
  [4, 4, [0, 0]],
])("armed foes rolling %i and %i share one contest", (mine, theirs, hurt) => {
  const match = fight(
    [pc("a"), pc("b")].map((each, index) => ({ ...each, disposition: index ? "rival" : "friendly" })),
  );
  match
    .dice(mine, theirs, mine === theirs ? [] : 1)
    .reveal({ a: melee("b"), b: melee("a") })
    .done();
  expect(wounds(match, "a", "b")).toEqual(hurt);
  expect(match.events("contest")).toHaveLength(1);
});

test("a defender attacking someone else hits back and keeps their action", () => {
  const match = fight([pc("a"), pc("b"), npc("x")]);
  match
    .dice(6, 1, 3, [1, 4], 1, [6, 1], 1)
    .reveal({ a: melee("x"), b: guard, x: melee("b") })
    .done();
  expect(wounds(match, "a", "b")).toEqual([1, 1]);
});

test("a guard deals no damage on a win", () => {
  const match = fight([pc("a"), npc("x")])
    .dice(1, 6)
    .reveal({ a: melee("x"), x: guard })
    .done();
  expect(match.last("contest")).toMatchObject({ second: { stance: "guard" }, winner: "x" });
  expect(wounds(match, "a")).toEqual([0]);
});

test("a tie with a guard goes to the PC", () => {
  expect(
    wounds(
      fight([pc("a"), npc("x")])
        .dice(3, 3, 1, HOLD)
        .reveal({ a: melee("x"), x: guard })
        .done(),
      "x",
    ),
  ).toEqual([1]);
  expect(
    wounds(
      fight([pc("a"), npc("x")])
        .dice(3, 3)
        .reveal({ a: guard, x: melee("a") })
        .done(),
      "a",
    ),
  ).toEqual([0]);
});

test("someone who has lost their action only guards", () => {
  const match = fight([pc("a", { weapons: ["bow"] }), pc("b"), npc("x")]);
  match
    .dice(6, 5, 1, [1, 6], [1, 6])
    .reveal({ a: shoot("x"), b: melee("x"), x: melee("b") })
    .done();
  expect(match.last("contest").second.stance).toBe("guard");
});

test("an unarmed defender evades, and loses the shot they were readying even on a miss", () => {
  const match = fight([pc("a", { weapons: ["bow"] }), npc("x")])
    .dice(1, 6, [1, 6])
    .reveal({ a: shoot("x"), x: melee("a") })
    .done();
  expect(match.last("contest").second.stance).toBe("evade");
  expect(match.last("interrupted").fighter).toBe("a");
  expect(match.scene.fight.round).toBe(2);
});

test("a defender dodges with their best weapon skill, but not with any skill", () => {
  const match = fight([pc("a", { weapons: [], skills: { athletics: 2, hammers: 3, lore: 4 } }), npc("x")]);
  match
    .dice(1, [2, 2, 2])
    .reveal({ a: guard, x: melee("a") })
    .done();
  expect(match.last("contest").second.skill).toBe("hammers");
});

test("each opponent past the first takes 1 off the highest die", () => {
  const match = fight([pc("a"), npc("x"), npc("y"), npc("z")]).rule(footing("a", { engaged: ["z"] }));
  match
    .dice(1, 6, 5, 2, [1, 6], [1, 6])
    .reveal({ a: guard, x: melee("a"), y: melee("a"), z: guard })
    .done();
  expect(match.events("contest").map((each) => each.second.score)).toEqual([4, 4]);
});

test("by the other setting, each takes a die, down to one", () => {
  const match = fight([pc("a", { skills: { swords: 2 } }), npc("x"), npc("y"), npc("z")], { outnumbered: "fewerDice" });
  match
    .rule(footing("a", { engaged: ["y", "z"] }))
    .dice(1, 6)
    .reveal({ a: guard, x: melee("a"), y: guard, z: guard })
    .done();
  expect(match.last("contest").second).toMatchObject({ count: 1, score: 6 });
});

test("by that setting, two extra opponents take two dice", () => {
  const match = fight([pc("a", { skills: { swords: 4 } }), npc("x"), npc("y"), npc("z")], { outnumbered: "fewerDice" });
  match
    .rule(footing("a", { engaged: ["y", "z"] }))
    .dice(1, [6, 6])
    .reveal({ a: guard, x: melee("a"), y: guard, z: guard });
  expect(match.done().last("contest").second).toMatchObject({ count: 2, score: 6 });
});

test("attackers past the limit pick another target, or guard if there is none", () => {
  const cards = { a: guard, b: guard, x: melee("a"), y: melee("a") };
  const tight = (fighters) => muster(fighters).rule({ type: "field", surprise: null, crowd: 1 }).begin();
  const match = tight([pc("a"), pc("b"), npc("x"), npc("y")])
    .dice(1, 2, 5, 6, [1, 6])
    .reveal(cards)
    .done();
  expect(match.question).toMatchObject({ kind: "recard", fighter: "x", reason: "crowded" });
  expect(
    tight([pc("a"), npc("x"), npc("y")])
      .dice(1, 5, 6, [1, 6])
      .reveal(cards)
      .done().scene.fight.round,
  ).toBe(2);
});

test("three can attack one fighter by default, and a fourth cannot", () => {
  const foes = ["w", "x", "y", "z"];
  const match = fight([pc("a"), ...foes.map((id) => npc(id))]).dice(1, 6, 5, 4, 3, [1, 6], [1, 6], [1, 6]);
  match.reveal({ a: guard, ...Object.fromEntries(foes.map((id) => [id, melee("a")])) }).done();
  expect(match.events("contest")).toHaveLength(3);
});

test("fighters stay engaged until one drops", () => {
  const match = fight([pc("a"), npc("x")])
    .dice(1, 6)
    .reveal({ a: melee("x"), x: guard });
  expect(footingOf(match, "a").engaged).toEqual(["x"]);
  expect(footingOf(match.dice(1).rule(effect("x", "down")), "a").engaged).toEqual([]);
});

test("claws are melee weapons", () => {
  const match = fight([pc("a"), npc("x", { weapons: ["claws"] })])
    .dice(1, 2, 1)
    .reveal({ a: melee("x"), x: melee("a", "claws") })
    .done();
  expect(wounds(match, "a")).toEqual([1]);
});

test("fists use Brawling and hurt only by winning their own attack", () => {
  const match = fight([pc("a", { weapons: [], skills: { brawling: 2 } }), npc("x")]);
  match
    .dice(1, 6, [1, 6], [5, 1, 2], 1, HOLD)
    .reveal({ a: punch("x"), x: melee("a") })
    .done();
  expect(match.events("contest")).toMatchObject([
    { second: { stance: "evade" }, winner: "a" },
    { first: { skill: "brawling" }, winner: "a" },
  ]);
  expect(wounds(match, "x")).toEqual([1]);
});

test("an armed caster who is attacked first guards, and keeps the spell uncast", () => {
  const match = fight([pc("a"), npc("x")])
    .dice(1, 6, [1, 6])
    .reveal({ a: cast, x: melee("a") })
    .done();
  expect(match.events("acted")).toEqual([]);
  expect(match.get("a").items.spell[0].quantity).toBe(1);
});

test("a card's modifier counts in the contest", () => {
  const match = fight([pc("a"), npc("x")])
    .dice(2, 4)
    .reveal({ a: card("melee", { target: "x", weapon: "sword", modifier: 2 }), x: melee("a") });
  expect(match.done().last("contest").winner).toBeNull();
});

test("two cards that name each other are settled at the earlier count", () => {
  const match = fight([pc("a"), pc("b"), npc("x")]).dice(1, 3, 6, [3, 3]);
  match.reveal({ a: melee("x"), b: card("flee"), x: melee("a") }).done();
  const told = match.log.map(({ event }) => event.type).filter((type) => type === "contest" || type === "acted");
  expect(told).toEqual(["contest", "acted"]);
});

test("an engagement ends when one of the two leaves", () => {
  const match = fight([pc("a"), npc("x"), npc("y")]).rule(footing("a", { engaged: ["x"] }));
  expect(footingOf(match.dice(HOLD).reveal({ a: guard, x: card("flee"), y: guard }), "a").engaged).toEqual([]);
});

test.each([
  [3, 0],
  [4, 1],
])("a blow of %i at someone unaware is a plain check, and deals %i wounds", (face, hurt) => {
  const match = fight([pc("a"), npc("x")]).rule(footing("a", { unaware: true }));
  match
    .dice(face, hurt ? 1 : [])
    .reveal({ a: guard, x: melee("a") })
    .done();
  expect([...wounds(match, "a"), footingOf(match, "a").unaware]).toEqual([hurt, false]);
});

test("an item is interrupted as a spell is, and is not used up", () => {
  const match = fight([pc("a"), npc("x")]).dice(1, 6, [1, 6]);
  match.reveal({ a: card("item", { item: "potion", target: null }), x: melee("a") }).done();
  expect([match.last("interrupted").fighter, match.get("a").items.gear[0].quantity]).toEqual(["a", 2]);
});
