import { afterEach, expect, test } from "vitest";
import { bout } from "../../../src/rules/bout/index.ts";
import { ZONES } from "../../../src/rules/bout/zones.ts";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { cardOf, commandOf, contextOf, linesOf, loadView, manifestOf, missing, promptOf } from "../../view-harness.ts";
import { armor, attack, cut, fight, foe, npc, pc, scoring, setDice, TRUE } from "./cast.ts";
import { BLAST, FLAMING, outcome, plus, POTION, SLEEP, under, using, withMagic } from "./magic-cast.ts";

const view = await loadView(manifestOf("bout"));
afterEach(() => expect([...missing]).toEqual([]));

/** The share of all throws of `count` d10s that pass a test. */
function share(count, holds) {
  let passed = 0;
  for (let each = 0; each < 10 ** count; each++) {
    const faces = Array.from({ length: count }, (_, place) => (Math.floor(each / 10 ** place) % 10) + 1);
    if (holds(faces)) passed++;
  }
  return passed / 10 ** count;
}
const from = (tn, faces) => faces.filter((face) => face >= tn).length;
const actions = (form) => form.fields.find(({ name }) => name === "action").options.map(({ value }) => value);

test("the odds of a magic sword against a warded foe are those of every throw of the dice", () => {
  const warded = under(npc("x", { worn: [armor(ZONES)], orders: { answer: "parry", dice: "all" } }), "Ward", [
    plus("defence", 2),
    plus("armor"),
  ]);
  const match = fight([withMagic(pc("a"), FLAMING), warded]).rule(setDice("x", 2, 0));
  const form = promptOf(view, match, "a", { "attack-pool": 3, stroke: "swing", part: "chest" });
  const margin = (faces) => from(5, faces.slice(0, 3)) - from(5, faces.slice(3));
  expect(form.odds[0].parts[0].chance).toBeCloseTo(
    share(5, (faces) => margin(faces) > 0),
    10,
  );
  expect(form.odds.at(-1).parts[1].chance).toBeCloseTo(
    share(5, (faces) => margin(faces) + 3 + 1 - 4 - 1 > 0),
    10,
  );
  expect(form.notes).toEqual(
    expect.arrayContaining([
      "a, attack: katana +1",
      "a, damage: katana +1",
      "x, armour: Ward +1",
      expect.stringContaining("katana, on a hit"),
    ]),
  );
});

test("so are the odds of resisting, by check and by contest", () => {
  const lucky = under(foe("x", { agility: 3, acuity: 3, willpower: 2 }), "Luck", [plus("checks")]);
  const match = fight([withMagic(pc("a", { willpower: 3 }), BLAST, SLEEP), lucky]);
  const works = (item) => promptOf(view, match, "a", { action: "use", item }).odds[0].parts[0].chance;
  expect(works("blast")).toBeCloseTo(
    share(3, (faces) => from(6, faces) < 2),
    10,
  );
  expect(works("sleep")).toBeCloseTo(
    share(5, (faces) => from(7, faces.slice(0, 3)) > from(6, faces.slice(3))),
    10,
  );
});

test("a defence and a check list their modifiers", () => {
  const match = fight([foe("x"), under(pc("a"), "Ward", [plus("defence"), plus("checks")])]).answer(attack("a", 4));
  const form = promptOf(view, match, "a");
  expect(form.notes).toContain("a, defence: Ward +1");
  expect(form.choices[0].hint).toContain("TN 6");
  expect(commandOf(view, contextOf(match.scene), "check", "a").notes).toEqual(["a, checks: Ward +1"]);
});

test("only someone with a use is offered one, and their prompt still opens on the attack", () => {
  expect(actions(promptOf(view, fight([withMagic(pc("a"), FLAMING), foe("x")]), "a"))).not.toContain("use");
  const form = promptOf(view, fight([withMagic(pc("a"), BLAST), foe("x")]), "a");
  expect([actions(form).includes("use"), form.choices[0].answer.move.action]).toEqual([true, "attack"]);
});

test("a click on a potion fills in the prompt, as an NPC's tactics do with a spell", () => {
  const match = fight([withMagic(pc("a", { wounds: [cut(1)] }), BLAST, POTION), foe("x"), foe("y")]);
  const [context, prompt] = [contextOf(match.scene), match.question];
  const offered = (draft) => promptOf(view, match, "a", draft).choices[0].answer;
  expect(offered(view.declare(context, prompt, "gear", "potion", 0))).toEqual(using("potion"));
  const chosen = bout.choose(match.scene, prompt, "steady", seeded(1));
  expect([chosen, offered(view.draftOf(context, prompt, chosen))]).toEqual([using("blast", "x", "y"), chosen]);
});

test("the card of a blast tells each roll and each wound", () => {
  const match = fight([withMagic(pc("a"), BLAST), foe("x")]);
  match.log = [];
  match.dice(scoring(1, 5), scoring(1, 5), TRUE).answer(using("blast", "x"));
  expect(cardOf(view, contextOf(match.scene), match.log).title).toBe("blast");
  expect(linesOf(view, match)).toEqual([
    "a casts blast on x.",
    "x rolls Dexterity: 1 success, needing 2.",
    "x fails to resist.",
    "Harm of 5 dice at TN 6: 1 success.",
    "x takes a level 3 blunt wound to the chest. Pain 6.",
  ]);
});

test("the card of the bids keeps a hidden fighter's modifiers from players", () => {
  const { scene, log } = fight([pc("a"), under(foe("x"), "Haste", [plus("initiative")])]);
  const sums = (visible) => cardOf(view, contextOf(scene, { visible }), log).sums;
  expect([sums(() => true), sums((id) => id === "a")]).toEqual([["x, initiative: Haste +1"], []]);
});

test("every other outcome has words, and the tracker shows a sleeper", () => {
  const match = fight([pc("a"), foe("x"), foe("y")]);
  const success = ["heal", "stanch", "offGuard", "breakWeapon", "extraAction", "asleep"].map((kind) => outcome(kind));
  match.common({
    type: "impact",
    fighter: "x",
    others: [],
    impact: { name: "Fate", img: "", resist: "nothing", success, failure: [] },
  });
  expect(linesOf(view, match)).toEqual(
    expect.arrayContaining([
      "x's weapon breaks: katana.",
      "It makes no difference to x.",
      "x has another turn in this bout.",
    ]),
  );
  expect(view.trackerRow(contextOf(match.scene), "x").tags).toContain("Asleep");
});
