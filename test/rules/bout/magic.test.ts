import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { weaponInHand } from "../../../src/rules/bout/battlefield.ts";
import { bout } from "../../../src/rules/bout/index.ts";
import { strideOf } from "../../../src/rules/bout/movement.ts";
import { ZONES } from "../../../src/rules/bout/zones.ts";
import { CommonRuling } from "../../../src/rules/core/fight.ts";
import { seeded } from "../../../src/rules/core/seeded.ts";
import {
  armor,
  asked,
  attack,
  bids,
  counter,
  cut,
  fight,
  foe,
  holds,
  left,
  levels,
  miss,
  move,
  muster,
  nothing,
  objection,
  onMap,
  overruled,
  parry,
  pass,
  pc,
  scoring,
  seize,
  setDice,
  TRUE,
  wound,
} from "./cast.ts";
import {
  BLAST,
  BLESSING,
  CLEAVE,
  FLAMING,
  outcome,
  plus,
  POTION,
  power,
  SLEEP,
  under,
  using,
  VENOM,
  withMagic,
} from "./magic-cast.ts";

const common = (match, ruling) => match.common(v.parse(CommonRuling, ruling));
const befall = (match, fighter, ...success) =>
  common(match, { type: "impact", fighter, impact: { name: "Fate", success } });
const round = (match) => match.scene.fight.round;
const choice = (match) => bout.choose(match.scene, match.question, "steady", seeded(1)).move;

/** Everyone passes until this round begins. Play goes on through any lull. */
function passUntil(match, until) {
  while (round(match) < until) {
    if (match.call) match.common({ type: "playOn" });
    else match.answer(pass);
  }
  if (match.call?.ending === "stalemate") match.common({ type: "playOn" });
  return match;
}

describe("modifiers", () => {
  test("a +1 flaming sword hits on a 5, cuts a level deeper, and burns through armour", () => {
    const match = fight([withMagic(pc("a"), FLAMING), foe("x", { worn: [armor(ZONES)] })]);
    match.answer(attack("x", 3)).dice(5, 5, 4, TRUE).answer(nothing).done();
    expect(levels(match, "x")).toEqual([2 + 3 + 1 - 4, 1]);
    expect(match.events("modified").map(({ target }) => target)).toEqual(["attack", "damage"]);
  });

  test("it does nothing for another weapon", () => {
    const match = fight([withMagic(pc("a", { weapons: ["sword"], stowed: ["katana"] }), FLAMING), foe("x")]);
    match.answer(attack("x", 2)).dice(6, 5, TRUE).answer(nothing).done();
    expect(levels(match, "x")).toEqual([4]);
  });

  test("outside a fight, its bonus and its flame travel with the blow", () => {
    const match = muster([withMagic(pc("a"), FLAMING), foe("x")]).dice(5);
    match.rule({
      type: "strike",
      fighter: "a",
      weapon: "katana",
      stroke: "swing",
      zone: "chest",
      dice: 1,
      modifier: 0,
      pulled: false,
    });
    match
      .dice(TRUE)
      .rule({ type: "receive", fighter: "x", blow: match.last("strike").blow, defence: null })
      .done();
    expect(levels(match, "x")).toEqual([5, 1]);
  });

  test("a blessing lasts the three bouts after the one that it is cast in", () => {
    const match = fight([withMagic(pc("a"), BLESSING), pc("b"), foe("x")]).answer(using("blessing", "a", "b"));
    expect(left(match, "a")).toEqual([15, 10]);
    miss(passUntil(match, 4), "x");
    expect(match.last("attack").attack.tn).toBe(5);
    miss(passUntil(match, 5), "x");
    expect(match.last("attack").attack.tn).toBe(6);
    expect(match.events("woreOff").map(({ fighter }) => fighter)).toEqual(["a", "b"]);
  });

  test("defence lowers a parry's TN, and armour takes a level off the wound", () => {
    const match = fight([pc("a"), under(foe("x"), "Ward", [plus("defence"), plus("armor", 2)])]);
    match.answer(attack("x", 3)).dice(scoring(3, 3), 6, 5, TRUE).answer(parry(2)).done();
    expect(levels(match, "x")).toEqual([3 + 3 - 1 - 2]);
  });

  test("initiative is a die to bid, and one for the next roll pays for that bid alone", () => {
    const match = muster([under(pc("a"), "Haste", [plus("initiative", 2)], { kind: "roll" }), foe("x")]).begin();
    expect(match.prompts.map(({ most }) => most)).toEqual([12, 10]);
    match.reveal(bids({ a: 5, x: 0 }));
    expect([left(match, "a")[1], match.get("a").effects]).toEqual([7, {}]);
  });

  test("a modifier to checks with one skill counts for no other, and speed counts once", () => {
    const match = muster([under(pc("a"), "Knack", [plus("checks", 2, "knives"), plus("speed")])]);
    const tn = (skill) =>
      match
        .dice(scoring(0, 15))
        .rule({ type: "check", fighter: "a", attempt: { attribute: "agility", skill, modifier: 0 }, tn: 7, needed: 1 })
        .last("check").trial.tn;
    expect([tn("knives"), tn("swords")]).toEqual([5, 7]);
    expect(strideOf(match.scene, "a")).toBe(35);
  });
});

describe("uses", () => {
  test("a poisoned bite hurts at the end of each of two bouts, unless it is resisted", () => {
    const bitten = (resisting) => {
      const match = fight([withMagic(pc("a"), VENOM), foe("x")]);
      match.answer(attack("x", 1)).dice(10, TRUE, scoring(resisting, 5)).answer(nothing).done();
      return levels(passUntil(match, 6), "x");
    };
    expect([bitten(1), bitten(2)]).toEqual([[4, 1, 1], [4]]);
  });

  test("a potion heals the worst wound first, in a fight and out of one, and is then gone", () => {
    const hurt = () => [withMagic(pc("a", { wounds: [cut(1), cut(5)] }), POTION), foe("x")];
    const outside = common(muster(hurt()), { type: "use", fighter: "a", item: "potion", aim: { targets: [] } });
    const inside = fight(hurt()).answer(using("potion"));
    for (const match of [outside, inside])
      expect([levels(match, "a"), match.get("a").extras[0].quantity]).toEqual([[1, 2], 0]);
    expect(asked(inside)).toEqual(["turn", "x"]);
    expect(objection(passUntil(inside, 2), using("potion"))).toBe("noUse");
  });

  test("two foes resist a blast separately, and a rest gives it back", () => {
    const match = fight([withMagic(pc("a"), BLAST), foe("x"), foe("y")]);
    match
      .dice(scoring(1, 5), scoring(3, 5), TRUE, scoring(2, 5), TRUE)
      .answer(using("blast", "x", "y"))
      .done();
    expect([levels(match, "x"), levels(match, "y")]).toEqual([[5], [1]]);
    expect(objection(passUntil(match, 2), using("blast", "x"))).toBe("needsRest");
    match.common({ type: "end" }).rule({ type: "rest", fighter: "a", weeks: 1 });
    expect(match.get("a").extras[0].used).toBe(0);
  });

  test("on a map, a use must be in range", () => {
    const match = onMap([withMagic(pc("a"), SLEEP), foe("x"), foe("y")], { a: [0, 0], x: [12, 0], y: [13, 0] });
    expect(["x", "y"].map((target) => objection(match, using("sleep", target)))).toEqual([null, "beyondRange"]);
  });

  test("a sleeper has no turn and no defence, and a wound wakes them", () => {
    const match = fight([withMagic(pc("a"), SLEEP), foe("x"), foe("y")]);
    match.dice(scoring(2, 5), scoring(1, 5)).answer(using("sleep", "x")).done();
    expect([asked(match), bout.lastingStatuses(match.get("x"))]).toEqual([["turn", "y"], ["unconscious"]]);
    match.answer(pass).dice(10, TRUE).answer(attack("x", 1)).done();
    expect([levels(match, "x"), match.get("x").effects]).toEqual([[4], {}]);
  });

  test("a side that is all asleep has lost, and wakes if the GM plays on", () => {
    const match = fight([withMagic(pc("a"), SLEEP), foe("x")]);
    match.dice(scoring(2, 5), scoring(1, 5)).answer(using("sleep", "x"));
    expect(match.call).toEqual({ kind: "ending", ending: "decided" });
    expect(asked(passUntil(match, 4).answer(pass))).toEqual(["turn", "x"]);
  });

  test("a kill gives another attack, with an empty pool and against a foe who held the initiative", () => {
    const match = miss(fight([foe("y"), withMagic(pc("a"), CLEAVE), foe("x")]), "a");
    match.answer(attack("x", 15)).dice(scoring(9, 15), TRUE).answer(nothing);
    expect([asked(match), round(match), left(match, "a")[0]]).toEqual([["turn", "a"], 1, 8]);
    match.answer(attack("y", 8)).dice(scoring(1, 8), TRUE).answer(nothing).done();
    expect([levels(match, "y"), round(match)]).toEqual([[4], 2]);
  });

  test("the pain of a flame takes dice from the later blow of a seize", () => {
    const match = fight([foe("x"), withMagic(pc("a"), FLAMING)]).rule(setDice("x", 15, 0));
    match.answer(attack("a", 15)).answer(seize(1)).dice(10, TRUE, scoring(0, 3)).answer(counter(1)).done();
    expect(match.last("faltered")).toMatchObject({ lost: 2 * (5 + 1), left: 3 });
  });

  test("someone with no attack to make is asked only if a use would do some good", () => {
    const next = (wounds) => asked(miss(fight([foe("x"), withMagic(pc("a", { wounds }), POTION)]), "a"));
    expect([next([]), next([cut(3)])]).toEqual([
      ["turn", "x"],
      ["turn", "a"],
    ]);
  });

  test("tactics blast two foes, and keep a potion until it is needed", () => {
    expect(choice(fight([withMagic(pc("a"), BLAST), foe("x"), foe("y")]))).toMatchObject({
      item: "blast",
      aim: { targets: ["x", "y"] },
    });
    const drinker = (wounds) => choice(fight([withMagic(pc("a", { wounds }), POTION), foe("x")])).action;
    expect([drinker([cut(1)]), drinker([cut(5)])]).toEqual(["attack", "use"]);
  });
});

describe("outcomes", () => {
  test("a broken weapon can't be used or drawn, and bare hands can't be broken", () => {
    const match = befall(
      fight([pc("a"), foe("x")]),
      "a",
      outcome("breakWeapon"),
      outcome("breakWeapon"),
      outcome("disarm"),
    );
    expect([weaponInHand(match.scene, "a"), match.events("unaffected").length]).toEqual([null, 2]);
    expect(objection(match, move("draw", { weapon: "katana" }))).toBe("noWeapon");
    const strike = {
      type: "strike",
      fighter: "a",
      weapon: "katana",
      stroke: "swing",
      zone: "chest",
      dice: 1,
      modifier: 0,
      pulled: false,
    };
    expect(overruled(match.common({ type: "end" }), strike)).toBe("broken");
  });

  test("someone off guard loses the initiative, and their next TN alone is 2 higher", () => {
    const match = befall(miss(fight([pc("a"), foe("x")]), "x"), "a", outcome("offGuard"));
    expect(holds(match, "a", "x")).toBe(false);
    expect(miss(match, "x").last("attack").attack.tn).toBe(8);
    expect(miss(match, "x").last("attack").attack.tn).toBe(6);
  });

  test("deadly harm to a player character waits for the GM", () => {
    const match = fight([pc("a"), foe("x")]).dice(scoring(6, 12), TRUE);
    expect(befall(match, "a", outcome("harm", { level: 5 })).call).toEqual({ kind: "death", fighter: "a" });
  });

  test.each([
    [1, [[], [2], [2]], [false, true]],
    [0, [[], [], []], [true, false]],
  ])("a verdict falls on two foes, or on failure on its maker (%i successes)", (successes, wounds, prone) => {
    const match = fight([pc("a"), foe("x"), foe("y")]).answer(move("other", { note: "The brazier" }));
    const falls = (...on) => ({ name: "Brazier", on, outcomes: [outcome("prone")] });
    const test = { kind: "check", attempt: { attribute: "strength", skill: null, modifier: 0 }, tn: 7, needed: 1 };
    match.dice(scoring(successes, 5)).answer({
      type: "verdict",
      test,
      effect: wound("x", 2).effect,
      on: "x",
      also: ["y"],
      text: "",
      success: falls("x", "y"),
      failure: falls("a"),
    });
    expect(["a", "x", "y"].map((id) => levels(match, id))).toEqual(wounds);
    expect(["a", "y"].map((id) => match.scene.fight.state.footings[id].prone)).toEqual(prone);
  });

  test("reinforcements neither bid, bleed nor can be attacked until they arrive", () => {
    const match = muster([pc("a"), foe("x"), foe("y", { wounds: [cut(4)] })]).common({
      type: "offStage",
      fighter: "y",
      round: 2,
    });
    match.begin().reveal(bids({ a: 1, x: 0 }));
    expect(objection(match, attack("y", 1))).toBe("targetGone");
    match.answer(pass).answer(pass);
    expect([match.prompts.map(({ fighter }) => fighter), match.get("y").stats.secondsBled]).toEqual([["y"], 0]);
    expect(asked(match.reveal(bids({ y: 2 })))).toEqual(["turn", "y"]);
  });
});

describe("a practice match", () => {
  const SMITE = power("smite", "spell", {
    when: "action",
    success: [outcome("breakWeapon"), outcome("harm", { level: 1, pierces: true })],
  });
  const ways = {
    "the common ruling": (match) => match.common({ type: "practice", on: true }),
    "Bout's own ruling": (match) => match.rule({ type: "field", practice: true }),
    "a fight stored in format 1": (match) => {
      match.scene.fight.state.practice = true;
      return match.reload();
    },
  };

  test.each(Object.entries(ways))("set by %s leaves nothing lasting, and can be ended", (_way, start) => {
    const match = start(fight([withMagic(pc("a"), FLAMING), withMagic(pc("b"), SMITE), foe("x"), foe("y"), foe("z")]));
    match.answer(attack("x", 1)).dice(10, TRUE).answer(nothing).answer(using("smite", "y")).done();
    expect(match.events("presence").map(({ fighter }) => fighter)).toEqual(["x", "y"]);
    expect([levels(match, "x"), levels(match, "y"), match.get("y").items.weapon[0].stats.broken]).toEqual([
      [],
      [],
      undefined,
    ]);
    expect(levels(match.common({ type: "practice", on: false }).rule(wound("z", 1)), "z")).toEqual([1]);
  });
});
