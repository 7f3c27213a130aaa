import { join } from "node:path";
import * as v from "valibot";
import { expect, test } from "vitest";
import { ROOT } from "../../../scripts/build/files.ts";
import { readBestiary } from "../../../src/cli/bestiary.ts";
import { sceneOf } from "../../../src/cli/forecast.ts";
import { clash } from "../../../src/rules/clash/index.ts";
import { Forecast } from "../../../src/rules/core/forecast.ts";
import { inReach } from "../../../src/rules/core/ground/distance.ts";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { TEMPERAMENTS } from "../../../src/rules/core/tactics.ts";
import { cellOf, dragging, inPlaces, SHAPES } from "../maps.ts";
import { candidates } from "./candidates.ts";
import { footing, guard, melee, npc, pc } from "./cast.ts";
import { by, DOORWAY, enter, move, moveTo, onMap, placed, toward } from "./spread.ts";

const choice = (match, id, temperament = "steady", random = () => 0) =>
  clash.choose(
    match.scene,
    match.prompts.find(({ fighter }) => fighter === id),
    temperament,
    random,
  );
const facing = (traits, at) => onMap([pc("a"), npc("x", traits)], { a: [0, 0], x: at });
const BOWMAN = { weapons: ["bow"], stowed: ["sword"] };

test("an NPC runs at a distant foe, and attacks one whom it could meet", () => {
  expect(choice(facing({}, [14, 0]), "x")).toEqual(toward("a"));
  expect(choice(facing({}, [13, 0]), "x")).toEqual(melee("a"));
});

test("an NPC prefers a foe whom it can reach to a wounded one whom it can't", () => {
  const match = onMap([pc("a", { wounds: 2 }), pc("b", { ac: 3 }), npc("x")], { a: [9, 0], b: [-7, 0], x: [0, 0] });
  expect(choice(match, "x")).toEqual(melee("b"));
});

test("three NPCs in a file spread round one foe", () => {
  const match = onMap([pc("a"), npc("x"), npc("y"), npc("z")], { a: [0, 0], x: [3, 0], y: [4, 0], z: [5, 0] });
  match.dice(1, 6, 5, 4, 1, 6, 1, 6, 1, 6);
  match.reveal({ a: guard, x: choice(match, "x"), y: choice(match, "y"), z: choice(match, "z") }).done();
  expect(match.scene.fight.state.footings.a.engaged).toEqual(["x", "y", "z"]);
});

test("an archer shoots from afar, sometimes backs away from a near foe, and draws steel when caught", () => {
  const near = facing(BOWMAN, [5, 0]);
  expect(choice(facing(BOWMAN, [20, 0]), "x").card.action).toBe("shoot");
  expect(choice(near, "x")).toEqual(move({ kind: "away" }));
  expect(choice(near, "x", "steady", () => 1).card.action).toBe("shoot");
  expect(choice(near, "x", "reckless").card.action).toBe("shoot");
  const caught = facing(BOWMAN, [1, 0]).rule(footing("x", { engaged: ["a"] }));
  expect(choice(caught, "x").card).toMatchObject({ action: "item", item: "sword" });
});

test("an archer who is out of range walks only until it is in range", () => {
  const match = facing(BOWMAN, [64, 0]);
  expect(cellOf(match.reveal({ a: guard, x: choice(match, "x") }), "x")).toEqual([60, 0]);
});

test("an NPC who can walk to nobody draws a bow, throws, or waits", () => {
  const cards = [{ stowed: ["bow"] }, { weapons: ["dagger"] }, {}].map(
    (traits) => choice(facing(traits, [2, 0, 15]), "x").card,
  );
  expect(cards).toMatchObject([
    { action: "item", item: "bow" },
    { action: "shoot", weapon: "dagger" },
    { action: "guard" },
  ]);
});

test("a Longbowman beats a Raider at least 10 points more often from 150 ft than from 5", async () => {
  const bestiary = await readBestiary(join(ROOT, "dist/system"));
  const sides = ["Longbowman", "Raider"].map((name) => bestiary.filter((actor) => actor.name === name));
  const [near, far] = [5, 150].map((feet) => {
    const forecast = new Forecast(clash, sceneOf(clash, sides, feet), 1);
    while (forecast.fights < 800) forecast.playOne();
    expect(forecast.outlook.undecided).toBe(0);
    return forecast.outlook.sides[0].chance;
  });
  expect(far - near).toBeGreaterThanOrEqual(0.1);
}, 30_000);

test.each([...SHAPES, "places"])(
  "random play on %s never wedges, and nobody is engaged beyond reach",
  (shape) => {
    const random = seeded(7);
    const pick = (list) => list[random(list.length)];
    const cell = () => [random(11), random(11)];
    const ids = ["a", "b", "x", "y", "z"];
    const places = () => {
      const at = Object.fromEntries(ids.map((id) => [id, pick(["Hall", "Yard", "Loft"])]));
      return { ...inPlaces({ Hall: [], Yard: [], Loft: [] }, ["Hall", "Loft"]), at };
    };
    let contests = 0;
    for (let fights = 0; fights < 8; fights++) {
      const traits = () => ({ weapons: pick([["sword"], ["bow"], ["dagger", "sword"], []]), stowed: ["maul"], ac: 2 });
      const fighters = ids.map((id, index) => (index < 2 ? pc : npc)(id, traits()));
      const at = Object.fromEntries(ids.map((id, row) => [id, [random(11), 2 * row, random(8) ? 0 : 15]]));
      const match =
        shape === "places"
          ? placed(fighters, { Hall: [], Yard: [] }).common(places())
          : onMap(fighters, at, { ...DOORWAY, shape });
      match.draw = ({ count, sides }) => Array.from({ length: count }, () => random(sides) + 1);
      const answerTo = (prompt) => {
        const chosen = v.parse(clash.schemas.answer, clash.choose(match.scene, prompt, pick(TEMPERAMENTS), random));
        expect(clash.checkAnswer(match.scene, prompt, chosen)).toBeNull();
        const moves = [
          moveTo(...cell()),
          toward(pick(ids)),
          move({ kind: "away" }),
          enter(pick(["Hall", "Yard", "Loft"])),
          by(melee(pick(ids)), ...cell()),
        ];
        const tried = pick(random(3) ? candidates(match.scene, prompt.fighter, pick) : moves);
        return clash.checkAnswer(match.scene, prompt, tried) ? chosen : tried;
      };
      for (let turns = 0; turns < 20 && match.scene.fight.stage === "running"; turns++) {
        const { call, question } = match;
        if (!random(6)) match.common(shape === "places" ? places() : dragging(pick(ids), cell()));
        else if (call)
          match.common(
            call.kind === "death" ? { type: "death", fighter: call.fighter, confirmed: true } : { type: "end" },
          );
        else if (question) match.answer(answerTo(question));
        else match.reveal(Object.fromEntries(match.prompts.map((prompt) => [prompt.fighter, answerTo(prompt)])));
        const { footings } = match.scene.fight.state;
        expect(ids.filter((id) => footings[id].engaged.some((foe) => !inReach(match.scene, id, foe)))).toEqual([]);
      }
      contests += match.events("contest").length;
    }
    expect(contests).toBeGreaterThan(20);
  },
  30_000,
);
