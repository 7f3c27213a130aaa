import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { BODY_PLANS, CREATURE_TRAITS, SIZES } from "../../../src/rules/core/creatures/creature.ts";
import {
  DURATIONS,
  MODIFIER_TARGETS,
  OUTCOME_KINDS,
  OutcomeList,
  RESISTANCES,
  TARGETINGS,
} from "../../../src/rules/core/magic/terms.ts";
import { TEMPERAMENTS } from "../../../src/rules/core/tactics.ts";
import { BANDS } from "../../../src/rules/maim/answers.ts";
import { maim } from "../../../src/rules/maim/index.ts";
import { BLOCK_ORDERS, DODGE_ORDERS, ECONOMIES, PARTS, PERKS } from "../../../src/rules/maim/sheet.ts";
import { legalTurnActions } from "../../../src/rules/maim/turn-actions.ts";
import { attack, block, deed, dodge, fight, npc, objection, pc, WEAPONS } from "./cast.ts";
import { cast, gifted, impact, knowing } from "./magic-cast.ts";

function anyOutcomes(pick) {
  const outcome = () => ({
    kind: pick(OUTCOME_KINDS),
    level: pick([1, 3, 5]),
    target: pick(MODIFIER_TARGETS),
    amount: pick([-3, 2]),
    lasts: pick(DURATIONS),
    count: pick([1, 2]),
  });
  return [outcome(), outcome()];
}

/** Half of all fighters have a spell, a trait that follows their blows, and a modifier. */
function anyMagic(fighter, pick) {
  if (pick([true, false])) return fighter;
  const use = () => ({
    targets: pick(TARGETINGS),
    resist: pick(RESISTANCES),
    range: pick([5, 60]),
    perRest: pick([0, 1]),
    success: anyOutcomes(pick),
    failure: anyOutcomes(pick),
  });
  return gifted(knowing(fighter, "charm", use()), "trait", "gift", {
    modifiers: [{ target: pick(MODIFIER_TARGETS), amount: pick([-2, 2]) }],
    use: { ...use(), when: pick(["hit", "wound", "fell"]) },
  });
}

function anyCreature(pick) {
  const traits = CREATURE_TRAITS.map((trait) => [trait, pick([true, false, false, false])]);
  return { body: pick(BODY_PLANS), size: pick(SIZES), attacks: pick([1, 2, 3]), ...Object.fromEntries(traits) };
}

function anyEffect(pick) {
  const part = pick([null, ...PARTS]);
  return pick([
    { kind: pick(["nothing", "trip", "disarm", "grapple", "disadvantage", "kill"]) },
    { kind: "damage", part, amount: pick([2, 4, 8]), armor: pick([true, false]) },
    { kind: "heal", part, wounds: 3, blood: 3 },
  ]);
}

function candidates(match, pick) {
  const { scene } = match;
  const ids = Object.keys(scene.fighters);
  const deeds = match.question.kind === "turn" ? legalTurnActions(scene, scene.fight.state.turn) : [];
  const extras = [
    { part: pick(PARTS) },
    { damage: 1, brutal: true },
    { sunder: 2 },
    { bypass: true },
    { control: "sword" },
    { wrest: true },
    { trip: true },
    { grapple: true },
    { breakFree: true },
  ];
  return [
    ...deeds
      .filter(({ action }) => action !== "surrender")
      .map((each) => ({ type: "turn", deed: each, last: pick([true, false]), all: pick([true, false]) })),
    ...deeds
      .filter(({ action }) => action === "attack")
      .flatMap(({ target, weapon }) => extras.map((more) => attack(target, weapon, more))),
    ...ids.map((id) => cast("charm", id)),
    cast("charm", ...ids.slice(0, 3)),
    deed("other", { target: null, note: "?" }),
    ...[{ kind: "nothing" }, anyEffect(pick)].map((effect) => ({
      type: "verdict",
      test: { kind: "none" },
      effect,
      on: pick(ids),
      also: [pick(ids)],
      success: { name: "?", on: [pick(ids)], outcomes: v.parse(OutcomeList, anyOutcomes(pick)) },
      text: "",
    })),
    ...[true, false].flatMap((yes) => [block(yes), dodge(0, yes), dodge(2, yes), { type: "limb", confirmed: yes }]),
  ];
}

test("whatever is answered, ruled, rolled or removed, the fight always has a legal way forward", () => {
  const property = fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (stream) => {
    const next = (below) => stream.next().value % below;
    const pick = (list) => list[next(list.length)];
    const traits = () => ({
      weapons: pick([["sword"], ["dagger", "sword"], ["claws", "jaws"], [pick(Object.keys(WEAPONS))], []]),
      creature: pick([undefined, anyCreature(pick)]),
      shield: pick([null, "leather", "wood"]),
      armor: pick([[], "hide", "chain"]),
      perks: PERKS.filter(() => !next(2)),
      hitDice: next(4),
      con: 8 + next(10),
      orders: { block: pick(BLOCK_ORDERS), dodge: pick(DODGE_ORDERS) },
    });
    const match = fight(
      [pc("a", traits()), npc("x", traits()), pc("b", traits()), npc("y", traits())].map((each) =>
        anyMagic(each, pick),
      ),
      {
        economy: pick(ECONOMIES),
        band: pick(BANDS),
        tripAndGrapple: true,
      },
    );
    match.draw = ({ count, sides }) => Array.from({ length: count }, () => next(sides) + 1);
    for (let moves = 0; moves < 60 && match.scene.fight.stage === "running"; moves++) {
      const fighters = Object.values(match.scene.fighters);
      const ids = Object.keys(match.scene.fighters);
      const upset = next(30);
      if (upset === 0) match.reload(fighters.toSpliced(next(4), 1));
      else if (upset === 1) match.reload([...fighters, npc(`late${moves}`, traits())]);
      else if (upset < 5)
        match.attempt({
          type: "ruling",
          ruling: { type: "effect", fighter: pick(ids), effect: anyEffect(pick), by: pick(ids) },
        });
      else if (upset < 8) {
        const ruling = pick([
          impact(pick(ids), ...anyOutcomes(pick)),
          { type: "offStage", fighter: pick(ids), round: match.scene.fight.round + 1 },
          { type: "practice", on: !next(3) },
        ]);
        match.attempt({ type: "common", ruling });
      }
      const { call, question } = match;
      if (call)
        match.common(
          call.kind === "death" ? { type: "death", fighter: call.fighter, confirmed: !next(2) } : { type: "end" },
        );
      else if (question) {
        const legal = candidates(match, pick).filter((answer) => !objection(match, answer));
        expect(legal.length, `legal answers to ${question.kind}`).toBeGreaterThan(0);
        const chosen = maim.choose(match.scene, question, pick(TEMPERAMENTS), next);
        expect(objection(match, chosen)).toBeNull();
        match.answer(pick(next(4) ? legal : [chosen]));
      } else match.take({ type: "proceed" });
    }
    for (const id of Object.keys(match.scene.fighters)) {
      const { stats, items } = match.get(id);
      expect(stats.exhausted).toBeLessThanOrEqual(stats.hitDice);
      for (const type of ["weapon", "armor", "shield"] as const)
        for (const item of items[type]) v.parse(maim.schemas.items[type], item.stats);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60, endOnFailure: true });
});
