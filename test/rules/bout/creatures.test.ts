import { afterEach, describe, expect, test } from "vitest";
import { weaponInHand } from "../../../src/rules/bout/battlefield.ts";
import { guardsOf } from "../../../src/rules/bout/defences.ts";
import { bleeding, isUp, loadoutProblems, pain } from "../../../src/rules/bout/fighter.ts";
import { bout } from "../../../src/rules/bout/index.ts";
import { ZONES } from "../../../src/rules/bout/zones.ts";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { cardOf, commandOf, contextOf, linesOf, loadView, manifestOf, missing, promptOf } from "../../view-harness.ts";
import {
  armor,
  asked,
  attack,
  condition,
  creature,
  cut,
  effect,
  evade,
  fight,
  foe,
  holds,
  left,
  levels,
  move,
  muster,
  nothing,
  npc,
  objection,
  onMap,
  overruled,
  parry,
  pc,
  scoring,
  seize,
  setDice,
  TRUE,
  wound,
} from "./cast.ts";
import { plus, under } from "./magic-cast.ts";

const view = await loadView(manifestOf("bout"));
afterEach(() => expect([...missing]).toEqual([]));

const PLATE = { worn: [armor([...ZONES], { cutting: 9, piercing: 7, blunt: 5 })] };
const beast = (traits = {}, more = {}) =>
  creature(foe("x", { weapons: ["bite"], ...more }), { body: "fourLegged", ...traits });
const options = (form, name) => form.fields.find((field) => field.name === name)?.options.map(({ label }) => label);
const chosen = (match, temperament = "steady") => bout.choose(match.scene, match.question, temperament, seeded(1)).move;
const sumsOf = (match, more = {}) => cardOf(view, contextOf(match.scene, more), match.log).sums;

describe("bodies", () => {
  test.each([
    ["fourLegged", "leftHand", 9, "leftArm", "left foreleg"],
    ["winged", "rightArm", 10, "rightArm", "right wing"],
    ["serpent", "rightArm", TRUE, "rightLeg", "tail"],
    ["manyLegged", "chest", 1, "head", "head"],
    ["formless", "head", 1, "chest", "core"],
  ])(
    "a blow at a %s body's %s, with a %i for its place, lands on a part that it has",
    (body, zone, die, stored, word) => {
      const match = fight([pc("a"), beast({ body })]).answer(attack("x", 1, { zone }));
      match.dice(10, die).answer(nothing).done();
      expect(match.get("x").stats.wounds.map((each) => each.zone)).toEqual([stored]);
      expect(linesOf(view, match)).toContainEqual(expect.stringContaining(`wound to the ${word}.`));
      expect([...linesOf(view, match), ...sumsOf(match)].join()).not.toMatch(/\b(arm|hand)\b/);
    },
  );

  test("forms offer only the parts that a body has", () => {
    const match = fight([pc("a"), beast({ body: "serpent" })]);
    const parts = ["Head", "Neck", "Forebody", "Belly", "Coils", "Tail"];
    expect(options(promptOf(view, match, "a"), "part")).toEqual(parts);
    expect(options(commandOf(view, contextOf(match.scene), "effect", "x"), "part")).toEqual(parts);
  });

  test("a change of body loses no wound, and renames it", () => {
    const match = muster([beast({}, { wounds: [cut(2, "leftHand")] })]);
    expect(pain(match.get("x"))).toBe(4);
    expect(options(commandOf(view, contextOf(match.scene), "heal", "x"), "wound")).toContain("Level 2, left foreleg");
  });

  test("with no hands there is no sword, shield, drawing or tending, and the bare attack is no fist", () => {
    const laden = beast({}, { weapons: ["sword"], stowed: ["dagger"], shield: true, wounds: [cut(4)] });
    const match = fight([laden, pc("a", { weapons: [] })]);
    expect(weaponInHand(match.scene, "x")).toBeNull();
    expect(guardsOf(match.scene, "x").map(({ guard }) => guard.kind)).not.toContain("parry");
    const moves = [move("draw", { weapon: "dagger" }), move("help", { target: "x" })];
    expect(moves.map((each) => objection(match, each))).toEqual(["noHands", "noHands"]);
    expect(options(promptOf(view, match, "x"), "action")).toEqual(["Attack", "Pass", "Flee", "Surrender", "Improvise"]);
    expect(promptOf(view, match, "x").choices[0].hint).toContain("Bare blow");
    expect(loadoutProblems(laden)).toEqual(["noHands"]);
    const strike = {
      type: "strike",
      fighter: "x",
      stroke: "swing",
      zone: "chest",
      dice: 1,
      modifier: 0,
      pulled: false,
    };
    expect(overruled(muster([laden]), { ...strike, weapon: "sword" })).toBe("noHands");
  });

  test("a beast's panel and armour say nothing of hands", () => {
    const match = muster([pc("a"), beast({}, PLATE)]);
    const context = contextOf(match.scene);
    const labels = (id) => {
      const { label, figures } = view.panel(context, id).context.profile;
      return [label, ...figures.map((each) => each.label)];
    };
    expect(labels("a")).toEqual(expect.arrayContaining(["In hand", "Hand armour", "Heft"]));
    expect(labels("x")).toEqual(["Attacks with", "Class", "Reach", "Swing", "Thrust", "Defence TN"]);
    const { hint } = view.itemLine(context, "x", "armor", match.get("x").items.armor[0]);
    expect(hint).toContain("left foreleg");
    expect(hint).not.toMatch(/\b(arm|hand)\b/);
  });
});

describe("size", () => {
  test.each([
    ["tiny", 12, 2, 5],
    ["small", 9, 1, 7],
    ["medium", 6, 0, 10],
    ["large", 5, 0, 14],
    ["huge", 3, 0, 20],
  ])("a %s body takes a level 3 wound as %i pain and %i bleeding, and dies of level %i", (size, hurt, flow, deadly) => {
    const after = (level) =>
      muster([beast({ size })])
        .rule(wound("x", level))
        .get("x");
    expect([pain(after(3)), bleeding(after(3))]).toEqual([hurt, flow]);
    expect([after(deadly - 1).life, after(deadly).life]).toEqual(["alive", "dead"]);
  });

  test("the odds follow size, and a mook's frailty", () => {
    const odds = (traits) => {
      const match = fight([pc("a"), beast(traits)]).rule(setDice("x", 0, 0));
      return promptOf(view, match, "a", { "attack-pool": 1, stroke: "swing", part: "chest" })
        .odds.at(-1)
        .parts.map(({ chance }) => Math.round(chance * 100));
    };
    // Half the time, the one die deals a level 4 wound.
    expect([{ size: "huge" }, { size: "tiny" }, { mook: true }].map(odds)).toEqual([
      [50, 50, 0, 0],
      [50, 0, 50, 0],
      [50, 0, 50, 0],
    ]);
  });

  test("a huge attacker who is seized loses dice only for the pain that it feels", () => {
    const match = fight([beast({ size: "huge" }), pc("a")]).rule(setDice("x", 6, 0));
    match.answer(attack("a", 6)).answer(seize(1)).dice(10, TRUE, scoring(0, 2));
    match.answer({ ...attack("x", 1).move, type: "counter" }).done();
    expect(match.last("faltered")).toMatchObject({ lost: 4, left: 2 });
  });
});

describe("several attacks", () => {
  const hydra = (more = {}) => beast({ attacks: 3 }, { weapons: ["bite", "claws"], ...more });
  const made = (match) => match.events("attack").map(({ attack: each }) => [each.target, each.weapon, each.dice]);
  const dummy = (id, more = {}) => ({
    ...npc(id, { orders: { answer: "nothing" }, ...more }),
    disposition: "friendly",
  });

  test("one answer makes them all, with each weapon in turn, on cards of their own and with dice of their own", () => {
    const match = fight([hydra(), dummy("a"), dummy("b")]).dice(scoring(0, 10));
    match.answer(attack("a", 2, { further: ["b"] })).done();
    expect(made(match)).toEqual([
      ["a", "bite", 2],
      ["b", "claws", 4],
      ["b", "bite", 4],
    ]);
    expect(new Set(match.log.filter(({ event }) => event.type === "attack").map(({ card }) => card)).size).toBe(3);
    expect([left(match, "x")[0], holds(match, "x", "a"), holds(match, "x", "b")]).toEqual([13, true, false]);
    expect(linesOf(view, match)).toContain("x makes attack 3 of the bout.");
  });

  test("when a foe falls the rest go to another in reach, and are lost if there is none", () => {
    const cast = [hydra(), creature(dummy("a"), { mook: true }), dummy("b")];
    const near = fight(cast).dice(10, TRUE, scoring(0, 8)).answer(attack("a", 1)).done();
    expect(made(near).map(([target]) => target)).toEqual(["a", "b", "b"]);
    const far = onMap(cast, { x: [0, 0], a: [1, 0], b: [9, 9] });
    expect(made(far.dice(10, TRUE).answer(attack("a", 1)).done())).toHaveLength(1);
  });

  test("a further attack is defended as any other, but can't be seized and wins nobody the initiative", () => {
    const match = fight([hydra(), pc("a")]).answer(attack("a", 1));
    expect(promptOf(view, match, "a").notes).toContain("2 more attacks follow this one.");
    match.dice(1).answer(nothing);
    expect([asked(match), objection(match, seize(1))]).toEqual([["defend", "a"], "notAgainstFurther"]);
    expect(promptOf(view, match, "a").odds[0].parts[0].label).toBe("stopped");
    match.dice(scoring(0, 4), 10).answer(parry(1)).done();
    expect([holds(match, "x", "a"), match.question.attack.further]).toEqual([true, 3]);
  });

  test("a creature that may not attack can still lash out, which is filled in and is what it does by itself", () => {
    const match = fight([pc("a"), hydra()])
      .answer(attack("x", 1))
      .dice(1)
      .answer(nothing);
    const lash = move("lashOut", { target: "a" });
    expect([chosen(match), promptOf(view, match, "x").choices[0].answer]).toEqual([lash.move, lash]);
    match.answer(lash).dice(scoring(1, 4), TRUE).answer(nothing).dice(scoring(0, 4)).answer(nothing).done();
    expect([levels(match, "a"), holds(match, "a", "x"), asked(match)]).toEqual([[4], true, ["turn", "a"]]);
  });

  test("the form names other foes only where there are any, and an answer fills it in", () => {
    expect(options(promptOf(view, fight([hydra(), pc("a")]), "x"), "further-2")).toBeUndefined();
    const match = fight([hydra(), pc("a"), pc("b")]);
    const answer = attack("a", 2, { further: ["a", "b"] });
    const form = promptOf(view, match, "x", view.draftOf(contextOf(match.scene), match.question, answer));
    expect(form.choices[0].answer).toEqual(answer);
    expect(form.notes).toContain("Attack 3: bite, 4 dice at TN 6, on b.");
  });

  test("nobody makes more than they have, or makes them on a friend", () => {
    const match = fight([hydra(), pc("a"), foe("y")]);
    const refusals = [["a", "a", "a"], ["y"]].map((further) => objection(match, attack("a", 1, { further })));
    expect(refusals).toEqual(["tooManyAttacks", "notAFoe"]);
    expect(objection(fight([pc("a"), hydra()]), move("lashOut", { target: "x" }))).toBe("noFurtherAttacks");
  });

  test("an archer's are shots", () => {
    const archer = creature(foe("x", { weapons: ["bow"] }), { attacks: 2 });
    const match = fight([archer, dummy("a")])
      .dice(scoring(0, 5))
      .answer(attack("a", 1, { stroke: "shot" }))
      .done();
    expect(match.last("attack").attack).toMatchObject({ stroke: "shot", further: 2 });
  });

  test("those that are left are lost with an exchange that is dropped", () => {
    const match = fight([hydra(), pc("a"), pc("b")]).answer(attack("a", 1));
    match.rule(effect("x", "kill"));
    expect([made(match).length, match.scene.fight.state.flurry]).toEqual([1, null]);
  });
});

describe("other traits", () => {
  test("the bloodless don't bleed, and any wound destroys one that is down", () => {
    const match = muster([beast({ bloodless: true })]).rule(wound("x", 9));
    expect([bleeding(match.get("x")), bout.lastingStatuses(match.get("x"))]).toEqual([0, ["unconscious"]]);
    expect(view.panel(contextOf(match.scene), "x").context.blood).toBeNull();
    expect(match.rule(wound("x", 1, "leftLeg")).get("x").life).toBe("dead");
  });

  test("a mook drops at the first wound, and leaves no clock to keep", () => {
    const after = (level) =>
      muster([beast({ mook: true })])
        .rule(wound("x", level))
        .get("x");
    expect([isUp(after(1)), bout.ailing(after(9))]).toEqual([false, false]);
    expect(manifestOf("bout").bars(after(1)).primary).toEqual({ value: 0, max: 1 });
  });

  test("the fearless never flee", () => {
    const deed = (fearless) => chosen(fight([beast({ fearless }), pc("a")]).rule(wound("x", 4)), "cautious").action;
    expect([deed(false), deed(true)]).toEqual(["flee", "attack"]);
  });

  test("a flier evades more easily and can't be thrown, until it is grounded", () => {
    const match = fight([pc("a"), beast({ flying: true })]);
    const throwing = attack("x", 1, { technique: "throw" });
    expect(objection(match, throwing)).toBe("aloft");
    expect(view.trackerRow(contextOf(match.scene), "x").tags).toEqual(["In the air"]);
    expect(objection(match.rule(condition("x", "grappled")), throwing)).toBeNull();
    match
      .rule(condition("x", "grappled", false))
      .answer(attack("x", 1))
      .dice(1, 7)
      .answer(evade(1))
      .done();
    expect(match.last("blow")).toMatchObject({ outcome: "stopped", defence: { tn: 7 } });
  });
});

describe("weapons and armour", () => {
  test("a natural weapon can't be beaten away or dropped", () => {
    const match = fight([pc("a"), beast()]);
    expect(objection(match, attack("x", 1, { technique: "beat" }))).toBe("nothingToTake");
    expect(overruled(match, condition("x", "disarmed"))).toBe("nothingToTake");
  });

  test("armour over a hide is not complained of", () => {
    const ogre = pc("a", { worn: [...PLATE.worn, ...PLATE.worn] });
    expect(loadoutProblems(ogre)).toEqual(["layeredArmor"]);
    ogre.items.armor[0].natural = true;
    expect(loadoutProblems(ogre)).toEqual([]);
  });

  test("teeth find the gap, and claws with no point don't", () => {
    const held = (weapons) => fight([beast({}, { weapons }), pc("a", PLATE)]).rule(condition("a", "grappled"));
    expect(chosen(held(["bite"])).technique).toBe("findGap");
    expect(objection(held(["claws"]), attack("a", 1, { technique: "findGap" }))).toBe("needsDagger");
  });

  test("a weapon that ignores armour does so in the odds, in a fight and out of one", () => {
    const cast = [beast({}, { weapons: ["chill"] }), pc("a", PLATE)];
    const match = fight(cast).rule(setDice("a", 0, 0));
    expect(promptOf(view, match, "x", { "attack-pool": 1 }).odds.at(-1).parts[1].chance).toBeCloseTo(0.5, 10);
    expect(levels(match.dice(10, TRUE).answer(attack("a", 1)).done(), "a")).toEqual([4]);
    const strike = { type: "strike", fighter: "x", weapon: "chill", stroke: "swing", zone: "chest", dice: 1 };
    const idle = muster(cast)
      .dice(10, TRUE)
      .rule({ ...strike, modifier: 0, pulled: false });
    idle.rule({ type: "receive", fighter: "a", blow: idle.last("strike").blow, defence: null });
    expect(levels(idle, "a")).toEqual([4]);
  });

  test("a card names damage modifiers apart from the weapon, unless the attacker is hidden", () => {
    const match = fight([under(pc("a"), "Rage", [plus("damage", 2)]), foe("x")]).answer(attack("x", 1));
    match.dice(10, TRUE).answer(nothing).done();
    expect(sumsOf(match)).toContain("Level: 1 +3 weapon +2 modifiers − 0 defence − 0 armour = 6.");
    expect(sumsOf(match, { visible: (id) => id !== "a" })).toContain("Level: 1 +5 weapon − 0 defence − 0 armour = 6.");
  });
});

test("in a long fight, nobody hands back the initiative to save their last die", () => {
  const deed = (round) => {
    const match = fight([foe("x"), pc("a")])
      .answer(attack("a", 15))
      .dice(scoring(0, 15))
      .answer(nothing);
    match.rule(setDice("a", 0, 0)).rule(setDice("x", 0, 1));
    Object.assign(match.scene.fight, { round, lastHurt: round });
    return chosen(match).action;
  };
  expect([deed(2), deed(16)]).toEqual(["pass", "attack"]);
});
