import { describe, expect, test } from "vitest";
import { bout } from "../../../src/rules/bout/index.ts";
import { strideOf } from "../../../src/rules/bout/movement.ts";
import { isClosed } from "../../../src/rules/bout/reach.ts";
import { inReach } from "../../../src/rules/core/ground/distance.ts";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { cardOf, contextOf, loadView, manifestOf, missing, promptOf } from "../../view-harness.ts";
import { cellOf, dragging, pointOf, wall } from "../maps.ts";
import {
  asked,
  attack,
  condition,
  counter,
  cut,
  duel,
  foe,
  holds,
  left,
  miss,
  move,
  nothing,
  objection,
  onMap,
  overruled,
  parry,
  pass,
  pc,
  placed,
  seize,
  setDice,
  TRUE,
} from "./cast.ts";

const view = await loadView(manifestOf("bout"));

/** Two fighters with a stride of 30 ft, so many squares apart. */
const apart = (squares, mine = {}, theirs = {}) =>
  onMap([pc("a", mine), foe("x", theirs)], { a: [0, 0], x: [squares, 0] });
const toSpot = (column, row) => move("move", { to: { kind: "spot", ...pointOf(column, row) } });
const toward = (fighter) => move("move", { to: { kind: "toward", fighter } });
const tactic = (match) => bout.choose(match.scene, match.question, "steady", seeded(1));
const field = (form, name) => form.fields.find((each) => each.name === name);

describe("on a map", () => {
  test("a stride is 5 ft a point of Mobility, changed by speed, and at least 5 ft for anyone who can walk", () => {
    const stride = (traits, speed = 30) => strideOf(onMap([{ ...pc("a", traits), speed }, foe("x")], {}).scene, "a");
    expect([stride({}), stride({ agility: 7 }), stride({}, 50), stride({ carry: 20 }), stride({}, 0)]).toEqual([
      30, 40, 50, 5, 0,
    ]);
    for (const name of ["prone", "grappled"]) {
      const match = apart(3).rule(condition("a", name));
      expect([objection(match, attack("x", 1)), objection(match, toward("x"))]).toEqual(["tooFar", "cannotMove"]);
    }
  });

  test("an attack closes by up to a stride, in one answer and on one card", () => {
    expect(objection(apart(8), attack("x", 1))).toBe("tooFar");
    const match = miss(apart(7), "x");
    expect(cellOf(match, "a")).toEqual([6, 0]);
    const log = match.log.filter(({ card }) => card === match.log.find(({ event }) => event.type === "walked").card);
    expect(log.map(({ event }) => event.type)).toEqual(["walked", "attack", "blow"]);
    expect(cardOf(view, contextOf(match.scene), log).title).toBe("Attack");
  });

  test("a move covers two strides, and leaves no attack to seize with", () => {
    const match = apart(16);
    expect([objection(match, toSpot(13, 0)), objection(match, toSpot(0, 0))]).toEqual(["tooFar", "alreadyThere"]);
    match.answer(toward("x"));
    expect(cellOf(match, "a")).toEqual([12, 0]);
    const { title, lines } = cardOf(view, contextOf(match.scene), match.log.slice(1));
    expect([title, ...lines.map(({ text }) => text)]).toEqual(["Move", "a heads towards x.", "a moves 60 ft."]);
    expect(objection(match.answer(attack("a", 1)), seize(1))).toBe("attackUsed");
  });

  test("a long approach is no lull, but standing still is", () => {
    const match = apart(100);
    for (let bouts = 0; bouts < 3; bouts++) match.answer(toward("x")).answer(pass);
    expect([cellOf(match, "a"), match.call]).toEqual([[36, 0], null]);
    match.answer(pass).answer(pass).answer(pass).answer(pass);
    expect(match.call.ending).toBe("stalemate");
  });

  test("a drag on one's own turn is one's move", () => {
    const match = apart(8);
    const allowance = (id) => bout.footwork.allowance(match.scene, id);
    expect([allowance("a"), allowance("x")]).toEqual([{ withAttack: 30, most: 60 }, null]);
    match.common(dragging("a", [4, 0]));
    expect([allowance("a"), objection(match, attack("x", 1))]).toEqual([{ withAttack: 10, most: 40 }, "tooFar"]);
    match.common(dragging("a", [7, 0]));
    expect([asked(match), objection(match, attack("x", 1))]).toEqual([["turn", "a"], "ranTooFar"]);
    expect(match.answer(pass).answer(attack("a", 1)).question.maySeize).toBe(false);
  });

  test("stepping out of reach and back does not shake off a foe's initiative for nothing", () => {
    const match = miss(apart(1), "x").rule({ type: "signal", fighter: "x", wantsTurn: true });
    match.answer(attack("x", 1)).dice(1).answer(nothing);
    match.common(dragging("x", [2, 0]));
    expect([holds(match, "a", "x"), objection(match, attack("a", 1))]).toEqual([false, "withdrew"]);
    match.answer(pass).answer(pass);
    expect(objection(match, attack("a", 1))).toBeNull();
  });

  test("initiative and closeness lapse when two are parted, and can't be set across a gap", () => {
    const match = apart(
      1,
      { weapons: ["dagger"] },
      { worn: [{ covers: ["chest"], cutting: 9, piercing: 9, blunt: 9 }] },
    );
    match.answer(attack("x", 1)).dice(10, TRUE).answer(nothing);
    const tied = () => [holds(match, "a", "x"), isClosed(match.scene, "a", "x")];
    expect(tied()).toEqual([true, true]);
    match.common(dragging("x", [5, 0], false));
    expect(tied()).toEqual([false, false]);
    expect(overruled(match, { type: "pair", fighter: "a", foe: "x", holder: "a", closed: false })).toBe("outOfReach");
  });

  test("an exchange is dropped at any stage if its fighters are parted", () => {
    const answers = [attack("x", 5), seize(1), { type: "outbid", bid: 0, reserve: 0 }, counter(3)];
    for (let stage = 1; stage <= answers.length; stage++) {
      const match = apart(1);
      for (const answer of answers.slice(0, stage)) match.answer(answer);
      match.common(dragging("x", [20, 0], false));
      expect([match.scene.fight.state.exchange, match.events("blow"), match.question.kind]).toEqual([null, [], "turn"]);
      expect(left(match, "a")).toEqual([10, 10]);
    }
  });

  test("help needs reach, and closes as an attack does", () => {
    const fighters = [pc("a"), pc("b", { wounds: [cut(8)] }), foe("x")];
    const tending = (column) => onMap(fighters, { a: [0, 0], b: [column, 0], x: [0, 30] });
    expect(objection(tending(8), move("help", { target: "b" }))).toBe("tooFar");
    const match = tending(4).answer(move("help", { target: "b" }));
    expect([cellOf(match, "a"), match.get("b").stats.wounds[0].treated]).toEqual([[3, 0], true]);
  });

  test("a wall stops an attack, which can go round by a spot", () => {
    const match = onMap([pc("a"), foe("x")], { a: [0, 0], x: [3, 0] }, { walls: [wall(2, -9, 2, 2)] });
    expect(objection(match, attack("x", 1))).toBe("wallBetween");
    const { x, y } = pointOf(2, 3);
    const { answer } = promptOf(view, match, "a", { action: "attack", via: `${x},${y}` }).choices[0];
    expect(
      promptOf(view, match, "a", view.draftOf(contextOf(match.scene), match.question, answer)).choices[0].answer,
    ).toEqual(answer);
    expect(inReach(match.answer(answer).scene, "a", "x")).toBe(true);
  });

  test("a doorway limits attackers, where open ground lets them spread round", () => {
    const attackers = (walls) => {
      const ids = ["v", "w", "x", "y", "z"];
      const at = Object.fromEntries(ids.map((id, row) => [id, [4, row - 2]]));
      const match = onMap([...ids.map((id) => foe(id)), pc("a")], { ...at, a: [0, 0] }, { walls });
      match.draw = ({ count }) => Array(count).fill(1);
      while (match.scene.fight.round === 1)
        match.answer(
          match.question.fighter === "a" ? { turn: pass, defend: nothing }[match.question.kind] : tactic(match),
        );
      return match.events("attack").length;
    };
    expect(attackers([])).toBe(5);
    expect(attackers([wall(1, -9, 1, 0), wall(1, 1, 1, 9)])).toBe(1);
  });

  test("a hidden foe who takes the last free space stops an attack short, at no cost in dice", () => {
    const corridor = [wall(-9, 0, 9, 0), wall(-9, 1, 9, 1)];
    const match = onMap(
      [pc("a"), foe("x"), { ...foe("y"), hidden: true }],
      { a: [0, 0], y: [3, 0], x: [4, 0] },
      { walls: corridor },
    );
    match.answer(attack("x", 5));
    expect([match.events("attack"), left(match, "a"), asked(match)]).toEqual([[], [15, 10], ["turn", "x"]]);
  });

  test("a fighter with no token is in reach of everyone", () => {
    const match = apart(30);
    match.reload([...Object.values(match.scene.fighters), foe("y")]).reveal({ y: { type: "bid", bid: 0 } });
    expect([objection(match, attack("x", 1)), objection(match, attack("y", 1))]).toEqual(["tooFar", null]);
  });
});

describe("in places", () => {
  const hall = () =>
    placed([pc("a"), foe("x"), foe("y")], { Floor: ["a"], Stairs: ["x"], Balcony: ["y"] }, ["Floor", "Balcony"]);

  test("an attack crosses to the next place, but not where only shots can", () => {
    const match = hall();
    expect(objection(match, attack("y", 1))).toBe("shotsOnly");
    expect(miss(match, "x").scene.fight.ground.at.a).toBe("Stairs");
  });

  test("leaving a place ends the initiative", () => {
    const match = miss(hall().rule({ type: "signal", fighter: "x", wantsTurn: true }), "x");
    expect(holds(match.answer(move("move", { to: { kind: "place", place: "Balcony" } })), "a", "x")).toBe(false);
  });

  test("an NPC takes the stairs to a foe that it can't get at", () => {
    const match = placed([foe("x"), pc("a")], { Floor: ["x"], Stairs: [], Balcony: ["a"] }, ["Floor", "Balcony"]);
    expect(promptOf(view, match, "x").choices[0].answer).toEqual(tactic(match));
    expect(match.answer(tactic(match)).scene.fight.ground.at.x).toBe("Stairs");
  });
});

describe("the prompt and the map", () => {
  test("foes are listed nearest first, with why they can't be got at, and the nearest that can is filled in", () => {
    const fighters = [pc("a"), foe("far"), foe("high"), foe("near"), { ...foe("unseen"), hidden: true }];
    const match = onMap(fighters, { a: [0, 0], far: [0, 20], high: [1, 1, 15], near: [5, 0], unseen: [-2, 0] });
    const form = promptOf(view, match, "a");
    expect(field(form, "target").options.map(({ label }) => label)).toEqual([
      "unseen · 10 ft",
      "high · 15 ft · at another height",
      "near · 25 ft",
      "far · 100 ft · too far",
    ]);
    expect([form.choices[0].answer.move.target, form.notes[0]]).toEqual(["near", "Moves 20 ft."]);
  });

  test("with nobody in a stride, a move towards the nearest foe is filled in, even with no dice", () => {
    expect(promptOf(view, apart(20).rule(setDice("a", 0, 0)), "a").choices[0].answer).toEqual(toward("x"));
  });

  test("all together there is no move", () => {
    const match = duel();
    expect(field(promptOf(view, match, "a"), "action").options.map(({ value }) => value)).not.toContain("move");
    expect(objection(match, toward("x"))).toBe("nowhereToGo");
  });

  test("the map shows who attacks and who is engaged, and a word for each outcome", () => {
    missing.clear();
    const match = apart(1).answer(attack("x", 1));
    expect(view.ties(match.scene)).toEqual(["attacks", "engaged"].map((kind) => ({ from: "a", to: "x", kind })));
    match.dice(1, 10).answer(parry(1)).answer(attack("a", 1)).dice(10, TRUE).answer(nothing);
    const captions = match.log.flatMap(({ event }) => view.caption(contextOf(match.scene), event) ?? []);
    expect(captions.map(({ fighter, text }) => `${fighter} ${text}`)).toEqual(["x Parried", "a Wounded"]);
    expect([...missing]).toEqual([]);
  });
});
