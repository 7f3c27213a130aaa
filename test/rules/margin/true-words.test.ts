import { expect, test } from "vitest";
import {
  cardOf,
  commandOf,
  contextOf,
  linesOf,
  loadView,
  manifestOf,
  offeredCommands,
  promptOf,
} from "../../view-harness.ts";
import {
  attack,
  condition,
  confirm,
  damage,
  declare,
  effect,
  fight,
  idle,
  injury,
  move,
  muster,
  npc,
  pc,
  refusalOf,
  round,
  statsOf,
} from "./cast.ts";

const view = await loadView(manifestOf("margin"));

test("someone of average Intelligence and no Medicine can treat a bleed", () => {
  const match = muster([pc("a", { bleeds: 1 })]).dice(4);
  expect(statsOf(match.rule({ type: "treat", fighter: "a", target: "a", modifier: 0 }), "a").bleeds).toBe(0);
});

/** A fight that waits for the GM to rule on a margin of 15, located by these dice. */
const horrible = (victim, ...location) =>
  round(
    fight([pc("a"), npc("x", victim)]),
    { a: declare(attack("x"), undefined, { modifier: 10 }), x: idle },
    6,
    1,
    5,
    ...location,
  );

test("a limb that is gone is rolled again, and can't be severed or crippled", () => {
  const match = horrible({ injuries: [injury("rightArm", "severed")] }, 3, 4);
  expect(match.question.suggestion).toEqual(injury("leftArm", "severed"));
  expect(match.attempt(match.answering({ type: "injury", injury: injury("rightArm", "severed") }))).toBe("limbGone");
  expect(refusalOf(match, effect("x", { kind: "injury", injury: injury("rightArm", "crippled") }))).toBe("limbGone");
});

test("an injury that is waiting when the fight ends stays on the sheet as a suggestion", () => {
  const match = horrible({}, 3).common({ type: "end" });
  expect(statsOf(match, "x").suggestedInjuries).toEqual([injury("rightArm", "severed")]);
});

test("a waiting injury is settled once, by the prompt, by the sheet or by death", () => {
  const asked = confirm(horrible({}, 3).dice(6, 6, 1));
  const ruled = horrible({}, 3)
    .dice(1)
    .rule(effect("x", { kind: "injury", injury: injury("head", "scar") }));
  const killed = horrible({}, 3).rule(effect("x", condition("kill")));
  for (const match of [asked, ruled, killed]) {
    expect(statsOf(match, "x").suggestedInjuries).toEqual([]);
    expect(match.scene.fight.state.matters).toEqual([]);
  }
});

test.each([
  ["sword", true],
  ["bow", false],
])("a Move and an attack with a %s: a charge is %s", (weapon, charge) => {
  const match = fight([pc("a", { weapons: [weapon] }), npc("x")]);
  const { notes } = promptOf(view, match, "a", { action1: "move", move1: "close", action2: "attack" });
  round(match, { a: declare(move("close"), attack("x", weapon)), x: idle }, 1, 6);
  const [row] = cardOf(view, contextOf(match.scene), match.log).rows;
  const said = [notes.join(), row.text, match.last("attack").style].map((text) => /charge/i.test(text));
  expect(said).toEqual([charge, charge, charge]);
});

test("the arithmetic gives the armour's bonus, however little it had to stop", () => {
  const match = muster([pc("a", { armor: "plate" })]);
  match.rule(effect("a", { ...damage(3), armor: true })).rule(effect("a", damage(3)));
  expect(cardOf(view, contextOf(match.scene), match.log).sums).toEqual([
    "Damage: 3 less 8 armour leaves 0.",
    "Damage: 3, with nothing off for armour.",
  ]);
});

test("Rest is not offered to someone who would be refused it", () => {
  const offered = (stats) =>
    offeredCommands(view, contextOf(muster([pc("a", { stunLost: 2, ...stats })]).scene), "a", "sheet").some(
      ({ id }) => id === "rest",
    );
  expect([{}, { bleeds: 1 }, { woundsLost: 12 }].map(offered)).toEqual([true, false, false]);
});

test("a patient is treated by themselves, the party or whoever is targeted", () => {
  const { scene } = muster([pc("a", { bleeds: 1 }), pc("b"), npc("surgeon"), npc("dragon")]);
  const healers = (target) => commandOf(view, contextOf(scene, { target }), "treat", "a").fields[0];
  expect(healers().options.map(({ value }) => value)).toEqual(["a", "b"]);
  expect(healers("surgeon").value).toBe("surgeon");
});

test("the card of a lost action tells what happened, and gives no orders", () => {
  const match = fight([pc("a"), npc("x")]).dice(6, 6, 1, 1);
  match.attempt(match.revealing({ a: declare(attack("x")), x: idle }));
  match.rule(effect("a", condition("disarm")));
  expect(linesOf(view, match).at(-1)).toBe("a loses the action. The weapon is not in hand.");
});
