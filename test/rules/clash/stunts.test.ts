import { expect, test } from "vitest";
import { card, effect, fight, footingOf, guard, melee, npc, objection, orderOf, pc, stunt, wounds } from "./cast.ts";

const HOLD = [1, 1];
const duel = (options?) => fight([pc("a"), npc("x")], options);
const free = card("free", { weapon: "sword" });
const stakes = {
  skill: "tricks",
  against: "wits",
  win: { effect: "trip", text: "Blinded" },
  lose: { effect: "disarm", text: "" },
};

test("a stunt stakes its effect against the foe's hit, in one contest for both cards", () => {
  const cards = { a: stunt("trip", "x"), x: melee("a") };
  const won = duel().dice(5, 4).reveal(cards).done();
  expect([footingOf(won, "x").prone, ...wounds(won, "a", "x")]).toEqual([true, 0, 0]);
  const lost = duel().dice(4, 5, 1).reveal(cards).done();
  expect([footingOf(lost, "x").prone, ...wounds(lost, "a", "x")]).toEqual([false, 1, 0]);
});

test("a target whose card is no attack does not hit back, and a tied stunt does nothing", () => {
  const cards = { a: stunt("trip", "x"), x: guard };
  const match = duel().dice(1, 6).reveal(cards).dice(3, 3).reveal(cards).done();
  expect([footingOf(match, "x").prone, ...wounds(match, "a")]).toEqual([false, 0]);
});

test("a target whose stunt is on someone else does not hit back at a stunt", () => {
  const match = fight([pc("a"), pc("b"), npc("x")])
    .dice(6, 1, 3, [1, 6], [1, 6])
    .reveal({ a: stunt("trip", "x"), b: guard, x: stunt("trip", "b") });
  expect(match.done().events("contest")[0].second.stance).toBe("guard");
});

test("stunt against stunt is one contest, and the winner's applies", () => {
  const match = duel()
    .dice(2, 3)
    .reveal({ a: stunt("trip", "x"), x: stunt("sunder", "a") })
    .done();
  expect(match.events("stunt")).toMatchObject([{ stunt: "sunder", fighter: "a" }]);
  expect(objection(match, "a", melee("x"))).toBe("weaponDestroyed");
});

test("there must be a weapon to bind, and claws are none", () => {
  expect(objection(fight([pc("a"), npc("x", { weapons: ["claws"] })]), "a", stunt("bind", "x"))).toBe("nothingToTake");
});

test("the disarmed are unarmed until they recover the weapon", () => {
  const match = duel()
    .dice(1, 6)
    .reveal({ x: stunt("disarm", "a"), a: guard })
    .dice(6, 1)
    .reveal({ x: stunt("disarm", "a"), a: guard });
  expect(objection(match, "a", melee("x"))).toBe("weaponDropped");
  expect(objection(match.reveal({ a: card("recover", { weapon: "sword" }), x: guard }), "a", melee("x"))).toBeNull();
});

test("the tripped roll at -1 until they rise", () => {
  const match = duel()
    .rule(effect("a", "trip"))
    .dice(4, 3)
    .reveal({ a: melee("x"), x: melee("a") })
    .done();
  expect(match.last("contest").first.score).toBe(3);
  expect(footingOf(match.reveal({ a: card("rise"), x: guard }), "a").prone).toBe(false);
});

test("neither can leave a grapple until the one held wins a contest", () => {
  const match = duel()
    .dice(6, 1)
    .reveal({ a: stunt("grapple", "x"), x: guard });
  const leaving = () => ["a", "x"].map((id) => objection(match, id, card("flee")));
  expect(leaving()).toEqual(["grappling", "grappling"]);
  match.dice(1, 6).reveal({ a: guard, x: melee("a") });
  expect(leaving()).toEqual(["grappling", "grappling"]);
  match.dice(1, 6).reveal({ a: melee("x"), x: guard });
  expect(leaving()).toEqual([null, null]);
});

function offered() {
  const match = fight([pc("a", { skills: { tricks: 2 } }), npc("x", { skills: { wits: 3 } })]).reveal({
    a: stunt("custom", "x"),
    x: melee("a"),
  });
  expect(match.question).toMatchObject({ kind: "stakes", to: "gm" });
  expect(match.answer({ type: "stakes", stakes }).question).toMatchObject({ kind: "accept", to: "owner", stakes });
  return match;
}

test("a custom stunt is rolled on the GM's skills, for the GM's stakes, once accepted", () => {
  expect(
    offered().dice([6, 1], [2, 2, 2]).answer({ type: "accept", accepted: true }).done().last("stunt"),
  ).toMatchObject({ stunt: "trip", fighter: "x" });
  expect(
    offered().dice([1, 1], [2, 2, 2]).answer({ type: "accept", accepted: true }).done().last("stunt"),
  ).toMatchObject({ stunt: "disarm", fighter: "a" });
});

test("a player who declines the stakes writes another card", () => {
  expect(offered().answer({ type: "accept", accepted: false }).question).toMatchObject({
    kind: "recard",
    fighter: "a",
    retarget: false,
  });
});

const decline = { type: "accept", accepted: false };

test("backing out of a stunt that spared both the initiative roll brings the roll back", () => {
  const match = offered().answer(decline).dice(2, 5, [1, 6]).answer(card("flee")).done();
  expect([orderOf(match), match.events("contest").length]).toEqual([["x", "a"], 1]);
});

test("whoever backs out when the foe's count comes first writes the new card then, and gains no second contest", () => {
  const match = fight([npc("x"), pc("a")]).reveal({ x: melee("a"), a: stunt("custom", "x") });
  expect(match.answer({ type: "stakes", stakes }).answer(decline).question).toMatchObject({
    kind: "recard",
    fighter: "a",
  });
  match.dice(3, 3).answer(melee("x")).done();
  expect([match.events("contest").length, match.scene.fight.round]).toEqual([1, 2]);
});

const caughtFreeing = () =>
  duel()
    .rule(effect("a", "bind"))
    .dice(1, 6)
    .reveal({ a: free, x: melee("a") })
    .done();

test("a stuck weapon can't attack", () => {
  expect(objection(duel().rule(effect("a", "bind")), "a", melee("x"))).toBe("weaponStuck");
});

test("attacked while freeing a weapon, holding on takes an automatic hit and loses the action", () => {
  const match = caughtFreeing().dice(1).answer({ type: "grip", letGo: false }).done();
  expect(wounds(match, "a")).toEqual([1]);
  expect(footingOf(match, "a").stuck).toEqual(["sword"]);
});

test("letting go evades instead, and leaves the weapon to be recovered first", () => {
  const match = caughtFreeing().dice(1, 6).answer({ type: "grip", letGo: true }).done();
  expect(match.last("contest").second.stance).toBe("evade");
  expect(objection(match, "a", free)).toBe("weaponDropped");
});

test.each([
  [false, "guard"],
  [true, "fightBack"],
])("freed first with a cost paid (%s), they %s", (paid, stance) => {
  const match = duel()
    .rule(effect("a", "bind"))
    .dice(6, 1)
    .reveal({ a: free, x: melee("a") });
  expect(match.dice(3, 3).answer({ type: "cost", paid, text: "" }).done().last("contest").second.stance).toBe(stance);
});

test("a flourish needs the setting, a 6, and a margin of 3", () => {
  const asked = (options, ...dice) =>
    duel(options)
      .dice(dice)
      .reveal({ a: stunt("trip", "x"), x: guard });
  const kinds = [asked({}, 6, 3), asked({ flourish: true }, 6, 4), asked({ flourish: true }, 5, 1)].map(
    (match) => match.question,
  );
  expect(kinds).toEqual([undefined, undefined, undefined]);
  const match = asked({ flourish: true }, 6, 3).dice(1, HOLD).answer({ type: "flourish", effect: "hit" }).done();
  expect(wounds(match, "x")).toEqual([1]);
});

test("a target whose card attacks someone else hits back at a stunt", () => {
  const match = fight([pc("a"), pc("b"), npc("x")]).dice(6, 1, 3, [1, 6], 1, [1, 6]);
  expect(wounds(match.reveal({ a: stunt("trip", "x"), b: guard, x: melee("b") }).done(), "a")).toEqual([1]);
});

test("an NPC caught freeing a weapon lets go unasked", () => {
  const match = duel()
    .rule(effect("x", "bind"))
    .dice(6, 1, [1, 6])
    .reveal({ a: melee("x"), x: free })
    .done();
  expect([match.last("letGo").fighter, match.last("contest").second.stance]).toEqual(["x", "evade"]);
});

const recover = card("recover", { weapon: "sword" });

test("attacked while recovering a weapon, they evade and lose the action", () => {
  const match = duel()
    .rule(effect("a", "disarm"))
    .dice(1, 6, [1, 6])
    .reveal({ a: recover, x: melee("a") })
    .done();
  expect([match.last("contest").second.stance, footingOf(match, "a").dropped]).toEqual(["evade", ["sword"]]);
});

test.each([
  ["disarm", "recover"],
  ["bind", "free"],
])(
  "after a %s, a weapon that gave way to a spare can't be drawn, and one action to %s it puts it in hand",
  (loss, action) => {
    const draw = (item) => card("item", { item, target: null });
    const match = fight([pc("a", { weapons: ["greatsword"], stowed: ["dagger"] }), npc("x")]).rule(effect("a", loss));
    expect(objection(match.reveal({ a: draw("dagger"), x: guard }), "a", draw("greatsword"))).toBe("nothingToUse");
    match.reveal({ a: card(action, { weapon: "greatsword" }), x: guard });
    expect(match.get("a").items.weapon.map(({ equipped }) => equipped)).toEqual([true, false]);
  },
);
