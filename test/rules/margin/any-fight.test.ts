import fc from "fast-check";
import { expect, test } from "vitest";
import { CONDITIONS } from "../../../src/rules/margin/answers.ts";
import { margin } from "../../../src/rules/margin/index.ts";
import { CHECK_PENALTIES, INJURY_EFFECTS, LOCATIONS } from "../../../src/rules/margin/sheet.ts";
import { condition, damage, declare, effect, fight, footing, idle, injury, npc, other, pc, verdict } from "./cast.ts";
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

test("whatever is answered, rolled, ruled or removed, the fight always has a legal way forward", () => {
  const property = fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (stream) => {
    const next = (below) => stream.next().value % below;
    const pick = (list) => list[next(list.length)];
    const traits = () => ({
      weapons: pick([["sword"], ["bow"], ["dagger", "sword"], ["greatsword"], ["claws"], []]),
      stowed: ["rapier"],
      shield: pick([null, null, "heavy"]),
      armor: pick([null, "leather", "plate"]),
      skills: { swords: pick([4, 16]), medicine: 8 },
    });
    const match = fight(
      [pc("a", traits()), pc("b", traits()), npc("x", traits()), npc("y", traits()), npc("z", traits())],
      { checkPenalty: pick(CHECK_PENALTIES), weaponParryPenalty: !next(2), armorWear: !next(2) },
    );
    match.draw = ({ count, sides }) => Array.from({ length: count }, () => next(sides) + 1);
    const legal = (prompt) => {
      const answers = candidates(match, prompt, pick).filter((each) => !margin.checkAnswer(match.scene, prompt, each));
      expect(answers.length, `legal answers to ${prompt.kind}`).toBeGreaterThan(0);
      return pick(answers);
    };
    const meddle = () => {
      const anyone = () => pick(Object.keys(match.scene.fighters));
      const ruling = pick([effect(anyone(), condition(pick(CONDITIONS))), footing(anyone(), { apart: [anyone()] })]);
      match.attempt({ type: "ruling", ruling });
    };
    for (let moves = 0; moves < 60 && match.scene.fight.stage === "running"; moves++) {
      if (!next(8)) meddle();
      if (!next(30)) match.reload(Object.values(match.scene.fighters).toSpliced(next(5), 1));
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
