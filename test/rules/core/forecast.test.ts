import { expect, test } from "vitest";
import { clash } from "../../../src/rules/clash/index.ts";
import { Forecast } from "../../../src/rules/core/forecast.ts";
import { marginOfError } from "../../../src/rules/core/outlook.ts";
import { fight, guard, muster, npc, pc } from "../clash/cast.ts";

function outlook(match, fights, seed = 1, ruleset = clash) {
  const forecast = new Forecast(ruleset, match.scene, seed);
  while (forecast.fights < fights) forecast.playOne();
  return forecast.outlook;
}

/**
 * A duel worked out with none of the engine. Each round is one contest, found by listing every throw of the dice, and
 * the rest is a walk over the two wound counts.
 */
function exactDuel(a, b) {
  const highest = (count) =>
    count === 0 ? [0] : highest(count - 1).flatMap((top) => [1, 2, 3, 4, 5, 6].map((face) => Math.max(top, face)));
  const margins = highest(a.dice)
    .flatMap((mine) => highest(b.dice).map((theirs) => mine - theirs))
    .filter((margin) => margin !== 0);
  const aWins = margins.filter((margin) => margin > 0).length / margins.length;
  const blow = (by, on) => {
    const share = (holds) => [1, 2, 3, 4, 5, 6].filter((die) => holds(die + by.bonus - on.ac)).length / 6;
    return {
      none: share((damage) => damage < 1),
      wound: share((damage) => damage >= 1 && damage <= 3),
      out: share((damage) => damage > 3),
    };
  };
  const [onB, onA] = [blow(a, b), blow(b, a)];
  const chance = (woundsA, woundsB) => {
    if (woundsA === 3 || woundsB === 3) return woundsB === 3 ? 1 : 0;
    const moves =
      aWins * (onB.out + onB.wound * chance(woundsA, woundsB + 1)) +
      (1 - aWins) * onA.wound * chance(woundsA + 1, woundsB);
    return moves / (1 - aWins * onB.none - (1 - aWins) * onA.none);
  };
  return chance(0, 0);
}

const duel = () =>
  muster([
    pc("a", { weapons: ["greatsword"], skills: { swords: 4 } }),
    npc("x", { weapons: ["maul"], skills: { hammers: 3 }, ac: 3 }),
  ]);

test("a duel's forecast agrees with its exact answer, within its margin of error", () => {
  const exact = exactDuel({ dice: 4, bonus: 1, ac: 0 }, { dice: 3, bonus: 1, ac: 3 });
  const { sides, undecided, lengths, fates } = outlook(duel(), 10_000);
  expect(sides[0].margin).toBeLessThan(0.01);
  expect(Math.abs(sides[0].chance - exact)).toBeLessThan(sides[0].margin);
  expect(undecided).toBe(0);
  expect(lengths.reduce((total, { chance }) => total + chance, 0)).toBeCloseTo(1, 9);
  expect(fates[0].chances.down + fates[0].chances.dead).toBeCloseTo(sides[1].chance, 9);
});

test("the same seed gives the same figures, and the scene is left as it was", () => {
  const match = duel();
  const before = JSON.stringify(match.scene);
  expect(outlook(match, 200, 7)).toEqual(outlook(match, 200, 7));
  expect(outlook(match, 200, 8)).not.toEqual(outlook(match, 200, 7));
  expect(JSON.stringify(match.scene)).toBe(before);
});

test("a forecast starts from the fight as it stands", () => {
  const match = fight([pc("a", { wounds: 2 }), npc("x")]).reveal({ a: guard, x: guard });
  const { sides, lengths, fates } = outlook(match, 2000);
  expect(lengths[0].round).toBe(2);
  expect(fates[0].chances.unhurt).toBe(0);
  expect(sides[0].chance).toBeLessThan(0.45);
});

test("a fight that nobody wins in 100 rounds is undecided", () => {
  let rounds = 0;
  const timid = { ...clash, choose: (scene) => ((rounds = scene.fight.round), guard) };
  expect(outlook(duel(), 3, 1, timid)).toMatchObject({ undecided: 1, lengths: [] });
  expect(rounds).toBe(100);
});

test("the margin of error does not vanish at a chance of nothing", () => {
  expect(marginOfError(0.5, 10_000)).toBeCloseTo(0.0098, 4);
  expect(marginOfError(0, 10_000)).toBeCloseTo(3.84 / 10_004, 6);
});
