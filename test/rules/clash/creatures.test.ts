import { afterEach, describe, expect, test } from "vitest";
import { loadoutProblems } from "../../../src/rules/clash/fighter.ts";
import { clash } from "../../../src/rules/clash/index.ts";
import { harmOdds } from "../../../src/rules/clash/odds.ts";
import { BODY_PLANS } from "../../../src/rules/core/creatures/creature.ts";
import { cardOf, commandOf, contextOf, linesOf, loadView, manifestOf, missing, promptOf } from "../../view-harness.ts";
import { item } from "../harness.ts";
import {
  being,
  card,
  defend,
  effect,
  fight,
  footing,
  guard,
  melee,
  muster,
  npc,
  objection,
  pc,
  punch,
  shoot,
  stunt,
  wounds,
} from "./cast.ts";
import { CLEAVE, having, impact, POTION, using } from "./powers.ts";
import { onMap } from "./spread.ts";

const view = await loadView(manifestOf("clash"));
afterEach(() => expect([...missing]).toEqual([]));

const beast = (creature, traits = {}, id = "x") => being(npc(id, { weapons: ["claws"], ...traits }), creature);
const hit = (damage) => ({ ...effect("x", "hit"), modifier: damage - 1 });
const chosen = (match, id, temperament = "steady") =>
  clash.choose(
    match.scene,
    match.prompts.find(({ fighter }) => fighter === id),
    temperament,
    () => 0,
  ).card;
const commandsOf = (match, id) =>
  view.commands.filter(({ offered }) => offered?.(contextOf(match.scene), id)).map((command) => command.id);

/** Every die is a 1 unless it has been scripted. */
function lowRolls(match) {
  const scripted = match.draw;
  match.draw = (asked) => (asked.lot || match.faces.length > 0 ? scripted(asked) : Array(asked.count).fill(1));
  return match;
}

function after(creature, traits, ...damages) {
  const match = lowRolls(muster([beast(creature, traits)]));
  for (const damage of damages) match.rule(hit(damage));
  return match;
}
const stateOf = (match) => (match.get("x").life === "dead" ? "dead" : match.get("x").stats.condition);

describe("size", () => {
  test.each([
    ["tiny", 0, 1, 2, 4],
    ["small", 0, 2, 3, 5],
    ["medium", 0, 3, 4, 6],
    ["large", 0, 4, 5, 7],
    ["huge", 0, 6, 7, 9],
    ["large", 2, 6, 7, 9],
  ])("%s with hardiness %i falls at %i wounds or %i damage, and dies at %i", (size, hardiness, most, fells, kills) => {
    const state = (...damages) => stateOf(after({ size }, { hardiness }, ...damages));
    expect([state(...Array(most - 1).fill(1)), state(...Array(most).fill(1))]).toEqual(["up", "dying"]);
    expect([fells - 1, fells, kills - 1, kills].map((damage) => state(damage))).toEqual([
      most > 1 ? "up" : "dying",
      "dying",
      "dying",
      "dead",
    ]);
    expect(manifestOf("clash").bars(beast({ size }, { hardiness })).primary).toEqual({ value: most, max: most });
    expect(view.panel(contextOf(after({ size }, { hardiness }).scene), "x").context.pips).toHaveLength(most);
  });

  test("a heavy blow that does not fell is two or three wounds, in the odds too", () => {
    expect([3, 4, 5, 6].map((damage) => after({ size: "huge" }, {}, damage).get("x").stats.wounds)).toEqual([
      1, 2, 2, 3,
    ]);
    const sixths = Object.values(harmOdds(beast({ size: "huge" }, { wounds: 4 }), 0)).map((chance) =>
      Math.round(chance * 6),
    );
    expect(sixths).toEqual([0, 3, 3, 0]);
  });

  test("the GM can fell the largest at a stroke, and the best healing mends its every wound", () => {
    expect(stateOf(after({ size: "huge" }, { hardiness: 20 }).rule(effect("x", "down")))).toBe("dying");
    const match = after({ size: "huge" }, { wounds: 5 }).common(impact("x", { kind: "heal", level: 4 }));
    expect(wounds(match, "x")).toEqual([0]);
  });

  test("one that has been made smaller keeps its wounds, and can be healed", () => {
    const match = after({}, { wounds: 5 });
    expect([clash.able(match.get("x")), ...wounds(match, "x")]).toEqual([false, 5]);
    expect(clash.able(match.rule(effect("x", "heal")).get("x"))).toBe(true);
  });

  test("only its last two wounds try its nerve", () => {
    expect(after({ size: "huge" }, {}, 1, 1, 1).events("morale")).toHaveLength(0);
    expect(after({ size: "huge" }, {}, 1, 1, 1, 1, 1).events("morale")).toHaveLength(2);
  });

  test.each([
    [{ size: "tiny" }, 2, 2, -1],
    [{ size: "small" }, 2, 3, -2],
    [{ size: "large" }, 1, 5, -1],
    [{ size: "huge" }, 2, 6, -1],
    [{ size: "huge" }, 1, 6, 0],
    [{ flying: true }, 2, 3, -1],
  ])("%o among eight foes of rank %i meets %i of them at %i", (creature, swords, attackers, penalty) => {
    const mob = "abcdefgh".split("").map((id) => pc(id, { skills: { swords } }));
    const match = lowRolls(fight([...mob, beast(creature, { ac: 3 })]));
    match.reveal({ ...Object.fromEntries(mob.map(({ id }) => [id, melee("x")])), x: guard });
    expect(match.events("contest").map(({ second }) => second.score - 1)).toEqual(Array(attackers).fill(penalty));
  });

  test("a card gives its thresholds only to those who get its figures", () => {
    const { scene, log } = after({ size: "huge" }, {}, 4);
    const sums = (exact) => cardOf(view, contextOf(scene, { exact: () => exact }), log).sums.join();
    expect(sums(true)).toContain("7 fells, and 9 kills");
    expect(sums(false)).toBe("Damage: 1 +3 − AC 0 = 4.");
  });
});

describe.each(BODY_PLANS.filter((body) => body !== "humanoid"))("a %s body", (body) => {
  test("holds nothing, draws nothing and treats nobody", () => {
    const x = having(beast({ body }, { weapons: ["sword", "claws"], stowed: ["maul"], shield: true }), POTION);
    const match = fight([pc("a"), x, npc("y", { condition: "dying" })]);
    const cards = [melee("a"), card("help", { target: "y" }), using("maul"), using("potion", "y"), melee("a", "claws")];
    expect(cards.map((each) => objection(match, "x", each))).toEqual([
      "noHands",
      "noHands",
      "nothingToUse",
      "nothingToUse",
      null,
    ]);
    expect(objection(match, "a", stunt("disarm", "x"))).toBe("nothingToTake");
    expect(chosen(match, "x", "cautious")).toMatchObject({ action: "melee", weapon: "claws" });
    expect(loadoutProblems(x)).toEqual(["noHands"]);
    const blow = { score: 4, damageDie: 1, bonus: 0, shot: true, byPc: true };
    expect(
      match.attempt({ type: "ruling", ruling: { type: "receive", fighter: "x", blow, defence: "block", modifier: 0 } }),
    ).toBe("noShield");
  });

  test("has a bare attack, and no fists", () => {
    const match = fight([pc("a"), beast({ body }, { weapons: [] })]);
    const forms = [promptOf(view, match, "x"), commandOf(view, contextOf(match.scene), "slam", "x")];
    match
      .dice(6, 1, 1)
      .reveal({ a: guard, x: punch("a") })
      .done();
    const { rows, features, ...rest } = cardOf(view, contextOf(match.scene), match.log);
    expect(rows.map(({ text }) => text)).toContain("Attacks a (Body slam)");
    expect(JSON.stringify([forms, rows, features, rest])).not.toMatch(/fist|punch|hands/i);
    expect(commandsOf(match, "x").filter((id) => id === "slam" || id === "strike")).toEqual(["slam"]);
  });
});

describe("natural weapons and armour", () => {
  test.each(["bind", "sunder", "disarm"])("no %s takes claws or spines", (name) => {
    const match = fight([pc("a"), beast({}, { weapons: ["claws", "spines"] })]);
    expect(objection(match, "a", stunt(name, "x"))).toBe("nothingToTake");
  });

  test("a sting adds its bonus and ignores armour: in the odds, in a fight and out of one", () => {
    const cast = () => [pc("a", { ac: 3 }), beast({}, { weapons: ["sting"] })];
    const match = fight(cast());
    const { parts } = promptOf(view, match, "x").odds.at(-1);
    expect(parts.map(({ chance }) => Math.round(chance * 6))).toEqual([0, 2, 2, 2]);
    match
      .dice(6, 1, 1)
      .reveal({ a: guard, x: melee("a", "sting") })
      .done();
    expect(match.last("damage")).toMatchObject({ ac: 0, total: 2 });
    const lull = muster(cast())
      .dice(6, 1)
      .rule({ type: "strike", fighter: "x", weapon: "sting", thrown: false, modifier: 0 });
    lull.rule({ type: "receive", fighter: "a", blow: lull.last("strike").blow, defence: "none" });
    expect(lull.last("damage")).toMatchObject({ ac: 0, total: 2 });
  });

  test("armour may be worn over a hide", () => {
    const x = beast({}, { ac: 2 });
    x.items.armor.push(item("hide", { ac: 1 }, { natural: true }));
    expect(loadoutProblems(x)).toEqual([]);
  });
});

describe("several attacks", () => {
  const thrice = (weapons = ["claws", "sting"]) => beast({ attacks: 3 }, { weapons });
  const clawing = (target, ...next) => card("melee", { target, weapon: "claws", next });
  const blows = (match) =>
    match
      .events("contest")
      .map(({ first, second }) => `${first.fighter} ${first.weapon}, ${second.fighter} ${second.stance}`);

  test("one card makes them all with each weapon in turn, and only the first is fought back", () => {
    const match = fight([pc("a"), thrice()]).dice(3, 3, 1, 6, 6, 1, 1);
    match.reveal({ a: melee("x"), x: melee("a", "claws") }).done();
    expect(blows(match)).toEqual(["a sword, x attack", "x sting, a guard", "x claws, a guard"]);
    expect([...wounds(match, "a", "x"), match.scene.fight.round]).toEqual([1, 0, 2]);
    expect(linesOf(view, match)).toContain("x makes attack 3 of the round.");
  });

  test("the form can send them to different foes, and asks nothing when there is only one", () => {
    const labels = (match, id) => promptOf(view, match, id).fields.map(({ label }) => label);
    expect(labels(fight([pc("a"), thrice()]), "x")).not.toContain("Attack 2");
    const match = lowRolls(fight([pc("a"), pc("b"), thrice()]));
    expect(labels(match, "a")).not.toContain("Attack 2");
    expect(promptOf(view, match, "x").choices[0].answer.card).not.toHaveProperty("next");
    const { answer } = promptOf(view, match, "x", { target: "a", weapon: "claws", next0: "b" }).choices[0];
    const draft = view.draftOf(contextOf(match.scene), { fighter: "x" }, answer);
    expect(promptOf(view, match, "x", draft).choices[0].answer).toEqual(answer);
    match.reveal({ a: guard, b: guard, x: answer });
    expect(blows(match)).toEqual(["x claws, a guard", "x sting, b guard", "x claws, b guard"]);
  });

  test("a card can't name more targets than it has attacks, or a friend", () => {
    const match = fight([pc("a"), thrice(), npc("y")]);
    expect(objection(match, "x", clawing("a", "a", "a", "a"))).toBe("tooManyAttacks");
    expect(objection(match, "x", clawing("a", "y"))).toBe("notAFoe");
  });

  test("when a target falls they go to another unasked, but only to one in reach", () => {
    const cards = { a: guard, b: guard, x: clawing("a") };
    const together = lowRolls(fight([pc("a"), pc("b"), thrice()]))
      .dice(6, 1, 4)
      .reveal(cards);
    expect(blows(together)).toEqual(["x claws, a guard", "x sting, b guard", "x claws, b guard"]);
    const apart = lowRolls(onMap([pc("a"), pc("b"), thrice()], { a: [1, 0], b: [4, 0], x: [0, 0] }))
      .dice(6, 1, 4)
      .reveal(cards);
    expect([blows(apart), apart.scene.fight.round]).toEqual([["x claws, a guard"], 2]);
  });

  test("shots are repeated too, and a stunt is not", () => {
    const match = lowRolls(fight([pc("a"), beast({ body: "winged", attacks: 2 }, { weapons: ["spines"] })]));
    match
      .reveal({ a: guard, x: shoot("a", "spines") })
      .answer(defend("evade"))
      .answer(defend("evade"));
    expect(blows(match)).toEqual(["x spines, a evade", "x spines, a evade"]);
    expect(
      blows(lowRolls(fight([pc("a"), thrice()])).reveal({ a: guard, x: stunt("trip", "a", "claws") })),
    ).toHaveLength(1);
  });

  test("an extra action comes after them, and is one attack", () => {
    const match = lowRolls(fight([pc("a"), pc("b"), having(thrice(), CLEAVE)])).dice(6, 1, 4);
    match.reveal({ a: guard, b: guard, x: clawing("a") });
    expect([blows(match).length, match.scene.fight.extraActions]).toEqual([3, { x: 1 }]);
    expect(blows(match.answer(clawing("b")))).toHaveLength(4);
  });
});

describe("traits", () => {
  test("the bloodless are never dying, and can be destroyed", () => {
    const match = after({ bloodless: true }, {}, 4);
    expect([clash.able(match.get("x")), clash.ailing(match.get("x"))]).toEqual([false, false]);
    expect(linesOf(view, match)).toContain("x is down.");
    expect(stateOf(match.rule(hit(1)))).toBe("dead");
    expect(clash.ailing(beast({ bloodless: true }, { wounds: 3 }))).toBe(false);
  });

  test("a mook drops at any damage, with no more dice and no question", () => {
    const match = fight([pc("a"), beast({ mook: true, size: "large" }, { morale: 2 }), npc("y")]);
    match.rule({ type: "group", fighter: "y", group: null, leader: false }).dice(1).rule(hit(1)).done();
    expect([stateOf(match), match.question]).toEqual(["stable", undefined]);
  });

  test("the fearless check no morale, and stay when their group breaks", () => {
    const match = fight([
      pc("a"),
      beast({ fearless: true }, { weapons: ["sword"], morale: 2, wounds: 1 }),
      npc("y", { morale: 5 }),
    ]);
    match.rule(effect("x", "wound")).rule(effect("x", "disarm"));
    expect([match.events("morale"), match.question]).toEqual([[], undefined]);
    expect(chosen(match, "x", "cautious").action).toBe("recover");
    expect(commandsOf(match, "x")).not.toContain("morale");
    const call = (fighter) => ({ type: "morale", fighter, wholeGroup: true, modifier: 0 });
    expect(match.attempt({ type: "ruling", ruling: call("x") })).toBe("fearless");
    expect(match.dice(6, 6).rule(call("y")).question).toMatchObject({ kind: "broken", fighters: ["y"] });
  });

  test("the cautious run one wound from falling, and never unhurt", () => {
    const action = (size, hurt) => chosen(fight([pc("a"), beast({ size }, { wounds: hurt })]), "x", "cautious").action;
    expect([action("tiny", 0), action("large", 2), action("large", 3)]).toEqual(["melee", "melee", "flee"]);
  });

  test.each([
    [false, false, 0],
    [true, false, 1],
    [false, true, 1],
  ])("a flier (prone: %s, from a flier: %s) breaks away with %i contests", (prone, flying, contests) => {
    const match = lowRolls(onMap([being(pc("a"), { flying }), beast({ flying: true })], { a: [0, 0], x: [1, 0] }));
    match.rule(footing("x", { engaged: ["a"], prone })).reveal({ a: guard, x: card("flee") });
    expect(match.events("contest")).toHaveLength(contests);
  });
});
