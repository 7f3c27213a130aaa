import { afterEach, expect, test } from "vitest";
import { Ask, contextOf, linesOf, loadView, manifestOf, missing, promptOf } from "../../view-harness.ts";
import { attack, deed, duel, end, fight, HEAD, npc, objection, onMap, pc, TORSO } from "./cast.ts";
import { boon, cast, DART, flaming, gifted, harm, having, impact, knowing } from "./magic-cast.ts";

const view = await loadView(manifestOf("maim"));
const actionsOf = (form) => form.fields.find(({ name }) => name === "action").options.map(({ value }) => value);
const clicking = (match, type, item) =>
  promptOf(view, match, "a", view.declare(contextOf(match.scene), match.question, type, item, 0));

afterEach(() => expect([...missing]).toEqual([]));

test("an attack's form lists its modifiers and its flame, and a foe's only to those who get their figures", () => {
  const match = fight([flaming(pc("a")), having(npc("x"), { armor: 2 })]);
  const theirs = "x, armour: knack +2";
  expect(promptOf(view, match, "a").notes).toEqual(
    expect.arrayContaining([
      "At Standard: d6+1.",
      "a, damage: sword +1",
      "sword, on a hit: It brings slight harm that ignores armour.",
      theirs,
    ]),
  );
  const player = contextOf(match.scene, { gm: false, exact: (id) => id === "a" });
  expect(view.prompt(player, match.question, new Ask({})).notes).not.toContain(theirs);
});

test("a click on a spell fills in the prompt with its odds, and the card tells each roll", () => {
  const match = fight([knowing(pc("a"), "dart", DART), npc("x")]);
  const form = clicking(match, "spell", "dart");
  expect(form.choices[0].answer).toEqual(cast("dart", "x"));
  expect(form.odds[0].parts[0].chance).toBeCloseTo(4 / 6);
  expect(linesOf(view, match.dice(4, 1, HEAD).answer(form.choices[0].answer))).toEqual([
    "a casts dart on x.",
    "x rolls 3 (with −1), and needs 4.",
    "x fails to resist.",
    "1 damage comes at x.",
    "To the head.",
    expect.stringContaining("x takes 1 Wound."),
  ]);
  expect(view.ties(match.scene)).toEqual([{ from: "a", to: "x", kind: "attacks" }]);
  expect(view.ties(match.answer(end).scene)).toEqual([]);
});

test("a trait's use adds a button while it lasts, and a click on it afterwards says why not", () => {
  const use = { when: "action", targets: "self", perRest: 1, success: [boon("damage")] };
  const match = fight([gifted(pc("a"), "trait", "rage", { use }), npc("x")]);
  expect(actionsOf(promptOf(view, duel(), "a"))).not.toContain("item");
  expect(actionsOf(promptOf(view, match, "a"))).toContain("item");
  const { answer } = clicking(match, "trait", "rage").choices[0];
  match.answer(answer).answer(end);
  expect(actionsOf(promptOf(view, match, "a"))).not.toContain("item");
  expect(objection(match, clicking(match, "trait", "rage").choices[0].answer)).toBe("needsRest");
});

test.each([
  ["one", ["y"]],
  ["several", ["y", "a"]],
  ["area", ["y"]],
])("a use on %s comes back from its draft", (targets, ids) => {
  const caster = knowing(pc("a"), "bolt", { targets, success: [harm(2)] });
  const match = onMap([caster, npc("x"), npc("y")], { a: [0, 0], x: [4, 0], y: [9, 0] });
  const draft = view.draftOf(contextOf(match.scene), match.question, cast("bolt", ...ids));
  expect(promptOf(view, match, "a", draft).choices[0].answer).toEqual(cast("bolt", ...ids));
});

test("every outcome has words on a card, and sleep and being off guard show in the tracker", () => {
  const match = fight([pc("a"), npc("x"), npc("y")]);
  const kinds = ["stanch", "heal", "offGuard", "breakWeapon", "extraAction"];
  match.common(impact("x", ...kinds.map((kind) => ({ kind })))).common(impact("y", { kind: "asleep" }));
  expect(linesOf(view, match).slice(1, 6)).toEqual([
    "x has no bleeding to stop.",
    "It makes no difference to x.",
    "x is off guard, so the next attack on them has a free Press.",
    "x's sword breaks.",
    "x gets another action.",
  ]);
  const context = contextOf(match.scene);
  expect(view.trackerRow(context, "x").tags).toContain("Off guard");
  expect(view.trackerRow(context, "y").tags).toContain("Asleep");
  expect(view.itemLine(context, "x", "weapon", match.get("x").items.weapon[0]).flag).toBe("Broken");
  expect(promptOf(view, match.dice(TORSO, 1).answer(attack("x")), "x").sentence).toContain("extra action");
});

test("the GM's form gives a verdict on two foes", () => {
  const match = fight([pc("a"), npc("x"), npc("y")]).answer(deed("other", { target: "x", note: "Sweeps" }));
  match.answer(promptOf(view, match, "a", { effect: "trip", also: "y" }).choices[0].answer);
  expect(match.events("tripped").map(({ fighter }) => fighter)).toEqual(["x", "y"]);
});
