import fc from "fast-check";
import { expect, test } from "vitest";
import { BODY_PLANS, CREATURE_TRAITS, SIZES } from "../../../src/rules/core/creatures/creature.ts";
import { MODIFIER_TARGETS, OUTCOME_KINDS, RESISTANCES, TARGETINGS } from "../../../src/rules/core/magic/terms.ts";
import { TEMPERAMENTS } from "../../../src/rules/core/tactics.ts";
import { CONDITIONS } from "../../../src/rules/margin/answers.ts";
import { margin } from "../../../src/rules/margin/index.ts";
import { CHECK_PENALTIES, INJURY_EFFECTS, LOCATIONS } from "../../../src/rules/margin/sheet.ts";
import {
  beast,
  condition,
  damage,
  declare,
  effect,
  fight,
  footing,
  idle,
  injury,
  npc,
  other,
  pc,
  verdict,
} from "./cast.ts";
import { enchant, extra, impact } from "./enchant.ts";
import { legalActions } from "./legal-actions.ts";

function candidates(match, prompt, pick) {
  const anyone = () => pick(Object.keys(match.scene.fighters));
  // Drawing the kind first keeps the many ways to move or cast from crowding out attacks.
  const action = (after) => {
    const legal = [...legalActions(match.scene, prompt.fighter, after), other("?")];
    const kind = pick(["attack", "attack", "attack", pick(legal).action]);
    const ofKind = legal.filter((each) => each.action === kind);
    return pick(ofKind.length > 0 ? ofKind : legal);
  };
  switch (prompt.kind) {
    case "declare": {
      const first = action(null);
      const more = { precise: pick([true, false]), modifier: pick([0, 8]) };
      return [declare(first, action(first), more), declare(first, first, more), idle];
    }
    case "extra":
      return [extra(action(null)), extra(action(null)), extra({ action: "wait" })];
    case "retarget":
      return [null, ...prompt.targets].map((target) => ({ type: "retarget", target }));
    case "difficulty":
      return [{ type: "difficulty", difficulty: 3 }];
    case "injury":
      return [prompt.suggestion, injury(pick(LOCATIONS), pick(INJURY_EFFECTS))].map((each) => ({
        type: "injury",
        injury: each,
      }));
    default:
      return [undefined, damage(9, "stun"), condition(pick(CONDITIONS))].map((what) => verdict(anyone(), what));
  }
}

function anyOutcome(pick) {
  const kind = pick([...OUTCOME_KINDS, "extraAction", "extraAction"]);
  return {
    kind,
    level: pick([1, 3, 5]),
    target: pick(MODIFIER_TARGETS),
    amount: pick([-9, 2]),
    lasts: pick(["rounds", "roll"]),
  };
}

function withMagic(fighter, pick) {
  const power = (when) => ({
    when,
    modifiers: { [pick(MODIFIER_TARGETS)]: pick([-3, 1]) },
    targets: pick(TARGETINGS),
    range: pick([5, 60]),
    perRest: pick([0, 1]),
    resist: pick(RESISTANCES),
    success: [anyOutcome(pick), anyOutcome(pick)],
    failure: [anyOutcome(pick)],
  });
  enchant(fighter, "spell", pick(["bolt", "scroll", "unfigured"]), power("action"));
  enchant(fighter, "gear", "potion", power("action"));
  return enchant(fighter, "trait", "knack", power(pick(["hit", "wound", "fell"])));
}

test("whatever is answered, rolled, ruled or removed, the fight always has a legal way forward", () => {
  const property = fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (stream) => {
    const next = (below) => stream.next().value % below;
    const pick = (list) => list[next(list.length)];
    const traits = () => ({
      weapons: pick([["sword"], ["bow"], ["dagger", "sword"], ["greatsword"], ["claws", "bite"], []]),
      stowed: ["rapier"],
      shield: pick([null, null, "heavy"]),
      armor: pick([null, "leather", "plate"]),
      skills: { swords: pick([4, 16]), medicine: 8 },
    });
    const kind = () => ({
      body: pick(BODY_PLANS),
      size: pick(SIZES),
      attacks: pick([1, 2, 6]),
      ...Object.fromEntries(CREATURE_TRAITS.map((trait) => [trait, !next(3)])),
    });
    const foe = (id) => (next(2) ? beast(id, kind(), traits()) : npc(id, traits()));
    const magical = !next(2);
    const match = fight(
      [pc("a", traits()), pc("b", traits()), foe("x"), foe("y"), foe("z")].map((each) =>
        magical ? withMagic(each, pick) : each,
      ),
      { checkPenalty: pick(CHECK_PENALTIES), weaponParryPenalty: !next(2), armorWear: !next(2) },
    );
    match.draw = ({ count, sides }) => Array.from({ length: count }, () => next(sides) + 1);
    const legal = (prompt) => {
      const answers = candidates(match, prompt, pick).filter((each) => !margin.checkAnswer(match.scene, prompt, each));
      expect(answers.length, `legal answers to ${prompt.kind}`).toBeGreaterThan(0);
      const chosen = margin.choose(match.scene, prompt, pick(TEMPERAMENTS), next);
      expect(margin.checkAnswer(match.scene, prompt, chosen), `the tactics' answer to ${prompt.kind}`).toBeNull();
      return pick([chosen, ...answers]);
    };
    const meddle = () => {
      const anyone = () => pick(Object.keys(match.scene.fighters));
      const ruling = pick([effect(anyone(), condition(pick(CONDITIONS))), footing(anyone(), { apart: [anyone()] })]);
      match.attempt({ type: "ruling", ruling });
      const offStage = { type: "offStage", fighter: anyone(), round: match.scene.fight.round + 1 };
      const common = [impact(anyone(), anyOutcome(pick)), offStage, { type: "practice", on: !next(3) }];
      if (magical) match.attempt({ type: "common", ruling: pick(common) });
    };
    for (let moves = 0; moves < 60 && match.scene.fight.stage === "running"; moves++) {
      if (!next(8)) meddle();
      if (!next(30)) match.reload(Object.values(match.scene.fighters).toSpliced(next(5), 1));
      const changeling = match.get("z");
      if (changeling?.creature && !match.question && !next(15)) changeling.creature = kind();
      const { call, question } = match;
      let input = { type: "proceed" };
      if (call?.kind === "death")
        input = { type: "common", ruling: { type: "death", fighter: call.fighter, confirmed: !next(2) } };
      else if (call) input = { type: "common", ruling: { type: "end" } };
      else if (question) input = match.answering(legal(question));
      else if (match.awaiting === "reveal")
        input = match.revealing(Object.fromEntries(match.prompts.map((prompt) => [prompt.fighter, legal(prompt)])));
      expect(match.attempt(input)).toBeNull();
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100, endOnFailure: true });
});
