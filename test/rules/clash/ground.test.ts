import { describe, expect, test } from "vitest";
import { clash } from "../../../src/rules/clash/index.ts";
import { cellOf, dragging, inPlaces, SHAPES, wall } from "../maps.ts";
import {
  card,
  defend,
  effect,
  fight,
  footing,
  footingOf,
  guard,
  happens,
  melee,
  npc,
  objection,
  pc,
  punch,
  shoot,
  stunt,
  wounds,
} from "./cast.ts";
import { by, DOORWAY, enter, move, moveTo, onMap, placed, toldWith, toward } from "./spread.ts";

const duel = (column, more?) => onMap([pc("a"), npc("x")], { a: [0, 0], x: [column, 0] }, more);
const locked = (match) => match.rule(footing("a", { engaged: ["x"] }));
const ruling = (match, given) => match.attempt({ type: "ruling", ruling: given });
const archer = (id) => npc(id, { weapons: ["bow"], stowed: ["sword"] });

describe("closing", () => {
  test("an attack closes by one's speed, on the same card as the blow", () => {
    const match = duel(7)
      .dice(6, 1, 1, 1, 1)
      .reveal({ a: melee("x"), x: guard })
      .done();
    expect(cellOf(match, "a")).toEqual([6, 0]);
    expect(toldWith(match, "walked")).toEqual(["walked", "contest", "damage", "wounded", "morale"]);
    expect(footingOf(match, "a").engaged).toEqual(["x"]);
  });

  test("one who is too far goes as far as they can, strikes nobody, and has their full speed next round", () => {
    const match = duel(13).reveal({ a: melee("x"), x: guard });
    expect(cellOf(match, "a")).toEqual([6, 0]);
    expect(toldWith(match, "walked")).toEqual(["walked", "fellShort"]);
    expect(footingOf(match, "a").engaged).toEqual([]);
    match
      .dice(1, 6)
      .reveal({ a: melee("x"), x: guard })
      .done();
    expect(cellOf(match, "a")).toEqual([12, 0]);
  });

  test("speed is the creature's own, and half of it when prone", () => {
    const match = onMap([{ ...pc("a"), speed: 40 }, npc("x")], { a: [0, 0], x: [30, 0] });
    expect(cellOf(match.reveal({ a: melee("x"), x: guard }), "a")).toEqual([8, 0]);
    expect(cellOf(match.rule(effect("a", "trip")).reveal({ a: melee("x"), x: guard }), "a")).toEqual([12, 0]);
  });

  test("two who attack each other meet in one contest if their speeds together cover the gap", () => {
    const match = duel(13)
      .dice(2, 5, 3, 3)
      .reveal({ a: melee("x"), x: melee("a") })
      .done();
    expect([cellOf(match, "a"), cellOf(match, "x")]).toEqual([
      [6, 0],
      [7, 0],
    ]);
    expect(toldWith(match, "contest")).toEqual(["walked", "walked", "contest"]);
    expect(match.events("contest").map(({ first, second }) => [first.stance, second.stance])).toEqual([
      ["attack", "attack"],
    ]);

    const apart = duel(14)
      .dice(2, 5)
      .reveal({ a: melee("x"), x: melee("a") })
      .done();
    expect(apart.events("fellShort")).toHaveLength(2);
  });

  test.each(SHAPES)("they meet on a grid of %s", (shape) => {
    const match = duel(12, { shape })
      .dice(2, 5, 3, 3)
      .reveal({ a: melee("x"), x: melee("a") })
      .done();
    expect(footingOf(match, "a").engaged).toEqual(["x"]);
  });

  test("one who is tripped as they meet still throws their punch", () => {
    const match = duel(13)
      .dice(5, 2, 6, 1, 4, 3)
      .reveal({ a: stunt("trip", "x"), x: punch("a") })
      .done();
    expect(match.events("contest").map(({ first }) => first.fighter)).toEqual(["a", "x"]);
  });

  test("a target who has moved off is followed", () => {
    const match = duel(3)
      .dice(1, 6)
      .reveal({ a: melee("x"), x: moveTo(15, 0) })
      .done();
    expect([cellOf(match, "a"), cellOf(match, "x")]).toEqual([
      [6, 0],
      [15, 0],
    ]);
  });

  test("a wall bars an attack, unless it goes by way of a spot", () => {
    const match = duel(2, { walls: [wall(1, -1, 1, 2)] });
    expect(objection(match, "a", melee("x"))).toBe("wallBetween");
    match
      .dice(1, 6)
      .reveal({ a: by(melee("x"), 0, 3), x: guard })
      .done();
    expect(match.events("contest")).toHaveLength(1);
  });

  test("a target who has got behind a wall by one's count calls for a new card", () => {
    const match = onMap([pc("a"), npc("x")], { a: [3, 0], x: [4, 5] }, DOORWAY);
    match.dice(1, 6).reveal({ a: melee("x"), x: moveTo(9, 5) });
    expect(match.question).toMatchObject({ kind: "recard", fighter: "a", reason: "wallBetween", retarget: false });
    expect(cellOf(match.answer(moveTo(4, 5)), "a")).toEqual([4, 5]);
  });

  test("a hidden foe in the way stops an attack short, and the card gave no hint of it", () => {
    const match = onMap(
      [pc("a"), npc("x"), { ...npc("y"), hidden: true }],
      { a: [1, 5], x: [5, 5], y: [4, 5] },
      DOORWAY,
    );
    expect(objection(match, "a", melee("x"))).toBeNull();
    match.reveal({ a: melee("x"), x: guard, y: guard });
    expect(match.last("fellShort")).toMatchObject({ fighter: "a", target: "x" });
  });

  test("a doorway lets one attacker through, and those shut out do not outnumber", () => {
    const at = { a: [5, 5], x: [1, 5], y: [1, 4], z: [1, 6] };
    const match = onMap([pc("a"), npc("x"), npc("y"), npc("z")], at, DOORWAY);
    match
      .dice(1, 6, 5, 4, 1, 6)
      .reveal({ a: guard, x: melee("a"), y: melee("a"), z: melee("a") })
      .done();
    expect(match.events("fellShort").map(({ fighter }) => fighter)).toEqual(["y", "z"]);
    match
      .dice(1, 6, 5, 4, 1, 6)
      .reveal({ a: guard, x: melee("a"), y: melee("a"), z: melee("a") })
      .done();
    expect(match.events("contest").map(({ second }) => second.adjustments)).toEqual([[], []]);
  });

  test("in places, an attack goes to the target's place", () => {
    const match = placed([pc("a"), npc("x")], { Hall: ["a"], Yard: ["x"] });
    match
      .dice(6, 1, 3, 3)
      .reveal({ a: melee("x"), x: melee("a") })
      .done();
    expect(toldWith(match, "entered")).toEqual(["entered", "contest"]);
    expect(match.scene.fight.ground.at).toEqual({ a: "Yard", x: "Yard" });
  });

  test("a fighter with no token is in reach of everyone", () => {
    const match = onMap([pc("a"), npc("x")], { a: [0, 0] }).common({ ...inPlaces({}), way: "map" });
    expect(
      match
        .dice(3, 3)
        .reveal({ a: melee("x"), x: melee("a") })
        .done()
        .events("walked"),
    ).toEqual([]);
  });

  test("first aid and a potion for a friend close too, and fail if they fall short", () => {
    const field = (column) =>
      onMap([pc("a"), pc("b", { condition: "dying" }), npc("x")], { a: [0, 0], b: [column, 0], x: [0, 9] });
    const [help, potion] = [card("help", { target: "b" }), card("item", { item: "potion", target: "b" })];
    expect(toldWith(field(5).reveal({ a: help, x: guard }), "walked")).toEqual(["walked", "acted", "stabilised"]);
    expect(field(9).reveal({ a: help, x: guard }).get("b").stats.condition).toBe("dying");
    expect(field(9).reveal({ a: potion, x: guard }).get("a").items.gear[0].quantity).toBe(2);
    const match = field(5).reveal({ a: potion, x: guard }).common({ type: "edge", fighter: "x", modifier: 1 });
    expect(toldWith(match.answer({ ...happens("b"), effect: "heal" }), "walked")).toEqual([
      "walked",
      "acted",
      "healed",
    ]);
  });

  test("the stakes of a stunt are set only once it has arrived", () => {
    expect(duel(20).reveal({ a: stunt("custom", "x"), x: guard }).question).toBeUndefined();
    const match = duel(4).reveal({ a: stunt("custom", "x"), x: guard });
    expect([match.question.kind, cellOf(match, "a")]).toEqual(["stakes", [3, 0]]);
  });
});

describe("shots", () => {
  test.each([
    ["on the map", () => onMap([pc("a"), archer("x")], { a: [0, 0], x: [1, 0, 15] }), "otherHeight"],
    [
      "in places",
      () => placed([pc("a"), archer("x")], { Floor: ["a"], Balcony: ["x"] }, ["Floor", "Balcony"]),
      "shotsOnly",
    ],
  ])("%s, a bowman on a balcony shoots and can't be cut", (_way, setUp, reason) => {
    const match = setUp();
    for (const answer of [melee("x"), stunt("grapple", "x"), toward("x")])
      expect(objection(match, "a", answer)).toBe(reason);
    expect(ruling(match, effect("x", "grapple", "a"))).toBe("outOfReach");
    expect(ruling(match, footing("x", { engaged: ["a"] }))).toBe("outOfReach");
    match
      .reveal({ a: guard, x: shoot("a") })
      .dice(6, 1, 1)
      .answer(defend("evade"))
      .done();
    expect(wounds(match, "a")).toEqual([1]);
  });

  test("shots, throws, spells and thrown gear need sight and range", () => {
    const at = { a: [0, 0], x: [7, 0], y: [0, 61], z: [-4, 0] };
    const match = onMap([pc("a", { weapons: ["bow", "dagger"] }), npc("x"), npc("y"), npc("z")], at, {
      walls: [wall(-2, -5, -2, 5)],
    });
    const why = (make) => ["x", "y", "z"].map((target) => objection(match, "a", make(target)));
    expect(why(shoot)).toEqual([null, "beyondRange", "outOfSight"]);
    expect(why((target) => shoot(target, "dagger"))).toEqual(["beyondRange", "beyondRange", "outOfSight"]);
    expect(why((target) => card("item", { item: "potion", target }))).toEqual([
      "beyondRange",
      "beyondRange",
      "outOfSight",
    ]);
    expect(why((target) => card("cast", { item: "spell", target }))).toEqual([null, null, "outOfSight"]);
  });

  test("cover comes off a shot even when all are together, and never off a blow", () => {
    const match = fight([pc("a", { weapons: ["bow", "sword"] }), npc("x")]).common({
      type: "cover",
      fighter: "x",
      cover: 2,
    });
    match
      .dice(5, 4)
      .reveal({ a: shoot("x"), x: guard })
      .done();
    expect(match.last("contest")).toMatchObject({
      winner: "x",
      first: { adjustments: [{ reason: "cover", value: -2 }] },
    });
    expect(
      match
        .dice(1, 4)
        .reveal({ a: melee("x"), x: guard })
        .last("contest").first.adjustments,
    ).toEqual([]);
  });

  test("a shot into a melee can't stray to someone who is out of sight", () => {
    const at = { a: [5, -5], b: [4, 5], x: [5, 5] };
    const match = onMap([pc("a", { weapons: ["bow"] }), pc("b"), npc("x")], at, DOORWAY).rule(
      footing("b", { engaged: ["x"] }),
    );
    expect(
      match
        .dice(1, 6)
        .reveal({ a: shoot("x"), b: guard, x: guard })
        .done()
        .events("strayed"),
    ).toEqual([]);
  });
});

describe("moving and breaking away", () => {
  test("a Move covers twice one's speed, and engages nobody", () => {
    const match = duel(20).reveal({ a: moveTo(15, 0), x: guard });
    expect(cellOf(match, "a")).toEqual([12, 0]);
    expect(cellOf(match.reveal({ a: toward("x"), x: guard }), "a")).toEqual([19, 0]);
    expect(footingOf(match, "a").engaged).toEqual([]);
    expect(toldWith(match.reveal({ a: toward("x"), x: guard }), "acted")).toEqual(["acted", "stayed"]);
  });

  test("a Move is refused through a wall, off the map, to no such place, and when all are together", () => {
    const match = duel(20, DOORWAY);
    expect([moveTo(8, 0), moveTo(-50, 0), enter("Moon")].map((answer) => objection(match, "a", answer))).toEqual([
      "wallBetween",
      "offTheMap",
      "nowhereToGo",
    ]);
    expect(objection(fight([pc("a"), npc("x")]), "a", move({ kind: "away" }))).toBe("allTogether");
  });

  test.each([
    ["on the map", () => duel(1), moveTo(-5, 0), "walked"],
    ["in places", () => placed([pc("a"), npc("x")], { Hall: ["a", "x"], Yard: [] }), enter("Yard"), "entered"],
    ["by fleeing", () => duel(1), card("flee"), "presence"],
  ])("leaving a melee %s takes a contest, which does no harm", (_how, setUp, answer, leaving) => {
    const match = locked(setUp()).dice(3, 4).reveal({ a: answer, x: guard }).done();
    expect(toldWith(match, "acted")).toEqual(["acted", "contest"]);
    expect(footingOf(match, "x").engaged).toEqual(["a"]);
    match.dice(4, 4).reveal({ a: answer, x: guard }).done();
    expect(toldWith(match, "acted")).toEqual(["acted", "contest", leaving]);
    expect(footingOf(match, "x").engaged).toEqual([]);
  });

  test("the contest is against the most skilled foe, and being outnumbered counts", () => {
    const match = onMap([pc("a"), npc("x"), npc("y", { skills: { swords: 2 } })], { a: [0, 0], x: [1, 0], y: [1, 1] });
    match
      .rule(footing("a", { engaged: ["x", "y"] }))
      .dice(4, 4, 1)
      .reveal({ a: card("flee"), x: guard, y: guard })
      .done();
    expect(match.last("contest")).toMatchObject({ winner: "y", first: { stance: "breakAway", score: 3 } });
  });

  test("circling a foe takes no contest, and nor does fleeing when all are together", () => {
    const match = locked(duel(1)).reveal({ a: moveTo(1, 1), x: guard });
    expect([cellOf(match, "a"), footingOf(match, "a").engaged]).toEqual([[1, 1], ["x"]]);
    expect(
      locked(fight([pc("a"), npc("x")]))
        .reveal({ a: card("flee"), x: guard })
        .last("presence").presence,
    ).toBe("fled");
  });

  test("the engaged can't close on someone else, and the grappled can't move", () => {
    const match = locked(onMap([pc("a"), npc("x"), npc("y")], { a: [0, 0], x: [1, 0], y: [-3, 0] }));
    expect(objection(match, "a", melee("y"))).toBe("pinned");
    expect(objection(match.rule(effect("a", "grapple", "x")), "a", moveTo(1, 1))).toBe("grappling");
  });
});

describe("drags and changes of way", () => {
  test("a drag while cards are written comes out of the round's movement", () => {
    const match = duel(9).common(dragging("a", [4, 0]));
    expect(clash.footwork.allowance(match.scene, "a")).toEqual({ withAttack: 10, most: 40 });
    expect(cellOf(match.reveal({ a: melee("x"), x: guard }), "a")).toEqual([6, 0]);
    expect(match.events("overstepped")).toEqual([]);
  });

  test("a drag past one's speed is the round's action", () => {
    const match = duel(9).common(dragging("a", [8, 0]));
    expect([melee("x"), guard, moveTo(8, 3)].map((answer) => objection(match, "a", answer))).toEqual([
      "ranTooFar",
      null,
      null,
    ]);
    expect(objection(match.reveal({ a: guard, x: guard }), "a", melee("x"))).toBeNull();
  });

  test("a drag out of a grapple stands, ends it, and is told to the GM", () => {
    const match = duel(1)
      .rule(effect("a", "grapple", "x"))
      .common(dragging("a", [-3, 0]));
    expect(footingOf(match, "a")).toMatchObject({ engaged: [], heldBy: null });
    expect(match.last("overstepped")).toMatchObject({ fighter: "a", why: "tooFar" });
  });

  test("a defender who is teleported in mid-exchange is not struck", () => {
    const match = duel(1).rule(effect("a", "bind")).dice(1, 6);
    expect(match.reveal({ a: card("free", { weapon: "sword" }), x: melee("a") }).question.kind).toBe("grip");
    match.common(dragging("a", [-20, 0], false)).done();
    expect(match.last("fellShort")).toMatchObject({ fighter: "x" });
    expect([match.scene.fight.round, footingOf(match, "a").stuck]).toEqual([2, []]);
  });

  test("a Move is written again if everyone is put together before its count", () => {
    const match = duel(9)
      .dice(6, 1)
      .reveal({ a: card("other", { target: null, note: "?" }), x: toward("a") });
    match.common({ ...inPlaces({}), way: "together" }).answer(happens("a"));
    expect(match.question).toMatchObject({ kind: "recard", fighter: "x", reason: "allTogether" });
  });
});
