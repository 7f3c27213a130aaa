import { expect, test } from "vitest";
import { HEAD, LEFT_ARM, muster, npc, overruled, pc, plan, TORSO, woundsOn } from "./cast.ts";

const strike = (weapon, more = {}) => ({
  type: "strike",
  fighter: "x",
  ...plan(weapon, more),
  band: "standard",
  prone: false,
  free: 1,
});
const blowOf = (...faces) =>
  muster([npc("x")])
    .dice(faces)
    .rule(strike("sword"))
    .done()
    .last("strike").blow;
const receive = (blow, more = {}) => ({ type: "receive", fighter: "a", blow, block: false, dodge: null, ...more });

test("a blow rolled from the sheet spends Presses, and its target's armour and dice meet it", () => {
  const attacker = muster([npc("x", { weapons: ["hammer"], hitDice: 1 })]);
  const { blow } = attacker
    .dice(5, 4)
    .rule(strike("hammer", { part: "head", damage: 1 }))
    .done()
    .last("strike");
  expect(attacker.get("x").stats.exhausted).toBe(1);
  const target = muster([pc("a", { armor: "leather", hitDice: 1 })]).dice(1);
  target.rule(receive(blow, { dodge: { hitDice: 1, parry: false, modifier: 0 } }));
  expect(woundsOn(target, "a", "head")).toBe(3);
});

test("it can be blocked by someone with a shield", () => {
  const blocked = receive(blowOf(HEAD, 5), { block: true });
  expect(overruled(muster([pc("a")]), blocked)).toBe("noShield");
  expect(
    muster([pc("a", { shield: "wood" })])
      .rule(blocked)
      .last("blocked").hp,
  ).toBe(5);
});

test("its parry leaves a blow for the attacker to receive", () => {
  const match = muster([pc("a", { perks: ["parryfreak"], hitDice: 1 })])
    .dice(5, TORSO)
    .rule(receive(blowOf(HEAD, 2)));
  expect(match.last("strike")).toMatchObject({
    riposte: true,
    blow: { part: "torso", damage: 3, edge: { parriable: false } },
  });
});

test("it finds another part if its own is severed", () => {
  const match = muster([npc("a", { wounds: { leftArm: 8 } })])
    .dice(HEAD)
    .rule(receive(blowOf(LEFT_ARM, 2)));
  expect(woundsOn(match, "a", "head")).toBe(2);
});

test("holds need a fight", () => {
  expect(overruled(muster([npc("x")]), strike("sword", { trip: true }))).toBe("needsFight");
});

test("checks and contests can be rolled with no fight", () => {
  const match = muster([pc("a"), npc("x")]).dice(3, 2, 2);
  match
    .rule({ type: "check", fighter: "a", modifier: 1 })
    .rule({ type: "contest", fighter: "x", foe: "a", modifier: 0 });
  expect([match.last("check").success, match.last("contest").winner]).toEqual([true, "a"]);
});
