import { expect, test } from "vitest";
import {
  amount,
  attack,
  cast,
  declare,
  fight,
  idle,
  muster,
  npc,
  objection,
  pc,
  refusalOf,
  round,
  statsOf,
  verdict,
} from "./cast.ts";

test("a spell that meets its difficulty goes to the GM for its effect", () => {
  const match = fight([pc("a", { skills: { magic: 8 } }), npc("x", { armor: "leather" })]);
  expect(round(match, { a: declare(cast("bolt", "x")), x: idle }, 1, 2).question).toBeUndefined();
  round(match, { a: declare(cast("bolt", "x")), x: idle }, 1, 3);
  expect(match.question).toMatchObject({ kind: "verdict", to: "gm", deed: cast("bolt", "x") });
  match.dice(3, 4).answer(verdict("x", { kind: "damage", amount: amount(1, 2), track: "wounds", armor: true }));
  expect(statsOf(match.done(), "x").woundsLost).toBe(6);
});

test("damage taken earlier in the round raises the difficulty, for that round only", () => {
  const match = fight([pc("a", { armor: "leather" }), npc("x")]);
  round(match, { x: declare(attack("a")), a: declare(cast()) }, [2, 1, 5], 6);
  expect(match.last("cast")).toMatchObject({ difficulty: 4, disturbed: 3, success: false });
  round(match, { x: idle, a: declare(cast()) }, 4);
  expect(match.last("cast")).toMatchObject({ disturbed: 0, success: true });
});

test("the GM sets the difficulty of a spell that has none, and a scroll is spent even if it fails", () => {
  const match = fight([pc("a"), npc("x")]);
  expect(objection(match, "a", declare(cast("scroll"), cast("scroll")))).toBe("nothingToUse");
  round(match, { a: declare(cast("scroll")), x: idle });
  expect(match.question).toMatchObject({ kind: "difficulty", to: "gm", spell: "scroll" });
  expect(match.dice(5).answer({ type: "difficulty", difficulty: 6 }).last("cast").success).toBe(false);
  expect(objection(match, "a", declare(cast("scroll")))).toBe("nothingToUse");
});

test("a spell can be cast from the sheet", () => {
  const casting = (spell) => ({ type: "cast", fighter: "a", spell, difficulty: null, modifier: 1 });
  const match = muster([pc("a")]);
  expect(refusalOf(match, casting("scroll"))).toBe("noDifficulty");
  expect(match.dice(3).rule(casting("bolt")).last("cast").success).toBe(true);
});
