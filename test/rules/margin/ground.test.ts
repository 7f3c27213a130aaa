import { describe, expect, test } from "vitest";
import { inReach } from "../../../src/rules/core/ground/distance.ts";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { TEMPERAMENTS } from "../../../src/rules/core/tactics.ts";
import { speed } from "../../../src/rules/margin/fighter.ts";
import { margin } from "../../../src/rules/margin/index.ts";
import { declarationOdds } from "../../../src/rules/margin/odds.ts";
import { cellOf, dragging, inPlaces, pointOf, SHAPES, wall } from "../maps.ts";
import {
  attack,
  cast,
  declare,
  dodge,
  fight,
  footing,
  grab,
  idle,
  injury,
  move,
  npc,
  objection,
  parry,
  pc,
  refusalOf,
  round,
  stances,
  stow,
  treat,
} from "./cast.ts";
import { archer, charge, DOORWAY, go, onMap, spot, toward } from "./field.ts";
import { legalActions } from "./legal-actions.ts";

const duel = (column, more?) => onMap([pc("a"), npc("x")], { a: [0, 0], x: [column, 0] }, more);
const lapses = (match) => match.events("lapsed").map(({ fighter, reason }) => [fighter, reason]);
const blows = (match) => match.events("attack").map((event) => [event.throw.fighter, event.target]);
const MISS = [1, 6];

describe("a Move", () => {
  test("covers the Move figure, plus whatever the creature is quicker than most, and half on a ruined leg", () => {
    const lame = { injuries: [injury("leftLeg", "crippled")] };
    expect(speed(pc("a"))).toBe(30);
    expect(speed({ ...pc("a"), speed: 45 })).toBe(45);
    expect(speed({ ...pc("a", { armor: "plate" }), speed: 40 })).toBe(30);
    expect(speed({ ...pc("a", lame), speed: 40 })).toBe(20);
    expect(speed({ ...pc("a", { armor: "plate" }), speed: 0 })).toBe(0);
    const match = onMap([pc("a", { armor: "plate" }), { ...npc("x"), speed: 45 }], { a: [0, 0], x: [30, 0] });
    round(match, { a: declare(toward("x"), dodge), x: declare(toward("a"), dodge) });
    expect([cellOf(match, "a"), cellOf(match, "x")]).toEqual([
      [4, 0],
      [21, 0],
    ]);
  });

  test("twice goes twice as far on one card, and can turn a corner", () => {
    const match = round(duel(30), { a: declare(toward("x"), toward("x")), x: idle });
    expect(match.events("walked")).toMatchObject([{ fighter: "a", distance: 60 }]);
    round(match, { a: declare(spot(12, 2), spot(0, 2)), x: idle });
    expect(cellOf(match, "a")).toEqual([6, 2]);
  });

  test("that closes with no target makes for the nearest foe", () => {
    const match = onMap([pc("a"), npc("x"), npc("y")], { a: [0, 0], x: [9, 0], y: [-4, 0] });
    round(match, { a: declare(move("close"), dodge), x: idle, y: idle });
    expect(cellOf(match, "a")).toEqual([-3, 0]);
  });

  test("is refused through a wall or to a place that does not exist", () => {
    const match = duel(9, { walls: [wall(2, -9, 2, 9)] });
    expect(objection(match, "a", declare(spot(4, 0)))).toBe("wallBetween");
    expect(objection(match, "a", declare(go({ kind: "place", place: "Roof" })))).toBe("nowhereToGo");
    expect(objection(match, "a", declare(toward("nobody")))).toBe("targetGone");
  });
});

describe("a charge", () => {
  test("closes and strikes on one card", () => {
    const match = round(duel(7), { a: charge("x"), x: idle }, MISS);
    expect(cellOf(match, "a")).toEqual([6, 0]);
    const [walked, struck] = ["walked", "attack"].map((type) => match.log.find(({ event }) => event.type === type));
    expect([struck.card, struck.event.style]).toEqual([walked.card, "charge"]);
  });

  test("that is too long falls short, unless the foe comes to meet it", () => {
    const match = round(duel(8), { a: charge("x"), x: idle });
    expect([cellOf(match, "a"), lapses(match)]).toEqual([[6, 0], [["a", "fellShort"]]]);
    expect(blows(round(duel(12), { a: charge("x"), x: charge("a") }, MISS))).toEqual([["x", "a"]]);
  });

  test("follows a foe who has run as far as it can", () => {
    const match = round(duel(3), { x: declare(go({ kind: "away" })), a: charge("x") });
    expect([cellOf(match, "a")[0], blows(match)]).toEqual([6, []]);
  });

  test("turns on another foe within its run when its target has left", () => {
    const match = onMap([pc("a"), npc("x"), npc("y"), npc("z")], { a: [0, 0], x: [5, 0], y: [-5, 0], z: [0, 20] });
    round(match, { x: declare(move("flee")), a: charge("x"), y: idle, z: idle }, MISS);
    expect([cellOf(match, "a"), blows(match)]).toEqual([[-4, 0], [["a", "y"]]]);
  });

  test("is refused through a wall, and goes round it by way of a point", () => {
    const match = duel(3, { walls: [wall(2, -9, 2, 2)] });
    expect(objection(match, "a", charge("x"))).toBe("wallBetween");
    round(match, { a: declare(move("close"), { ...attack("x"), via: pointOf(2, 3) }), x: idle }, MISS);
    expect([cellOf(match, "a"), blows(match)]).toEqual([[2, 1], [["a", "x"]]]);
  });

  test("is met by an Attack with no Move, which is lost if nobody has come", () => {
    const waiting = declare(attack("a"), dodge);
    const met = round(duel(5), { a: charge("x"), x: waiting }, MISS, MISS);
    expect(stances(met)).toEqual(["dodge", "undefended"]);
    const early = round(duel(5), { x: waiting, a: charge("x") }, MISS);
    expect([lapses(early), cellOf(early, "x")]).toEqual([[["x", "outOfReach"]], [5, 0]]);
  });

  test("gets only one attacker into a doorway", () => {
    const match = onMap([pc("a"), npc("x"), npc("y")], { a: [2, 0], x: [6, 0], y: [7, 0] }, { walls: DOORWAY });
    round(match, { x: charge("a"), y: charge("a"), a: idle }, MISS);
    expect([blows(match), lapses(match)]).toEqual([[["x", "a"]], [["y", "fellShort"]]]);
  });
});

describe("shots, spells and first aid", () => {
  test("an archer on a balcony shoots and can't be cut, on the map and in places", () => {
    const fighters = [pc("a"), archer("x")];
    const high = onMap(fighters, { a: [0, 0], x: [1, 0, 15] });
    const apart = fight(fighters).common(inPlaces({ Floor: ["a"], Balcony: ["x"] }, ["Floor", "Balcony"]));
    for (const [match, why] of [
      [high, "otherHeight"],
      [apart, "shotsOnly"],
    ]) {
      for (const answer of [charge("x"), declare(attack("x")), declare(toward("x"))])
        expect(objection(match, "a", answer)).toBe(why);
      expect(blows(round(match, { x: declare(attack("a", "bow")), a: idle }, MISS))).toEqual([["x", "a"]]);
    }
  });

  test("a shot or a spell needs sight, from where the first Move ends", () => {
    const match = onMap([pc("a"), archer("x")], { a: [0, 0], x: [6, 0] }, { walls: [wall(3, -9, 3, 2)] });
    for (const action of [attack("a", "bow"), cast("bolt", "a")]) {
      expect(objection(match, "x", declare(action))).toBe("outOfSight");
      expect(objection(match, "x", declare(spot(4, 5), action))).toBeNull();
    }
  });

  test("a shot needs range, and is lost if its target has left it", () => {
    const match = onMap([pc("a"), archer("x", 40)], { a: [0, 0], x: [8, 0] });
    round(match, { a: declare(spot(-1, 0)), x: declare(attack("a", "bow")) });
    expect(lapses(match)).toEqual([["x", "beyondRange"]]);
    expect(objection(match, "x", declare(attack("a", "bow")))).toBe("beyondRange");
  });

  test("cover comes off shots alone, in the roll and the odds, even when all are together", () => {
    const match = fight([pc("a"), archer("x")]);
    const shot = declare(attack("a", "bow"), attack("a", null));
    const misses = () => declarationOdds(match.scene, "x", shot.declaration).map((odds) => odds.undefended.miss);
    const open = misses();
    match.common({ type: "cover", fighter: "a", cover: 2 });
    expect([misses()[0] > open[0], misses()[1]]).toEqual([true, open[1]]);
    round(match, { x: shot, a: idle }, [6, 6], [6, 6]);
    expect(match.events("attack").map((event) => event.throw.total)).toEqual([2, 4]);
    expect(match.events("attack")[0].throw.adjustments).toContainEqual({ reason: "cover", value: -2 });
  });

  test("first aid needs reach", () => {
    const fighters = [pc("a"), pc("b", { bleeds: 1 }), npc("x")];
    const aid = (column) => onMap(fighters, { a: [0, 0], b: [column, 0], x: [9, 9] });
    const reasons = [1, 2].map((column) => objection(aid(column), "a", declare(treat("b"), treat("b"))));
    expect(reasons).toEqual([null, "outOfReach"]);
  });
});

describe("a drag while declaring", () => {
  test("is a Move, and comes off that Move's feet", () => {
    const match = duel(8).common(dragging("a", [4, 0]));
    expect(margin.footwork.allowance(match.scene, "a")).toEqual({ withAttack: 10, most: 40 });
    expect(objection(match, "a", declare(attack("x"), dodge))).toBe("draggedOneMove");
    round(match, { a: charge("x"), x: idle });
    expect([cellOf(match, "a"), blows(match), match.events("overstepped")]).toEqual([[6, 0], [], []]);
    expect(margin.footwork.allowance(match.scene, "a")).toEqual({ withAttack: 30, most: 60 });
  });

  test("takes both actions when it is longer than one Move", () => {
    const match = duel(20).common(dragging("a", [7, 0]));
    expect(objection(match, "a", charge("x"))).toBe("draggedTwoMoves");
    expect(objection(match, "a", declare({ action: "surrender" }))).toBeNull();
    round(match, { a: declare(move("about"), toward("x")), x: idle });
    expect(cellOf(match, "a")).toEqual([12, 0]);
  });

  test("is out of turn once declarations are revealed, and loses a blow that it puts out of reach", () => {
    const match = duel(1).dice(6, 6, 1, 1);
    match.attempt(match.revealing({ a: declare(attack("x")), x: idle }));
    match.common(dragging("x", [9, 0]));
    expect([match.last("overstepped").why, lapses(match)]).toEqual(["outOfTurn", [["a", "outOfReach"]]]);
  });
});

describe("the ways", () => {
  test("in places, a charge crosses to the foe's place, and a Move to any other", () => {
    const match = fight([pc("a"), npc("x")]).common(inPlaces({ Yard: ["a"], Hall: ["x"], Roof: [] }));
    round(match, { a: charge("x"), x: declare(go({ kind: "place", place: "Roof" })) }, MISS);
    expect([match.scene.fight.ground.at, blows(match)]).toEqual([{ a: "Hall", x: "Roof" }, [["a", "x"]]]);
    expect(lapses(round(match, { a: declare(attack("x")), x: idle }))).toEqual([["a", "outOfReach"]]);
  });

  test("positions replace the GM's marks of who is apart", () => {
    const match = fight([pc("a"), npc("x")]).rule(footing("a", { apart: ["x"] }));
    match.common(inPlaces({ Yard: ["a", "x"], Hall: [] }));
    expect(match.scene.fight.state.footings.x.apart).toEqual([]);
    expect(refusalOf(match, footing("a", { apart: ["x"] }))).toBe("positionsDecide");
    expect(blows(round(match, { a: declare(attack("x")), x: idle }, MISS))).toEqual([["a", "x"]]);
  });

  test("someone with no token is in reach of everyone", () => {
    const match = onMap([pc("a"), npc("x")], { a: [0, 0] });
    round(match, { a: declare(attack("x")), x: charge("a") }, MISS, MISS);
    expect([blows(match).length, match.events("walked")]).toEqual([2, []]);
  });
});

describe("tactics", () => {
  const plan = (match, id, temperament = "steady", seed = 1) => {
    const prompt = match.prompts.find(({ fighter }) => fighter === id);
    const answer = margin.choose(match.scene, prompt, temperament, seeded(seed));
    expect(objection(match, id, answer)).toBeNull();
    return answer.declaration.actions;
  };
  const plans = (...who) => Array.from({ length: 30 }, (_, seed) => plan(who[0], who[1], who[2], seed));
  const firsts = (...who) =>
    [...new Set(plans(...who).map(([first]) => first.action))].toSorted((a, b) => a.localeCompare(b));

  test("an NPC runs from afar, comes on guarded, and then charges or waits for the charge", () => {
    expect(plan(duel(30), "x")).toEqual([toward("a"), toward("a")]);
    expect(plan(duel(12), "x")).toEqual([toward("a"), dodge]);
    expect(plan(duel(12), "x", "reckless")).toEqual([move("close"), attack("a")]);
    expect(firsts(duel(6), "x", "reckless")).toEqual(["move"]);
    expect(firsts(duel(6), "x", "cautious")).toEqual(["attack", "move"]);
  });

  test("nobody waits for an archer to charge", () => {
    expect(
      firsts(onMap([{ ...archer("a"), disposition: "friendly" }, npc("x")], { a: [0, 0], x: [6, 0] }), "x", "cautious"),
    ).toEqual(["move"]);
  });

  test("an NPC passes over a foe who is hemmed in for one that it can get at", () => {
    const at = { a: [2, 0], x: [3, 0], y: [5, 0], b: [15, 0] };
    const match = onMap([pc("a"), pc("b"), npc("x"), npc("y")], at, { walls: DOORWAY });
    expect(plan(match, "y")[0]).toEqual(toward("b"));
  });

  test("an archer shoots from afar, gives ground, and draws steel when caught", () => {
    const at = (column, bowman = archer("x")) => onMap([pc("a"), bowman], { a: [0, 0], x: [column, 0] });
    const shot = attack("a", "bow");
    expect(plan(at(30), "x")).toEqual([shot, shot]);
    expect(plan(at(15), "x")).toEqual([go({ kind: "away" }), shot]);
    expect(plan(at(1), "x")).toEqual([grab("sword"), attack("a")]);
    expect(plan(at(12, archer("x", 40)), "x")).toEqual([toward("a"), shot]);
    const twoHanded = structuredClone(archer("x"));
    twoHanded.items.weapon[0].stats.twoHanded = true;
    expect(plan(at(1, twoHanded), "x")).toEqual([stow("bow"), grab("sword")]);
  });

  test("an NPC who can walk to nobody takes up a bow, or else defends", () => {
    const below = (traits) => onMap([pc("a"), npc("x", traits)], { a: [0, 0, 15], x: [1, 0] });
    expect(plan(below({ stowed: ["bow"] }), "x")).toEqual([grab("bow"), attack("a", "bow")]);
    expect(plan(below({}), "x")).toEqual([dodge, dodge]);
  });

  test("an NPC that has been dragged up to a foe pays with a Move, and strikes", () => {
    const match = onMap([pc("a"), npc("x", { skills: { swords: 12 } })], { a: [0, 0], x: [1, 0] });
    expect(plan(match, "x")).toEqual([attack("a"), parry()]);
    expect(plan(match.common(dragging("x", [1, 1], false)), "x")).toEqual([move("close"), attack("a")]);
  });
});

test.each([...SHAPES, "places"])("%s: random play never wedges, strikes beyond reach or moves too far", (shape) => {
  const next = seeded(7);
  const pick = (list) => list[next(list.length)];
  const ids = ["a", "b", "x", "y", "z"];
  const cell = () => [next(9), next(7) - 3];
  const seen = { attack: 0, moves: 0 };
  for (let fights = 0; fights < 4; fights++) {
    const traits = () => ({ weapons: pick([["sword"], ["bow"], ["dagger", "sword"], []]), stowed: ["rapier"] });
    const fighters = ids.map((id, index) => (index < 2 ? pc : npc)(id, traits()));
    const at = Object.fromEntries(ids.map((id, index) => [id, [2 * index, next(7) - 3, pick([0, 0, 0, 0, 15])]]));
    const match = onMap(fighters, at, { walls: DOORWAY, shape: shape === "places" ? "square" : shape });
    const places = inPlaces({ Yard: ["a", "b"], Hall: ["x", "y"], Roof: ["z"] }, ["Yard", "Roof"]);
    if (shape === "places") match.common(places);
    match.draw = ({ count, sides }) => Array.from({ length: count }, () => next(sides) + 1);
    const answerTo = (prompt) => {
      const { scene } = match;
      const chosen = margin.choose(scene, prompt, pick(TEMPERAMENTS), next);
      expect(margin.checkAnswer(scene, prompt, chosen)).toBeNull();
      if (prompt.kind !== "declare" || next(2)) return chosen;
      const moves = [spot(...cell()), toward(pick(ids)), go({ kind: "away" }), go({ kind: "place", place: "Hall" })];
      const action = () => pick(next(2) ? moves : legalActions(scene, prompt.fighter));
      const wild = declare(pick([action(), move("close")]), action());
      return margin.checkAnswer(scene, prompt, wild) ? chosen : wild;
    };
    let feet = {};
    for (let steps = 0; steps < 70 && match.scene.fight.stage === "running"; steps++) {
      if (!next(12)) match.attempt({ type: "common", ruling: dragging(pick(ids), cell()) });
      if (!next(60)) match.attempt({ type: "common", ruling: { ...places, way: pick(["map", "places", "together"]) } });
      const { call, question } = match;
      let input = { type: "proceed" };
      if (call?.kind === "death")
        input = { type: "common", ruling: { type: "death", fighter: call.fighter, confirmed: true } };
      else if (call) input = { type: "common", ruling: { type: "end" } };
      else if (question) input = match.answering(answerTo(question));
      else if (match.awaiting === "reveal")
        input = match.revealing(Object.fromEntries(match.prompts.map((each) => [each.fighter, answerTo(each)])));
      expect(match.attempt(input)).toBeNull();
      for (const { event } of match.scene.log) {
        if (event.type === "revealed") feet = {};
        if (event.type === "walked" || event.type === "entered") seen.moves++;
        if (event.type === "walked") feet[event.fighter] = (feet[event.fighter] ?? 0) + event.distance;
        if (event.type !== "attack" || event.weapon === "bow") continue;
        expect(inReach(match.scene, event.throw.fighter, event.target)).toBe(true);
        seen.attack++;
      }
      expect(Math.max(...Object.values(feet))).toBeLessThan(60.2);
    }
  }
  expect(Math.min(seen.attack, seen.moves)).toBeGreaterThan(10);
});
