import { describe, expect, test } from "vitest";
import { clash } from "../../../src/rules/clash/index.ts";
import { PERSON } from "../../../src/rules/core/creatures/creature.ts";
import { setScene } from "../../../src/rules/core/engine.ts";
import { checkShot, distance, inMapUnits, inReach } from "../../../src/rules/core/ground/distance.ts";
import { feetPerSpace } from "../../../src/rules/core/ground/map.ts";
import { movementBy } from "../../../src/rules/core/ground/movement.ts";
import { npc, pc } from "../clash/cast.ts";
import { cellOf, inPlaces, mapOf, SHAPES, wall } from "../maps.ts";

const { closeOn, planClosing, moveTo } = movementBy(() => true);

/** `a` and `b` are friends, and everyone else is their foe. */
function sceneAt(at, more) {
  const fighters = Object.keys(at).map((id) => (id < "c" ? pc(id) : npc(id)));
  return setScene(clash, fighters, {}, undefined, mapOf(at, more));
}

const apart = (a, x, more) => distance(sceneAt({ a, x }, more), "a", "x");

describe("a flier", () => {
  function aloft(at, more) {
    const scene = sceneAt(at, more);
    scene.fighters.a.creature = { ...PERSON, flying: true };
    return scene;
  }

  test("climbs to a foe on a balcony, whom nobody on foot can get at", () => {
    const at = { a: [0, 0], x: [3, 0, 15] };
    expect(planClosing(sceneAt(at), "a", "x", 30).shortfall).toEqual({ reason: "otherHeight" });
    const scene = aloft(at);
    expect(closeOn(scene, "a", "x", 30)).toBe(true);
    expect([scene.fight.ground.spots.a, scene.fight.ground.walked.a]).toEqual([[200, 0, 10], 20]);
  });

  test("dives no further than its speed, and gets there in the end", () => {
    const scene = aloft({ a: [0, 0, 60], x: [0, 0] });
    expect(planClosing(scene, "a", "x", 30).shortfall).toEqual({ reason: "tooFar" });
    expect([closeOn(scene, "a", "x", 30), scene.fight.ground.spots.a[2]]).toEqual([false, 30]);
    expect([closeOn(scene, "a", "x", 30), scene.fight.ground.spots.a[2]]).toEqual([true, 5]);
  });

  test("passes over a foe who holds a doorway, but not through a wall", () => {
    const [at, walls] = [{ a: [0, 0], x: [2, 0], y: [5, 0] }, [wall(2, -9, 2, 0), wall(2, 1, 2, 9)]];
    expect(closeOn(sceneAt(at, { walls }), "a", "y", 30)).toBe(false);
    expect(closeOn(aloft(at, { walls }), "a", "y", 30)).toBe(true);
    expect(closeOn(aloft(at, { walls: [wall(4, -9, 4, 9)] }), "a", "y", 30)).toBe(false);
  });

  test("crosses between places where only shots do", () => {
    const scene = aloft({ a: [0, 0], b: [1, 0], x: [2, 0] });
    const { type: _type, ...places } = inPlaces({ Floor: ["a", "b"], Balcony: ["x"] }, ["Floor", "Balcony"]);
    Object.assign(scene.fight.ground, places);
    expect([closeOn(scene, "a", "x", 30), closeOn(scene, "b", "x", 30)]).toEqual([true, false]);
  });
});

describe("distance", () => {
  test.each(SHAPES)("on a grid of %s, six spaces along a row are 30 ft, and neighbours are in reach", (shape) => {
    expect(apart([0, 0], [6, 0], { shape })).toBeCloseTo(30, 1);
    expect([1, 2].map((column) => inReach(sceneAt({ a: [0, 0], x: [column, 0] }, { shape }), "a", "x"))).toEqual([
      true,
      false,
    ]);
  });

  test.each([
    ["one", 15],
    ["exact", 15 * Math.SQRT2],
    ["oneAndHalf", 22.5],
    ["two", 30],
    ["oneThenTwo", 20],
    ["twoThenOne", 25],
  ])("three diagonal squares by the rule %s are %d ft, and one is still in reach", (diagonals, feet) => {
    expect(apart([0, 0], [3, 3], { grid: { diagonals } })).toBeCloseTo(feet);
    expect(inReach(sceneAt({ a: [0, 0], x: [1, 1] }, { grid: { diagonals } }), "a", "x")).toBe(true);
  });

  test("it is measured from the edge of a big token, which is as tall as it is wide", () => {
    expect(apart([0, 0, 0, 3], [5, 1])).toBe(15);
    const reaches = (size) => inReach(sceneAt({ a: [0, 0, 0, size], x: [size, 0, 15] }), "a", "x");
    expect([1, 2, 3].map(reaches)).toEqual([false, false, true]);
  });

  test("a map in metres counts 1.5 m as 5 ft, however the unit is written, and gives metres back", () => {
    expect(["m", " M. ", "metres", "mètres"].map((units) => feetPerSpace(1.5, units))).toEqual([5, 5, 5, 5]);
    expect([feetPerSpace(10, "ft"), feetPerSpace(2, "yd"), feetPerSpace(3, "leagues")]).toEqual([10, 6, 5]);
    const scene = sceneAt({ a: [0, 0], x: [6, 0] }, { grid: { distance: 1.5, units: "m" } });
    expect(inMapUnits(scene, distance(scene, "a", "x"))).toEqual({ distance: 9, units: "m" });
  });
});

describe("walls", () => {
  const across = (more, x = [1, 0]) => sceneAt({ a: [0, 0], x }, { walls: [wall(1, -5, 1, 5, more)] });

  test("a window stops a blow but not a shot, and a curtain does the opposite", () => {
    const both = (scene) => [inReach(scene, "a", "x"), checkShot(scene, "a", "x")?.reason];
    expect(both(across({ stopsSight: "never" }))).toEqual([false, undefined]);
    expect(both(across({ stopsMovement: false }))).toEqual([true, "outOfSight"]);
  });

  test("sight passes one limited wall, and not two", () => {
    const walls = [1, 2].map((x) => wall(x, -5, x, 5, { stopsSight: "limited" }));
    const sees = (column) => checkShot(sceneAt({ a: [0, 0], x: [column, 0] }, { walls }), "a", "x") === null;
    expect([1, 3].map(sees)).toEqual([true, false]);
  });

  test("a one-way wall can be walked through from one side only", () => {
    const passes = (openSide) => planClosing(across({ openSide }, [4, 0]), "a", "x", 30).shortfall === null;
    expect([-1, 0, 1].filter(passes)).toHaveLength(1);
  });
});

describe("closing", () => {
  test("it stops at the nearest free space in reach, or as near as the allowance goes", () => {
    const scene = sceneAt({ a: [0, 0], b: [0, 3], x: [5, 0], y: [20, 3] });
    expect([closeOn(scene, "a", "x", 30), cellOf({ scene }, "a")]).toEqual([true, [4, 0]]);
    expect([closeOn(scene, "b", "y", 30), cellOf({ scene }, "b")]).toEqual([false, [6, 3]]);
  });

  test("a corner is turned by way of a point", () => {
    const scene = sceneAt({ a: [0, 0], x: [2, 0] }, { walls: [wall(1, -9, 1, 3), wall(1, 4, 1, 9)] });
    expect(planClosing(scene, "a", "x", 60).shortfall).toEqual({ reason: "wallBetween" });
    expect(closeOn(scene, "a", "x", 60, { x: 50, y: 150 })).toBe(false);
    expect(closeOn(scene, "a", "x", 60, { x: 150, y: 350 })).toBe(true);
  });

  test("a distant foe behind a nearer one is too far, whatever room there is beside them", () => {
    const scene = sceneAt({ a: [0, 0], x: [1, 0], y: [30, 0] });
    expect(planClosing(scene, "a", "y", 30).shortfall).toEqual({ reason: "tooFar" });
  });

  test("a plan takes no notice of a hidden foe, and the move itself does not end on them", () => {
    const scene = sceneAt({ a: [0, 0], x: [4, 0], y: [3, 0] });
    scene.fighters.y.hidden = true;
    expect(planClosing(scene, "a", "x", 30).spots).toEqual([[300, 0, 0]]);
    moveTo(scene, "a", { kind: "toward", fighter: "x" }, 30);
    expect(cellOf({ scene }, "a")).not.toEqual([3, 0]);
  });
});
