import { describe, expect, test } from "vitest";
import { numberedNames } from "../src/foundry/store/numbering.ts";
import { freeSpaces } from "../src/foundry/ui/tracker/free-spaces.ts";
import { fitLine } from "../src/foundry/ui/tracker/state-line.ts";
import { steps } from "../src/rules/core/ground/grid.ts";
import { joinRulings } from "../src/rules/core/several.ts";
import * as clash from "./rules/clash/cast.ts";
import { mapOf, pointOf, SHAPES, wall } from "./rules/maps.ts";

test("a row's line keeps whole facts that fit, and what is essential whatever its length", () => {
  const long = "Engaged with Master Swordsman and Ranger";
  const shown = (facts) => fitLine(facts).facts.flatMap(({ text, folded }) => (folded ? [] : text));
  expect(shown([{ text: "1 wound" }, { text: long }, { text: "Prone" }])).toEqual(["1 wound", "Prone"]);
  expect(shown([{ text: "Prone" }, { text: long, essential: true }])).toEqual([long]);
  expect(fitLine([{ text: long, dispensable: true }, { text: long }])).toMatchObject({ folded: 1, rest: long });
});

test("newcomers are numbered on from the last of their kind", () => {
  const names = (count, ...taken) => numberedNames("Wolf", count, new Set(taken));
  expect(names(1, "Dire Wolf")).toEqual(["Wolf"]);
  expect(names(2)).toEqual(["Wolf 1", "Wolf 2"]);
  expect(names(2, "Wolf")).toEqual(["Wolf 2", "Wolf 3"]);
  expect(names(1, "Wolf 1", "Wolf (4)")).toEqual(["Wolf 5"]);
});

describe("room for newcomers", () => {
  const at = (column, row, is, shape?) => ({ ...pointOf(column, row, shape), size: 1, is });
  const apart = ({ grid }, a, b) => steps(grid, a.x - b.x, a.y - b.y);

  test.each(SHAPES)("on %s they stand together, each on a space of their own, some way from their foes", (shape) => {
    const [map, hero] = [mapOf({}, { shape }), at(3, 3, "foe", shape)];
    const spaces = freeSpaces(map, [hero], hero, 1, 5);
    expect(spaces).toHaveLength(5);
    for (const space of spaces) {
      expect(apart(map, space, hero)).toBeGreaterThan(3);
      expect(apart(map, space, spaces[0])).toBeLessThan(2);
      expect(spaces.filter((other) => apart(map, space, other) < 0.99)).toEqual([space]);
    }
  });

  test("they join their friends, out of a foe's reach", () => {
    const [map, friend, hero] = [mapOf({}), at(3, 3, "friend"), at(3, 4, "foe")];
    const spaces = freeSpaces(map, [friend, hero], friend, 1, 3);
    expect(spaces.map((space) => [apart(map, space, friend), apart(map, space, hero)])).toEqual([
      [1, 2],
      [1, 2],
      [1, 2],
    ]);
  });

  test("they stay within the walls, and a big one needs all its spaces", () => {
    const walls = [wall(0, 0, 3, 0), wall(3, 0, 3, 2), wall(3, 2, 0, 2), wall(0, 2, 0, 0)];
    const [map, hero] = [mapOf({}, { walls }), at(0, 0, "foe")];
    expect(freeSpaces(map, [hero], hero, 1, 9)).toHaveLength(5);
    expect(freeSpaces(map, [hero], hero, 2, 9)).toEqual([pointOf(1, 0)]);
  });
});

describe("a ruling on several", () => {
  const begun = () => clash.fight([clash.pc("a"), clash.npc("x"), clash.npc("y")]);
  const killing = (id) => ({ type: "ruling", ruling: clash.effect(id, "kill") });
  const attempt = (match, ruling) => match.attempt({ type: "common", ruling });

  test("is made on each in one step, and passes over one that has become void", () => {
    // Losing half their number makes the others check their morale.
    const match = begun().dice(1, 1);
    expect(attempt(match, joinRulings(["x", "x", "y"].map(killing)))).toBeNull();
    expect(match.events("life").map(({ fighter }) => fighter)).toEqual(["x", "y"]);
  });

  test("is refused whole if any part of it would be, or is no ruling", () => {
    expect(attempt(begun(), joinRulings(["x", "nobody"].map(killing)))).toBe("noSuchFighter");
    for (const json of ["{", '{"type":"dance"}'])
      expect(attempt(begun(), { type: "several", rulings: [{ type: "own", json }] })).toBe("wrongAnswer");
  });
});
