import { join } from "node:path";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../../scripts/build/files.ts";
import { readBestiary } from "../../../src/cli/bestiary.ts";
import { strideOf } from "../../../src/rules/bout/movement.ts";
import { runWith } from "../../../src/rules/core/dice.ts";
import { openGmQuestion } from "../../../src/rules/core/ending.ts";
import { openPrompts, promptId, setScene, step } from "../../../src/rules/core/engine.ts";
import { fighterFrom } from "../../../src/rules/core/from-actor.ts";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { diceFrom } from "../../../src/rules/core/simulate.ts";
import { RULESETS } from "../../../src/rules/index.ts";
import { drawLegal } from "../../soak/draw.ts";
import { mapOf, pointOf, SHAPES } from "../maps.ts";

/** Random fights on every kind of grid, held against geometry that this file works out for itself, in pixels. */

const bestiary = await readBestiary(join(ROOT, "dist/system"));
const CAST = ["Bandit", "Raider", "Knight", "Longbowman", "Wolf", "Ogre"];
const FIGHTS = Number(process.env.GROUND_FIGHTS ?? 10);

/** For each ruleset: who strikes whom hand to hand in an event, and the most feet that a fighter covers in a round. */
const RULES = {
  clash: {
    blow: ({ type, first, second, party, target }) =>
      (type === "contest" && first.stance === "attack" && [first.fighter, second.fighter]) ||
      (type === "check" && party.stance === "attack" && target && [party.fighter, target]),
    most: (scene, id) => 2 * scene.fighters[id].speed,
  },
  maim: {
    blow: ({ type, manner, fighter, target }) =>
      (type === "riposte" || (type === "attack" && ["melee", "bludgeon"].includes(manner))) && [fighter, target],
    most: (scene, id) => 2 * scene.fighters[id].speed,
  },
  margin: {
    blow: ({ type, throw: thrown, target, weapon }, scene) =>
      type === "attack" &&
      scene.fighters[thrown.fighter].items.weapon.find(({ id }) => id === weapon)?.stats.kind !== "missile" && [
        thrown.fighter,
        target,
      ],
    most: (scene, id) => 2 * scene.fighters[id].speed,
  },
  bout: {
    blow: ({ type, shot, attack, target }) => type === "blow" && !shot && [attack.fighter, target],
    most: (scene, id) => 2 * strideOf(scene, id),
  },
};

const pairs = (as, bs) => as.flatMap((a) => bs.map((b) => [a, b]));
const spacesAt = ({ spaces }, [x, y]) => spaces.map((space) => ({ x: x + space.x, y: y + space.y }));
const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const crosses = ({ a, b }, from, to) =>
  turn(a, b, from) * turn(a, b, to) < 0 && turn(from, to, a) * turn(from, to, b) < 0;

/** In spaces. A step to any neighbour is 1, and no walk on hexes is shorter than the straight line. */
function span(shape, a, b) {
  const [dx, dy] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return (shape === "square" ? Math.max(dx, dy) : Math.hypot(dx, dy)) / 100;
}

/** How many spaces lie between two tokens: 0 if they touch, and less if they overlap. */
function gap({ grid: { shape }, tokens }, spots, a, b) {
  const spans = pairs(spacesAt(tokens[a], spots[a]), spacesAt(tokens[b], spots[b])).map((pair) => span(shape, ...pair));
  return Math.min(...spans) - (shape === "none" ? (tokens[a].size + tokens[b].size) / 2 : 1);
}

function setUp(rules, shape, random) {
  const cells = pairs([0, 3, 6, 9, 12], [0, 3, 6]);
  const at = {};
  const fighters = ["a", "b", "c", "x", "y", "z"].map((id) => {
    const name = CAST[random(CAST.length)];
    at[id] = [...cells.splice(random(cells.length), 1)[0], random(10) === 0 ? 15 : 0, name === "Ogre" ? 2 : 1];
    const place = { id, disposition: id < "x" ? "friendly" : "hostile", sidelined: false };
    return fighterFrom(
      rules,
      bestiary.find((actor) => actor.name === name),
      place,
    );
  });
  const line = (from, to) => {
    const [a, b] = [from, to].map((row) => pointOf(8.5 - 0.01, row, shape));
    return { a, b, stopsMovement: true, stopsSight: "always", openSide: 0 };
  };
  const map = mapOf(at, { shape, walls: [line(-3, 2.5), line(4.5, 9)] });
  return setScene(rules, fighters, v.parse(rules.schemas.options, {}), undefined, map);
}

/** Plays one fight, and gives its events and moves in the order in which they happened. */
function play(rules, scene, random) {
  const room = { random, pick: (list) => list[random(Math.max(1, list.length))] };
  const answerTo = (prompt) => {
    // A move by way of a point is not one straight line, and has tests of its own.
    const legal = (answer) =>
      !/via|flee|surrender/.test(JSON.stringify(answer)) && !rules.checkAnswer(scene, prompt, answer);
    const drawn = random(3) === 0 && drawLegal(10, legal, rules.schemas.answer, room, scene, prompt.fighter);
    return drawn || rules.choose(scene, prompt, "steady", random);
  };
  const nextInput = () => {
    const prompts = openPrompts(rules, scene);
    const question = prompts.find(({ sealed }) => !sealed);
    if (question) return { type: "answer", prompt: promptId(scene, question), answer: answerTo(question) };
    if (prompts.length === 0) return { type: "proceed" };
    return {
      type: "reveal",
      answers: Object.fromEntries(prompts.map((each) => [promptId(scene, each), answerTo(each)])),
    };
  };
  const story = [];
  scene.log.push = ({ event }) =>
    story.push({ event, spots: { ...scene.fight.ground.spots }, round: scene.fight.round, living: living(scene) });
  expect(runWith(step(rules, scene, { type: "begin" }), diceFrom(random))).toBeNull();
  while (scene.fight.round < 9 && !openGmQuestion(rules, scene))
    expect(runWith(step(rules, scene, nextInput()), diceFrom(random))).toBeNull();
  return story;
}

function living({ fighters, fight }) {
  return Object.keys(fighters).filter((id) => fighters[id].life !== "dead" && fight.roster[id].presence !== "fled");
}

describe.each(RULESETS.map(({ rules }) => [rules.id, rules]))("%s", (id, rules) => {
  test.each(SHAPES)(
    "on %s, nobody strikes beyond reach, goes too far or through a wall, or ends on another",
    (shape) => {
      const seen = { blows: 0, moves: 0 };
      for (let seed = 1; seed <= FIGHTS; seed++) {
        const random = seeded(seed);
        const scene = setUp(rules, shape, random);
        const { map } = scene;
        const most = Object.fromEntries(Object.keys(scene.fighters).map((each) => [each, RULES[id].most(scene, each)]));
        const walked = {};
        let before = { ...scene.fight.ground.spots };
        for (const { event, spots, round, living: others } of play(rules, scene, random)) {
          const where = `seed ${seed}, round ${round}: ${JSON.stringify(event)}`;
          for (const mover of Object.keys(spots).filter((each) => String(spots[each]) !== String(before[each]))) {
            seen.moves++;
            const [from, to] = [before, spots].map((all) => spacesAt(map.tokens[mover], all[mover]));
            const key = `${round} ${mover}`;
            walked[key] = (walked[key] ?? 0) + 5 * span(shape, from[0], to[0]);
            expect(walked[key], where).toBeLessThan(most[mover] + 0.5);
            expect(spots[mover][2], where).toBe(before[mover][2]);
            expect(
              map.walls.filter((wall) => from.some((space, index) => crosses(wall, space, to[index]))),
              where,
            ).toEqual([]);
            const level = others.filter((other) => other !== mover && spots[other][2] === spots[mover][2]);
            expect(
              level.filter((other) => gap(map, spots, mover, other) < -0.05),
              where,
            ).toEqual([]);
          }
          before = spots;
          const [a, b] = RULES[id].blow(event, scene) || [];
          if (!a) continue;
          seen.blows++;
          expect(gap(map, spots, a, b), where).toBeLessThan(0.5);
          expect(spots[a][2], where).toBe(spots[b][2]);
          const lines = pairs(spacesAt(map.tokens[a], spots[a]), spacesAt(map.tokens[b], spots[b]));
          expect(
            lines.some((line) => !map.walls.some((wall) => crosses(wall, ...line))),
            where,
          ).toBe(true);
        }
      }
      expect(Math.min(seen.blows, seen.moves)).toBeGreaterThan(FIGHTS * 3);
    },
  );
});
