import { describe, expect, test } from "vitest";
import { maim } from "../../../src/rules/maim/index.ts";
import { tollOf } from "../../../src/rules/maim/fighter.ts";
import { cellOf, pointOf } from "../maps.ts";
import {
  attack,
  block,
  deed,
  dodge,
  duel,
  end,
  fight,
  footingOf,
  goTo,
  HEAD,
  LEFT_LEG,
  muster,
  npc,
  objection,
  onMap,
  overruled,
  pc,
  plan,
  statuses,
  TORSO,
  woundsOn,
} from "./cast.ts";
import {
  boon,
  cast,
  cleaving,
  DART,
  drink,
  flaming,
  gifted,
  harm,
  having,
  impact,
  knowing,
  withPotion,
} from "./magic-cast.ts";

const toll = (match, id) => tollOf(match.get(id));
const order = (match) => maim.order(match.scene).places.map(({ fighter }) => fighter);
const toRound = (match, round) => {
  while (match.scene.fight.round < round) match.answer(end);
  return match;
};

describe("a +1 flaming sword", () => {
  test("adds 1, and burns through armour that stops the blow", () => {
    const match = fight([flaming(pc("a")), npc("x", { armor: "plate" })]).dice(TORSO, 3, HEAD);
    match.answer(attack("x")).done();
    expect(match.last("damage")).toMatchObject({ total: 4, bonuses: [{ reason: "magic", value: 1 }] });
    expect([woundsOn(match, "x", "torso"), woundsOn(match, "x", "head")]).toEqual([0, 1]);
  });

  test("does nothing for another weapon, or for a blow that is blocked or wholly dodged", () => {
    const punch = fight([flaming(pc("a")), npc("x")])
      .dice(TORSO)
      .answer(attack("x", null));
    const blocked = fight([flaming(pc("a")), npc("x", { shield: "metal" })])
      .dice(TORSO, 3)
      .answer(attack("x"));
    const dodged = fight([flaming(pc("a")), npc("x", { hitDice: 1 })])
      .dice(TORSO, 2, 4)
      .answer(attack("x"));
    expect([punch, blocked, dodged].map((match) => toll(match.done(), "x"))).toEqual([1, 0, 0]);
  });

  test("burns after the defender has been asked, and on a riposte", () => {
    const asked = fight([flaming(npc("x")), pc("a", { hitDice: 1, shield: "wood" })])
      .dice(TORSO)
      .answer(attack("a"));
    asked.dice(2).answer(block(false)).dice(1, HEAD).answer(dodge(1)).done();
    expect([woundsOn(asked, "a", "torso"), woundsOn(asked, "a", "head")]).toEqual([2, 1]);

    const parried = fight([npc("x"), flaming(pc("a", { hitDice: 1, perks: ["parryfreak"] }))]);
    parried.dice(TORSO, 2).answer(attack("a")).dice(4, TORSO, HEAD).answer(dodge(0, true)).done();
    expect([woundsOn(parried, "x", "torso"), woundsOn(parried, "x", "head")]).toEqual([2, 1]);
  });

  test("carries its flame to the target of an attack outside a fight", () => {
    const strike = { type: "strike", fighter: "a", ...plan("sword"), band: "standard", prone: false, free: 0 };
    const { blow } = muster([flaming(pc("a"))])
      .dice(TORSO, 2)
      .rule(strike)
      .last("strike");
    const target = muster([npc("x")]).dice(HEAD);
    target.rule({ type: "receive", fighter: "x", blow, block: false, dodge: null }).done();
    expect([woundsOn(target, "x", "torso"), woundsOn(target, "x", "head")]).toEqual([3, 1]);
  });
});

describe("modifiers", () => {
  test("a blessing helps the dodges of three rounds after the one it is cast in", () => {
    const priest = knowing(pc("a"), "blessing", { targets: "several", success: [boon("attack"), boon("defence")] });
    const match = fight([priest, pc("b", { hitDice: 1 }), npc("x")]).answer(cast("blessing", "a", "b"));
    const left = [2, 3, 4, 5].map((round) => {
      toRound(match, round).answer(end).answer(end).dice(TORSO, 2).answer(attack("b"));
      return match.dice(1).answer(dodge(1)).last("dodged").left;
    });
    expect(left).toEqual([0, 0, 0, 1]);
    expect(match.events("woreOff").map(({ fighter }) => fighter)).toEqual(["a", "b"]);
  });

  test("armour's covers bare skin, and outlasts a sundering", () => {
    const match = fight([pc("a", { hitDice: 2 }), having(npc("x", { armor: "hide" }), { armor: 2 })]);
    match.dice(1, 1, TORSO, 5).answer(attack("x", "sword", { sunder: 2 }));
    expect(match.last("sundered")).toMatchObject({ by: 1, ac: 0 });
    expect(woundsOn(match, "x", "torso")).toBe(3);
  });

  test("one for the next roll is spent by an attack, its idle half included", () => {
    const match = duel().common(
      impact("a", boon("attack", 2, { lasts: "roll" }), boon("damage", 1, { lasts: "roll" })),
    );
    expect(match.dice(TORSO, 1).answer(attack("x")).last("damage").total).toBe(2);
    expect(match.get("a").effects).toEqual({});
  });

  test("initiative's counts at the start, and a later one from the next round until it ends", () => {
    expect(order(fight([pc("a"), having(npc("x"), { initiative: 2 })]))).toEqual(["x", "a"]);
    const match = duel().common(impact("x", boon("initiative", 2, { count: 1 })));
    expect([1, 2, 3].map((round) => toRound(match, round).question.fighter)).toEqual(["a", "x", "a"]);
  });

  test("a point of speed is 5 ft, once", () => {
    const match = onMap([having(pc("a"), { speed: 2 }), npc("x")], { a: [0, 0], x: [20, 0] });
    expect(objection(match, goTo(9, 0))).toBe("beyondMove");
    expect(cellOf(match.answer(goTo(8, 0)), "a")).toEqual([8, 0]);
  });
});

describe("uses", () => {
  test("a bite that wounds poisons for three rounds, unless it is resisted", () => {
    const use = { when: "wound", resist: "check", success: [{ kind: "harmEachRound", level: 1, count: 3 }] };
    const bitten = (mine, ...faces) =>
      fight([gifted(npc("x", { weapons: ["claws"] }), "weapon", "claws", { use }), pc("a", mine)])
        .dice(TORSO, 1, faces)
        .answer(attack("a", "claws"))
        .done();
    const poisoned = bitten({}, 3).dice(1, 2, 3);
    expect([2, 3, 4, 5, 6].map((round) => toll(toRound(poisoned, round), "a"))).toEqual([1, 2, 3, 4, 4]);
    expect(toll(toRound(bitten({}, 4), 4), "a")).toBe(1);
    expect(bitten({ armor: "hide" }).events("struckBy")).toEqual([]);
  });

  test("a potion stanches and heals the worst parts, in a fight and out of one, with no verdict", () => {
    const hurt = () => withPotion(pc("a", { wounds: { torso: 5, head: 2 }, bloodLoss: 7 }));
    const inFight = fight([hurt(), npc("x")]).answer(drink);
    const outside = muster([hurt()]).common({
      type: "use",
      fighter: "a",
      item: "potion",
      aim: { targets: [] },
      later: [],
    });
    for (const match of [inFight, outside]) {
      expect([woundsOn(match, "a", "torso"), woundsOn(match, "a", "head"), toll(match, "a")]).toEqual([1, 1, 4]);
      expect(match.get("a").items.gear.at(-1).quantity).toBe(0);
    }
    expect(inFight.question).toMatchObject({ kind: "turn", fighter: "x" });
    expect(objection(inFight.answer(end), drink)).toBe("noUse");
  });

  test("a spell with no use still goes to the GM", () => {
    const match = fight([knowing(pc("a"), "dart", DART), npc("x")]);
    expect(match.answer(deed("cast", { item: "spell", target: "x", note: "" })).question.kind).toBe("verdict");
  });

  test("a blast catches two foes, who resist separately and can't dodge", () => {
    const blast = { targets: "area", resist: "check", success: [harm(4)], failure: [harm(2)] };
    const fighters = [knowing(pc("a"), "blast", blast), npc("x", { hitDice: 3, armor: "leather" }), npc("y"), npc("z")];
    const match = onMap(fighters, { a: [0, 0], x: [8, 0], y: [9, 1], z: [14, 0] });
    const at = (column) =>
      deed("cast", { item: "blast", target: null, note: "", aim: { targets: [], spot: pointOf(column, 0) } });
    expect(objection(match, at(14))).toBe("beyondRange");
    match.dice([3, 2, TORSO], [4, 3, HEAD]).answer(at(8)).done();
    expect(["x", "y", "z"].map((id) => toll(match, id))).toEqual([2, 3, 0]);
  });

  test("when everyone is together, a range counts against the band", () => {
    const reaches = (range, band) =>
      !objection(fight([knowing(pc("a"), "dart", { ...DART, range }), npc("x")], { band }), cast("dart", "x"));
    expect([
      reaches(5, "standard"),
      reaches(5, "far"),
      reaches(30, "far"),
      reaches(30, "distant"),
      reaches(60, "distant"),
    ]).toEqual([true, false, true, false, true]);
  });

  test("a player character's limb and life still wait for the GM", () => {
    expect(
      duel()
        .dice(1, LEFT_LEG)
        .common(impact("a", harm(5))).question.kind,
    ).toBe("limb");
    expect(
      duel()
        .dice(1, HEAD)
        .common(impact("a", harm(5))).call,
    ).toEqual({ kind: "death", fighter: "a" });
  });

  test("a rest gives back a spent spell, though no Hit Die is exhausted", () => {
    const match = muster([knowing(pc("a"), "ward", { targets: "self", perRest: 1, success: [boon("armor")] })]);
    const use = { type: "use", fighter: "a", item: "ward", aim: { targets: [] }, later: [] };
    const rest = { type: "rest", fighter: "a", hot: true, meat: true, alcohol: false, hours: 6 };
    expect(overruled(match, rest)).toBe("nothingToRestore");
    expect(match.common(use).attempt({ type: "common", ruling: use })).toBe("needsRest");
    expect(match.rule(rest).attempt({ type: "common", ruling: use })).toBeNull();
  });
});

describe("outcomes", () => {
  const sleep = { kind: "asleep", count: 2 };

  test("a sleeper can't defend, and a Wound wakes them", () => {
    const match = fight([pc("a"), npc("x", { hitDice: 3, shield: "metal", perks: ["unarmored"] }), npc("y")]);
    expect(statuses(match.common(impact("x", sleep)), "x")).toEqual(["unconscious"]);
    match
      .dice(TORSO, 1)
      .answer(attack("x", "sword", { damage: 1 }))
      .done();
    expect(statuses(match, "x")).toEqual(["wounded", "prone"]);
    expect([toll(match, "x"), match.question.fighter]).toEqual([3, "x"]);
  });

  test("a sleeper who goes first loses no turn beyond the sleep, and a side that is all asleep has lost", () => {
    const match = fight([npc("x"), pc("a"), npc("y")]).common(impact("x", sleep));
    expect([2, 3, 4].map((round) => toRound(match, round).question.fighter)).toEqual(["a", "a", "x"]);
    expect(duel().common(impact("x", sleep)).call).toEqual({ kind: "ending", ending: "decided" });
  });

  test("a kill gives another attack, though the turn had been given up", () => {
    const match = fight([cleaving(pc("a")), npc("x", { con: 3 }), npc("y")])
      .dice(TORSO, 3)
      .answer(attack("x"));
    expect(match.question).toMatchObject({ fighter: "a", actions: 1 });
    match.dice(TORSO, 2).answer(attack("y")).done();
    expect([toll(match, "y"), match.question.fighter]).toEqual([2, "y"]);
  });

  test("an action given out of turn comes next, costs no blood, and leaves their own turn", () => {
    const match = fight([pc("a"), npc("x"), pc("b", { wounds: { torso: 4 } })]);
    match.common(impact("b", { kind: "extraAction" })).answer(end);
    expect(match.question).toMatchObject({ fighter: "b", actions: 1, moves: 0 });
    match.dice(TORSO, 1).answer(attack("x")).answer(end).done();
    expect(match.question).toMatchObject({ fighter: "b", actions: 1, moves: 1 });
    expect(match.events("bled")).toEqual([]);
  });

  test("being off guard gives one attack a free Press", () => {
    const match = duel().common(impact("x", { kind: "offGuard" }));
    match.dice(TORSO, 1).answer(attack("x")).answer(end).dice(TORSO, 1).answer(attack("x"));
    expect(match.events("attack").map(({ openings }) => openings)).toEqual([["offGuard"], []]);
  });

  test("a weapon knocked away can be picked up and a broken one can't, and claws are safe", () => {
    const after = (kind) => duel().common(impact("a", { kind }));
    const draw = deed("draw", { item: "sword" });
    expect([objection(after("disarm"), attack("x")), objection(after("disarm"), draw)]).toEqual([
      "weaponDropped",
      null,
    ]);
    for (const answer of [attack("x"), draw]) expect(objection(after("breakWeapon"), answer)).toBe("weaponDestroyed");
    const beast = duel({ weapons: ["claws"] }).common(impact("a", { kind: "disarm" }, { kind: "breakWeapon" }));
    expect([objection(beast, attack("x", "claws")), beast.events("unaffected").length]).toEqual([null, 2]);
  });
});

describe("the GM's hand", () => {
  const brazier = (face) =>
    fight([pc("a"), npc("x"), npc("y")])
      .answer(deed("other", { target: null, note: "Kicks the brazier" }))
      .dice(face)
      .answer({
        type: "verdict",
        test: { kind: "check", modifier: 0 },
        effect: { kind: "damage", part: "torso", amount: 2, armor: true },
        on: "x",
        also: ["y"],
        text: "",
        failure: { name: "Brazier", on: ["a"], outcomes: [{ kind: "prone" }] },
      });

  test("a verdict falls on two foes, or on failure on its maker", () => {
    const result = (match) => [toll(match, "x"), toll(match, "y"), footingOf(match, "a").prone];
    expect([result(brazier(4)), result(brazier(3))]).toEqual([
      [2, 2, false],
      [0, 0, true],
    ]);
  });

  test("a practice match leaves no mark on a fighter or their gear", () => {
    const foe = npc("x", { armor: "hide", shield: "leather", wounds: { leftLeg: 4 } });
    const match = fight([pc("a", { hitDice: 2 }), foe]).common({ type: "practice", on: true });
    match
      .dice(1, TORSO, 5)
      .answer(attack("x", "sword", { sunder: 1 }))
      .answer(end);
    match
      .dice(1, 1, TORSO, 5)
      .answer(attack("x", "sword", { sunder: 1, bypass: true }))
      .done();
    expect(match.events("blocked")).toHaveLength(1);
    expect(match.get("x")).toEqual(foe);
    expect(match.scene.fight.roster.x.presence).toBe("surrendered");
  });

  test("reinforcements are unnamed and untouchable until they arrive, and then take their place", () => {
    const match = muster([pc("a"), npc("x"), npc("late", { wounds: { torso: 4 } })]);
    match.common({ type: "offStage", fighter: "late", round: 2 }).dice(3, 2).begin();
    expect(objection(match, attack("late"))).toBe("targetGone");
    expect(JSON.stringify(match.answer(end).log)).not.toContain("late");
    match.dice(6).answer(end).done();
    expect([order(match), match.question.fighter]).toEqual([["late", "a", "x"], "late"]);
  });
});

describe("an NPC", () => {
  const choice = (match) => maim.choose(match.scene, match.question, "steady", () => 0);

  test("casts, and then backs out of melee", () => {
    const match = fight([knowing(npc("x"), "dart", DART), pc("a")]);
    expect(choice(match).deed).toMatchObject({ action: "cast", item: "dart", aim: { targets: ["a"] } });
    expect(choice(match.dice(6).answer(choice(match))).deed.action).toBe("retreat");
  });

  test("drinks a potion only when it is badly hurt", () => {
    const action = (bloodLoss) => choice(fight([withPotion(npc("x", { con: 10, bloodLoss })), pc("a")])).deed.action;
    expect([action(2), action(6)]).toEqual(["attack", "item"]);
  });

  test("strikes with the magic one of two like weapons", () => {
    const match = fight([flaming(npc("x", { weapons: ["axe", "sword"] })), pc("a")]);
    expect(choice(match).deed.weapon).toBe("sword");
  });
});
