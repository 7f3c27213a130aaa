import { afterEach, describe, expect, test } from "vitest";
import { seeded } from "../../../src/rules/core/seeded.ts";
import {
  Ask,
  cardOf,
  commandOf,
  contextOf,
  linesOf,
  loadView,
  manifestOf,
  missing,
  promptOf,
} from "../../view-harness.ts";
import { fight, guard, melee, muster, npc, pc, stunt } from "./cast.ts";
import {
  BLAST,
  BLESSING,
  BOLT,
  casting,
  CLEAVE,
  CURSE,
  FLAMING,
  having,
  impact,
  knack,
  POTION,
  SLEEP,
  spell,
} from "./powers.ts";
import { onMap, placed } from "./spread.ts";

const view = await loadView(manifestOf("clash"));
afterEach(() => expect([...missing]).toEqual([]));

const chancesOf = ({ parts }) => parts.map(({ chance }) => chance);
const near = (chances) => chances.map((chance) => expect.closeTo(chance, 12));

/** The highest die of every way in which this many dice can fall. */
const throws = (count) =>
  count === 0 ? [0] : throws(count - 1).flatMap((top) => [1, 2, 3, 4, 5, 6].map((face) => Math.max(top, face)));
const share = (all, holds) => all.filter(holds).length / all.length;
const margins = (mine, theirs, penalty = 0) => throws(mine).flatMap((a) => throws(theirs).map((b) => a - penalty - b));
const winTieLose = (all) => [share(all, (by) => by > 0), share(all, (by) => by === 0), share(all, (by) => by < 0)];

describe("odds, against every fall of the dice", () => {
  test("a +1 sword and a ward against a foe who has modifiers too", () => {
    const hero = having(pc("a", { skills: { swords: 2 } }), FLAMING, knack({ defence: 1 }));
    const match = fight([hero, having(npc("x", { ac: 1 }), knack({ attack: 1, armor: 1 }))]);
    const { odds, notes } = promptOf(view, match, "a");
    expect(chancesOf(odds[0])).toEqual(near(winTieLose(margins(4, 2))));
    const guarded = margins(3, 1);
    expect(chancesOf(odds[1])).toEqual(near([share(guarded, (by) => by >= 0), 0, share(guarded, (by) => by < 0)]));
    // The die, +1, less AC 2, is 0 to 5.
    expect(chancesOf(odds[2])).toEqual(near([1 / 6, 3 / 6, 2 / 6, 0]));
    expect(notes).toEqual(
      expect.arrayContaining([
        "a, attack: sword +1",
        "a, defence: knack +1",
        "a, damage: sword +1",
        "x, armour: knack +1",
      ]),
    );
    expect(notes.at(-1)).toContain("on a hit");
    match
      .dice([1, 1, 1, 1], [1, 1])
      .reveal({ a: melee("x"), x: melee("a") })
      .done();
  });

  test("a curse takes dice down to one, and the rest off the highest", () => {
    const match = fight([having(pc("a", { skills: { swords: 2 } }), knack({ attack: -3 })), npc("x")]);
    expect(chancesOf(promptOf(view, match, "a").odds[0])).toEqual(near(winTieLose(margins(1, 1, 2))));
  });

  test("a shot, a check, and each way of resisting", () => {
    const hard = spell("hard", { resist: "check", resistWith: "body", harder: 1, success: [{ kind: "prone" }] });
    const caster = having(pc("a", { weapons: ["bow"], skills: { sorcery: 3 } }), CURSE, hard, knack({ attack: 2 }));
    const match = fight([caster, having(npc("x", { skills: { brawling: 2 } }), knack({ checks: 1, defence: 1 }))]);
    const first = (draft) => promptOf(view, match, "a", draft).odds[0].parts[0].chance;
    const check = commandOf(view, contextOf(match.scene), "check", "x");
    expect([
      first({}),
      first({ action: "cast", item: "curse" }),
      first({ action: "cast", item: "hard" }),
      check.odds[0].parts[0].chance,
    ]).toEqual(
      near([
        share(margins(3, 2), (by) => by >= 0),
        share(margins(3, 2), (by) => by >= 0),
        share(throws(3), (top) => top - 1 < 4),
        share(throws(2), (top) => top >= 4),
      ]),
    );
    expect(check.notes).toEqual(["x, checks: knack +1"]);
  });
});

describe("forms", () => {
  test("a foe who is given in words has no modifiers listed", () => {
    const match = fight([pc("a"), having(npc("x"), knack({ attack: 1, defence: 1, armor: 1 }))]);
    const player = contextOf(match.scene, { gm: false, exact: (id) => id === "a" });
    expect(view.prompt(player, match.prompts[0], new Ask({})).notes.join()).not.toContain("knack");
  });

  test("a click on a spell or a trait fills in the card, and on a spent one says why it can't be used", () => {
    const roar = { ...SLEEP, id: "roar", type: "trait" };
    const match = fight([having(pc("a"), BOLT, BLESSING, roar), npc("x")]);
    const clicked = (type, id) =>
      promptOf(view, match, "a", view.declare(contextOf(match.scene), match.prompts[0], type, id, 0)).choices[0].answer;
    expect(clicked("spell", "bolt")).toEqual(casting("bolt", "x"));
    expect(clicked("trait", "roar").card).toMatchObject({ action: "item", item: "roar", aim: { targets: ["x"] } });
    match.reveal({ a: clicked("spell", "blessing"), x: guard });
    expect(view.rules.checkAnswer(match.scene, match.prompts[0], clicked("spell", "blessing")).reason).toBe(
      "needsRest",
    );
  });

  test.each([BOLT, BLAST, SLEEP, POTION])("the GM's form opens on an NPC's choice of $id", (power) => {
    const fighters = () => [pc("a"), pc("b"), having(npc("x", { wounds: 2 }), power)];
    for (const match of [fight(fighters()), onMap(fighters(), { a: [0, 0], b: [0, 1], x: [9, 0] })]) {
      const prompt = match.prompts.at(-1);
      const answer = view.rules.choose(match.scene, prompt, "steady", seeded(1));
      expect(answer.card.item).toBe(power.id);
      expect(
        promptOf(view, match, "x", view.draftOf(contextOf(match.scene), prompt, answer)).choices[0].answer,
      ).toEqual(answer);
    }
  });

  test("in places a blast is aimed at a place", () => {
    const match = placed([having(pc("a"), BLAST), npc("x"), npc("y")], { Hall: ["a"], Yard: ["x", "y"] });
    const { choices, notes } = promptOf(view, match, "a", { action: "cast" });
    expect([view.sealed(contextOf(match.scene), match.prompts[0], choices[0].answer), notes[1]]).toEqual([
      "Casts blast on Yard",
      "It would catch x and y.",
    ]);
  });

  test("the GM puts stakes on several fighters, and the player reads them", () => {
    const match = fight([pc("a"), npc("x"), npc("y")]).reveal({ a: stunt("custom", "x"), x: guard, y: guard });
    const draft = { win: "hit", winAlso: "y", winMore0: "prone", loseMore0: "harm" };
    match.answer(promptOf(view, match, "a", draft).choices[0].answer);
    expect(promptOf(view, match, "a").notes).toEqual([
      "If you win, to x and y: A damage roll. x and y: a fall to the ground.",
      "If you lose, to a: light harm.",
    ]);
  });

  test("the sheet counts modifiers in a weapon's dice and damage, and in AC", () => {
    const { scene } = muster([having(pc("a", { ac: 1 }), FLAMING, knack({ armor: 2 }))]);
    const { summary, dice } = view.itemLine(contextOf(scene), "a", "weapon", scene.fighters.a.items.weapon[0]);
    expect([summary, dice.length, view.panel(contextOf(scene), "a").context.ac]).toEqual(["swords · 1d6+1", 2, 3]);
  });
});

describe("cards and the tracker", () => {
  test("the reveal names a spell's targets, and its card tells each roll", () => {
    const match = fight([having(pc("a"), BLAST), npc("x", { ac: 3 }), npc("y")]);
    match.dice(3, 2, 4, 4).attempt(match.revealing({ a: casting("blast", "x", "y"), x: guard, y: guard }));
    expect(view.ties(match.scene).map(({ to }) => to)).toEqual(["x", "y"]);
    match.take({ type: "proceed" }).done();
    expect(cardOf(view, contextOf(match.scene), match.log).rows[0].text).toBe("Casts blast on x and y");
    expect(linesOf(view, match)).toEqual(
      expect.arrayContaining([
        "a casts blast on x and y.",
        "x rolls athletics to resist: 3.",
        "x fails to resist.",
        "y resists.",
      ]),
    );
  });

  test("a sleeper and an extra action show in the tracker", () => {
    const match = fight([having(pc("a"), CLEAVE), npc("x"), npc("y"), npc("z")]).common(
      impact("z", { kind: "asleep" }),
    );
    match
      .dice(6, 1, 6, [1, 1])
      .reveal({ a: melee("x"), x: guard, y: guard })
      .done();
    const row = (id) => view.trackerRow(contextOf(match.scene), id);
    expect([row("z").tags, row("a").doing]).toEqual([["Asleep"], "Takes an extra action"]);
    expect(promptOf(view, match, "a").sentence).toBe("You have an extra action. Write another card.");
    expect(linesOf(view, match)).toContain("a gets an extra action.");
  });
});
