import { expect, test } from "vitest";
import {
  card,
  cast,
  defend,
  fight,
  footing,
  footingOf,
  guard,
  happens,
  melee,
  npc,
  objection,
  pc,
  shoot,
  wounds,
} from "./cast.ts";

const archer = npc("x", { weapons: ["bow"] });
const shotAt = (traits, action = melee("x")) =>
  fight([pc("a", traits), archer])
    .dice(1, 6)
    .reveal({ a: action, x: shoot("a") })
    .done();

test.each([
  [5, 1],
  [2, 0],
])("evading a shot of %i with Athletics costs the action either way", (face, hurt) => {
  const match = shotAt({ skills: { athletics: 2, swords: 4 } })
    .dice(face, [3, 1], hurt ? 1 : [])
    .answer(defend("evade"))
    .done();
  expect(wounds(match, "a")).toEqual([hurt]);
  expect(match.scene.fight.round).toBe(2);
});

test("a won block keeps the action, and a lost one does not", () => {
  const traits = { shield: true, skills: { shields: 2 } };
  expect(shotAt(traits).dice(3, [3, 1], [1, 2]).answer(defend("block")).done().events("contest")).toHaveLength(2);
  expect(shotAt(traits).dice(4, [3, 1], 1).answer(defend("block")).done().events("contest")).toHaveLength(1);
});

test("blocking needs a shield, which can't be held with a two-hander", () => {
  const match = shotAt({ shield: true, weapons: ["greatsword"] }, melee("x", "greatsword"));
  expect(match.attempt(match.answering(defend("block")))).toBe("noShield");
});

test.each([
  [4, 1],
  [3, 0],
])("someone who does not defend against %i takes %i wounds and loses their action", (face, hurt) => {
  const match = shotAt({})
    .dice(face, hurt ? 1 : [])
    .answer(defend("stand"))
    .done();
  expect(wounds(match, "a")).toEqual([hurt]);
  expect(match.last("interrupted").fighter).toBe("a");
});

test("the unaware are not asked, are hit on 4+, and are then aware", () => {
  const match = fight([pc("a"), archer])
    .rule(footing("a", { unaware: true }))
    .dice(4, 1)
    .reveal({ a: guard, x: shoot("a") })
    .done();
  expect(wounds(match, "a")).toEqual([1]);
  expect(footingOf(match, "a").unaware).toBe(false);
});

test("an NPC defends unasked, in the safer way", () => {
  const stance = (skills) =>
    fight([pc("a", { weapons: ["bow"] }), npc("x", { shield: true, skills })])
      .dice(1, 6, 6)
      .reveal({ a: shoot("x"), x: guard })
      .done()
      .last("contest").second.stance;
  expect([stance({ shields: 2 }), stance({ athletics: 2 })]).toEqual(["block", "evade"]);
});

test("nobody engaged can shoot or throw", () => {
  const match = fight([pc("a", { weapons: ["dagger"] }), archer]).rule(footing("a", { engaged: ["x"] }));
  expect([objection(match, "a", shoot("x", "dagger")), objection(match, "x", shoot("a"))]).toEqual([
    "engaged",
    "engaged",
  ]);
});

test("a shot into a melee can go to anyone linked to it, who then defends", () => {
  const match = fight([pc("a"), pc("b"), archer, npc("y")]).rule(footing("y", { engaged: ["a", "b"] }));
  match
    .dice(2)
    .reveal({ a: guard, b: guard, x: shoot("a"), y: guard })
    .done();
  expect(match.last("strayed")).toMatchObject({ aimed: "a", victim: "b", among: 3 });
  expect(match.question).toMatchObject({ kind: "defend", fighter: "b" });
  match.dice(1, 2).answer(defend("evade"));
  expect(new Set(match.log.slice(-2).map((entry) => entry.card)).size).toBe(1);
});

test("a thrown weapon leaves the hand", () => {
  const match = fight([pc("a", { weapons: ["dagger"] }), npc("x")])
    .dice(1, 2)
    .reveal({ a: shoot("x", "dagger"), x: guard });
  expect(objection(match, "a", melee("x", "dagger"))).toBe("weaponDropped");
});

test("even a blocked shot interrupts a spell, which is not used up", () => {
  const match = shotAt({ shield: true }, cast).dice(1, 6).answer(defend("block")).done();
  expect(match.events("acted")).toEqual([]);
  expect(match.get("a").items.spell[0].quantity).toBe(1);
});

test("an uninterrupted spell or item succeeds unrolled and is used up", () => {
  const match = fight([pc("a"), npc("x")])
    .dice(6, 1)
    .reveal({ a: cast, x: card("item", { item: "potion", target: null }) });
  expect(match.attempt(match.answering({ ...happens("a"), test: { kind: "check", skill: "lore", modifier: 0 } }))).toBe(
    "unrolled",
  );
  match.answer(happens("a")).answer(happens("x")).done();
  expect(match.get("x").items.gear[0].quantity).toBe(1);
  expect(objection(match, "a", cast)).toBe("nothingToUse");
});

test("using a stowed weapon draws it, putting away what leaves no hand", () => {
  const match = fight([pc("a", { weapons: ["bow"], stowed: ["dagger"] }), npc("x")]).reveal({
    a: card("item", { item: "dagger", target: null }),
    x: guard,
  });
  expect(match.get("a").items.weapon.map((weapon) => weapon.equipped)).toEqual([false, true]);
});

test("a tie between a shot and an evasion goes to the PC", () => {
  expect(wounds(shotAt({}).dice(3, 3).answer(defend("evade")).done(), "a")).toEqual([0]);
  const match = fight([pc("a", { weapons: ["bow"] }), npc("x")]).dice(3, 3, 1, [1, 1]);
  expect(wounds(match.reveal({ a: shoot("x"), x: guard }).done(), "x")).toEqual([1]);
});
