import { afterEach, describe, expect, test } from "vitest";
import { BODY_PLANS } from "../../../src/rules/core/creatures/creature.ts";
import { wearsMetal } from "../../../src/rules/maim/armor.ts";
import { isUp, thresholdsOf } from "../../../src/rules/maim/fighter.ts";
import { loadoutProblems } from "../../../src/rules/maim/hands.ts";
import { maim } from "../../../src/rules/maim/index.ts";
import { attackOdds } from "../../../src/rules/maim/odds.ts";
import { commandOf, contextOf, linesOf, loadView, manifestOf, missing, promptOf, Ask } from "../../view-harness.ts";
import {
  advance,
  attack,
  deed,
  dodge,
  duel,
  effect,
  end,
  expose,
  fight,
  HEAD,
  hurt,
  LEFT_ARM,
  muster,
  npc,
  objection,
  onMap,
  overruled,
  pc,
  piece,
  plan,
  RIGHT_ARM,
  statuses,
  striking,
  TORSO,
  woundsOn,
} from "./cast.ts";
import { cleaving, impact } from "./magic-cast.ts";

const manifest = manifestOf("maim");
const view = await loadView(manifest);
afterEach(() => expect([...missing]).toEqual([]));

const beast = (creature, more = {}) => ({ weapons: ["claws"], creature, ...more });
const WOLF = beast({ body: "fourLegged" });
const optionsOf = (form, field) => form.fields.find(({ name }) => name === field).options.map(({ label }) => label);
const chosen = (match, temperament) => maim.choose(match.scene, match.question, temperament, () => 0);

describe("bodies", () => {
  test.each([
    ["fourLegged", "left foreleg, right foreleg, left hind leg, right hind leg, body, head"],
    ["winged", "left wing, right wing, left leg, right leg, body, head"],
    ["serpent", "coils, tail, coils, tail, body, head"],
    ["manyLegged", "left forelegs, right forelegs, left hind legs, right hind legs, body, head"],
    ["formless", "left lobe, right lobe, left flank, right flank, core, core"],
  ])("a %s body has its own hit table, which is all that can be aimed at", (body, table) => {
    const parts = table.split(", ");
    for (const [index, part] of parts.entries()) {
      const match = duel({}, beast({ body })).dice(index + 1, 1);
      expect(linesOf(view, match.answer(attack("x")))).toEqual([
        `To the ${part}.`,
        `x takes 1 Wound. That makes 1 on the ${part}: scratch.`,
      ]);
    }
    const match = duel({ hitDice: 1 }, beast({ body }));
    const context = contextOf(match.scene);
    const lists = [
      optionsOf(promptOf(view, match, "a"), "part").slice(1),
      optionsOf(commandOf(view, context, "part", "x"), "part"),
      optionsOf(commandOf(view, context, "effect", "x"), "part").slice(1),
      optionsOf(commandOf(view, context, "heal", "x"), "part").slice(1),
    ];
    for (const labels of lists) expect(labels.map((label) => label.toLowerCase())).toEqual([...new Set(parts)]);
  });

  test.each(BODY_PLANS.slice(1))("nothing that is said of a %s body names an arm, a hand or a fist", (body) => {
    const match = fight([
      pc("a", beast({ body }, { hitDice: 1, weapons: [], armor: "hide" })),
      npc("x", { ...beast({ body }), weapons: ["jaws"] }),
    ]);
    const said = [promptOf(view, match, "a")];
    match.dice(TORSO).answer(attack("x", null)).dice(LEFT_ARM, 5).answer(attack("a", "jaws"));
    said.push(promptOf(view, match, "a"));
    match.answer(dodge(0)).rule(hurt("a", "leftArm", 2));
    said.push(promptOf(view, match, "a"));
    match.rule(hurt("a", "leftArm", 2));
    said.push(promptOf(view, match, "a"));
    match.answer({ type: "limb", confirmed: true }).dice(1).answer(end);
    const context = contextOf(match.scene);
    said.push(...["part", "aid", "heal", "scar"].map((id) => commandOf(view, context, id, "a")));
    said.push(linesOf(view, match), view.trackerRow(context, "a"));
    expect(match.events("severed")).toHaveLength(1);
    expect(match.events("bled")).toHaveLength(1);
    expect(JSON.stringify(said).match(/(?<!ally's )\b(arm|hand|fist)s?\b|the torso/gi)).toBeNull();
  });

  test("a part that it lacks can't be called, and the odds weigh those that it has by its hit table", () => {
    const match = duel({ hitDice: 1 }, beast({ body: "serpent" }, { armor: [piece("plate", ["leftLeg"])] }));
    expect(objection(match, attack("x", "sword", { part: "leftArm" }))).toBe("noSuchPart");
    expect(attackOdds(match.scene, "a", attack("x", null).deed).none).toBeCloseTo(2 / 6);
  });

  test("a blow from outside a fight lands by the body of whoever takes it", () => {
    const match = muster([pc("a"), npc("x", beast({ body: "serpent" }))]).dice(RIGHT_ARM, 3);
    match.rule({ type: "strike", fighter: "a", ...plan("sword"), band: "standard", prone: false, free: 0 });
    const form = view.receive(match.last("strike"))(contextOf(match.scene), "x", new Ask({}));
    expect(form.sentence).toContain("x's tail");
    expect(woundsOn(match.rule(form.choices[0].answer), "x", "rightLeg")).toBe(3);
  });

  test.each([
    ["fourLegged", "leftArm", true, "The left foreleg can bear no weight."],
    ["winged", "rightArm", true, "The right wing can bear no weight."],
    ["serpent", "leftLeg", true, "The coils can bear no weight."],
    ["manyLegged", "leftArm", false, "x can do without the left forelegs."],
    ["formless", "leftLeg", false, "x can do without the left flank."],
  ])("%s, with a maimed %s, is prone: %s", (body, part, prone, line) => {
    const match = duel({}, beast({ body })).rule(hurt("x", part, 6));
    expect(statuses(match, "x").includes("prone")).toBe(prone);
    expect(linesOf(view, match)).toContain(line);
  });

  test("without hands it holds nothing and gives no first aid, but can be given it", () => {
    const armed = { ...WOLF, weapons: ["claws", "sword"], stowed: ["dagger"], shield: "wood" };
    const match = fight([npc("x", { ...armed, wounds: { leftArm: 4 } }), pc("a"), npc("y")]);
    const wound = { target: "x", part: "leftArm" };
    const barred = [attack("a"), deed("draw", { item: "dagger" }), deed("clamp", wound), deed("tourniquet", wound)];
    for (const answer of barred) expect(objection(match, answer)).toBe("handless");
    expect(loadoutProblems(match.get("x"))).toEqual(["handless"]);
    expect(optionsOf(promptOf(view, match, "x"), "weapon")).toEqual(["claws"]);
    expect(overruled(match, { type: "tourniquet", fighter: "x", part: "leftArm", by: "y" })).toBeNull();
    match.dice(1).answer(end).dice(TORSO, 2).answer(attack("x"));
    expect(match.events("blocked")).toEqual([]);
  });

  test("a wound on a part that a new body lacks still counts, and can be healed", () => {
    const match = muster([npc("x", beast({ body: "serpent" }, { con: 3, wounds: { leftArm: 3 } }))]);
    expect(isUp(match.get("x"))).toBe(false);
    match.rule(commandOf(view, contextOf(match.scene), "heal", "x", { part: "leftArm" }).choices[0].answer);
    expect(woundsOn(match, "x", "leftArm")).toBe(2);
  });
});

describe("sizes", () => {
  test.each([
    ["tiny", [1, 2, 3, 4], 5, 2],
    ["small", [2, 3, 5, 6], 8, 2],
    ["medium", [2, 4, 6, 8], 10, 2],
    ["large", [3, 6, 9, 12], 15, 3],
    ["huge", [4, 8, 12, 16], 20, 4],
  ])("%s has tiers at %j, drops at %i for CON 10, and is flanked by %i", (size, tiers, con, flankers) => {
    const tiersOf = (more) => Object.values(thresholdsOf(npc("x", beast({ size }, more)))).slice(2);
    expect(tiersOf({})).toEqual(tiers);
    expect(tiersOf({ perks: ["tough"] })).toEqual(tiers.map((tier) => tier + 1));

    const drained = (bloodLoss) => npc("x", beast({ size }, { con: 10, bloodLoss }));
    expect([isUp(drained(con - 1)), isUp(drained(con))]).toEqual([true, false]);
    expect(view.panel(contextOf(muster([drained(1)]).scene), "x").context.con).toBe(con);
    expect(manifest.bars(drained(1)).primary).toEqual({ value: con - 1, max: con });

    const struck = duel({}, beast({ size })).rule(hurt("x", "head", tiers[1] - 1));
    expect(statuses(struck, "x")).not.toContain("bleeding");
    expect(statuses(struck.rule(hurt("x", "head", 1)), "x")).toContain("bleeding");
    expect(struck.rule(hurt("x", "head", tiers[3] - tiers[1] - 1)).get("x").life).toBe("alive");
    expect(struck.rule(hurt("x", "head", 1)).get("x").life).toBe("dead");

    const heroes = ["a", "b", "c", "d"].slice(0, flankers);
    const crowd = fight([...heroes.map((id) => pc(id)), npc("x", beast({ size }, { armor: "plate" }))]);
    const flanked = heroes.map(() => statuses(crowd.dice(TORSO, 1).answer(attack("x")), "x").includes("flanked"));
    expect(flanked.indexOf(true)).toBe(flankers - 1);
  });
});

describe("several attacks", () => {
  const hydra = (more = {}) => npc("x", beast({ attacks: 3 }, { weapons: ["claws", "jaws"], ...more }));
  const blows = (match) => match.events("attack").map(({ weapon, target }) => `${weapon} ${target}`);

  test("one click makes them all, with each weapon in turn, and moves on from a foe who falls", () => {
    const match = fight([hydra(), pc("a", { con: 2 }), pc("b")]);
    const [all] = promptOf(view, match, "x").choices;
    expect(all.label).toBe("Roll 3 attacks");
    match.dice(TORSO, 1, TORSO, 1, TORSO, 1).answer(all.answer).done();
    expect(blows(match)).toEqual(["jaws a", "claws a", "jaws b"]);
    expect(match.question.fighter).toBe("b");
  });

  test("each waits for its victim's dodge, and only the first rolls Hit Dice", () => {
    const match = fight([hydra({ hitDice: 1 }), pc("a", { hitDice: 1 })]);
    match.dice(1, TORSO, 1).answer(chosen(match, "reckless"));
    match.dice(LEFT_ARM, 1).answer(dodge(0)).dice(RIGHT_ARM, 1).answer(dodge(0)).answer(dodge(0)).done();
    expect(match.events("attack").map(({ hitDice }) => hitDice.dice.length)).toEqual([1, 0, 0]);
    expect(match.question).toMatchObject({ kind: "turn", fighter: "a" });
  });

  test("they can be chosen one by one, and there are no more than it has", () => {
    const match = fight([hydra(), pc("a"), pc("b")]);
    const next = (target) => {
      const { choices } = promptOf(view, match, "x", { target });
      return choices.find(({ label }) => /^(Only this|This, then)/.test(label)).answer;
    };
    match.dice(TORSO, 1).answer(next("a"));
    expect(promptOf(view, match, "x").sentence).toContain("2 more attacks and a move");
    for (const target of ["b", "a"]) match.dice(HEAD, 1).answer(next(target));
    expect(blows(match)).toEqual(["jaws a", "claws b", "jaws a"]);
    expect(objection(match, attack("a", "jaws"))).toBe("noAction");
  });

  test("a second action is one attack more, whether it is the economy's or a gift", () => {
    const two = fight([hydra(), pc("a")], { economy: "twoActions" }).dice(Array(4).fill([HEAD, 1]).flat());
    while (two.question.fighter === "x") two.answer(chosen(two, "steady"));
    const gifted = fight([cleaving(hydra()), pc("a", { con: 1 }), pc("b")]).dice(Array(4).fill([HEAD, 1]).flat());
    gifted.answer({ ...attack("a", "jaws"), all: true }).answer(attack("b", "jaws"));
    expect([blows(two).length, blows(gifted).length]).toEqual([4, 4]);
  });

  test("on a map they make no move by themselves, but one that is chosen may close", () => {
    const match = onMap([hydra(), pc("a", { con: 1 }), pc("b")], { x: [0, 0], a: [1, 0], b: [0, 4] });
    match.dice(TORSO, 1).answer({ ...striking("a", {}, "jaws"), all: true });
    expect(blows(match)).toEqual(["jaws a"]);
    match.dice(TORSO, 1, TORSO, 1).answer(chosen(match, "steady")).done();
    expect(blows(match)).toEqual(["jaws a", "claws b", "jaws b"]);
  });

  test("the rest are lost if the creature drops, or is skipped", () => {
    const begun = () =>
      fight([hydra(), pc("a", { hitDice: 1 }), npc("y")])
        .dice(TORSO, 1)
        .answer({ ...attack("a", "jaws"), all: true });
    const dropped = begun().rule(effect("x", "kill")).answer(dodge(0));
    for (const match of [dropped, begun().common({ type: "skip", fighter: "x" })]) {
      expect(blows(match)).toEqual(["jaws a"]);
      expect(match.question).toMatchObject({ kind: "turn", fighter: "a" });
    }
  });
});

describe("other traits", () => {
  test("the bloodless neither bleed nor scar, and are destroyed where a person passes out", () => {
    const match = duel({}, { creature: { bloodless: true }, con: 8 }).dice(TORSO, 5);
    expect(JSON.stringify(promptOf(view, match, "a").odds)).not.toMatch(/"(bleeding|flesh wound)"/);
    match.answer(attack("x")).answer(end).done();
    expect(linesOf(view, match).slice(1)).toEqual(["x takes 5 Wounds. That makes 5 on the torso: deep wound."]);
    expect(view.caption(contextOf(match.scene), match.last("wounded")).text).toBe("Wounded");
    expect(statuses(match, "x")).toEqual(["wounded"]);
    const torso = commandOf(view, contextOf(match.scene), "part", "x", { part: "torso" });
    expect(torso.sentence).toBe("Torso: No armour · 5 Wounds: deep wound.");
    expect(view.panel(contextOf(match.scene), "x").context.tollHint).toContain("destroyed at 8");
    expect(overruled(match, { type: "treat", fighter: "x" })).toBe("notBleeding");
    expect(match.rule(hurt("x", "leftArm", 3)).get("x").life).toBe("dead");
  });

  test("the fearless stay where the cautious run", () => {
    const deedOf = (fearless) =>
      chosen(
        fight([npc("x", beast({ fearless }, { bloodLoss: 25 })), pc("a")])
          .dice(TORSO, 1)
          .answer(striking("a", {}, "claws")),
        "cautious",
      ).deed;
    expect([deedOf(false).action, deedOf(true).action]).toEqual(["retreat", "end"]);
  });

  test("a mook dies of its first Wound, unasked, and has no turn to bleed in", () => {
    const mook = npc("x", { creature: { mook: true }, hitDice: 1, orders: { dodge: "ask" } });
    const match = fight([pc("a"), mook, npc("y")]);
    expect(promptOf(view, match, "a").odds[0].parts.map(({ label }) => label)).toEqual(["unhurt", "drops"]);
    expect(manifest.bars(mook).primary).toEqual({ value: 1, max: 1 });
    match.dice(LEFT_ARM, 2, 1).answer(attack("x")).done();
    expect(match.get("x").life).toBe("dead");
    expect(match.question.fighter).toBe("y");
  });

  test("a flier can't be flanked or tripped until it is brought down", () => {
    const bat = npc("x", beast({ body: "winged", flying: true }, { armor: "plate" }));
    const match = fight([pc("a"), pc("b"), pc("c"), bat], { tripAndGrapple: true }).rule(expose("x", 1));
    match.dice(TORSO, 1, TORSO, 1).answer(attack("x")).answer(attack("x"));
    expect(objection(match, attack("x", "sword", { trip: true }))).toBe("aloft");
    expect(statuses(match, "x")).not.toContain("flanked");
    expect(view.trackerRow(contextOf(match.scene), "x").tags).toContain("In the air");
    expect(statuses(match.rule(hurt("x", "leftArm", 6)), "x")).toEqual(expect.arrayContaining(["prone", "flanked"]));
  });

  test("with everyone together, a flier goes two bands without a Hit Die", () => {
    const match = fight([npc("x", beast({ flying: true })), pc("a")], { band: "distant" });
    expect(chosen(match, "cautious")).toEqual(advance("a", true));
    expect(match.answer(advance("a", true)).last("bands").bands).toEqual([{ foe: "a", band: "standard" }]);
  });
});

test("a natural weapon can't be dropped, controlled, knocked away or broken", () => {
  const match = fight([pc("a", { hitDice: 1 }), npc("x", WOLF)], { band: "close" });
  expect(objection(match, attack("x", "sword", { control: "claws" }))).toBe("nothingToTake");
  match.common(impact("x", { kind: "disarm" }, { kind: "breakWeapon" })).answer(end);
  expect(objection(match, deed("drop", { item: "claws" }))).toBe("notInHand");
  expect(objection(match, attack("a", "claws"))).toBeNull();
});

test("natural armour protects, but is not metal, fills no slot and is no layer", () => {
  const scales = { ...piece("plate"), id: "scales", natural: true };
  const match = duel({}, { armor: [scales, piece("leather", ["head"])] });
  const dragon = match.get("x");
  expect([wearsMetal(dragon), loadoutProblems(dragon)]).toEqual([false, []]);
  expect(view.itemLine(contextOf(match.scene), "x", "armor", scales).hint).toContain("fills no slot");
  expect(commandOf(view, contextOf(match.scene), "part", "x").sentence).toBe("Left arm: scales, AC 6.");
  expect(match.dice(TORSO, 5).answer(attack("x")).last("armor").left).toBe(0);
});
