import { expect, test } from "vitest";
import { manoeuvreOf } from "../../../src/rules/margin/declarations.ts";
import { margin } from "../../../src/rules/margin/index.ts";
import {
  attack,
  cast,
  condition,
  declare,
  dodge,
  effect,
  fight,
  footing,
  grab,
  idle,
  move,
  npc,
  objection,
  orderOf,
  parry,
  pc,
  round,
  stances,
  stow,
  totals,
  treat,
  wait,
} from "./cast.ts";
import { legalActions } from "./legal-actions.ts";

test("everyone standing declares in secret before any die is rolled", () => {
  const match = fight([pc("a"), npc("x"), npc("y", { unconscious: true })]);
  expect(match.prompts).toEqual(["a", "x"].map((fighter) => ({ kind: "declare", fighter, to: "owner", sealed: true })));
  expect(match.attempt({ type: "reveal", answers: {} })).toBe("waiting");
});

test("initiative is Alertness and Agility, rolled afresh each round", () => {
  const match = fight([pc("a", { attributes: { alertness: 10, agility: 4 } }), npc("x")]);
  expect(orderOf(match.dice([10, 1], [6, 4]).reveal({ a: idle, x: idle }).done())).toEqual(["a", "x"]);
  expect(orderOf(match.dice([5, 4], [6, 4]).reveal({ a: idle, x: idle }).done())).toEqual(["x", "a"]);
});

test("a tie goes to the higher Agility, then to a PC, then to a die", () => {
  const match = fight([npc("x"), npc("y"), pc("a"), npc("z", { attributes: { agility: 8 } })]);
  match.lots = [1, 2];
  match.dice(Array(8).fill(3)).reveal({ x: idle, y: idle, a: idle, z: idle });
  expect(orderOf(match)).toEqual(["z", "a", "y", "x"]);
});

test("both actions happen on one turn, in the order declared", () => {
  const match = fight([pc("a", { stowed: ["dagger"] }), npc("x")]);
  round(
    match,
    { a: declare(grab("dagger"), attack("x", "dagger")), x: declare(attack("a"), stow("sword")) },
    [1, 6],
    [1, 6],
  );
  const told = match.log.filter(({ event }) => event.type === "acted" || event.type === "attack");
  expect(told.map(({ event }) => event.deed?.action ?? event.weapon)).toEqual(["grab", "dagger", "sword", "stow"]);
  expect(new Set(told.map(({ card }) => card)).size).toBe(4);
  expect(match.get("x").items.weapon[0].equipped).toBe(false);
});

test("the second action is judged by what the first leaves in hand", () => {
  const match = fight([pc("a", { stowed: ["greatsword"] }), npc("x")]);
  const why = (...actions) => objection(match, "a", declare(...actions));
  expect(why(attack("x", "greatsword"))).toBe("weaponStowed");
  expect(why(stow("sword"), attack("x"))).toBe("weaponStowed");
  expect(why(grab("greatsword"))).toBe("handsFull");
  expect(why(stow("sword"), grab("greatsword"))).toBeNull();
  expect(why(stow("sword"), stow("sword"))).toBe("notInHand");
  expect(why(attack("a"))).toBe("notAFoe");
  expect(legalActions(match.scene, "a", stow("sword"))).toContainEqual(grab("greatsword"));
  expect(legalActions(match.scene, "a")).not.toContainEqual(grab("greatsword"));
});

test("a pair of actions is named for what it makes", () => {
  const named = (...args) => manoeuvreOf(declare(...args).declaration);
  expect([
    named(dodge, dodge),
    named(attack("x"), attack("x"), { precise: true }),
    named(attack("x"), attack("y")),
    named(move("close"), attack("x")),
    named(treat("a"), treat("a")),
    named(attack("x"), dodge, { precise: true }),
  ]).toEqual(["totalDefence", "precise", "allOut", "charge", "treat", null]);
});

test("dodging twice adds 2", () => {
  const match = round(fight([pc("a"), npc("x")]), { a: declare(attack("x")), x: declare(dodge, dodge) }, 5, 3);
  expect(match.last("defended")).toMatchObject({ throw: { total: 5 }, band: "miss" });
});

test("a precise attack is one roll at +2, with one weapon at one target", () => {
  const match = fight([pc("a", { weapons: ["sword", "dagger"] }), npc("x"), npc("y")]);
  const precise = (first, second) => declare(first, second, { precise: true });
  expect(objection(match, "a", precise(attack("x"), attack("y")))).toBe("preciseOneTarget");
  expect(objection(match, "a", precise(attack("x", "sword", "dagger"), attack("x")))).toBe("preciseOneWeapon");
  round(match, { a: precise(attack("x"), attack("x")), x: idle, y: idle }, 3, 6);
  expect(totals(match, "attack")).toEqual([5]);
});

test("an all-out attack is two rolls at -2, which may be split", () => {
  const match = fight([pc("a"), npc("x"), npc("y")]);
  round(match, { a: declare(attack("x"), attack("y")), x: idle, y: idle }, [6, 6], [5, 6]);
  expect(totals(match, "attack")).toEqual([4, 3]);
  expect(match.events("attack").map((event) => event.target)).toEqual(["x", "y"]);
});

test("a charge closes the distance, earns no bonus and leaves no defence", () => {
  const match = fight([pc("a", { skills: { athletics: 12 } }), npc("x", { weapons: ["sword", "bow"] })]);
  match.rule(footing("a", { apart: ["x"] }));
  expect(objection(match, "a", declare(attack("x"), move("close")))).toBe("outOfReach");
  expect(objection(match, "x", declare(attack("a")))).toBe("outOfReach");
  round(match, { a: declare(move("close"), attack("x")), x: declare(attack("a", "bow")) }, [4, 6], [1, 6]);
  expect(match.events("attack")[0]).toMatchObject({ style: "charge", throw: { total: 4 } });
  expect(stances(match)).toEqual(["undefended", "undefended"]);
  expect(objection(match, "x", declare(attack("a")))).toBeNull();
});

test("one choice of a new target serves every attack that has lost the old one", () => {
  const match = fight([pc("a"), npc("x"), npc("y"), npc("z")]);
  round(match, { x: declare(move("flee")), a: declare(attack("x"), attack("x")), y: idle, z: idle });
  expect(match.question).toMatchObject({ kind: "retarget", fighter: "a", to: "owner", targets: ["y", "z"] });
  expect(margin.order(match.scene).current).toBe("a");
  expect(match.attempt(match.answering(declare(dodge, dodge)))).toBe("wrongAnswer");
  expect(match.attempt(match.answering({ type: "retarget", target: "x" }))).toBe("notATarget");
  match.dice([1, 6], [1, 6]).answer({ type: "retarget", target: "z" }).done();
  expect(match.events("attack").map((event) => event.target)).toEqual(["z", "z"]);
});

test("with one foe left, nobody is asked for a target", () => {
  const match = fight([pc("a"), npc("x", { woundsLost: 11 }), npc("y")]);
  round(
    match,
    { a: declare(attack("x"), attack("x"), { modifier: 2 }), x: declare(attack("a")), y: idle },
    [6, 1, 1],
    [1, 6],
  );
  expect(match.events("attack").map((event) => event.target)).toEqual(["x", "y"]);
});

test("a foe who was down at the reveal can be finished off", () => {
  const match = fight([pc("a"), npc("x"), npc("y", { unconscious: true })]);
  round(match, { a: declare(attack("y")), x: idle }, 6, 2);
  expect(match.last("defended")).toMatchObject({ fighter: "y", throw: null, margin: 5 });
});

test("a spell is never turned on someone else unasked, and can be let go", () => {
  const match = fight([pc("a"), npc("x"), npc("y")]);
  round(match, { x: declare({ action: "surrender" }), a: declare(cast("bolt", "x")), y: idle });
  expect(match.question.targets).toEqual(["a", "y"]);
  expect(match.answer({ type: "retarget", target: null }).last("lapsed").reason).toBe("targetGone");
});

test("an action that has become impossible is lost, not changed", () => {
  const match = fight([pc("a"), npc("x")]).dice([6, 6], [1, 1]);
  match.attempt(match.revealing({ a: declare(attack("x"), parry()), x: declare(wait) }));
  match.rule(effect("a", condition("disarm")));
  expect(match.last("lapsed")).toMatchObject({ fighter: "a", reason: "weaponStowed" });
  expect(match.scene.fight.round).toBe(2);
});

test("someone who joins in mid-round defends on Agility alone, and declares in the next", () => {
  const match = fight([pc("a"), npc("x"), npc("y")]);
  match.dice([2, 2], [6, 6], [1, 1]);
  match.attempt(match.revealing({ x: declare(move("flee")), a: declare(attack("x")), y: idle }));
  match.reload([...Object.values(match.scene.fighters), npc("late", { skills: { athletics: 12 } })]);
  match.take({ type: "proceed" }).dice(1, 1).answer({ type: "retarget", target: "late" }).done();
  expect(stances(match)).toEqual(["undefended"]);
  expect(match.prompts.map(({ fighter }) => fighter)).toEqual(["a", "y", "late"]);
});
