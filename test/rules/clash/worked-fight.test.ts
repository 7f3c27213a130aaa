import { expect, test } from "vitest";
import { card, fight, footingOf, melee, npc, pc, stunt, wounds } from "./cast.ts";

test("the worked fight replays die for die", () => {
  const match = fight([
    pc("master", { weapons: ["greatsword"], skills: { swords: 4 } }),
    npc("brute", { weapons: ["maul"], skills: { hammers: 3 }, ac: 3, morale: 7 }),
  ]);

  match
    .dice([5, 3, 2, 1], [4, 2, 1])
    .reveal({ master: stunt("bind", "brute", "greatsword"), brute: melee("master", "maul") })
    .done();
  expect(match.last("revealed").plays.map((play) => play.count)).toEqual([null, null]);
  expect(footingOf(match, "brute").stuck).toEqual(["maul"]);

  match
    .dice(1, 3)
    .reveal({ master: melee("brute", "greatsword"), brute: card("free", { weapon: "maul" }) })
    .done();
  expect(match.question).toMatchObject({ kind: "cost", fighter: "brute", to: "gm" });
  match.dice([5, 4, 2, 1], [5, 3, 1]).answer({ type: "cost", paid: true, text: "A bystander dies" }).done();
  expect(footingOf(match, "brute").stuck).toEqual([]);
  expect(match.last("contest")).toMatchObject({ second: { stance: "fightBack", score: 5 }, winner: null });

  match
    .dice([6, 4, 2, 1], [3, 2, 1])
    .reveal({ master: stunt("sunder", "brute", "greatsword"), brute: melee("master", "maul") })
    .done();
  expect(match.get("brute").items.weapon[0].stats.destroyed).toBe(true);
  match.dice(4, 5).answer({ type: "nerve", check: true }).done();
  match.answer({ type: "broken", presence: "fled" });

  expect(match.call).toEqual({ kind: "ending", ending: "decided" });
  match.common({ type: "end" });
  expect(match.last("ended")).toMatchObject({ victor: "friendly", ailing: [] });
  expect(match.scene.fight).toMatchObject({ stage: "over", round: 3 });
  expect(wounds(match, "master", "brute")).toEqual([0, 0]);
});
