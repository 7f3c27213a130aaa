import { describe, expect, test } from "vitest";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { byTemperament, diceFrom } from "../../../src/rules/core/simulate.ts";
import * as bout from "../bout/cast.ts";
import * as clash from "../clash/cast.ts";
import * as maim from "../maim/cast.ts";
import * as margin from "../margin/cast.ts";

const life = (value) => ({ type: "life", fighter: "a", life: value });

/** Wounds that would kill within a round or a minute. */
const AT_DEATHS_DOOR = {
  clash: { condition: "dying", secondsLeft: 1 },
  maim: { con: 5, wounds: { torso: 5 }, bloodLoss: 5 },
  margin: { woundsLost: 24, bleeds: 2 },
  bout: { wounds: [bout.cut(5)], bloodLoss: 80, secondsBled: 59 },
};

/** Plays on until the round is reached, with nobody hurt, and returns those who were asked anything. */
function idleUntil(match, round, idle) {
  const random = seeded(1);
  const asked = new Set();
  match.draw = diceFrom(random);
  while (match.scene.fight.round < round && match.call?.kind !== "death") {
    if (match.call) match.common({ type: "playOn" });
    const choose = (prompt) => idle[prompt.kind] ?? byTemperament(match.ruleset, random)(match.scene, prompt);
    for (const { fighter } of match.prompts) asked.add(fighter);
    if (match.question) match.answer(choose(match.question));
    else match.reveal(Object.fromEntries(match.prompts.map((prompt) => [prompt.fighter, choose(prompt)])));
  }
  return [...asked];
}

describe.each([
  ["clash", clash, { card: clash.guard }],
  ["maim", maim, { turn: maim.end }],
  ["margin", margin, { declare: margin.idle }],
  ["bout", bout, { turn: bout.pass }],
])("%s", (id, cast, idle) => {
  const fight = (traits = {}) => cast.fight([cast.pc("b"), cast.npc("x"), cast.pc("a", traits)]);

  test("a death and a revival each get a card, and one that changes nothing is refused", () => {
    const match = fight();
    expect(match.attempt({ type: "common", ruling: life("alive") })).toBe("notDead");
    const { cards } = match.scene.fight;
    match.common(life("dead"));
    expect(match.get("a").life).toBe("dead");
    expect(match.attempt({ type: "common", ruling: life("dead") })).toBe("dead");
    match.common(life("alive"));
    expect(match.log.filter(({ event }) => event.type === "life")).toEqual([
      { card: cards + 1, event: life("dead") },
      { card: cards + 2, event: life("spared") },
    ]);
  });

  test("the dead are asked nothing, and once declared alive they act again", () => {
    const match = fight().common(life("dead"));
    expect(idleUntil(match, 3, idle)).not.toContain("a");
    expect(idleUntil(match.common(life("alive")), 5, idle)).toContain("a");
  });

  test("someone who died before the fight began can join it", () => {
    const match = cast.fight([cast.pc("b"), cast.npc("x"), { ...cast.pc("a"), life: "dead" }]);
    expect(idleUntil(match.common(life("alive")), 3, idle)).toContain("a");
  });

  test("their wounds do not kill them again", () => {
    const match = fight(AT_DEATHS_DOOR[id]).common(life("dead")).common(life("alive"));
    idleUntil(match, 4, idle);
    expect(match.get("a").life).toBe("alive");
    expect(match.ruleset.ailing(match.get("a"))).toBe(false);
  });
});
