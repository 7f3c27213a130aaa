import { expect, test } from "vitest";
import {
  advance,
  attack,
  deed,
  duel,
  end,
  fight,
  HEAD,
  hurt,
  muster,
  npc,
  objection,
  overruled,
  pc,
  statuses,
} from "./cast.ts";

const care = (action, target, part) => deed(action, { target, part });
const lost = (match, id) => match.get(id).stats.bloodLoss;
const stanch = (match, id, part) => match.get(id).stats.parts[part].stanch;

test("each bleeding part costs a die of blood at the end of its owner's turn", () => {
  const match = duel({ wounds: { head: 4, torso: 5, leftLeg: 3 } })
    .dice(2, 3)
    .answer(end)
    .done();
  expect(lost(match.answer(end), "a")).toBe(5);
});

test("the unconscious bleed on, to their death", () => {
  const match = fight([pc("a"), npc("x"), npc("y", { con: 4, wounds: { torso: 4 } })]);
  expect(match.answer(end).dice(4).answer(end).done().get("y").life).toBe("dead");
});

test("a clamp is free and stops the bleeding", () => {
  const match = duel({ wounds: { torso: 4 } }).answer(care("clamp", "a", "torso"));
  expect(match.question).toMatchObject({ actions: 1, moves: 1 });
  expect(lost(match.answer(end), "a")).toBe(0);
  expect(
    lost(
      match
        .answer(end)
        .answer(care("release", "a", "torso"))
        .dice(2)
        .answer(end),
      "a",
    ),
  ).toBe(2);
});

test.each([
  ["full hands", { shield: "wood", wounds: { torso: 4 } }, "torso"],
  ["the bleeding arm's own hand", { wounds: { leftArm: 4 } }, "leftArm"],
  ["a maimed arm", { wounds: { torso: 4, leftArm: 6 } }, "torso"],
])("%s can't clamp", (_, traits, part) => {
  expect(objection(duel(traits), care("clamp", "a", part))).toBe("noFreeHand");
});

test("one hand clamps one wound", () => {
  const match = duel({ wounds: { torso: 4, head: 4 } }).answer(care("clamp", "a", "torso"));
  expect(objection(match, care("clamp", "a", "head"))).toBe("noFreeHand");
});

test("a spent turn waits for someone who could still clamp", () => {
  const match = duel({ wounds: { torso: 4 } })
    .answer(advance("x"))
    .dice(HEAD)
    .answer({ ...attack("x", null), last: false });
  expect(match.answer(care("clamp", "a", "torso")).question.fighter).toBe("x");
});

test("a clamp ends when its hand is filled or the clamper passes out", () => {
  const clamped = () =>
    duel({ stowed: ["bigSword"], wounds: { torso: 4 }, con: 5 }).answer(care("clamp", "a", "torso"));
  expect(stanch(clamped().answer(deed("draw", { item: "bigSword" })), "a", "torso")).toBe("open");
  expect(stanch(clamped().rule(hurt("a", "head", 1)), "a", "torso")).toBe("open");
});

test("an ally's clamp holds until they pass out, move or leave", () => {
  const start = () => fight([pc("a", { con: 2 }), pc("b", { wounds: { head: 4 } }), npc("x", { wounds: { head: 4 } })]);
  const clamped = () => start().answer(care("clamp", "b", "head"));
  expect(objection(start(), care("clamp", "x", "head"))).toBe("notAnAlly");
  expect(lost(clamped().answer(end).answer(end), "b")).toBe(0);
  expect(stanch(clamped().rule(hurt("a", "head", 2)), "b", "head")).toBe("open");
  expect(stanch(clamped().answer(advance("x")), "b", "head")).toBe("open");
  const left = clamped();
  expect(stanch(left.reload([left.get("b"), left.get("x")]), "b", "head")).toBe("open");
});

test("a tourniquet takes the action, fits only a limb, and is used up", () => {
  const match = duel({ wounds: { leftLeg: 4, rightLeg: 4, torso: 4 } }, {}, { economy: "twoActions" });
  expect(objection(match, care("tourniquet", "a", "torso"))).toBe("notALimb");
  expect(match.answer(care("tourniquet", "a", "leftLeg")).question.actions).toBe(1);
  expect(objection(match, care("tourniquet", "a", "rightLeg"))).toBe("noTourniquet");
  expect(match.dice(1, 1).answer(end).last("bled").parts).toEqual(["rightLeg", "torso"]);
});

test("out of a fight bleeding goes on until it is treated, and a fresh wound opens it again", () => {
  const wait = { type: "wait", fighter: "a", turns: 2 };
  const treat = { type: "treat", fighter: "a" };
  const match = muster([pc("a", { wounds: { torso: 4 } })])
    .dice(1, 2)
    .rule(wait)
    .rule(treat);
  expect([lost(match, "a"), overruled(match, wait)]).toEqual([3, "notBleeding"]);
  expect(statuses(match.rule(hurt("a", "torso", 1)), "a")).toContain("bleeding");
  expect(duel({ wounds: { torso: 4 } }).attempt({ type: "ruling", ruling: treat })).toBe("stillFighting");
});

test("the end of a fight lists those whom only a hand keeps from bleeding", () => {
  const match = duel({ wounds: { torso: 4 } })
    .answer(care("clamp", "a", "torso"))
    .common({ type: "end" });
  expect(match.last("ended").ailing).toEqual(["a"]);
});

test("a scar can be described or struck from the sheet", () => {
  const match = muster([pc("a")])
    .rule(hurt("a", "head", 2))
    .rule(hurt("a", "torso", 2));
  match.rule({ type: "scar", fighter: "a", index: 1, note: "A long seam" });
  match.rule({ type: "scar", fighter: "a", index: 0, note: null });
  expect(match.get("a").stats.scars).toEqual([{ part: "torso", note: "A long seam" }]);
  expect(overruled(match, { type: "scar", fighter: "a", index: 1, note: "" })).toBe("noScar");
});
