import { afterEach, expect, test } from "vitest";
import { clash } from "../../../src/rules/clash/index.ts";
import { Ask, cardOf, contextOf, linesOf, loadView, manifestOf, missing, promptOf } from "../../view-harness.ts";
import { dragging, wall } from "../maps.ts";
import { card, fight, footing, guard, melee, npc, pc, shoot, stunt } from "./cast.ts";
import { by, enter, move, moveTo, onMap, placed, toward } from "./spread.ts";

const view = await loadView(manifestOf("clash"));
const field = (form, name) => form.fields.find((each) => each.name === name);
const labels = (form, name) => field(form, name).options.map(({ label }) => label);
const duel = (column, more?) => onMap([pc("a"), npc("x")], { a: [0, 0], x: [column, 0] }, more);
const hidden = (id) => ({ ...npc(id), hidden: true });
const formFor = (match, more) => view.prompt(contextOf(match.scene, more), match.prompts[0], new Ask({}));

afterEach(() => expect([...missing]).toEqual([]));

test("when all are together, the form has nothing about positions", () => {
  const form = promptOf(view, fight([pc("a"), npc("x")]), "a");
  expect(form.fields.map(({ name }) => name)).toEqual(["action", "target", "weapon", "modifier", "note"]);
  expect(labels(form, "action")).not.toContain("Move");
  expect(labels(form, "target")).toEqual(["x"]);
});

test("with only hidden foes the form opens on Guard, and a hidden foe is never the likely target", () => {
  for (const weapons of [["sword"], ["bow"]]) {
    const match = fight([pc("a", { weapons }), hidden("x")]);
    expect(formFor(match, { gm: false, visible: (id) => id === "a" }).choices[0].answer).toEqual(guard);
    expect(formFor(match, {}).choices[0].answer).toEqual(guard);
  }
  expect(formFor(fight([pc("a"), hidden("x"), npc("y")]), {}).choices[0].answer).toEqual(melee("y"));
});

test("foes are listed nearest first with what is in the way, and the nearest who can be got at is chosen", () => {
  const match = onMap([pc("a"), npc("x"), npc("y"), npc("z")], { a: [0, 0], x: [20, 0], y: [0, 5], z: [1, 0, 15] });
  const form = promptOf(view, match, "a");
  expect(labels(form, "target")).toEqual(["z · 15 ft · at another height", "y · 25 ft", "x · 100 ft · too far"]);
  expect(form.choices[0].answer).toEqual(melee("y"));
  expect(form.notes[0]).toBe("Moves 20 ft.");
  expect(promptOf(view, match, "a", { target: "x" }).warnings).toEqual(["That is too far to get to, as things stand."]);
  expect(formFor(match, { target: "z" }).choices[0].answer).toEqual(melee("z"));
  expect(formFor(match, { target: "x" }).choices[0].answer).toEqual(toward("x"));
});

test("a thrower's list goes by the range of the weapon that is chosen", () => {
  const match = onMap([pc("a", { weapons: ["bow", "dagger"] }), npc("x")], { a: [0, 0], x: [9, 0] });
  expect(labels(promptOf(view, match, "a"), "target")).toEqual(["x · 45 ft"]);
  expect(labels(promptOf(view, match, "a", { weapon: "dagger" }), "target")).toEqual(["x · 45 ft · out of range"]);
});

test("the form opens on Move for a distant foe, and on Guard after a long drag", () => {
  expect(promptOf(view, duel(30), "a").choices[0].answer).toEqual(toward("x"));
  expect(promptOf(view, duel(30).common(dragging("a", [9, 0])), "a").choices[0].answer).toEqual(guard);
  expect(promptOf(view, duel(30), "a", { to: "spot" })).toMatchObject({
    choices: [],
    warnings: ["Pick a spot on the map."],
  });
});

test("the form runs at a foe who can be got at, and warns of a spot that is taken", () => {
  const match = onMap([pc("a"), npc("x"), npc("y")], { a: [0, 0], x: [3, 0, 15], y: [0, 30] });
  expect(promptOf(view, match, "a").choices[0].answer).toEqual(toward("y"));
  expect(promptOf(view, duel(3), "a", { action: "move", toSpot: "350,50" }).warnings).toEqual([
    "Someone is on that spot, as things stand.",
  ]);
});

test("every new answer comes back from its own draft, and has words while it is sealed", () => {
  const walled = duel(2, { walls: [wall(1, -1, 1, 2)] });
  const places = placed([pc("a"), npc("x")], { Hall: ["a"], Yard: ["x"], Loft: [] });
  const words = [
    [walled, by(melee("x"), 0, 3)],
    [walled, by(stunt("trip", "x"), 0, 3)],
    [walled, moveTo(0, 4)],
    [walled, move({ kind: "away" })],
    [duel(9), toward("x")],
    [places, enter("Loft")],
  ].map(([match, answer]) => {
    const [context, [prompt]] = [contextOf(match.scene), match.prompts];
    expect(promptOf(view, match, "a", view.draftOf(context, prompt, answer)).choices[0].answer).toEqual(answer);
    return view.sealed(context, prompt, answer);
  });
  expect(words.slice(2)).toEqual([
    "Moves to a spot on the map",
    "Moves away from the foes",
    "Moves towards x",
    "Moves to Loft",
  ]);
  expect(field(promptOf(view, walled, "a"), "via").kind).toBe("spot");
  expect(field(promptOf(view, duel(3), "a"), "via")).toBeUndefined();
});

test("the odds count cover, breaking away, and only those foes who could gang up", () => {
  const bowman = fight([pc("a", { weapons: ["bow"] }), npc("x")]).common({ type: "cover", fighter: "x", cover: 2 });
  const shot = promptOf(view, bowman, "a");
  expect(shot.notes[0]).toContain("−2 cover");
  expect(shot.odds[0].parts[0].chance).toBeCloseTo(10 / 36);

  const [bar] = promptOf(view, duel(1).rule(footing("a", { engaged: ["x"] })), "a", { action: "flee" }).odds;
  expect([bar.label, bar.parts[0].chance]).toEqual(["To break away", expect.closeTo(21 / 36)]);

  const gangs = (column) =>
    promptOf(view, onMap([pc("a"), npc("x"), npc("y")], { a: [0, 0], x: [1, 0], y: [column, 2] }), "a").odds.some(
      ({ label }) => label.includes("gang up"),
    );
  expect([gangs(4), gangs(30)]).toEqual([true, false]);
});

test("cards tell of moves, falling short and breaking away", () => {
  const lastCard = (match) => {
    const { title, lines } = cardOf(
      view,
      contextOf(match.scene),
      match.log.filter((entry) => entry.card === match.log.at(-1).card),
    );
    return [title, ...lines.map(({ text }) => text)];
  };
  expect(lastCard(duel(30).reveal({ a: toward("x"), x: guard }))).toEqual(["Move", "a moves 60 ft."]);
  expect(lastCard(duel(1).reveal({ a: toward("x"), x: guard }))).toEqual(["Move", "a stays put."]);
  expect(lastCard(duel(30).reveal({ a: melee("x"), x: guard }))).toEqual([
    "Closing",
    "a moves 30 ft.",
    "a does not get to x this round.",
  ]);
  expect(
    lastCard(
      duel(3)
        .dice(1, 6)
        .reveal({ a: melee("x"), x: guard }),
    ),
  ).toEqual(["Melee", "a moves 10 ft.", "x turns the blow aside."]);
  const match = duel(1)
    .rule(footing("a", { engaged: ["x"] }))
    .dice(1, 6, 6, 1);
  match.reveal({ a: moveTo(-2, 0), x: guard }).reveal({ a: moveTo(-2, 0), x: guard });
  expect(linesOf(view, match)).toEqual(expect.arrayContaining(["x keeps a in the fight.", "a gets away from x."]));
});

test("outcomes float over those whom they befall", () => {
  const match = duel(9).reveal({ a: melee("x"), x: guard });
  match.dice(1, 6).reveal({ a: melee("x"), x: guard });
  match.dice(6, 1, 1, 1, 1).reveal({ a: melee("x"), x: guard });
  match.dice(6, 1).reveal({ a: stunt("trip", "x"), x: guard });
  match
    .dice(1, 6)
    .reveal({ a: card("flee"), x: guard })
    .done();
  const captions = match.log.flatMap(({ event }) => view.caption(contextOf(match.scene), event) ?? []);
  expect(captions.map(({ fighter, text }) => `${fighter}: ${text}`)).toEqual([
    "a: Falls short",
    "x: Parried",
    "x: Wounded",
    "x: Tripped",
    "a: Held back",
  ]);
});

test("ties show engagements once, and attacks only between the reveal and the blow", () => {
  const match = onMap([pc("a"), npc("x"), npc("y", { weapons: ["bow"] })], { a: [0, 0], x: [1, 0], y: [9, 0] });
  const engaged = { from: "a", to: "x", kind: "engaged" };
  expect(view.ties(match.rule(footing("a", { engaged: ["x"] })).scene)).toEqual([engaged]);
  match.dice(1, 2, 6, 1).reveal({ a: guard, x: melee("a"), y: shoot("a") });
  expect(clash.order(match.scene).current).toBe("y");
  expect(view.ties(match.scene)).toEqual([
    engaged,
    { from: "x", to: "a", kind: "attacks" },
    { from: "y", to: "a", kind: "attacks" },
  ]);
});
