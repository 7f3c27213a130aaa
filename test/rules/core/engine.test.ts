import { expect, test } from "vitest";
import { defend, effect, fight, guard, melee, muster, npc, pc, shoot } from "../clash/cast.ts";

const underFire = () =>
  fight([pc("a"), pc("b"), npc("x", { weapons: ["bow"] })]).reveal({ a: guard, b: guard, x: shoot("a") });

test("a fight needs two sides, which the GM can set", () => {
  const match = muster([pc("a"), pc("b")]);
  expect(match.attempt({ type: "begin" })).toBe("needTwoSides");
  expect(match.common({ type: "side", fighter: "b", side: "rival" }).begin().attempt({ type: "begin" })).toBe(
    "alreadyBegun",
  );
});

test("an answer to a prompt that has closed is refused", () => {
  const match = underFire();
  const stale = match.answering(defend("evade"));
  match
    .dice(1, 2)
    .take(stale)
    .reveal({ a: guard, b: guard, x: shoot("a") });
  expect(match.attempt(stale)).toBe("promptClosed");
});

test("nothing is revealed until every card is in and legal", () => {
  const match = fight([pc("a"), npc("x")]);
  const { answers } = match.revealing({ a: guard, x: guard });
  expect(match.attempt({ type: "reveal", answers: Object.fromEntries(Object.entries(answers).slice(1)) })).toBe(
    "waiting",
  );
  expect(match.attempt(match.revealing({ a: melee("a"), x: guard }))).toBe("notAFoe");
});

test("a ruling in mid-exchange has its own card, and the exchange keeps its", () => {
  const match = underFire();
  const { card } = match.scene.fight;
  match.rule(effect("b", "trip")).dice(1, 2).answer(defend("evade"));
  expect(match.log.slice(-2).map((entry) => entry.card)).toEqual([card + 1, card]);
});

test("a PC's death waits for the GM, who may spare them", () => {
  const doomed = () => fight([pc("a"), pc("b"), npc("x")]).rule(effect("a", "kill"));
  expect(doomed().call).toEqual({ kind: "death", fighter: "a" });
  expect(doomed().common({ type: "death", fighter: "a", confirmed: true }).get("a").life).toBe("dead");
  expect(doomed().common({ type: "death", fighter: "a", confirmed: false }).get("a")).toMatchObject({
    life: "alive",
    stats: { condition: "stable" },
  });
});

test("with one side left the GM is told, and the end lists the dying", () => {
  const match = fight([pc("a"), npc("x")])
    .dice(3)
    .rule(effect("x", "down"));
  expect(match.call).toEqual({ kind: "ending", ending: "decided" });
  expect(match.common({ type: "playOn" }).prompts).toMatchObject([{ fighter: "a" }]);
  expect(match.common({ type: "end" }).last("ended")).toMatchObject({ victor: "friendly", ailing: ["x"] });
});

test("ten rounds without a wound are a stalemate", () => {
  const match = fight([pc("a"), npc("x")]);
  for (let round = 1; round <= 10; round++) {
    expect(match.call).toBeNull();
    match.reveal({ a: guard, x: guard });
  }
  expect(match.call).toEqual({ kind: "ending", ending: "stalemate" });
  expect(match.common({ type: "playOn" }).call).toBeNull();
});

test("a latecomer is asked for a card", () => {
  const match = fight([pc("a"), npc("x")]);
  expect(match.reload([match.get("a"), match.get("x"), npc("y")]).prompts.map((prompt) => prompt.fighter)).toEqual([
    "a",
    "x",
    "y",
  ]);
});

test("when the fighter being asked is removed, the attacker picks another", () => {
  const match = underFire();
  expect(match.reload([match.get("b"), match.get("x")]).question).toMatchObject({ kind: "recard", fighter: "x" });
});
