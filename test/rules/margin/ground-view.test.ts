import { join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { ROOT } from "../../../scripts/build/files.ts";
import { readBestiary } from "../../../src/cli/bestiary.ts";
import { sceneOf } from "../../../src/cli/forecast.ts";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { byTemperament, playOut } from "../../../src/rules/core/simulate.ts";
import { margin } from "../../../src/rules/margin/index.ts";
import { Ask, cardOf, commandOf, contextOf, loadView, manifestOf, missing, promptOf } from "../../view-harness.ts";
import { dragging, inPlaces, pointOf, wall } from "../maps.ts";
import { attack, declare, dodge, fight, idle, move, npc, objection, parry, pc, round } from "./cast.ts";
import { archer, charge, go, onMap, spot, toward } from "./field.ts";

const view = await loadView(manifestOf("margin"));
const actionsOf = ({ choices }) => choices[0].answer.declaration.actions;
const fieldOf = ({ fields }, name) => fields.find((field) => field.name === name);
const CHARGE = [move("close"), attack("x")];

/** `y` is in reach, `x` is a charge away, and `z` is on a balcony. */
const crowd = () =>
  onMap([pc("a"), npc("x"), npc("y"), archer("z")], { a: [0, 0], x: [5, 0], y: [0, 1], z: [2, 0, 15] });
const duel = (place, more?) => onMap([pc("a"), npc("x")], { a: [0, 0], x: place }, more);

afterEach(() => expect([...missing]).toEqual([]));

test("the prompt lists the nearest foes first, and opens on an Attack on the one in reach", () => {
  const form = promptOf(view, crowd(), "a");
  const labels = fieldOf(form, "target").options.map(({ label }) => label);
  expect(labels).toEqual(["y · 5 ft", "z · 15 ft · at another height", "x · 25 ft"]);
  expect(actionsOf(form)).toEqual([attack("y"), dodge]);
});

test("it opens on the charge for a foe out of reach, whether likely, targeted or picked", () => {
  const form = promptOf(view, duel([5, 0]), "a");
  expect([actionsOf(form), form.notes[0]]).toEqual([CHARGE, "Moves 20 ft."]);
  const match = crowd();
  const [prompt] = match.prompts;
  expect(actionsOf(view.prompt(contextOf(match.scene, { target: "x" }), prompt, new Ask({})))).toEqual(CHARGE);
  expect(actionsOf(promptOf(view, match, "a", { action2: "parry", target: "x" }))).toEqual(CHARGE);
  const clicked = view.declare(contextOf(match.scene), prompt, "weapon", "sword", 0);
  const suggested = view.draftOf(contextOf(match.scene), prompt, declare(attack("y"), parry()));
  for (const draft of [clicked, suggested]) {
    expect(actionsOf(promptOf(view, match, "a", draft))[0]).toEqual(attack("y"));
    expect(actionsOf(promptOf(view, match, "a", { ...draft, target: "x" }))).toEqual(CHARGE);
  }
  const apart = fight([pc("a"), npc("x")]).common(inPlaces({ Yard: ["a"], Hall: ["x"] }));
  expect(promptOf(view, apart, "a").notes[0]).toBe("Goes to Hall.");
});

test("it warns of a charge that is too long, and of an Attack that waits for the foe", () => {
  expect(promptOf(view, duel([9, 0]), "a").warnings).toEqual([expect.stringMatching(/too far/)]);
  expect(promptOf(view, duel([5, 0]), "a", { action1: "attack" }).warnings).toEqual([
    expect.stringMatching(/comes to you/),
  ]);
});

test("with a wall in the way it opens on a defence, and offers a charge a point to go by", () => {
  const match = duel([3, 0], { walls: [wall(2, -9, 2, 2)] });
  expect(actionsOf(promptOf(view, match, "a"))).toEqual([dodge, dodge]);
  const draft = { action1: "move", move1: "close" };
  expect(fieldOf(promptOf(view, match, "a", draft), "via").kind).toBe("spot");
  const { answer } = promptOf(view, match, "a", { ...draft, via: "250,350" }).choices[0];
  expect([answer.declaration.actions[1].via, objection(match, "a", answer)]).toEqual([pointOf(2, 3), null]);
});

test("after a drag it opens on the Moves that pay for it", () => {
  const after = (column) => actionsOf(promptOf(view, duel([5, 0]).common(dragging("a", [column, 0])), "a"));
  expect([after(4), after(-9)]).toEqual([CHARGE, [move("about"), move("about")]]);
});

test("a Move goes to a picked spot, and is sealed in words", () => {
  const match = duel([9, 0]);
  const draft = { action1: "move", move1: "about", to1: "spot" };
  expect(promptOf(view, match, "a", draft).warnings).toEqual([expect.stringMatching(/No spot/)]);
  const { answer } = promptOf(view, match, "a", { ...draft, to1Spot: "250,350" }).choices[0];
  expect(answer.declaration.actions).toEqual([spot(2, 3), dodge]);
  expect(view.sealed(contextOf(match.scene), match.prompts[0], answer)).toBe("Moves to a spot on the map · Dodges");
});

test("a Move is offered towards the likely foe, and warns once of a spot that is taken", () => {
  const draft = { action1: "move", move1: "about" };
  const apart = fight([pc("a"), npc("x")]).common(inPlaces({ Yard: ["a"], Roof: [], Hall: ["x"] }));
  expect(actionsOf(promptOf(view, apart, "a", draft))[0]).toEqual(go({ kind: "place", place: "Hall" }));
  expect(promptOf(view, duel([3, 0]), "a", { ...draft, to1Spot: "350,50" }).warnings).toHaveLength(1);
});

test("the GM marks fighters apart only when all are together", () => {
  const asks = ({ scene }) => !!fieldOf(commandOf(view, contextOf(scene), "footing", "a"), "from-x");
  expect([asks(fight([pc("a"), npc("x")])), asks(duel([5, 0]))]).toEqual([true, false]);
});

test("cards tell of a Move and of a charge that falls short", () => {
  const match = round(duel([20, 0]), { a: charge("x"), x: declare(toward("a")) });
  const cards = [...new Set(match.log.map(({ card }) => card))]
    .slice(-2)
    .map((number) => match.log.filter(({ card }) => card === number))
    .map((log) => cardOf(view, contextOf(match.scene), log))
    .map(({ title, lines }) => [title, ...lines.map(({ text }) => text)]);
  expect(cards).toEqual([
    ["Charge", "a moves 30 ft.", "a loses the action. The charge falls short."],
    ["Move", "Moves towards a", "x moves 30 ft."],
  ]);
});

test("the map shows outcomes, and who attacked whom while they are still in reach", () => {
  const match = duel([5, 0]);
  expect(view.ties(match.scene)).toEqual([]);
  round(match, { a: charge("x"), x: declare(attack("a"), dodge) }, [1, 6], [6, 1, 3]);
  const captions = match.log.flatMap(({ event }) => view.caption(contextOf(match.scene), event) ?? []);
  expect(captions.map(({ fighter, text }) => `${fighter}: ${text}`)).toEqual(["x: Dodged", "a: Solid hit"]);
  expect(view.ties(match.scene)).toEqual([
    { from: "a", to: "x", kind: "attacks" },
    { from: "x", to: "a", kind: "attacks" },
  ]);
  expect(view.ties(match.common(dragging("x", [9, 0])).scene)).toEqual([]);
  round(match, { a: idle, x: declare(go({ kind: "toward", fighter: "a" })) });
  expect([match.scene.fight.state.footings.a.attacked, view.ties(match.scene)]).toEqual([undefined, []]);
});

test("in fights from afar, the form opens on a legal answer and can be filled in with what tactics choose", async () => {
  const bestiary = await readBestiary(join(ROOT, "dist/system"));
  const random = seeded(1);
  const choose = byTemperament(margin, random);
  const kinds = new Set();
  for (let first = 0; first + 4 <= bestiary.length; first += 5) {
    const scene = sceneOf(margin, [bestiary.slice(first, first + 2), bestiary.slice(first + 2, first + 4)], 120);
    const context = contextOf(scene);
    const look = (_scene, prompt) => {
      const answer = choose(scene, prompt);
      if (prompt.kind !== "declare" || scene.fight.round > 6) return answer;
      const offered = (draft) => view.prompt(context, prompt, new Ask(draft)).choices[0].answer;
      expect(margin.checkAnswer(scene, prompt, offered({}))).toBeNull();
      expect(offered(view.draftOf(context, prompt, answer))).toEqual(answer);
      for (const { action, where } of answer.declaration.actions) kinds.add(where?.kind ?? action);
      return answer;
    };
    playOut(margin, scene, look, random);
    for (const entry of scene.log) cardOf(view, context, [entry]);
    for (const { event } of scene.log) view.caption(context, event);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["toward", "away", "move", "attack"]));
});
