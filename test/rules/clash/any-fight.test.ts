import fc from "fast-check";
import { expect, test } from "vitest";
import { clash } from "../../../src/rules/clash/index.ts";
import { candidates } from "./candidates.ts";
import { fight, npc, pc } from "./cast.ts";

test("whatever is answered, rolled or removed, the fight always has a legal way forward", () => {
  const property = fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (stream) => {
    const next = (below) => stream.next().value % below;
    const pick = (list) => list[next(list.length)];
    const traits = () => ({
      weapons: pick([["sword"], ["bow"], ["dagger", "sword"], ["claws"], []]),
      shield: !next(3),
      ac: next(4),
      morale: 8,
    });
    const match = fight(
      [pc("a", traits()), pc("b", traits()), npc("x", traits()), npc("y", traits()), npc("z", traits())],
      { flourish: true },
    );
    match.draw = ({ count, sides }) => Array.from({ length: count }, () => next(sides) + 1);
    const legal = (prompt) => {
      const answers = candidates(match.scene, prompt.fighter, pick).filter(
        (answer) => !clash.checkAnswer(match.scene, prompt, answer),
      );
      expect(answers.length, `legal answers to ${prompt.kind}`).toBeGreaterThan(0);
      return pick(answers);
    };
    for (let moves = 0; moves < 60 && match.scene.fight.stage === "running"; moves++) {
      if (!next(25)) match.reload(Object.values(match.scene.fighters).toSpliced(next(5), 1));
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
  fc.assert(property, { seed: 1, numRuns: 200, endOnFailure: true });
});
