import { expect, test } from "vitest";
import { bout } from "../../../src/rules/bout/index.ts";
import { checkShot, inReach } from "../../../src/rules/core/ground/distance.ts";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { diceFrom } from "../../../src/rules/core/simulate.ts";
import { TEMPERAMENTS } from "../../../src/rules/core/tactics.ts";
import { contextOf, loadView, manifestOf, missing, promptOf } from "../../view-harness.ts";
import { dragging, inPlaces, pointOf, wall } from "../maps.ts";
import { attack, condition, foe, move, npc, onMap, pc } from "./cast.ts";

const view = await loadView(manifestOf("bout"));
const IDS = ["a", "b", "x", "y"];
const HALL = inPlaces({ Floor: ["a", "x"], Stairs: ["b"], Balcony: ["y"] }, ["Floor", "Balcony"]);
const WAYS = [HALL, ...["map", "together"].map((way) => ({ ...HALL, way }))];

/** Plays by tactics and by whim, with drags, conditions and changes of way. Returns the types of event that were seen. */
function play(seed, start) {
  const random = seeded(seed);
  const pick = (list) => list[random(list.length)];
  const cell = () => [random(14), random(8), random(8) ? 0 : 15];
  const arms = () =>
    pick([{}, { weapons: ["bow"], stowed: ["sword"] }, { weapons: ["sword"], shield: true, stowed: ["bow"] }]);
  const fighters = [pc("a", arms()), pc("b", arms()), npc("x", arms()), { ...foe("y", arms()), hidden: !random(4) }];
  const at = { a: [0, 0], b: [0, 5], x: [12, 2], y: [9, 6, pick([0, 15])] };
  const match = onMap(fighters, at, { walls: [wall(6, -9, 6, 2), wall(6, 3, 6, 5)] }).common(start);
  match.draw = diceFrom(random);
  const whim = () =>
    pick([
      attack(pick(IDS), 1 + random(5), {
        stroke: pick(["swing", "shot"]),
        ...pick([{}, { via: pointOf(...cell().slice(0, 2)) }]),
      }),
      move("help", { target: pick(IDS) }),
      move("move", {
        to: pick([
          { kind: "away" },
          { kind: "toward", fighter: pick(IDS) },
          { kind: "place", place: pick(HALL.places) },
          { kind: "spot", ...pointOf(random(14), random(8)) },
        ]),
      }),
    ]);
  const ask = () => {
    const { scene, question } = match;
    const chosen = bout.choose(scene, question, pick(TEMPERAMENTS), random);
    expect(bout.checkAnswer(scene, question, chosen)).toBeNull();
    if (question.kind !== "turn") return match.answering(chosen);
    const draft = view.draftOf(contextOf(scene), question, chosen);
    expect(promptOf(view, match, question.fighter, draft).choices[0].answer).toEqual(chosen);
    const wanted = whim();
    return match.answering(bout.checkAnswer(scene, question, wanted) ? chosen : wanted);
  };
  let proceeds = 0;
  for (let steps = 0; steps < 60 && match.call?.ending !== "decided"; steps++) {
    const upset = random(25);
    if (upset < 2) match.attempt({ type: "common", ruling: dragging(pick(IDS), cell()) });
    else if (upset === 2)
      match.attempt({
        type: "ruling",
        ruling: condition(pick(IDS), pick(["prone", "grappled", "disarmed"]), !random(2)),
      });
    else if (upset === 3 && !random(3)) match.attempt({ type: "common", ruling: pick(WAYS) });
    const { call, question } = match;
    const settling =
      call?.kind === "death" ? { type: "death", fighter: call.fighter, confirmed: true } : { type: "playOn" };
    proceeds = call || question ? 0 : proceeds + 1;
    expect(proceeds, "steps with nobody to ask").toBeLessThan(8);
    expect(
      match.attempt(call ? { type: "common", ruling: settling } : question ? ask() : { type: "proceed" }),
    ).toBeNull();
    for (const { event } of match.scene.log) {
      if (event.type === "attack" && event.attack.stroke === "shot")
        expect(checkShot(match.scene, event.fighter, event.attack.target)).toBeNull();
      if (event.type === "blow" && !event.shot)
        expect(inReach(match.scene, event.attack.fighter, event.target)).toBe(true);
    }
  }
  return match.log.map(({ event }) => (event.shot ? "shot" : event.type));
}

for (const [start, moved] of [
  [WAYS[1], "walked"],
  [HALL, "entered"],
])
  test(`whatever happens to a fight that starts in the way "${start.way}", it goes on and nobody strikes beyond reach`, () => {
    missing.clear();
    const seen = Array.from({ length: 12 }, (_, seed) => play(seed, start)).flat();
    expect(seen).toEqual(expect.arrayContaining([moved, "shot", "blow", "fell"]));
    expect([...missing]).toEqual([]);
  }, 120_000);
