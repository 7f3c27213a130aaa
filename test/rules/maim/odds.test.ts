import { expect, test } from "vitest";
import { BadArgument } from "../../../src/rules/core/odds-query.ts";
import { attackOdds, dodgeOdds, oddsQuery } from "../../../src/rules/maim/odds.ts";
import fixture from "../../fixtures/odds.json" with { type: "json" };
import { attack, dodge, duel, pc } from "./cast.ts";

function ask(line) {
  const words = line.split(" ");
  const text = (flag) =>
    words.includes(`--${flag}`) ? words[words.indexOf(`--${flag}`) + 1] : oddsQuery.flags[flag].fallback;
  return oddsQuery.odds({ text, whole: (flag) => Number(text(flag)) });
}

function expectOdds(found, wanted) {
  expect(Object.keys(found)).toEqual(Object.keys(wanted));
  for (const [tier, chance] of Object.entries(wanted))
    expect(Math.abs(found[tier] - Number(chance)), tier).toBeLessThan(1e-9);
}

const tiers = (some) => ({ none: 0, scratch: 0, flesh: 0, bleeding: 0, maimed: 0, mangled: 0, ...some });

test.each(fixture.rows.filter(({ args }) => args.startsWith("maim ")))("$args", ({ args, odds }) => {
  expectOdds(ask(args), odds);
});

test.each(["6", "d0", "d21", "2d6"])("%s is not a weapon die", (weapon) => {
  expect(() => ask(`--weapon ${weapon}`)).toThrow(BadArgument);
});

test("a drafted attack counts its Presses, the weapon's properties and the dodge", () => {
  const { scene } = duel({ weapons: ["hammer"], damageModifier: -1 }, { armor: "scale" });
  const { deed } = attack("x", "hammer", { damage: 1, sunder: 1 });
  expectOdds(attackOdds(scene, "a", deed, 2), ask("--weapon d6 --bonus 1 --armor 3 --dodge 2"));
});

test("it weighs each part with the Wounds that it has, leaving out the severed", () => {
  const { scene } = duel({}, { wounds: { head: 7, torso: 3, leftArm: 8 } });
  expectOdds(
    attackOdds(scene, "a", attack("x", null).deed),
    tiers({ scratch: 3 / 5, bleeding: 1 / 5, mangled: 1 / 5 }),
  );
});

test("Brutal adds a die that doesn't explode", () => {
  const odds = attackOdds(duel().scene, "a", attack("x", null, { brutal: true }).deed);
  expectOdds(odds, tiers({ flesh: 1 / 3, bleeding: 1 / 3, maimed: 1 / 3 }));
});

test("a drafted dodge shows what it buys and what it risks", () => {
  const means = { hitDice: 2, unarmored: 0, parry: { weapon: "dagger", sides: 4 }, modifier: 0 };
  const one = dodgeOdds(pc("a"), "head", 5, means, dodge(1));
  expectOdds(one.tiers, tiers({ none: 2 / 6, scratch: 1 / 6, flesh: 2 / 6, bleeding: 1 / 6 }));
  expect(one.exhaustion).toBeCloseTo(1 / 3, 9);
  const parried = dodgeOdds(pc("a"), "head", 5, means, dodge(0, true));
  expectOdds(parried.tiers, tiers({ none: 1 / 4, flesh: 2 / 4, bleeding: 1 / 4 }));
  expect(parried).toMatchObject({ exhaustion: 0, riposte: 3 / 16 });
});
