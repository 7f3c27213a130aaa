import * as v from "valibot";
import { expect, test } from "vitest";
import { clash } from "../../../src/rules/clash/index.ts";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { byTemperament, playOut } from "../../../src/rules/core/simulate.ts";
import { TEMPERAMENTS } from "../../../src/rules/core/tactics.ts";
import { candidates } from "./candidates.ts";
import { effect, fight, melee, muster, npc, pc, stunt } from "./cast.ts";

const random = seeded(1);
const pick = (list) => list[random(list.length)];

test("every answer of every temperament is legal", () => {
  for (let fights = 0; fights < 200; fights++) {
    const traits = () => ({
      weapons: pick([["sword"], ["bow"], ["claws"], []]),
      stowed: ["dagger"],
      shield: !random(3),
      ac: random(4),
      morale: 8,
    });
    const fighters = [pc("a", traits()), pc("b", traits()), npc("x", traits()), npc("y", traits()), npc("z", traits())];
    const { scene } = muster(fighters.map((each) => ({ ...each, temperament: pick(TEMPERAMENTS) }))).rule(
      effect("a", "trip"),
    );
    const choose = byTemperament(clash, random);
    const checked = (now, prompt) => {
      const answer = choose(now, prompt);
      expect(clash.checkAnswer(now, prompt, v.parse(clash.schemas.answer, answer))).toBeNull();
      return answer;
    };
    playOut(clash, scene, checked, random);
  }
});

test("the temperaments differ over a trip and a second wound", () => {
  const actions = (match) =>
    TEMPERAMENTS.map((temperament) => clash.choose(match.scene, match.prompts[1], temperament, random).card.action);
  expect(actions(fight([pc("a"), npc("x")]).rule(effect("x", "trip")))).toEqual(["melee", "rise", "rise"]);
  expect(actions(fight([pc("a"), npc("x", { wounds: 2 })]))).toEqual(["melee", "melee", "flee"]);
});

test("steady beats a random player in at least 65% of decided mirror duels, even one who never runs", () => {
  const wins = { hostile: 0, rival: 0 };
  const steady = byTemperament(clash, random);
  const choose = (scene, prompt) => {
    if (prompt.fighter === "x" || prompt.to === "gm") return steady(scene, prompt);
    const legal = candidates(scene, "y", pick).filter(
      (answer) => answer.card?.action !== "flee" && !clash.checkAnswer(scene, prompt, answer),
    );
    return pick(legal);
  };
  for (let duels = 0; duels < 2000; duels++) {
    const twin = (id) => npc(id, { skills: { swords: 2 }, ac: 1 });
    const victor = playOut(clash, muster([twin("x"), { ...twin("y"), disposition: "rival" }]).scene, choose, random);
    if (victor) wins[victor]++;
  }
  expect(wins.hostile / (wins.hostile + wins.rival)).toBeGreaterThan(0.65);
});

const cardOf = (match, fighter) => clash.choose(match.scene, { kind: "card", fighter }, "steady", seeded(1)).card;

test("an NPC sunders the weapon of an NPC in mail, but never starts on a hero's", () => {
  const mailed = (make) => fight([{ ...make("a", { ac: 2 }), disposition: "friendly" }, npc("x")]);
  expect(cardOf(mailed(npc), "x")).toMatchObject({ action: "stunt", stunt: "sunder" });
  expect(cardOf(mailed(pc), "x").action).toBe("melee");
});

test("a hero who has gone for a weapon is answered in kind", () => {
  const match = fight([pc("a", { skills: { swords: 1 } }), npc("x", { skills: { swords: 1 } })]);
  match.dice(3, 3).reveal({ a: stunt("disarm", "x"), x: melee("a") });
  expect(cardOf(match, "x")).toMatchObject({ action: "stunt", stunt: "sunder", target: "a" });
});
