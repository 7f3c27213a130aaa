import { expect, test } from "vitest";
import { attack, declare, dodge, fight, idle, npc, other, pc, round, stances, totals } from "./cast.ts";

test("the GM's modifier passes over initiative, and is spent on the next roll", () => {
  const match = fight([pc("a"), npc("x")]).common({ type: "edge", fighter: "a", modifier: 3 });
  round(match, { a: declare(attack("x"), attack("x")), x: idle }, 4, 6, 4, 6);
  expect(match.last("revealed").plays[0].initiative.total).toBe(12);
  expect(totals(match, "attack")).toEqual([5, 2]);
});

test("a skipped fighter loses the verdict that they await and the rest of their turn", () => {
  const match = fight([pc("a"), npc("x")]);
  round(match, { a: declare(other("Shouts"), attack("x")), x: idle });
  match.common({ type: "skip", fighter: "a" });
  expect([match.scene.fight.round, match.events("attack")]).toEqual([2, []]);
});

test("a skipped fighter still defends", () => {
  const match = fight([pc("a"), npc("x")]);
  round(match, { a: declare(other("Shouts"), dodge), x: declare(attack("a")) });
  match.dice(1, 6).common({ type: "skip", fighter: "a" });
  expect(stances(match)).toEqual(["dodge"]);
});
