import { expect, test } from "vitest";
import {
  amount,
  attack,
  damage,
  declare,
  dodge,
  effect,
  fight,
  footing,
  idle,
  move,
  muster,
  npc,
  objection,
  pc,
  refusalOf,
  round,
  statsOf,
  treat,
} from "./cast.ts";

const treating = (id) => declare(treat(id), treat(id));

test("each bleed rolls at the end of every round, conscious or not", () => {
  const match = fight([pc("a"), npc("x"), npc("y", { bleeds: 2, unconscious: true })]);
  expect(statsOf(round(match, { a: idle, x: idle }, 2, 3), "y").woundsLost).toBe(5);
  expect(statsOf(round(match, { a: idle, x: idle }, 1, 1), "y").woundsLost).toBe(7);
});

test("treating takes both actions and a 4, and stops one bleed", () => {
  const match = fight([pc("a", { bleeds: 2, skills: { medicine: 4 } }), npc("x")]);
  expect(objection(match, "a", declare(treat("a"), dodge))).toBe("treatTakesBoth");
  expect(objection(match, "a", treating("x"))).toBe("nothingToTreat");
  expect(statsOf(round(match, { a: treating("a"), x: idle }, [2, 1], [1, 1]), "a").bleeds).toBe(2);
  expect(statsOf(round(match, { a: treating("a"), x: idle }, [2, 2], [1]), "a").bleeds).toBe(1);
  expect(match.last("check").throw).toMatchObject({ attribute: "intelligence", plus: { key: "medicine" } });
});

test("treating stabilises the dying once they have stopped bleeding, until they are wounded again", () => {
  const match = fight([pc("a", { skills: { medicine: 4 } }), pc("b", { woundsLost: 12, bleeds: 1 }), npc("x")]);
  const treated = () => statsOf(round(match, { a: treating("b"), x: idle }, 6, 4), "b");
  expect(treated()).toMatchObject({ bleeds: 0, stable: false, woundsLost: 13 });
  expect(treated()).toMatchObject({ stable: true, woundsLost: 13 });
  expect(statsOf(match.rule(effect("b", damage(1))), "b").stable).toBe(false);
});

test("Stun damage past 0 goes to Wounds", () => {
  const match = muster([pc("a", { stunLost: 10 })]).rule(effect("a", damage(5, "stun")));
  expect(match.last("lost")).toMatchObject({ stunLost: 2, woundsLost: 3, stun: 0, wounds: 9 });
});

test("at 0 Stun it takes a 7 each round to stay conscious, and a rest to come round", () => {
  const match = fight([pc("a", { stunLost: 12, woundsLost: 2 }), npc("x")]);
  const rest = { type: "rest", fighter: "a" };
  expect(statsOf(round(match, { a: idle, x: idle }, 3, 4), "a").unconscious).toBe(false);
  expect(statsOf(round(match, { a: idle, x: idle }, 3, 3), "a").unconscious).toBe(true);
  expect(refusalOf(match, rest)).toBe("stillFighting");
  match.common({ type: "end" }).rule(rest);
  expect(statsOf(match, "a")).toMatchObject({ unconscious: false, stunLost: 0, woundsLost: 2 });
});

test("at 0 Wounds a fighter loses their turn, then 1 a round, and dies at minus their maximum", () => {
  const match = fight([pc("a"), npc("x", { woundsLost: 10 }), npc("y")]);
  round(match, { a: declare(attack("x")), x: declare(attack("a")), y: idle }, 6, 1, 2);
  expect([match.last("fell").fighter, statsOf(match, "x").woundsLost]).toEqual(["x", 13]);
  expect(match.rule({ type: "wait", fighter: "x", rounds: 10 }).get("x").life).toBe("alive");
  expect(round(match, { a: idle, y: idle }).get("x").life).toBe("dead");
});

test("the bleeding can't rest, and are named when the fight ends", () => {
  const match = round(fight([pc("a"), npc("x", { bleeds: 1 })]), { x: declare(move("flee")), a: idle });
  expect(match.common({ type: "end" }).last("ended").ailing).toEqual(["x"]);
  expect(refusalOf(match, { type: "rest", fighter: "x" })).toBe("treatFirst");
  match.dice(6).rule({ type: "treat", fighter: "a", target: "x", modifier: 1 });
  expect(refusalOf(match, { type: "wait", fighter: "x", rounds: 1 })).toBe("notDying");
});

test("healing above 0 Wounds raises the fallen, and stops at the maximum", () => {
  const heal = (plus) => effect("a", { kind: "heal", amount: amount(plus, 1), track: "wounds" });
  const match = muster([pc("a", { woundsLost: 14, stable: true })]);
  expect(statsOf(match.dice(2).rule(heal(1)), "a")).toMatchObject({ woundsLost: 11, stable: false });
  expect(match.dice(6).rule(heal(20)).last("healed").wounds).toBe(12);
  expect(refusalOf(match, heal(1))).toBe("unhurt");
});

test("nobody rolls for morale: the GM has them surrender", () => {
  const match = fight([pc("a"), npc("x"), npc("y")])
    .rule(effect("y", damage(24)))
    .rule(effect("x", damage(11)));
  expect([match.call, match.question]).toEqual([null, undefined]);
  match.common({ type: "presence", fighter: "x", presence: "surrendered" });
  expect(match.call).toEqual({ kind: "ending", ending: "decided" });
});

test("a treatment whose patient is gone turns to the only friend in need, but to a foe only if asked", () => {
  const bereft = (other, ...faces) => {
    const match = fight([pc("a"), pc("b", { bleeds: 1 }), npc("x"), other("c", { bleeds: 1 })]);
    return round(match, { b: declare(move("flee")), a: treating("b"), x: idle, c: idle }, ...faces);
  };
  expect(bereft(pc, 1, 1, 1).last("acted").deed).toEqual(treat("c"));
  expect(bereft(npc).question).toMatchObject({ kind: "retarget", fighter: "a", targets: ["c"] });
});

test("a patient must be in reach", () => {
  const match = fight([pc("a"), pc("b", { bleeds: 1 }), npc("x")]).rule(footing("a", { apart: ["b"] }));
  expect(objection(match, "a", treating("b"))).toBe("outOfReach");
});

test("the roll to stay conscious is Vitality and Willpower", () => {
  const match = fight([pc("a", { stunLost: 14, attributes: { vitality: 8, willpower: 10 } }), npc("x")]);
  expect(round(match, { a: idle, x: idle }, 1, 1).last("check").throw).toMatchObject({ die: 8, plus: { die: 10 } });
});
