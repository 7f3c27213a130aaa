import fc from "fast-check";
import { expect, test } from "vitest";
import { clash } from "../../../src/rules/clash/index.ts";
import { BODY_PLANS, CREATURE_TRAITS, SIZES } from "../../../src/rules/core/creatures/creature.ts";
import { OUTCOME_KINDS } from "../../../src/rules/core/magic/terms.ts";
import { candidates } from "./candidates.ts";
import { being, fight, happens, npc, pc } from "./cast.ts";
import {
  BLAST,
  BLESSING,
  BOLT,
  CLEAVE,
  CURSE,
  FLAMING,
  having,
  impact,
  knack,
  POTION,
  SLEEP,
  spell,
  VENOM,
} from "./powers.ts";
import { onMap } from "./spread.ts";

const HASTE = spell("haste", { targets: "several", success: [{ kind: "extraAction" }] });
const POWERS = [
  BLAST,
  BLESSING,
  BOLT,
  CLEAVE,
  CURSE,
  FLAMING,
  HASTE,
  POTION,
  SLEEP,
  VENOM,
  knack({ attack: -3, initiative: 2 }),
];

function enchanted(fighter, next) {
  const fits = ({ id, type }) => type !== "weapon" || fighter.items.weapon.some((weapon) => weapon.id === id);
  return having(fighter, ...POWERS.filter((power) => fits(power) && !next(3)));
}

function monstrous(fighter, next) {
  const traits = Object.fromEntries(CREATURE_TRAITS.map((trait) => [trait, !next(4)]));
  const [body, size] = [BODY_PLANS[next(BODY_PLANS.length)], SIZES[next(SIZES.length)]];
  return being(
    { ...fighter, stats: { ...fighter.stats, hardiness: next(3) } },
    { body, size, attacks: next(3) + 1, ...traits },
  );
}

function meddling(fighter, next) {
  if (next(5)) return impact(fighter, { kind: OUTCOME_KINDS[next(OUTCOME_KINDS.length)] });
  return [
    { type: "offStage", fighter, round: null },
    { type: "presence", fighter, presence: "present" },
    { type: "skip", fighter },
    { type: "practice", on: !next(2) },
  ][next(4)];
}

test.each([
  ["without", 200],
  ["with", 60],
])(
  "whatever is answered, rolled or removed %s magic, the fight always has a legal way forward",
  (word, numRuns) => {
    const magic = word === "with";
    const property = fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (stream) => {
      const next = (below) => stream.next().value % below;
      const pick = (list) => list[next(list.length)];
      const traits = () => ({
        weapons: pick([["sword"], ["bow"], ["dagger", "sword"], ["claws"], ["claws", "sting", "spines"], []]),
        shield: !next(3),
        ac: next(4),
        morale: 8,
      });
      const people = [pc("a", traits()), pc("b", traits()), npc("x", traits()), npc("y", traits()), npc("z", traits())];
      const plain = people.map((each) => (next(3) ? each : monstrous(each, next)));
      const fighters = magic ? plain.map((each) => enchanted(each, next)) : plain;
      const at = Object.fromEntries(fighters.map(({ id }, row) => [id, [next(14), row]]));
      const match = magic && !next(4) ? onMap(fighters, at) : fight(fighters, { flourish: true });
      match.draw = ({ count, sides }) => Array.from({ length: count }, () => next(sides) + 1);
      const legal = (prompt) => {
        const answers = [
          ...candidates(match.scene, prompt.fighter, pick),
          ...(magic ? [happens(prompt.fighter)] : []),
        ].filter((answer) => !clash.checkAnswer(match.scene, prompt, answer));
        expect(answers.length, `legal answers to ${prompt.kind}`).toBeGreaterThan(0);
        if (!magic || next(2)) return pick(answers);
        const own = clash.choose(match.scene, prompt, "steady", next);
        expect(clash.checkAnswer(match.scene, prompt, own)).toBeNull();
        return own;
      };
      for (let moves = 0; moves < 60 && match.scene.fight.stage === "running"; moves++) {
        if (!next(25)) match.reload(Object.values(match.scene.fighters).toSpliced(next(5), 1));
        if (magic && !next(4)) match.attempt({ type: "common", ruling: meddling(pick(plain).id, next) });
        const { call, question } = match;
        if (call)
          match.common(
            call.kind === "death" ? { type: "death", fighter: call.fighter, confirmed: !next(2) } : { type: "end" },
          );
        else if (question) match.answer(legal(question));
        else if (match.awaiting === "proceed") match.take({ type: "proceed" });
        else match.reveal(Object.fromEntries(match.prompts.map((prompt) => [prompt.fighter, legal(prompt)])));
      }
    });
    fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  },
  60_000,
);
