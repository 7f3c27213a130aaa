import { afterEach, expect, test } from "vitest";
import { Ask, cardOf, contextOf, loadView, manifestOf, missing, promptOf } from "../../view-harness.ts";
import { cellOf, inPlaces, wall } from "../maps.ts";
import { advance, attack, deed, duel, end, goTo, npc, objection, onMap, pc, placed, striking, TORSO } from "./cast.ts";

const view = await loadView(manifestOf("maim"));
const fieldOf = (form, name) => form.fields.find((field) => field.name === name);
const valuesOf = (form, name) => fieldOf(form, name).options.map(({ value }) => value);
const apart = (squares, mine = {}, theirs = {}) =>
  onMap([pc("a", mine), npc("x", theirs)], { a: [0, 0], x: [squares, 0] });
const lastCard = ({ scene, log }) =>
  cardOf(
    view,
    contextOf(scene),
    log.filter(({ card }) => card === log.at(-1).card),
  );
const textOf = ({ lines }) => lines.map(({ text }) => text);

afterEach(() => expect([...missing]).toEqual([]));

test("the prompt lists the nearest foes first, and opens on an attack at the nearest who can be got at", () => {
  const at = { a: [0, 0], x: [-12, 0], y: [4, 0], z: [1, 0, 15] };
  const match = onMap([pc("a", { weapons: ["spear"] }), npc("x"), npc("y"), npc("z")], at);
  const form = promptOf(view, match, "a");
  expect(fieldOf(form, "target").options.map(({ label }) => label)).toEqual([
    "z · 15 ft · at another height",
    "y · 20 ft",
    "x · 60 ft · too far",
  ]);
  expect(form.choices[0].answer.deed).toEqual(attack("y", "spear", { damage: 1 }).deed);
  expect(form.notes[0]).toBe("Moves 15 ft.");
  expect(form.choices.map(({ label }) => label)).toEqual(["Roll the attack", "End the turn"]);

  const targetFor = (more) => {
    const ask = new Ask({ action: "attack" });
    view.prompt(contextOf(match.scene, more), match.question, ask);
    return fieldOf(ask, "target").value;
  };
  expect([targetFor({ target: "z" }), targetFor({ visible: (id) => id !== "y" })]).toEqual(["z", "x"]);
});

test("a Hit Die and a spot to go by are offered only when they would help", () => {
  const names = (match) => promptOf(view, match, "a", { action: "attack" }).fields.map(({ name }) => name);
  expect(names(apart(4, { hitDice: 1 }))).toEqual(names(duel({ hitDice: 1 })));
  const far = apart(10, { hitDice: 1 });
  expect(promptOf(view, far, "a").choices[0].answer).toEqual(advance("x"));
  expect(promptOf(view, far, "a", { action: "attack" }).choices[0].answer.deed.dash).toBe(true);

  const walled = onMap([pc("a"), npc("x")], { a: [1, 0], x: [3, 4] }, { walls: [wall(3, 1, 3, 20)] });
  expect(names(walled)).toContain("via");
  const [{ answer }] = promptOf(view, walled, "a", { action: "attack", via: "350,50" }).choices;
  expect(objection(walled, answer)).toBeNull();
});

test("a shot that a wall hides is made from a picked spot, for the move", () => {
  const match = onMap(
    [pc("a", { weapons: ["bow"] }), npc("x")],
    { a: [1, 0], x: [3, 4] },
    { walls: [wall(3, 1, 3, 20)] },
  );
  const from = (via) => promptOf(view, match, "a", { action: "attack", ...(via && { via }) });
  expect(fieldOf(from(), "via").label).toBe("From a spot");
  const reasons = [undefined, "50,50", "1250,50"].map((via) => objection(match, from(via).choices[0].answer));
  expect(reasons).toEqual(["outOfSight", "outOfSight", "beyondMove"]);
  match.dice(TORSO, 1).answer(from("450,50").choices[0].answer).done();
  expect([cellOf(match, "a"), match.last("attack").manner, match.question.fighter]).toEqual([[4, 0], "shot", "x"]);
});

test("Move is offered only when positions count, and has no button until its spot is picked", () => {
  expect(valuesOf(promptOf(view, duel(), "a"), "action")).not.toContain("move");
  expect(promptOf(view, apart(9), "a", { action: "move", to: "spot" }).choices).toEqual([]);
  expect(promptOf(view, apart(9).answer(goTo(2, 0)), "a").sentence).toContain("an action and 20 ft left");
});

test("each new answer comes back from its draft", () => {
  const places = placed([pc("a"), npc("x")], inPlaces({ Floor: ["a"], Stairs: ["x"], Yard: [] }));
  const cases = [
    [apart(10, { hitDice: 1 }), striking("x", { dash: true })],
    [apart(5), striking("x", { via: { x: 250, y: 150 } })],
    [apart(9), goTo(1, 2)],
    [apart(3, { hitDice: 1 }), deed("move", { to: { kind: "away" }, dash: true })],
    [apart(3, { hitDice: 1 }), advance("x", true)],
    [places, deed("move", { to: { kind: "place", place: "Yard" }, dash: false })],
  ];
  for (const [match, answer] of cases) {
    const draft = view.draftOf(contextOf(match.scene), match.question, answer);
    expect(promptOf(view, match, "a", draft).choices[0].answer.deed).toEqual(answer.deed);
  }
});

test("closing and the blow share a card, and a plain move has its own", () => {
  const charge = lastCard(
    apart(10, { hitDice: 1 })
      .dice(1, TORSO, 1)
      .answer(striking("x", { dash: true })),
  );
  expect([charge.title, ...textOf(charge).slice(0, 2)]).toEqual([
    "Attack",
    "Another move, for a Hit Die.",
    "a moves 45 ft.",
  ]);
  const move = lastCard(apart(9).answer(goTo(2, 0)));
  expect([move.title, move.parties[0].caption, ...textOf(move)]).toEqual([
    "Move",
    "Moves to a spot on the map",
    "a moves 10 ft.",
  ]);
});

test("cover is itemised in the prompt and on the card", () => {
  const match = apart(9, { weapons: ["bow"] }).common({ type: "cover", fighter: "x", cover: 2 });
  expect(promptOf(view, match, "a").notes.join()).toMatch(/.2 for their cover/);
  expect(lastCard(match.dice(TORSO, 3).answer(attack("x", "bow"))).sums[0]).toMatch(/3, .2 cover = 1/);
});

test("the map shows who attacks whom, who is at Close, and each outcome", () => {
  const match = apart(1, { armor: "plate" }).answer(advance("x")).dice(TORSO, 2).answer(attack("x"));
  expect(view.ties(match.scene)).toEqual([
    { from: "a", to: "x", kind: "engaged" },
    { from: "a", to: "x", kind: "attacks" },
  ]);
  match.dice(TORSO, 2).answer(attack("a")).answer(end);
  expect(view.ties(match.scene).filter(({ kind }) => kind === "attacks")).toEqual([]);
  expect(match.log.flatMap(({ event }) => view.caption(contextOf(match.scene), event) ?? [])).toEqual([
    { fighter: "x", text: "Wounded", tone: "bad" },
    { fighter: "a", text: "Deflected", tone: "good" },
  ]);
});
