import { expect, test } from "vitest";
import { meansIn } from "../../../src/rules/maim/exchange.ts";
import { MAGIC } from "../../../src/rules/maim/magic.ts";
import { attackOdds, dodgeOdds } from "../../../src/rules/maim/odds.ts";
import { attack, fight, npc, pc, TORSO } from "./cast.ts";
import { cast, having, knowing } from "./magic-cast.ts";

const FACES = [1, 2, 3, 4, 5, 6];
const throwsOf = (count) =>
  count === 0 ? [0] : throwsOf(count - 1).flatMap((total) => FACES.map((face) => total + face));

/** Each total of an exploding d6 with its chance. What is left out is less than 1 in 10^11. */
const EXPLODING = Array.from({ length: 15 }, (_, sixes) =>
  [1, 2, 3, 4, 5].map((face) => [6 * sixes + face, 6 ** -(sixes + 1)]),
).flat();

/** From pairs of Wounds and their chance, by the manual's table. */
function expectTiers(odds, cases) {
  const tiers = { mangled: 8, maimed: 6, bleeding: 4, flesh: 2, scratch: 1, none: -Infinity };
  const sums = Object.fromEntries(Object.keys(tiers).map((tier) => [tier, 0]));
  for (const [wounds, chance] of cases) sums[Object.keys(tiers).find((tier) => wounds >= tiers[tier])] += chance;
  for (const tier in tiers) expect(odds[tier], tier).toBeCloseTo(sums[tier], 9);
}

test.each([
  { damage: 1, armor: 0, defence: 1, dice: 2, brutal: false },
  { damage: 2, armor: 2, defence: -3, dice: 1, brutal: true },
  { damage: -1, armor: -5, defence: 2, dice: 0, brutal: false },
])("the odds of an attack on leather: %o", ({ damage, armor, defence, dice, brutal }) => {
  const attacker = having(pc("a", { hitDice: 1, perks: ["brutal"] }), { damage, attack: 3 });
  const { scene } = fight([attacker, having(npc("x", { armor: "leather", hitDice: 2 }), { armor, defence })]);
  const [extras, dodges] = [throwsOf(Number(brutal)), throwsOf(dice)];
  const cases = EXPLODING.flatMap(([rolled, chance]) =>
    extras.flatMap((extra) =>
      dodges.map((dodged) => [
        rolled + extra + damage - Math.max(0, 3 + armor) - (dice > 0 ? Math.max(0, dodged + defence) : 0),
        chance / extras.length / dodges.length,
      ]),
    ),
  );
  expectTiers(attackOdds(scene, "a", attack("x", "sword", { brutal }).deed, dice), cases);
});

test.each([2, -4])("the odds of a dodge at %i", (defence) => {
  const match = fight([npc("x"), having(pc("a", { hitDice: 2 }), { defence })])
    .dice(TORSO, 6, 3)
    .answer(attack("a"));
  const means = meansIn(match.scene, match.scene.fight.state.exchange);
  const { tiers } = dodgeOdds(match.get("a"), "torso", 9, means, { hitDice: 2, parry: false, modifier: 0 });
  expectTiers(
    tiers,
    throwsOf(2).map((dodged) => [9 - Math.max(0, dodged + defence), 1 / 36]),
  );
});

// The target has +2 and the use is harder by 1, so a check needs a 3. In the contest the caster has +2, and takes ties.
test.each([
  { resist: "check", throws: FACES.map((face) => [face]), wins: 4 },
  { resist: "contest", throws: FACES.flatMap((first) => FACES.map((second) => [first, second])), wins: 10 },
])("the chance to resist by a $resist is the share of throws that do", ({ resist, throws, wins }) => {
  const caster = knowing(having(pc("a"), { checks: 2 }), "trip", { resist, harder: 1, success: [{ kind: "prone" }] });
  const start = () => fight([caster, having(npc("x"), { checks: 2 })]);
  const resisted = throws.filter((faces) => start().dice(faces).answer(cast("trip", "x")).last("resisted").resisted);
  expect(resisted).toHaveLength(wins);
  const against = resist === "contest" ? { fighter: "a", spell: true } : null;
  expect(MAGIC.chanceToResist(start().scene, "x", { with: "will", modifier: -1, against })).toBeCloseTo(
    wins / throws.length,
    12,
  );
});
