import { describe, expect, test } from "vitest";
import { inReach } from "../../../src/rules/core/ground/distance.ts";
import { needsHelp } from "../../../src/rules/core/ground/stuck.ts";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { TEMPERAMENTS } from "../../../src/rules/core/tactics.ts";
import { bandBetween } from "../../../src/rules/maim/battlefield.ts";
import { maim } from "../../../src/rules/maim/index.ts";
import { attackOdds } from "../../../src/rules/maim/odds.ts";
import { ECONOMIES } from "../../../src/rules/maim/sheet.ts";
import { legalTurnActions } from "../../../src/rules/maim/turn-actions.ts";
import { Match } from "../harness.ts";
import { cellOf, dragging, inPlaces, mapOf, pointOf, SHAPES, wall } from "../maps.ts";
import {
  advance,
  attack,
  deed,
  dodge,
  duel,
  effect,
  end,
  footingOf,
  goTo,
  npc,
  objection,
  onMap,
  overruled,
  pc,
  placed,
  retreat,
  statuses,
  striking,
  TORSO,
  woundsOn,
} from "./cast.ts";

/** The PC `a` in the corner, and the NPC `x` this many squares along. */
const apart = (squares, mine = {}, theirs = {}, more = {}) =>
  onMap([pc("a", mine), npc("x", theirs)], { a: [0, 0], x: [squares, 0] }, more);
const band = (match, a = "a", b = "x") => bandBetween(match.scene, a, b);
const allowance = (match, id = "a") => maim.footwork.allowance(match.scene, id);
const choice = (match, temperament = "steady") => maim.choose(match.scene, match.question, temperament, () => 0);
const THROW = { thrown: true };

/** A wall down the left of column 3, with a gap in row 0. */
const DOORWAY = [wall(3, -20, 3, 0), wall(3, 1, 3, 20)];

describe("on a map", () => {
  test("bands follow from distance, so nobody is at sword range of two floors", () => {
    expect([1, 2, 7, 8].map((squares) => band(apart(squares)))).toEqual(["standard", "far", "far", "distant"]);
    const match = onMap([pc("a"), npc("x"), npc("y")], { a: [0, 0], x: [1, 0], y: [0, 1, 15] });
    expect([band(match), band(match, "a", "y")]).toEqual(["standard", "far"]);
    expect(objection(match, attack("y"))).toBe("otherHeight");
  });

  test("an attack closes by itself for the move, on one card", () => {
    const match = apart(7).dice(TORSO, 3).answer(striking("x")).done();
    expect(cellOf(match, "a")).toEqual([6, 0]);
    expect(match.last("attack").band).toBe("standard");
    expect(woundsOn(match, "x", "torso")).toBe(3);
    expect(new Set(match.log.slice(1).map(({ card }) => card)).size).toBe(1);
    expect([match.question.fighter, footingOf(match, "a").moved]).toEqual(["x", true]);
  });

  test("a Hit Die buys another move, and can't also buy a Press", () => {
    const match = apart(13, { hitDice: 1 });
    expect(objection(match, attack("x"))).toBe("beyondMove");
    expect(objection(match, striking("x", { dash: true }, "sword", { damage: 1 }))).toBe("noHitDice");
    match
      .dice(5, TORSO, 1)
      .answer(striking("x", { dash: true }))
      .done();
    expect([cellOf(match, "a"), match.get("a").stats.exhausted]).toEqual([[12, 0], 1]);
    expect(objection(apart(14, { hitDice: 1 }), striking("x", { dash: true }))).toBe("beyondMove");
    expect(objection(apart(7, { hitDice: 1 }), striking("x", { dash: true }))).toBe("needlessDash");
  });

  test("with two actions, closing takes one of them", () => {
    const match = apart(4, {}, {}, { economy: "twoActions" });
    expect(allowance(match)).toEqual({ withAttack: 30, most: 60 });
    expect(match.dice(TORSO, 1).answer(striking("x")).question.fighter).toBe("x");
    const far = apart(9, {}, {}, { economy: "twoActions" }).answer(advance("x"));
    expect(objection(far, attack("x"))).toBe("noAction");
  });

  test("Close takes a move to enter and a move to leave", () => {
    const match = apart(3).answer(advance("x"));
    expect([band(match), objection(match, advance("x"))]).toEqual(["standard", "noMove"]);
    match.answer(end).answer(advance("a")).answer(end);
    expect([band(match), allowance(match).most]).toEqual(["close", 0]);
    expect(objection(match, goTo(0, 0))).toBe("leaveCloseFirst");
    match.answer(retreat());
    expect([band(match), cellOf(match, "a")]).toEqual(["standard", [2, 0]]);
    expect(band(apart(7, { hitDice: 1 }).dice(1).answer(advance("x", true)))).toBe("close");
  });

  test("a move goes to a spot within its length, and never through a wall or onto anyone", () => {
    const match = apart(2, {}, {}, { walls: [wall(-5, 2, 5, 2)] });
    const refusals = [goTo(-7, 0), goTo(0, 3), goTo(2, 0), goTo(0, 0)].map((answer) => objection(match, answer));
    expect(refusals).toEqual(["beyondMove", "wallBetween", "spaceTaken", "nowhereToGo"]);
    match.answer(goTo(-2, 0)).answer(goTo(-4, 0));
    expect([cellOf(match, "a"), allowance(match).most]).toEqual([[-4, 0], 10]);
    expect(objection(match, attack("x"))).toBe("beyondMove");
    expect(objection(duel(), goTo(1, 1))).toBe("nowhereToGo");
  });

  test("a maimed leg halves speed", () => {
    const match = apart(9, { wounds: { leftLeg: 6 } }).answer(advance("x"));
    expect(cellOf(match, "a")).toEqual([3, 0]);
  });

  test("a doorway lets one attacker at its holder, and a spot to go by leads round a corner", () => {
    const match = onMap([npc("x"), npc("y"), pc("a")], { x: [0, 0], y: [0, 2], a: [3, 0] }, { walls: DOORWAY });
    match.dice(TORSO, 1).answer(attack("a"));
    expect([cellOf(match, "x"), objection(match, attack("a"))]).toEqual([[2, 0], "noRoom"]);

    const corner = onMap([pc("a"), npc("x")], { a: [1, 0], x: [3, 4] }, { walls: DOORWAY });
    expect(objection(corner, attack("x"))).toBe("wallBetween");
    corner.dice(TORSO, 1).answer(striking("x", { via: pointOf(3, 0) }));
    expect(cellOf(corner, "a")).toEqual([3, 3]);
  });

  test("a hidden foe can stop an attacker short, who then keeps the action", () => {
    const fighters = [pc("a"), npc("x"), { ...npc("y"), hidden: true }];
    const match = onMap(fighters, { a: [0, 0], x: [3, 0], y: [2, 0] }, { walls: DOORWAY }).answer(attack("x"));
    expect([match.events("attack"), match.last("acted").fellShort]).toEqual([[], true]);
    expect(match.question).toMatchObject({ fighter: "a", actions: 1, moves: 0 });
    expect(allowance(match).most).toBe(0);
  });

  test("shots, throws and spells need sight, and the first two need range", () => {
    const [bow, spear] = [{ weapons: ["bow"] }, { weapons: ["spear"] }];
    const walled = apart(4, { weapons: ["sling", "dagger"] }, {}, { walls: [wall(2, -9, 2, 9)] });
    const spell = deed("cast", { target: "x", item: "spell", note: "" });
    for (const answer of [attack("x", "sling"), attack("x", "dagger", THROW), spell])
      expect(objection(walled, answer)).toBe("outOfSight");
    expect([60, 61].map((squares) => objection(apart(squares, bow), attack("x", "bow")))).toEqual([
      null,
      "beyondRange",
    ]);
    const throws = [6, 7, 8].map((squares) => objection(apart(squares, spear), attack("x", "spear", THROW)));
    expect(throws).toEqual([null, "beyondRange", "tooFar"]);
  });

  test("a thrown weapon must be fetched from beside its target, even one who has fallen", () => {
    const match = onMap([pc("a", { weapons: ["spear"] }), npc("x"), npc("y")], { a: [0, 0], x: [4, 0], y: [20, 0] });
    match
      .dice(TORSO, 1)
      .answer(attack("x", "spear", THROW))
      .rule(effect("x", "kill"))
      .answer(end);
    expect(objection(match, deed("draw", { item: "spear" }))).toBe("tooFar");
    match.answer(goTo(3, 0)).answer(end).answer(end);
    expect(objection(match, deed("draw", { item: "spear" }))).toBeNull();
  });

  test("flanked needs two foes in reach, and one who is closing counts", () => {
    const match = onMap([npc("x"), npc("y"), pc("a")], { x: [1, 0], y: [-1, 0], a: [0, 0] });
    match.dice(TORSO, 1, TORSO, 1).answer(attack("a")).answer(attack("a"));
    expect(statuses(match, "a")).toContain("flanked");
    expect(statuses(match.common(dragging("x", [4, 0], false)), "a")).not.toContain("flanked");
    match.answer(end).dice(TORSO, 1).answer(attack("a"));
    expect(match.last("attack").openings).toEqual(["flanked"]);
  });

  test("first aid goes to a patient who is a move away, and a clamp ends when the two are parted", () => {
    const fighters = [pc("a"), pc("b", { wounds: { leftLeg: 4 } }), npc("x")];
    const match = onMap(fighters, { a: [0, 0], b: [8, 0], x: [9, 0] });
    const aid = (action) => deed(action, { target: "b", part: "leftLeg" });
    expect([objection(match, aid("clamp")), objection(match, aid("tourniquet"))]).toEqual(["outOfReach", "outOfReach"]);
    const stanch = () => match.get("b").stats.parts.leftLeg.stanch;
    match.common(dragging("b", [7, 0], false)).answer(aid("clamp"));
    expect([inReach(match.scene, "a", "b"), match.question.actions, match.question.moves]).toEqual([true, 1, 0]);
    expect(stanch()).toBe("ally");
    match.common(dragging("b", [0, 9], false));
    expect(stanch()).toBe("open");
  });

  test("two who are dragged apart lose Close and their holds for good", () => {
    const match = apart(1).rule(effect("a", "grapple", {}, "x"));
    expect([band(match), objection(match, retreat())]).toEqual(["close", "grappling"]);
    match.common(dragging("x", [5, 0], false));
    expect(overruled(match, effect("a", "grapple", {}, "x"))).toBe("outOfReach");
    match.common(dragging("x", [1, 0], false));
    expect([band(match), footingOf(match, "a").heldBy]).toEqual(["standard", null]);
  });

  test("a blow still lands if its maker is dragged away, but can't be parried", () => {
    const match = onMap([npc("x"), pc("a", { hitDice: 1, perks: ["parryfreak"] })], { x: [1, 0], a: [0, 0] });
    expect(match.dice(TORSO, 3).answer(attack("a")).question.parry).toBe("sword");
    match.common(dragging("x", [9, 0], false));
    expect(objection(match, dodge(0, true))).toBe("noParry");
    expect(woundsOn(match.answer(dodge(0)), "a", "torso")).toBe(3);
  });

  test("a drag on one's own turn is the move, and may be made in pieces", () => {
    const match = apart(6).common(dragging("a", [2, 0]));
    expect([match.question.moves, allowance(match), allowance(match, "x")]).toEqual([
      0,
      { withAttack: 20, most: 20 },
      null,
    ]);
    expect(match.dice(TORSO, 1).answer(striking("x")).question.fighter).toBe("x");

    const after = apart(1)
      .dice(TORSO, 1)
      .answer(striking("x"))
      .common(dragging("a", [-2, 0]));
    expect(after.question.fighter).toBe("a");
    expect(after.common(dragging("a", [-7, 0])).question.fighter).toBe("x");
    expect(after.events("overstepped")).toMatchObject([{ why: "tooFar", distance: 25 }]);
    expect(allowance(after.answer(end)).most).toBe(30);
  });

  test("backing off moves away, and is flight from Distant", () => {
    const match = apart(2).answer(retreat());
    expect([band(match), match.events("presence")]).toEqual(["distant", []]);
    expect(match.answer(end).answer(end).answer(retreat()).last("presence").presence).toBe("fled");
  });

  test("a fighter with no token is in reach of everyone, and the GM can change the way at any time", () => {
    const match = apart(20);
    match.reload([...Object.values(match.scene.fighters), npc("y")]);
    expect([objection(match, attack("y")), objection(match, attack("x"))]).toEqual([null, "beyondMove"]);
    match.common({ type: "ground", way: "together", places: [], shotsOnly: [], at: {} });
    expect(objection(match, attack("x"))).toBeNull();
  });

  test("the GM can rule on Close, and on no band that distance decides", () => {
    const match = onMap([pc("a"), npc("x"), npc("y")], { a: [0, 0], x: [1, 0], y: [5, 0] });
    const ruling = (foe, to) => ({ type: "band", fighter: "a", foe, band: to });
    const refused = [{ type: "field", band: "far" }, ruling("x", "far"), ruling("y", "close")];
    expect(refused.map((each) => overruled(match, each))).toEqual([
      "bandsFollowGround",
      "bandsFollowGround",
      "outOfReach",
    ]);
    expect(match.rule(ruling(null, "close")).last("bands").bands).toEqual([{ foe: "x", band: "close" }]);
  });
});

describe("in places", () => {
  const hall = (mine = {}) =>
    placed(
      [pc("a", mine), npc("x"), npc("y", { weapons: ["bow"] })],
      inPlaces({ Floor: ["a"], Stairs: ["x"], Balcony: ["y"] }, ["Floor", "Balcony"]),
    );

  test("another place is Far, and an attack crosses to it for the move", () => {
    const match = hall();
    expect(band(match)).toBe("far");
    match.dice(TORSO, 1).answer(striking("x"));
    expect([match.last("entered").place, band(match), match.question.fighter]).toEqual(["Stairs", "standard", "x"]);
  });

  test("a place for shots only is Distant", () => {
    const match = hall({ weapons: ["spear"] });
    expect(band(match, "a", "y")).toBe("distant");
    const answers = [attack("y", "spear"), advance("y"), attack("y", "spear", THROW)];
    expect(answers.map((answer) => objection(match, answer))).toEqual(["shotsOnly", "shotsOnly", "tooFar"]);
    expect(objection(match.answer(end).answer(end), attack("a", "bow"))).toBeNull();
  });

  test("a move crosses to one place, and a Hit Die to one more or into Close", () => {
    const to = (place, dash = false) => deed("move", { to: { kind: "place", place }, dash });
    const match = hall({ hitDice: 1 });
    expect([objection(match, to("Stairs", true)), objection(match, to("Attic"))]).toEqual([
      "needlessDash",
      "nowhereToGo",
    ]);
    expect(objection(match.answer(to("Stairs")), to("Balcony"))).toBe("noMove");
    expect(band(match.dice(1).answer(to("Balcony", true)), "a", "y")).toBe("standard");
    expect(band(hall({ hitDice: 1 }).dice(1).answer(advance("x", true)))).toBe("close");
  });

  test("backing off goes to a safer place, and is flight from one that holds no foe", () => {
    const match = placed([pc("a"), npc("x")], inPlaces({ Floor: ["a", "x"], Yard: [] })).answer(retreat());
    expect(match.last("entered").place).toBe("Yard");
    expect(match.answer(end).answer(end).answer(retreat()).last("presence").presence).toBe("fled");
  });
});

test("each point of cover takes 1 off a shot or a throw, even when all are together", () => {
  const match = duel({ weapons: ["sling", "dagger"] });
  const unhurt = (...plan) => attackOdds(match.scene, "a", attack("x", ...plan).deed).none;
  match.common({ type: "cover", fighter: "x", cover: 2 });
  expect([unhurt("sling"), unhurt("dagger", THROW), unhurt("dagger")].map((each) => each.toFixed(3))).toEqual([
    "0.500",
    "0.500",
    "0.000",
  ]);
  match.dice(TORSO, 3).answer(attack("x", "sling"));
  expect(match.last("damage")).toMatchObject({ bonuses: [{ reason: "cover", value: -2 }], total: 1 });
});

describe("an NPC", () => {
  const ARCHER = { weapons: ["bow"], stowed: ["sword"] };
  const facing = (mine, at, theirs = {}, more = {}) =>
    onMap([npc("x", mine), pc("a", theirs)], { x: [0, 0], a: at }, more);

  test("closes and strikes in one answer, with a Hit Die unless cautious, and otherwise advances", () => {
    expect(choice(facing({ hitDice: 2 }, [5, 0])).deed).toMatchObject({ action: "attack", weapon: "sword" });
    const far = facing({ hitDice: 2 }, [11, 0]);
    expect(choice(far).deed).toMatchObject({ action: "attack", dash: true });
    expect(choice(far, "cautious").deed).toEqual({ action: "advance", target: "a", dash: false });
  });

  test("prefers a foe that it can get at to a weaker one on a balcony", () => {
    const match = onMap([npc("x"), pc("a", { con: 2 }), pc("b")], { x: [0, 0], a: [1, 0, 15], b: [20, 0] });
    expect(choice(match).deed).toMatchObject({ action: "advance", target: "b" });
  });

  test("spreads round a foe with its friends", () => {
    const ids = ["v", "w", "x", "y", "z"];
    const at = Object.fromEntries(ids.map((id, place) => [id, [place + 2, 0]]));
    const match = onMap([...ids.map((id) => npc(id)), pc("a", { armor: "plate" })], { ...at, a: [0, 0] });
    match.draw = ({ count }) => Array.from({ length: count }, () => 1);
    while (match.question.fighter !== "a") match.answer(choice(match));
    expect(ids.filter((id) => inReach(match.scene, id, "a"))).toEqual(ids);
  });

  test("shoots and then keeps its distance, until the fight has been bloodless too long", () => {
    const shot = (round) => {
      const match = facing(ARCHER, [4, 0]);
      match.scene.fight.round = footingOf(match, "x").lastTurn = round;
      return match.dice(TORSO, 1).common({ type: "cover", fighter: "a", cover: 5 }).answer(choice(match));
    };
    const early = shot(1);
    expect(band(early.answer(choice(early)))).toBe("distant");
    expect(shot(9).question.fighter).toBe("a");
  });

  test("draws steel when caught, and a bow against a foe that it can't get at", () => {
    expect(choice(facing(ARCHER, [1, 0])).deed).toEqual({ action: "draw", item: "sword" });
    expect(choice(facing({ stowed: ["bow"] }, [2, 0, 15])).deed).toEqual({ action: "draw", item: "bow" });
  });

  test("waits, and asks the GM, when it can get at nobody", () => {
    const [stuck, armed] = [facing({}, [2, 0, 15]), facing({ stowed: ["bow"] }, [2, 0, 15])];
    expect(choice(stuck).deed.action).toBe("end");
    expect([stuck, armed].map(({ scene, question }) => needsHelp(maim, scene, question))).toEqual([true, false]);
  });
});

test.each([...SHAPES, "places"])("random play never wedges, and nobody strikes beyond reach: %s", (shape) => {
  const KITS = [{}, { weapons: ["bow"], stowed: ["dagger"] }, { weapons: ["spear"] }, { weapons: ["crossbow"] }];
  const random = seeded(7);
  const pick = (list) => list[random(list.length)];
  let blows = 0;
  for (let fights = 0; fights < 6; fights++) {
    const fighters = ["a", "x", "b", "y"].map((id, place) => ({
      ...(place % 2 ? npc : pc)(id, { ...pick(KITS), hitDice: random(3), con: 12, perks: ["parryfreak"] }),
      hidden: random(8) === 0,
    }));
    const at = { a: [0, 0], b: [random(3), 2], x: [4 + random(9), 0], y: [5, 3, pick([0, 0, 15])] };
    const map = shape === "places" ? undefined : mapOf(at, { shape, walls: pick([[], DOORWAY]) });
    const match = new Match(maim, fighters, { economy: pick(ECONOMIES), tripAndGrapple: true }, map);
    match.draw = ({ count, sides }) => Array.from({ length: count }, () => random(sides) + 1);
    if (!map) match.common(inPlaces({ Floor: ["a", "b"], Stairs: ["x"], Balcony: ["y"] }, ["Floor", "Balcony"]));
    match.begin();
    let answersInTurn = 0;
    for (let steps = 0; steps < 50 && match.call?.kind !== "ending"; steps++) {
      const { call, question } = match;
      if (call) match.common({ type: "death", fighter: call.fighter, confirmed: true });
      else if (map && random(12) === 0) match.common(dragging(pick(fighters).id, [random(9), random(5)]));
      else {
        const { turn } = match.scene.fight.state;
        const chosen = maim.choose(match.scene, question, pick(TEMPERAMENTS), random);
        expect(objection(match, chosen)).toBeNull();
        const deeds = question.kind === "turn" && random(3) === 0 ? legalTurnActions(match.scene, turn) : [];
        const wild = pick(deeds.filter(({ action }) => action !== "surrender").concat([undefined]));
        expect(match.attempt(match.answering(wild ? { type: "turn", deed: wild, last: false } : chosen))).toBeNull();
        for (const { event } of match.scene.log) {
          if (event.type !== "riposte" && event.manner !== "melee" && event.manner !== "bludgeon") continue;
          expect(inReach(match.scene, event.fighter, event.target)).toBe(true);
          blows++;
        }
        answersInTurn = match.awaiting === "proceed" ? 0 : answersInTurn + 1;
        expect(answersInTurn).toBeLessThan(15);
        if (match.awaiting === "proceed") match.take({ type: "proceed" });
      }
    }
  }
  expect(blows).toBeGreaterThan(10);
});
