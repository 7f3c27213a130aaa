import { describe, expect, test } from "vitest";
import { clash } from "../../../src/rules/clash/index.ts";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { item } from "../harness.ts";
import { cellOf } from "../maps.ts";
import {
  card,
  effect,
  fight,
  footingOf,
  guard,
  happens,
  melee,
  muster,
  npc,
  objection,
  orderOf,
  pc,
  punch,
  shoot,
  stunt,
  wounds,
} from "./cast.ts";
import {
  BLAST,
  BLESSING,
  BOLT,
  boon,
  casting,
  CLEAVE,
  CURSE,
  fallout,
  FLAMING,
  harm,
  having,
  impact,
  knack,
  POTION,
  SLEEP,
  spell,
  using,
  VENOM,
} from "./powers.ts";
import { onMap } from "./spread.ts";

const HOLDS = [1, 1];
const asked = (match) => match.prompts.map(({ fighter }) => fighter);
const idle = (match) => match.reveal(Object.fromEntries(asked(match).map((id) => [id, guard])));
const chosen = (match, id, temperament = "steady") =>
  clash.choose(match.scene, { kind: "card", fighter: id, to: "owner", sealed: true }, temperament, seeded(1)).card;

describe("arms and modifiers", () => {
  test("a +1 flaming sword rolls another die, adds 1 to damage, and burns", () => {
    const match = fight([having(pc("a"), FLAMING), npc("x", { ac: 1 })]);
    match
      .dice([1, 5], 4, 1, HOLDS, 4, HOLDS)
      .reveal({ a: melee("x"), x: melee("a") })
      .done();
    expect(match.events("damage").map(({ bonus, ac, total }) => [bonus, ac, total])).toEqual([
      [1, 1, 1],
      [-2, 1, 1],
    ]);
    expect(match.events("modified").map(({ target }) => target)).toEqual(["attack", "damage"]);
    expect(wounds(match, "x")).toEqual([2]);
  });

  test("it burns when its owner fights back, and is no help to a punch", () => {
    const match = fight([having(pc("a"), FLAMING), npc("x", { ac: 3 })]);
    match
      .dice(1, 6, 3, [1, 5], 1, 1, 6, 2, 1)
      .reveal({ a: punch("x"), x: melee("a") })
      .done();
    expect(match.events("damage").map(({ bonus }) => bonus)).toEqual([1, -2, 0]);
  });

  test("a shot sets off its bow's use, and fists that are an item have their own modifiers", () => {
    const archer = having(pc("a", { weapons: ["bow"] }), { ...FLAMING, id: "bow" });
    const shot = fight([archer, npc("x", { ac: 3 })])
      .dice([1, 5], 2, 1, 1)
      .reveal({ a: shoot("x"), x: guard })
      .done();
    expect(shot.events("damage").map(({ bonus }) => bonus)).toEqual([1, -2]);
    const boxer = pc("a", { weapons: [] });
    boxer.items.weapon.push(item("fists", { skill: "brawling", kind: "fists", twoHanded: false, destroyed: false }));
    const blow = fight([having(boxer, { ...FLAMING, id: "fists" }), npc("x", { ac: 3 })]);
    blow
      .dice([1, 5], 2, 1, 1)
      .reveal({ a: punch("x"), x: guard })
      .done();
    expect(blow.events("damage").map(({ bonus }) => bonus)).toEqual([1, -2]);
  });

  test("outside a fight the blow carries the bonus and the flame to its target", () => {
    const match = muster([having(pc("a"), FLAMING), having(pc("b"), knack({ armor: 1, defence: 1 }))]);
    match.dice([2, 5], 2).rule({ type: "strike", fighter: "a", weapon: "sword", thrown: false, modifier: 0 });
    match
      .dice([1, 2], 4)
      .rule({ type: "receive", fighter: "b", blow: match.last("strike").blow, defence: "evade" })
      .done();
    expect([match.events("damage").map(({ total }) => total), wounds(match, "b")]).toEqual([[2, 1], [2]]);
  });

  test("a blessing cast in round 1 lasts through round 4, and needs a rest to be cast again", () => {
    const match = fight([having(pc("a"), BLESSING), pc("b"), npc("x")]);
    match.reveal({ a: casting("blessing", "a", "b"), b: guard, x: guard });
    expect(objection(match, "a", casting("blessing", "a"))).toBe("needsRest");
    for (const dice of [[1, 1], [1, 1], [1, 1], [1]])
      match
        .dice(dice, 6)
        .reveal({ a: guard, b: melee("x"), x: guard })
        .done();
    expect(match.events("contest").map(({ first }) => first.count)).toEqual([2, 2, 2, 1]);
    expect(match.events("woreOff").map(({ fighter }) => fighter)).toEqual(["a", "b"]);
  });

  test("a boon for the next roll is spent by it", () => {
    const match = muster([pc("a")]).common(impact("a", boon("checks", 2, { lasts: "roll" })));
    const check = { type: "check", fighter: "a", skill: "", modifier: 0 };
    match.dice([1, 1, 4], 1).rule(check).rule(check).done();
    expect(match.events("check").map(({ success }) => success)).toEqual([true, false]);
  });

  test("initiative moves the count within 1 to 6, and morale the score", () => {
    const match = fight([
      having(pc("a"), knack({ initiative: 3 })),
      having(npc("x", { morale: 7 }), knack({ initiative: -2, morale: 2 })),
    ]);
    match.dice(5, 2).reveal({ a: card("surrender"), x: card("flee") });
    expect(match.last("revealed").plays.map(({ count }) => count)).toEqual([6, 1]);
    match.dice(4, 5).rule({ type: "morale", fighter: "x", wholeGroup: false, modifier: 0 });
    expect(match.last("morale")).toMatchObject({ score: 9, holds: true });
  });

  test("a point of speed is 5 ft, and 10 on a Move", () => {
    const match = onMap([having(pc("a"), knack({ speed: 2 })), npc("x")], { a: [0, 0], x: [40, 0] });
    expect(clash.footwork.allowance(match.scene, "a")).toEqual({ withAttack: 40, most: 80 });
  });

  test("a poisoned bite that wounds does harm through armour at the end of each of the next two rounds", () => {
    const match = fight([pc("a", { ac: 2 }), having(npc("x", { weapons: ["claws"] }), VENOM)]);
    const bite = { a: guard, x: melee("a", "claws") };
    match.dice(6, 1, 2).reveal(bite).done();
    expect(match.events("resistance")).toEqual([]);
    match.dice(6, 1, 3, 3).reveal(bite).done();
    idle(match.dice(4)).done();
    idle(match.dice(5)).done();
    idle(match);
    expect([wounds(match, "a"), match.get("a").effects]).toEqual([[2], {}]);
  });
});

describe("uses", () => {
  test("a potion is drunk in a fight and out of one, with no word from the GM", () => {
    const hurt = () => having(pc("a", { wounds: 2 }), POTION);
    const inside = fight([hurt(), npc("x")]).reveal({ a: using("potion", "a"), x: guard });
    const outside = muster([hurt()]).common({
      type: "use",
      fighter: "a",
      item: "potion",
      aim: { targets: ["a"] },
      later: [],
    });
    for (const match of [inside, outside])
      expect([wounds(match, "a"), match.get("a").items.gear[0].quantity, match.question]).toEqual([[0], 1, undefined]);
  });

  test.each([
    [1, "stable", 3],
    [2, "up", 2],
    [3, "up", 1],
    [4, "up", 0],
  ])("healing of level %i leaves the dying %s with %i wounds", (level, condition, left) => {
    const match = muster([pc("a", { wounds: 3, condition: "dying" })]).common(impact("a", { kind: "heal", level }));
    expect(match.get("a").stats).toMatchObject({ condition, wounds: left });
  });

  test("deadly harm leaves a PC's death to the GM", () => {
    const match = fight([pc("a"), npc("x")])
      .dice(4)
      .common(impact("a", harm(5)));
    expect(match.call).toEqual({ kind: "death", fighter: "a" });
  });

  test("a blow that comes first interrupts a spell and spends nothing, and so does a bolt", () => {
    const match = fight([having(pc("a", { ac: 3 }), BLESSING), having(npc("x"), BOLT)]);
    match
      .dice(1, 6, 1, 6)
      .reveal({ a: casting("blessing", "a"), x: melee("a") })
      .done();
    match
      .dice(1, 6, 1)
      .reveal({ a: casting("blessing", "a"), x: casting("bolt", "a") })
      .done();
    expect([match.events("interrupted").length, match.get("a").items.spell.at(-1).used]).toEqual([2, 0]);
  });

  test("each of two foes in a blast resists by itself", () => {
    const match = fight([having(pc("a"), BLAST), npc("x"), npc("y")]);
    match
      .dice(3, 2, HOLDS, 4, 4)
      .reveal({ a: casting("blast", "x", "y"), x: guard, y: guard })
      .done();
    expect([match.events("resisted").map(({ resisted }) => resisted), wounds(match, "x", "y")]).toEqual([
      [false, true],
      [1, 0],
    ]);
  });

  test("a contest is against Sorcery, and a PC takes the tie", () => {
    const match = fight([pc("a"), having(npc("x", { skills: { sorcery: 2 } }), CURSE)]);
    match.dice([1, 4], 4, [1, 5], 4);
    for (let round = 0; round < 2; round++) match.reveal({ a: guard, x: casting("curse", "a") });
    expect(
      match
        .done()
        .events("resisted")
        .map(({ resisted }) => resisted),
    ).toEqual([true, false]);
  });

  test("a spell that has a use and no figures is cast all the same", () => {
    const caster = having(pc("a"), BOLT);
    caster.extras = [caster.items.spell.pop()];
    const match = fight([caster, npc("x")])
      .dice(6)
      .reveal({ a: casting("bolt", "x"), x: guard });
    expect(match.get("x").life).toBe("dead");
  });

  test("a caster whose target has fallen writes another card, and spends nothing", () => {
    const match = fight([having(pc("a"), BOLT), pc("b"), npc("x"), npc("y")]);
    match
      .dice(1, 6, 2, 2, 6, 1, 4, 3, HOLDS)
      .reveal({ a: casting("bolt", "x"), b: melee("x"), x: guard, y: guard })
      .done();
    expect([match.question, match.events("used")]).toMatchObject([
      { kind: "recard", fighter: "a", reason: "targetGone" },
      [],
    ]);
  });

  test("on a map a use needs its range, an area catches whoever is in it, and a touch closes", () => {
    const fighters = [
      having(pc("a"), BOLT, BLAST, POTION),
      pc("b", { wounds: 1 }),
      npc("x", { ac: 3 }),
      npc("y", { ac: 3 }),
      npc("z"),
    ];
    const match = onMap(fighters, { a: [0, 0], b: [0, 4], x: [10, 0], y: [12, 0], z: [13, 0] });
    expect(objection(match, "a", casting("bolt", "z"))).toBe("beyondRange");
    const others = { b: guard, x: guard, y: guard, z: guard };
    match
      .dice(1, 1, 1, 1)
      .reveal({ a: casting("blast", "x"), ...others })
      .done();
    expect(match.events("damage").map(({ fighter }) => fighter)).toEqual(["x", "y"]);
    match.reveal({ a: using("potion", "b"), ...others });
    expect([cellOf(match, "a")[1], wounds(match, "b")]).toEqual([3, [0]]);
  });

  test("claws can't be knocked away or broken", () => {
    const match = fight([pc("a"), npc("x", { weapons: ["claws"] })]).common(
      impact("x", { kind: "disarm" }, { kind: "breakWeapon" }),
    );
    expect(match.events("stunt").map(({ weapon }) => weapon)).toEqual([null, null]);
  });

  test("being off guard lasts until the next round ends, and a blow that causes it leaves it in force", () => {
    const stunning = { id: "sword", type: "weapon", use: { when: "hit", success: [{ kind: "offGuard" }] } };
    const match = fight([having(pc("a"), stunning), npc("x", { ac: 3 })]);
    match.dice(6, 1, 1).reveal({ a: melee("x"), x: guard });
    match
      .dice(4, 1)
      .reveal({ a: melee("x"), x: guard })
      .done();
    expect([match.last("check").target, footingOf(match, "x").unaware]).toEqual(["x", true]);
    expect(footingOf(idle(match), "x").unaware).toBe(false);
  });
});

describe("sleep", () => {
  const lulled = (...ids) => {
    const match = fight([having(pc("a"), SLEEP), npc("x"), npc("y"), npc("z")]);
    return match
      .dice(ids.length === 2 ? HOLDS : [])
      .reveal({ a: casting("sleep", ...ids), x: guard, y: guard, z: guard })
      .done();
  };

  test("a sleeper writes no card, is hit without a roll, and is woken by harm", () => {
    const match = lulled("x");
    expect([asked(match), clash.lastingStatuses(match.get("x"))]).toEqual([["a", "y", "z"], ["unconscious"]]);
    match
      .dice(1, HOLDS)
      .reveal({ a: melee("x"), y: guard, z: guard })
      .done();
    expect([match.last("unopposed").why, asked(match)]).toEqual(["helpless", ["a", "x", "y", "z"]]);
  });

  test("a side that is all asleep has lost, and wakes in time if the GM plays on", () => {
    const match = lulled("x", "y", "z");
    expect(match.call).toEqual({ kind: "ending", ending: "decided" });
    idle(idle(match.common({ type: "playOn" })));
    expect(asked(match)).toEqual(["a", "x", "y", "z"]);
  });

  test("a sleeper neither strikes nor evades outside a fight", () => {
    const match = muster([pc("a")]).common(impact("a", { kind: "asleep", lasts: "minutes" }));
    const blow = { score: 4, damageDie: 1, bonus: 0, shot: false, byPc: false };
    const rulings = [
      { type: "strike", weapon: null },
      { type: "receive", blow, defence: "evade" },
    ];
    expect(rulings.map((each) => clash.checkRuling(match.scene, { ...each, fighter: "a" }).reason)).toEqual([
      "asleep",
      "asleep",
    ]);
  });
});

describe("extra actions", () => {
  const cleaving = () => {
    const match = fight([having(pc("a", { ac: 3 }), CLEAVE), npc("x"), npc("y", { ac: 3 })]);
    return match
      .dice(6, 1, 2, 6, 1, 6, HOLDS)
      .reveal({ a: melee("x"), x: guard, y: melee("a") })
      .done();
  };

  test("a kill gives another attack at once, in the same round", () => {
    const match = cleaving();
    expect(match.question).toMatchObject({ kind: "recard", fighter: "a", reason: "extraAction" });
    expect([match.scene.fight.round, clash.order(match.scene).current]).toEqual([1, "a"]);
    match.dice(6, 1, 4, HOLDS).answer(melee("y")).done();
    expect([wounds(match, "y"), match.scene.fight.round]).toEqual([[1], 2]);
  });

  test("someone who only guards with it still fights back", () => {
    const match = cleaving().dice(1, 6, 1).answer(guard).done();
    expect(match.last("contest").second.stance).toBe("fightBack");
  });

  test("it can be skipped, and its fighter can be removed", () => {
    expect(cleaving().dice(1, 6).common({ type: "skip", fighter: "a" }).done().scene.fight.round).toBe(2);
    const match = cleaving();
    expect(match.reload([match.get("x"), match.get("y")]).scene.fight.state.actingAgain).toBeUndefined();
  });

  test("one that is given early follows the fighter's own card", () => {
    const match = fight([pc("a"), npc("x", { ac: 3 })]).common(impact("a", { kind: "extraAction" }));
    match
      .dice(6, 1, 1)
      .reveal({ a: melee("x"), x: guard })
      .done();
    match.dice(6, 1, 1).answer(melee("x")).done();
    expect([match.events("contest").length, match.scene.fight.round]).toEqual([2, 2]);
  });
});

describe("the GM's hand", () => {
  const party = () => fight([pc("a"), pc("b"), npc("x", { ac: 1 }), npc("y", { ac: 1 })]);
  const rest = { b: guard, x: guard, y: guard };
  const brazier = (win = { effect: "hit", also: ["y"] }) => ({
    type: "stakes",
    stakes: {
      skill: "athletics",
      against: "athletics",
      win: { text: "", ...win },
      lose: { effect: "trip", text: "", also: ["b"], fallout: fallout(["a", "b"], harm(2)) },
    },
  });
  const kicking = () => party().reveal({ a: stunt("custom", "x"), ...rest });
  const accept = { type: "accept", accepted: true };

  test("a brazier kicked at two foes hits both", () => {
    const match = kicking().answer(brazier()).dice(6, 1, 2, HOLDS, 3, HOLDS).answer(accept).done();
    expect(wounds(match, "a", "b", "x", "y")).toEqual([0, 0, 1, 1]);
  });

  test("it can set both alight, and give the kicker nothing to pay", () => {
    const burning = fallout(["x", "y"], { kind: "harmEachRound", level: 1 });
    const match = kicking()
      .answer(brazier({ effect: "nothing", fallout: burning }))
      .dice(6, 1)
      .answer(accept)
      .done();
    expect(match.events("affected").map(({ fighter }) => fighter)).toEqual(["x", "y"]);
    expect(match.events("damage")).toEqual([]);
  });

  test("on a loss it falls on the kicker and a friend, and on a tie on nobody", () => {
    const lost = kicking().answer(brazier()).dice(1, 6, 3, 4).answer(accept).done();
    expect(wounds(lost, "a", "b", "x", "y")).toEqual([1, 1, 0, 0]);
    expect(["a", "b"].map((id) => footingOf(lost, id).prone)).toEqual([true, true]);
    expect(kicking().answer(brazier()).dice(3, 3).answer(accept).done().events("damage")).toEqual([]);
  });

  test("a failed check against an unaware foe brings the loss's other outcomes", () => {
    const match = kicking()
      .common(impact("x", { kind: "offGuard" }))
      .answer(brazier());
    expect(wounds(match.dice(1, 3, 3).answer(accept).done(), "a", "b")).toEqual([1, 1]);
  });

  test("stakes on nobody are refused, and someone who has left since is passed over", () => {
    const match = kicking();
    for (const win of [
      { effect: "hit", also: ["q"] },
      { effect: "hit", fallout: fallout(["q"], harm(1)) },
    ])
      expect(match.attempt(match.answering(brazier(win)))).toBe("noSuchFighter");
    match.answer(brazier()).reload(["a", "b", "x"].map((id) => match.get(id)));
    match.draw = ({ count, fighter }) => Array(count).fill(fighter === "a" ? 6 : 1);
    expect(
      match
        .answer(accept)
        .events("damage")
        .map(({ fighter }) => fighter),
    ).toEqual(["x"]);
  });

  test("a verdict falls on two foes if its check passes, and on its maker if not", () => {
    const test = { kind: "check", skill: "", modifier: 0 };
    const verdict = { ...happens("x"), test, effect: "trip", also: ["y"], failure: fallout(["a"], { kind: "prone" }) };
    const prone = (die) => {
      const match = party()
        .reveal({ a: card("other", { target: "x", note: "Rug" }), ...rest })
        .dice(die)
        .answer(verdict);
      return ["a", "x", "y"].filter((id) => footingOf(match, id).prone);
    };
    expect([prone(4), prone(3)]).toEqual([["x", "y"], ["a"]]);
  });

  test("in a practice match a touch is a yield, and nothing is hurt or broken", () => {
    const match = fight([pc("a"), pc("b"), npc("x")]).common({ type: "practice", on: true });
    match.dice(1, 6).reveal({ a: stunt("sunder", "x"), b: guard, x: guard });
    match
      .dice(6, 1)
      .reveal({ a: guard, b: guard, x: stunt("sunder", "a") })
      .rule(effect("b", "kill"));
    match
      .dice(6, 1, 6)
      .reveal({ a: guard, x: melee("a") })
      .done();
    expect(match.get("a")).toEqual(pc("a"));
    expect([match.get("b").life, match.events("touched").map(({ fighter }) => fighter)]).toEqual(["alive", ["b", "a"]]);
  });

  test("reinforcements are not asked, aimed at, counted or named until they arrive", () => {
    const match = muster([pc("a"), npc("x"), npc("y")])
      .common({ type: "offStage", fighter: "y", round: 3 })
      .begin();
    expect(objection(match, "a", melee("y"))).toBe("targetGone");
    idle(match);
    expect([JSON.stringify(match.log).includes('"y"'), asked(match)]).toEqual([false, ["a", "x"]]);
    expect(orderOf(idle(idle(match)))).toEqual(["a", "x", "y"]);
    expect(match.scene.fight.state.groups[0].mustered).toEqual(["x", "y"]);
  });

  test("a leader who is sent off stage has not fallen", () => {
    const match = muster([pc("a"), npc("x"), npc("y"), npc("z")])
      .rule({ type: "group", fighter: "z", group: "", leader: true })
      .begin();
    for (const fighter of ["y", "z"]) match.common({ type: "offStage", fighter, round: null });
    idle(match.common({ type: "presence", fighter: "y", presence: "present" }));
    expect(match.events("morale")).toEqual([]);
  });
});

describe("tactics", () => {
  test("an NPC casts while free, fights when engaged, and never picks what the GM must rule on", () => {
    const match = fight([
      pc("a"),
      having(npc("x", { skills: { swords: 2 } }), BOLT),
      having(npc("y", { weapons: [] }), knack({ checks: 1 })),
    ]);
    expect([chosen(match, "x"), chosen(match, "y")]).toMatchObject([
      { item: "bolt", aim: { targets: ["a"] } },
      { action: "melee" },
    ]);
    match.dice(1, [6, 6]).reveal({ a: melee("x"), x: guard, y: guard });
    expect(chosen(match, "x").action).toBe("melee");
  });

  test("a cautious NPC at its second wound drinks if it can, and otherwise runs", () => {
    const match = fight([pc("a"), having(npc("x", { wounds: 2 }), POTION), having(npc("y", { wounds: 2 }), BOLT)]);
    expect([chosen(match, "x", "cautious").item, chosen(match, "y", "cautious").action]).toEqual(["potion", "flee"]);
  });

  test("a caster walks into range and no nearer", () => {
    const dart = spell("dart", { range: 30, success: [harm(3)] });
    const match = onMap([pc("a"), having(npc("x"), dart)], { a: [0, 0], x: [11, 0] });
    match.reveal({ a: guard, x: { type: "card", card: chosen(match, "x") } });
    expect([cellOf(match, "x")[0], chosen(match, "x").item]).toEqual([6, "dart"]);
  });
});
