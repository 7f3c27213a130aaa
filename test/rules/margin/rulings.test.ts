import { expect, test } from "vitest";
import { fightStatusesOf } from "../../../src/rules/core/engine.ts";
import { margin } from "../../../src/rules/margin/index.ts";
import {
  condition,
  declare,
  effect,
  fight,
  footing,
  idle,
  injury,
  muster,
  npc,
  objection,
  other,
  pc,
  refusalOf,
  round,
  statsOf,
  traits,
  verdict,
} from "./cast.ts";

const strike = (weapon, style = "single") => ({
  type: "strike",
  fighter: "a",
  weapon,
  style,
  twoWeapons: false,
  modifier: 0,
});
const receive = (blow, defence) => ({ type: "receive", fighter: "x", blow, defence, modifier: 0 });

test("something off-script needs words, and happens as the GM rules", () => {
  const match = fight([pc("a"), npc("x")]);
  expect(objection(match, "a", declare(other(" ")))).toBe("sayWhat");
  round(match, { a: declare(other("I throw it in his eyes", "potion")), x: idle });
  const test = { kind: "check", traits: traits("agility"), modifier: 1, difficulty: 5 };
  match.dice(4).answer(verdict("x", condition("knockOut"), test));
  expect([statsOf(match, "x").unconscious, match.get("a").items.gear[0].quantity]).toEqual([true, 0]);
});

test.each([
  [4, ["prone"]],
  [3, []],
])("a contest must be won outright: %i against 3", (face, statuses) => {
  const match = round(fight([pc("a"), npc("x")]), { a: declare(other("I trip him")), x: idle });
  const terms = { traits: traits("strength"), modifier: 0, foe: "x", against: traits("agility"), foeModifier: 0 };
  match
    .dice(face, 3)
    .answer(verdict("x", condition("prone"), { kind: "contest", ...terms }))
    .done();
  expect(fightStatusesOf(margin, match.scene, "x")).toEqual(statuses);
});

test("outside a fight, one side strikes and the other receives", () => {
  const { blow } = muster([pc("a")])
    .dice(6, 7)
    .rule(strike("sword", "precise"))
    .done()
    .last("strike");
  expect(blow).toEqual({ total: 8, damage: { sides: 8, faces: [7] }, missile: false });
  const match = muster([npc("x", { armor: "leather", skills: { athletics: 4 } })]).dice(1, 2);
  expect(statsOf(match.rule(receive(blow, { stance: "dodge" })).done(), "x").woundsLost).toBe(5);
  expect(refusalOf(match, receive({ ...blow, missile: true }, { stance: "parry", item: "sword" }))).toBe("noShield");
});

test("outside a fight, an attack with one of two weapons needs the other in hand", () => {
  const paired = (style) => ({ ...strike("sword", style), twoWeapons: true });
  const armed = muster([pc("a", { weapons: ["sword", "dagger"] })]);
  expect(refusalOf(muster([pc("a", { stowed: ["dagger"] })]), paired())).toBe("needTwoWeapons");
  expect(refusalOf(armed, paired("precise"))).toBe("preciseOneWeapon");
  expect(armed.dice(6, 1).rule(paired()).done().last("strike").blow.total).toBe(2);
});

test("outside a fight, something horrible is only suggested until the GM applies it", () => {
  const blow = { total: 14, damage: { sides: 8, faces: [2] }, missile: false };
  const match = muster([pc("x")])
    .dice(6)
    .rule(receive(blow, { stance: "helpless" }))
    .done();
  const { suggestion, prompted } = match.last("horrible");
  expect([prompted, match.scene.fight.state.matters, statsOf(match, "x").injuries]).toEqual([false, [], []]);
  match.rule(effect("x", { kind: "injury", injury: suggestion }));
  expect(statsOf(match, "x").injuries).toEqual([injury("leftLeg", "crippled")]);
});

test("a ruling that could do nothing is refused with the reason", () => {
  const match = muster([pc("a", { weapons: ["claws"], stowed: ["sword"] })]);
  const conditions = ["disarm", "stanch", "stabilise", "wake"].map((name) => effect("a", condition(name)));
  const rulings = [...conditions, strike("sword"), footing("a", { apart: ["a"] }), footing("a", { apart: ["q"] })];
  expect(rulings.map((ruling) => refusalOf(match, ruling))).toEqual([
    "nothingToTake",
    "notBleeding",
    "notDying",
    "notUnconscious",
    "weaponStowed",
    "ownFoe",
    "noSuchFighter",
  ]);
});

test("someone removed from the encounter is no longer apart from anyone", () => {
  const match = fight([pc("a"), npc("x"), npc("y")]).rule(footing("a", { apart: ["x", "y"] }));
  match.reload([match.get("a"), match.get("y")]);
  expect(match.scene.fight.state.footings.a.apart).toEqual(["y"]);
});
