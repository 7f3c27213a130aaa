import { join } from "node:path";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../../scripts/build/files.ts";
import { readBestiary } from "../../../src/cli/bestiary.ts";
import { sceneOf } from "../../../src/cli/forecast.ts";
import { bout } from "../../../src/rules/bout/index.ts";
import { Forecast } from "../../../src/rules/core/forecast.ts";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { cardOf, contextOf, linesOf, loadView, manifestOf, missing, promptOf } from "../../view-harness.ts";
import { cellOf, dragging, wall } from "../maps.ts";
import {
  asked,
  attack,
  condition,
  counter,
  defend,
  duel,
  evade,
  fight,
  foe,
  holds,
  left,
  levels,
  miss,
  muster,
  nothing,
  npc,
  objection,
  onMap,
  overruled,
  parry,
  pass,
  pc,
  placed,
  scoring,
  seize,
  setDice,
  TRUE,
} from "./cast.ts";

const view = await loadView(manifestOf("bout"));
const ARCHER = { weapons: ["bow"], stowed: ["sword"] };
const SHIELDED = { weapons: ["sword"], shield: true };
const shot = (target, dice, more = {}) => attack(target, dice, { stroke: "shot", ...more });
const range = (cell, terrain?, mine = ARCHER) => onMap([pc("a", mine), foe("x")], { a: [0, 0], x: cell }, terrain);
const tactic = (match) => bout.choose(match.scene, match.question, "steady", seeded(1));

describe("a shot", () => {
  test("comes from the pool, pays nothing for reach, wounds, and gives nobody initiative", () => {
    const match = duel(ARCHER).answer(shot("x", 5)).dice(scoring(2, 5), TRUE).answer(nothing).done();
    expect([left(match, "a"), levels(match, "x"), match.events("closed")]).toEqual([[10, 10], [4], []]);
    expect([holds(match, "a", "x"), asked(match)]).toEqual([false, ["turn", "x"]]);
  });

  test("is evaded or met with a shield, and winning takes no initiative", () => {
    const coming = () => duel(ARCHER, SHIELDED).answer(shot("x", 1));
    const barred = [parry(1, {}, "sword"), seize(1), defend({ kind: "manoeuvre", manoeuvre: "counterCut" }, 1)];
    expect(barred.map((answer) => objection(coming(), answer))).toEqual(Array(3).fill("notAgainstShot"));
    for (const answer of [evade(1), parry(1, {}, "shield")]) {
      const match = coming().dice(1, 10).answer(answer).done();
      expect([match.last("blow").outcome, holds(match, "x", "a")]).toEqual(["stopped", false]);
    }
  });

  test("is never parried or seized by standing orders, and asks nothing of someone who can't meet it", () => {
    for (const answer of ["parry", "seize"]) {
      const match = fight([pc("a", ARCHER), npc("x", { orders: { answer } })]);
      match.draw = ({ count }) => Array(count).fill(1);
      expect(match.answer(shot("x", 15, { reserve: 10 })).last("defence").guard.kind).toBe("evade");
    }
    const held = duel(ARCHER).rule(condition("x", "grappled")).dice(1).answer(shot("x", 1)).done();
    expect(held.last("blow").defence).toBeNull();
  });

  test("needs a missile weapon, and is no manoeuvre and no seizer's blow", () => {
    expect(objection(duel(), shot("x", 1))).toBe("wrongWeapon");
    expect(objection(duel(ARCHER), shot("x", 1, { manoeuvre: "shove" }))).toBe("plainShot");
    const seizing = duel({}, ARCHER)
      .answer(attack("x", 15, { reserve: 0 }))
      .answer(seize(11));
    expect(objection(seizing, counter(1, { stroke: "shot" }))).toBe("wrongWeapon");
  });

  test("all together, can't be made once the archer has come to blows", () => {
    const match = miss(duel({}, ARCHER), "x");
    expect([objection(match, shot("a", 1)), tactic(match).move]).toEqual([
      "pressed",
      { action: "draw", weapon: "sword" },
    ]);
    match.answer(pass).answer(pass);
    expect(objection(match, shot("a", 1))).toBeNull();
  });

  test("on a map, needs sight, range, no foe in reach, and a turn spent standing still", () => {
    const why = (match) => objection(match, shot("x", 1));
    expect([range([60, 0]), range([61, 0]), range([1, 1])].map(why)).toEqual([null, "beyondRange", "pressed"]);
    expect(why(range([9, 0], { walls: [wall(4, -9, 4, 9)] }))).toBe("outOfSight");
    expect(why(range([1, 0]).common(dragging("a", [-1, 0])))).toBe("movedToShoot");
    const match = range([3, 0]).answer(shot("x", 1));
    expect([cellOf(match, "a"), asked(match)]).toEqual([
      [0, 0],
      ["defend", "x"],
    ]);
  });

  test("comes from a balcony that no sword can reach, on a map and in places", () => {
    const fighters = [pc("a"), foe("x", ARCHER)];
    const balconies = {
      otherHeight: onMap(fighters, { a: [0, 0], x: [1, 0, 15] }),
      shotsOnly: placed(fighters, { Floor: ["a"], Balcony: ["x"] }, ["Floor", "Balcony"]),
    };
    for (const [reason, match] of Object.entries(balconies)) {
      expect([objection(match, attack("x", 1)), tactic(match)]).toEqual([reason, pass]);
      match.answer(pass);
      expect(match.answer(tactic(match)).question.attack.stroke).toBe("shot");
    }
    expect(objection(placed(fighters, { Floor: ["a", "x"], Yard: [] }).answer(pass), shot("a", 1))).toBe("pressed");
  });

  test("is made harder by cover, in the odds and on the card, and a blow is not", () => {
    const covered = (mine) => duel(mine).common({ type: "cover", fighter: "x", cover: 2 });
    const [open, hard] = [duel(ARCHER), covered(ARCHER)].map((match) => promptOf(view, match, "a"));
    expect([hard.notes, hard.choices[0].hint]).toEqual([
      expect.arrayContaining(["x has cover: TN +2."]),
      "bow, 8 dice at TN 8",
    ]);
    expect(hard.odds.at(-1).parts[0].chance).toBeGreaterThan(open.odds.at(-1).parts[0].chance);
    const match = covered(ARCHER).answer(shot("x", 1)).dice(7).answer(nothing).done();
    const card = cardOf(view, contextOf(match.scene), match.log);
    expect([card.sums, card.lines.at(-1).text]).toEqual([
      expect.arrayContaining(["x has cover: TN +2."]),
      "The shot misses x.",
    ]);
    expect(covered({}).answer(attack("x", 1)).question.attack.tn).toBe(6);
  });

  test("outside a fight, can't be parried either", () => {
    const match = muster([pc("a", ARCHER), foe("x")]).dice(scoring(2, 8));
    const { blow } = match.rule(view.roll(contextOf(match.scene), "a", "weapon", "bow", 0)).last("strike");
    const defence = { guard: { kind: "parry", with: "katana" }, dice: 1, modifier: 0 };
    expect(overruled(match, { type: "receive", fighter: "x", blow, defence })).toBe("notAgainstShot");
  });
});

test("the prompts fill in a shot, offer only what can meet it, and say nothing of initiative", () => {
  missing.clear();
  const match = duel(ARCHER, SHIELDED);
  const shooting = promptOf(view, match, "a");
  expect(shooting.choices[0].answer).toEqual(shot("x", 8));
  expect(view.declare(contextOf(match.scene), match.question, "weapon", "bow", 0).action).toBe("shoot");
  const meeting = promptOf(view, match.answer(shot("x", 1)), "x");
  expect(meeting.choices.map(({ label }) => label)).toEqual([
    "Block (shield)",
    "Evade",
    "Pay 1 and evade",
    "Don't defend",
  ]);
  expect(JSON.stringify([shooting, meeting])).not.toMatch(/initiative/i);
  match.dice(1, 10).answer(parry(1, {}, "shield"));
  expect(linesOf(view, match)).toContain("a shoots at x's chest with 1 die at TN 6.");
  expect(view.caption(contextOf(match.scene), match.last("blow")).text).toBe("Blocked");
  expect([...missing]).toEqual([]);
});

test("the sheet gives a bow's range, and a weapon that was stored with no shot has none", () => {
  const { scene } = duel(ARCHER);
  const [bow] = scene.fighters.a.items.weapon;
  expect(view.itemLine(contextOf(scene), "a", "weapon", { ...bow, range: 200 }).summary).toBe("Pool 15 · range 200 ft");
  const { shot: _shot, ...stored } = bow.stats;
  expect(v.parse(bout.schemas.items.weapon, stored).shot.tn).toBeNull();
});

describe("an NPC", () => {
  test("with a bow gives ground when out of dice, but only from a foe who is near", () => {
    const spent = (squares) => tactic(range([squares, 0]).rule(setDice("a", 0, 0))).move;
    expect([spent(12), spent(40)]).toEqual([{ action: "move", to: { kind: "away" } }, pass.move]);
  });

  test("takes out a bow for a foe whom it can't get at, and not for one whom it can", () => {
    const choice = (cell) => tactic(range(cell, {}, { weapons: ["katana"], stowed: ["bow"] })).move.action;
    expect([choice([3, 0, 15]), choice([3, 0])]).toEqual(["draw", "attack"]);
  });
});

test("a Longbowman beats a Raider at least 10 points more often from 150 ft than from 5", async () => {
  const bestiary = await readBestiary(join(ROOT, "dist/system"));
  const sides = ["Longbowman", "Raider"].map((name) => [bestiary.find((actor) => actor.name === name)]);
  const [near, far] = [5, 150].map((feet) => {
    const forecast = new Forecast(bout, sceneOf(bout, sides, feet), 1);
    while (forecast.fights < 300) forecast.playOne();
    return forecast.outlook;
  });
  expect(far.sides[0].chance).toBeGreaterThan(near.sides[0].chance + 0.1);
  expect(far.undecided).toBe(0);
}, 60_000);
