import { expect, test } from "vitest";
import { speed } from "../../../src/rules/margin/fighter.ts";
import { attack, confirm, declare, fight, idle, injury, npc, pc, round, statsOf } from "./cast.ts";

function struck(weapon, ...faces) {
  const hero = pc("a", { weapons: [weapon], attributes: { strength: 10 }, skills: { axes: 10, swords: 10 } });
  const match = fight([hero, npc("x", { armor: "leather" }), npc("y")]);
  return round(match, { a: declare(attack("x", weapon)), x: idle, y: idle }, ...faces);
}

test("a battleaxe takes off an arm, and its victim faints and bleeds to death", () => {
  const match = struck("battleaxe", [10, 9], 2, 7, 4);
  expect(match.last("defended").margin).toBe(17);
  confirm(match.dice([2, 3], 4)).done();
  expect(statsOf(match, "x")).toMatchObject({
    injuries: [injury("leftArm", "severed")],
    bleeds: 1,
    unconscious: true,
    woundsLost: 11,
  });
  expect(round(match, { a: idle, y: idle }, 6).get("x").life).toBe("alive");
  expect(round(match, { a: idle, y: idle }, 6).get("x").life).toBe("dead");
});

test("a rapier's scratch leaves a leg bleeding and at half speed", () => {
  const match = struck("rapier", [8, 8], 3, 1, 5);
  expect(match.last("defended").margin).toBe(13);
  confirm(match.dice(2)).done();
  expect(statsOf(match, "x")).toMatchObject({
    injuries: [injury("rightLeg", "crippled")],
    bleeds: 1,
    unconscious: false,
  });
  expect(speed(match.get("x"))).toBe(15);
});

test("a battleaxe to the head kills, and the last foe surrenders", () => {
  const match = struck("battleaxe", [9, 7], 2, 8, 1);
  expect(match.last("defended").margin).toBe(14);
  expect(confirm(match).get("x").life).toBe("dead");
  match.common({ type: "presence", fighter: "y", presence: "surrendered" }).common({ type: "end" });
  expect(match.last("ended")).toMatchObject({ ending: "decided", victor: "friendly" });
});
