import { expect, test } from "vitest";
import {
  asked,
  attack,
  condition,
  duel,
  fight,
  foe,
  holds,
  left,
  levels,
  miss,
  move,
  nothing,
  objection,
  parry,
  pass,
  pc,
  scoring,
  setDice,
  TRUE,
  wound,
} from "./cast.ts";

test("one pool covers two bouts, then refreshes, and initiative carries over without a bid", () => {
  const match = miss(duel(), "x");
  expect([match.scene.fight.state.bout, left(match, "a")]).toEqual([2, [14, 10]]);
  miss(match, "x");
  expect([match.scene.fight.state.bout, left(match, "a")]).toEqual([1, [15, 10]]);
  expect([holds(match, "a", "x"), ...asked(match)]).toEqual([true, "turn", "a"]);
});

test("a fighter who spent everything on one foe is cut down by another, unasked", () => {
  const match = fight([pc("a"), foe("x"), foe("y")]);
  match
    .answer(attack("x", 25, { reserve: 10 }))
    .dice(scoring(0, 25))
    .answer(nothing);
  expect(asked(match)).toEqual(["turn", "y"]);
  match.dice(scoring(5, 8), TRUE).answer(attack("a", 8)).done();
  expect([levels(match, "a"), match.call]).toEqual([[8], { kind: "ending", ending: "decided" }]);
});

test("initiative is held per pair, and bars only an attack on its holder", () => {
  const match = miss(fight([pc("a"), foe("x"), pc("b")]), "x");
  expect(asked(match)).toEqual(["turn", "x"]);
  expect(objection(match, attack("a", 1))).toBe("foeHasInitiative");
  expect(objection(match, attack("b", 1))).toBeNull();
  expect(objection(match, attack("x", 1))).toBe("notAFoe");
});

test("passing gives up initiative at once", () => {
  const match = miss(duel(), "x").answer(pass);
  expect([match.scene.fight.round, holds(match, "a", "x"), ...asked(match)]).toEqual([2, false, "turn", "x"]);
});

test("attacking someone else gives up initiative", () => {
  const match = miss(fight([pc("a"), foe("x"), foe("y")]), "x").answer(pass);
  miss(match, "y");
  expect([holds(match, "a", "x"), holds(match, "a", "y"), ...asked(match)]).toEqual([false, true, "turn", "x"]);
});

test("a forced pass gives up nothing", () => {
  const match = duel()
    .answer(attack("x", 25, { reserve: 10 }))
    .dice(scoring(0, 25))
    .answer(nothing);
  expect([match.scene.fight.round, holds(match, "a", "x"), ...asked(match)]).toEqual([3, true, "turn", "a"]);
});

test("a pass is not forced while the reserve could pay for an attack", () => {
  const match = miss(duel(), "x")
    .rule(setDice("a", 0, 1))
    .answer(pass);
  expect(holds(match, "a", "x")).toBe(false);
});

test("the unaware have no turn until the bout ends", () => {
  const match = duel().rule(condition("x", "unaware")).answer(pass);
  expect([match.scene.fight.round, ...asked(match)]).toEqual([2, "turn", "a"]);
  expect(asked(match.answer(pass))).toEqual(["turn", "x"]);
});

test("a winning defender keeps initiative through the bout, whatever else they do, and attacks from the next", () => {
  const match = fight([pc("a"), foe("x"), pc("b")])
    .answer(attack("x", 1))
    .dice(1, 10)
    .answer(parry(1));
  expect(objection(match, attack("a", 1))).toBe("notUntilNextBout");
  match.answer(pass).answer(pass);
  expect([holds(match, "x", "a"), ...asked(match)]).toEqual([true, "turn", "x"]);
  expect(objection(match, attack("a", 1))).toBeNull();
});

test("a bout with no attack refreshes the pools and restarts the count", () => {
  const match = duel()
    .rule(setDice("a", 3, 10))
    .answer(pass)
    .answer(pass);
  expect([match.scene.fight.state.bout, left(match, "a"), match.call]).toEqual([1, [15, 10], null]);
});

test("after two bouts running with no attack the GM is asked, and may play on", () => {
  const match = duel().answer(pass).answer(pass);
  miss(match, "x").answer(pass).answer(pass);
  expect(match.call).toBeNull();
  match.answer(pass).answer(pass);
  expect(match.call).toEqual({ kind: "ending", ending: "stalemate" });
  expect(asked(match.common({ type: "playOn" }))).toEqual(["turn", "a"]);
});

test("a lull frees a fighter from a foe who can never afford to attack", () => {
  const match = duel({ weapons: [], agility: 1, acuity: 1, willpower: 1 });
  match.rule({ type: "pair", fighter: "a", foe: "x", holder: "a", closed: false });
  expect(match.call).toEqual({ kind: "ending", ending: "stalemate" });
  expect(asked(match.common({ type: "playOn" }))).toEqual(["turn", "x"]);
});

test("a fighter with no attack to make gets a turn by signalling", () => {
  const match = duel().rule({ type: "signal", fighter: "x", wantsTurn: true });
  expect(asked(miss(match, "x"))).toEqual(["turn", "x"]);
  expect(match.answer(move("surrender")).call).toEqual({ kind: "ending", ending: "decided" });
});

test("anyone may flee unless grappled", () => {
  const match = duel().rule(condition("a", "grappled"));
  expect(objection(match, move("flee"))).toBe("grappling");
  match.rule(condition("a", "grappled", false)).answer(move("flee"));
  expect(match.last("presence")).toMatchObject({ fighter: "a", presence: "fled" });
});

test("the pool follows the weapon in hand, and a change of weapon gives back no dice", () => {
  const match = miss(duel({ stowed: ["sword"], skills: { twoHandedSwords: 10, swords: 4 } }), "x");
  match.answer(move("draw", { weapon: "sword" }));
  expect(left(match, "a")).toEqual([8, 10]);
  expect(match.get("a").items.weapon.map(({ equipped }) => equipped)).toEqual([false, true]);
});

test("the disarmed fight bare-handed until they take up their weapon", () => {
  const match = duel().rule(condition("a", "disarmed"));
  expect(left(match, "a")).toEqual([5, 10]);
  expect(left(match.answer(move("draw", { weapon: "katana" })), "a")).toEqual([15, 10]);
});

test("a turn spent helping stops the worst bleeding", () => {
  const match = fight([pc("a"), pc("b"), foe("x")]);
  expect(objection(match, move("help", { target: "b" }))).toBe("notBleeding");
  match
    .rule(wound("b", 4))
    .rule(wound("b", 6))
    .answer(move("help", { target: "b" }));
  expect(match.get("b").stats.wounds.map(({ treated }) => treated)).toEqual([false, true]);
});

test("something off-script takes the turn and waits for the GM's verdict", () => {
  const attempt = { attribute: "agility", skill: null, modifier: 0 };
  const verdict = {
    type: "verdict",
    test: { kind: "check", attempt, tn: 7, needed: 2 },
    effect: condition("x", "prone").effect,
    on: "x",
    text: "Tripped",
  };
  for (const successes of [1, 2]) {
    const match = duel();
    expect(objection(match, move("other", { note: " " }))).toBe("sayWhat");
    match.answer(move("other", { note: "Pull the rug" }));
    expect(match.question).toMatchObject({ kind: "verdict", to: "gm", note: "Pull the rug" });
    match.dice(scoring(successes, 5)).answer(verdict).done();
    expect([match.scene.fight.state.footings.x.prone, ...asked(match)]).toEqual([successes === 2, "turn", "x"]);
  }
});

test("the reserve adds to an off-script check, or to either side of a contest", () => {
  const trying = (reserve) => ({ attribute: "agility", skill: null, modifier: 0, reserve });
  const verdict = (test) => ({ type: "verdict", test, effect: { kind: "nothing" }, on: "a", text: "" });
  const check = (reserve) => verdict({ kind: "check", attempt: trying(reserve), tn: 7, needed: 1 });
  const contest = (mine, theirs) =>
    verdict({ kind: "contest", attempt: trying(mine), tn: 7, foe: "x", against: trying(theirs) });
  const offScript = () => duel().answer(move("other", { note: "Pull the rug" }));
  for (const answer of [check(11), contest(11, 0), contest(0, 11)])
    expect(objection(offScript(), answer)).toBe("shortOfReserve");
  expect(left(offScript().dice(scoring(0, 8)).answer(check(3)).done(), "a")).toEqual([15, 7]);
  const match = offScript().dice(scoring(0, 6), scoring(0, 7)).answer(contest(1, 2)).done();
  expect([...left(match, "a"), ...left(match, "x")]).toEqual([15, 9, 15, 8]);
});

test("an exchange lapses when its target leaves, and its dice stay spent", () => {
  const match = fight([pc("a"), foe("x"), foe("y")]).answer(attack("x", 6));
  match.reload([match.get("a"), match.get("y")]);
  expect([left(match, "a"), ...asked(match)]).toEqual([[9, 10], "turn", "y"]);
});
