import { expect, test } from "vitest";
import { wearsMetal } from "../../../src/rules/maim/armor.ts";
import { tierOf } from "../../../src/rules/maim/fighter.ts";
import {
  attack,
  deed,
  duel,
  effect,
  fight,
  hurt,
  LEFT_ARM,
  muster,
  npc,
  objection,
  overruled,
  pc,
  piece,
  retreat,
  statuses,
} from "./cast.ts";

const tiers = (perks) =>
  [1, 2, 3, 4, 5, 6, 7, 8, 9].map((head) => tierOf(pc("a", { perks, wounds: { head } }), "head")).join(" ");
const heal = (id, part, wounds, blood = 0) => effect(id, "heal", { part, wounds, blood });
const rest = (more = {}) => ({ type: "rest", fighter: "a", hot: true, meat: true, alcohol: false, hours: 6, ...more });

test("the tiers begin at 2, 4, 6 and 8, and one later for the Tough", () => {
  expect(tiers([])).toBe("scratch flesh flesh bleeding bleeding maimed maimed mangled mangled");
  expect(tiers(["tough"])).toBe("scratch scratch flesh flesh bleeding bleeding maimed maimed mangled");
});

test("a scar is recorded once, as the running total reaches a flesh wound", () => {
  const match = muster([pc("a")]).rule(hurt("a", "head", 1));
  expect(match.get("a").stats.scars).toEqual([]);
  match
    .rule(hurt("a", "head", 1))
    .rule(hurt("a", "head", 1))
    .rule(hurt("a", "torso", 6));
  expect(match.get("a").stats.scars.map(({ part }) => part)).toEqual(["head", "torso"]);
  expect(statuses(match, "a")).toEqual(["wounded", "bleeding", "maimed"]);
});

test("a maimed arm drops what it holds, and only the other can pick it up", () => {
  const match = duel({ shield: "wood" }).rule(hurt("a", "rightArm", 6));
  expect(objection(match, attack("x"))).toBe("weaponDropped");
  const { weapon, shield } = match.answer(deed("draw", { item: "sword" })).get("a").items;
  expect([weapon[0].equipped, weapon[0].stats.hand, shield[0].equipped]).toEqual([true, "leftArm", false]);
});

test("a two-hander needs two sound arms", () => {
  const match = duel({ weapons: ["bigSword"] }).rule(hurt("a", "leftArm", 6));
  expect(match.last("dropped").item).toBe("bigSword");
  expect(objection(match, deed("draw", { item: "bigSword" }))).toBe("noHand");
});

test("a maimed leg puts them prone and keeps them there, though they can crawl", () => {
  const match = duel({ hitDice: 1 }).rule(hurt("a", "rightLeg", 6));
  expect(statuses(match, "a")).toContain("prone");
  expect([deed("rise"), retreat(true), retreat()].map((each) => objection(match, each))).toEqual([
    "maimedLeg",
    "prone",
    null,
  ]);
});

test("a maimed torso and a maimed head each give foes a Press", () => {
  const match = duel({}, { wounds: { torso: 6, head: 6 } })
    .dice(LEFT_ARM, 1)
    .answer(attack("x"));
  expect(match.last("attack").openings).toEqual(["winded", "concussed"]);
});

test("a mangled limb stays severed when its Wounds heal", () => {
  const match = muster([npc("x")])
    .rule(hurt("x", "leftArm", 8))
    .rule(heal("x", null, 8));
  expect(match.get("x").stats.parts.leftArm).toEqual({ wounds: 0, stanch: "open", severed: true });
});

test.each([
  [true, 9],
  [false, 7],
])("a PC's limb waits for the GM, even in a decided fight: lost %s, at %i Wounds", (confirmed, wounds) => {
  const match = fight([npc("x"), pc("a", { con: 7 })])
    .dice(LEFT_ARM, 6, 3)
    .answer(attack("a"));
  expect(match.question).toMatchObject({ kind: "limb", to: "gm", part: "leftArm" });
  expect(match.answer({ type: "limb", confirmed }).get("a").stats.parts.leftArm).toMatchObject({
    severed: confirmed,
    wounds,
  });
  expect(match.call.kind).toBe("ending");
});

test("outside a fight a ruling settles the limb", () => {
  const limb = { type: "limb", fighter: "a", part: "leftLeg", confirmed: true };
  const match = muster([pc("a")]);
  expect(overruled(match, limb)).toBe("notAtStake");
  expect(
    match
      .rule(hurt("a", "leftLeg", 8))
      .rule(limb)
      .get("a").stats.parts.leftLeg.severed,
  ).toBe(true);
});

test("a mangled head is death, and a PC who is spared lies unconscious without bleeding", () => {
  const match = muster([pc("a"), npc("x")])
    .rule(hurt("x", "head", 8))
    .rule(hurt("a", "head", 8));
  expect([match.get("x").life, match.get("a").life]).toEqual(["dead", "doomed"]);
  expect(statuses(match.common({ type: "death", fighter: "a", confirmed: false }), "a")).toEqual([
    "unconscious",
    "maimed",
  ]);
});

test("a mangled torso is death on all but a 6, which leaves them unconscious", () => {
  const mangled = (face) =>
    muster([npc("x")])
      .dice(face)
      .rule(hurt("x", "torso", 8));
  expect([mangled(5).get("x").life, mangled(6).get("x").life]).toEqual(["dead", "alive"]);
  expect(statuses(mangled(6), "x")).toContain("unconscious");
});

test("healing to below CON wakes a fighter", () => {
  const match = muster([pc("a", { con: 10, bloodLoss: 8, wounds: { head: 3 } })]).rule(heal("a", "head", 1));
  expect(match.events("woke")).toHaveLength(0);
  expect(match.rule(heal("a", null, 0, 1)).events("woke")).toHaveLength(1);
  expect(overruled(match, heal("a", "torso", 1))).toBe("unhurt");
});

test("exhausted dice return after a full meal and six hours' sleep", () => {
  const match = muster([pc("a", { hitDice: 3, exhausted: 2, armor: "leather" })]);
  expect(overruled(match, rest({ meat: false }))).toBe("poorMeal");
  expect(overruled(match, rest({ hours: 5 }))).toBe("shortSleep");
  expect(match.rule(rest({ hot: false, alcohol: true })).get("a").stats.exhausted).toBe(0);
  expect(overruled(match, rest())).toBe("nothingToRestore");
});

test.each(["chain", "scale", "plate"])("one piece of %s is metal armour, and nobody rests in it", (material) => {
  const sleeper = pc("a", { hitDice: 3, exhausted: 1, armor: [piece(material, ["head"])] });
  expect([wearsMetal(sleeper), overruled(muster([sleeper]), rest())]).toEqual([true, "metalArmor"]);
  sleeper.items.armor[0].equipped = false;
  expect(overruled(muster([sleeper]), rest())).toBeNull();
});

test("nobody rests in a fight or with an untreated bleed", () => {
  expect(duel({ exhausted: 1 }).attempt({ type: "ruling", ruling: rest() })).toBe("stillFighting");
  expect(overruled(muster([pc("a", { exhausted: 1, wounds: { head: 4 } })]), rest())).toBe("stillBleeding");
});
