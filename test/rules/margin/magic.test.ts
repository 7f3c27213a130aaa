import { describe, expect, test } from "vitest";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { speed } from "../../../src/rules/margin/fighter.ts";
import { margin } from "../../../src/rules/margin/index.ts";
import {
  attack,
  cast,
  condition,
  confirm,
  damage,
  declare,
  dodge,
  effect,
  fight,
  footing,
  grab,
  idle,
  move,
  muster,
  npc,
  objection,
  other,
  parry,
  pc,
  refusalOf,
  round,
  stances,
  statsOf,
  totals,
  traits,
  verdict,
  wait,
} from "./cast.ts";
import {
  boon,
  castOn,
  cleaving,
  enchant,
  extra,
  flaming,
  harm,
  impact,
  outcomes,
  use,
  venomous,
  withBolt,
  withPotion,
} from "./enchant.ts";
import { charge, onMap, spot, toward } from "./field.ts";

const wounds = (match, ...ids) => ids.map((id) => statsOf(match, id).woundsLost);
const asked = (match) => match.prompts.map(({ kind, fighter }) => `${kind} ${fighter}`);
const effectsOf = (match, id) => Object.values(match.get(id).effects ?? {}).map(({ name }) => name);
const choice = (match, id, temperament = "steady") =>
  margin.choose(
    match.scene,
    match.prompts.find(({ fighter }) => fighter === id),
    temperament,
    seeded(1),
  );
const columnOf = (match, id) => match.scene.fight.ground.spots[id][0] / match.scene.map.grid.size;
const SINGLE = { style: "single", twoWeapons: false, modifier: 0 };

describe("modifiers", () => {
  test("a +1 flaming sword lifts a margin of 4 to 5, adds to its damage, and burns through armour", () => {
    const match = fight([flaming(pc("a")), npc("x", { armor: "leather" })]);
    round(match, { a: declare(attack("x")), x: idle }, [5, 1, 4], [3]);
    expect(match.last("defended")).toMatchObject({ against: 6, band: "wound" });
    expect(match.events("damage").map(({ total }) => total)).toEqual([4 + 1 - 2, 3]);
    expect(match.events("modified").map(({ target }) => target)).toEqual(["attack", "damage"]);
    expect(wounds(match, "x")).toEqual([6]);
  });

  test("the sword does nothing for a miss, or for another weapon", () => {
    const match = fight([flaming(pc("a", { weapons: ["sword", "dagger"] })), npc("x")]);
    round(match, { a: declare(attack("x"), attack("x", "dagger")), x: idle }, [3, 6], [6, 1, 2]);
    expect(totals(match, "attack")).toEqual([3 + 1 - 2, 6 - 2]);
    expect([match.events("struckBy"), statsOf(match, "x").stunLost]).toEqual([[], 2]);
  });

  test("a blessing holds in the round of its casting and for three more", () => {
    const priest = withBolt(pc("a"), { targets: "several", success: [boon("attack")] });
    const match = fight([priest, pc("b"), npc("x")]);
    round(match, { a: declare(castOn("a", "b")), b: declare(attack("x")), x: idle }, [4], [1, 6]);
    for (let more = 0; more < 4; more++) round(match, { a: idle, b: declare(attack("x")), x: idle }, [1, 6]);
    expect(totals(match, "attack")).toEqual([2, 2, 2, 2, 1]);
    expect(match.events("woreOff").map(({ fighter }) => fighter)).toEqual(["a", "b"]);
  });

  test("a weapon's defence counts when it parries, and armour counts below a margin of 9", () => {
    const guard = enchant(npc("x"), "weapon", "sword", { modifiers: { defence: 2 } });
    const match = fight([pc("a"), enchant(guard, "trait", "hide", { modifiers: { armor: 3 } })]);
    round(match, { a: declare(attack("x"), wait), x: declare(parry()) }, [6, 1, 5]);
    round(match, { a: declare(attack("x"), wait, { modifier: 4 }), x: declare(dodge) }, [6, 1, 5], [1]);
    expect(totals(match, "defended")).toEqual([3, 1]);
    expect(match.events("damage").map(({ total }) => total)).toEqual([2, 5]);
  });

  test("initiative and checks take their own, and one for the next roll is spent by it", () => {
    const match = fight([enchant(pc("a"), "trait", "alert", { modifiers: { initiative: 3 } }), npc("x")]);
    match.common(impact("a", boon("checks", 2, { lasts: "roll" })));
    round(match, { a: idle, x: idle });
    expect(match.last("revealed").plays[0].initiative.total).toBe(15);
    const [told, revealed] = ["modified", "revealed"].map((type) => match.log.find(({ event }) => event.type === type));
    expect(told.card).toBe(revealed.card);
    const check = { type: "check", fighter: "a", traits: traits("strength"), modifier: 0, difficulty: 7 };
    expect(totals(match.dice(5, 5).rule(check).rule(check), "check")).toEqual([7, 5]);
  });

  test("damage is never less than nothing, and speed counts once", () => {
    const cursed = enchant(pc("a", { armor: "plate" }), "trait", "curse", { modifiers: { damage: -5, speed: 2 } });
    const match = round(fight([cursed, npc("x")]), { a: declare(attack("x")), x: idle }, [6, 1, 2]);
    expect([match.last("damage").total, ...wounds(match, "x"), speed(cursed)]).toEqual([0, 0, 30]);
  });
});

describe("uses that follow a blow", () => {
  test("a poisoned bite harms for two rounds after the bite, unless it is resisted", () => {
    const match = fight([pc("a"), venomous(npc("x", { weapons: ["claws"] }))]);
    const biting = { x: declare(attack("a", "claws")), a: idle };
    round(match, biting, [6, 1, 1], [3, 4]);
    expect(effectsOf(match, "a")).toEqual([]);
    round(match, biting, [6, 1, 1], [3, 3]);
    for (const faces of [[3], [2], []]) round(match, { a: idle, x: idle }, faces);
    expect([wounds(match, "a"), effectsOf(match, "a")]).toEqual([[1 + 1 + 3 + 2], []]);
  });

  test("outside a fight, the bonus and the flame travel with the blow", () => {
    const { blow } = muster([flaming(pc("a"))])
      .dice(5, 4)
      .rule({ type: "strike", fighter: "a", weapon: "sword", ...SINGLE })
      .last("strike");
    const match = muster([npc("x")]).dice(1, 2);
    match.rule({ type: "receive", fighter: "x", blow, defence: { stance: "undefended" }, modifier: 0 }).done();
    expect(wounds(match, "x")).toEqual([4 + 1 + 2]);
  });

  const felling = () => {
    const match = fight([cleaving(pc("a")), npc("x", { woundsLost: 11 }), npc("y")]);
    return round(match, { a: declare(attack("x"), dodge), x: idle, y: declare(attack("a")) }, [6, 1, 2]);
  };

  test("a kill gives one more attack, before the next fighter's turn", () => {
    const match = felling();
    expect([asked(match), margin.order(match.scene).current]).toEqual([["extra a"], "a"]);
    expect(objection(match, "a", extra(dodge))).toBe("notAnExtraAction");
    expect(choice(match, "a")).toEqual(extra(attack("y")));
    match
      .dice([6, 1, 3], [1, 6])
      .answer(extra(attack("y")))
      .done();
    expect(match.events("attack").map(({ target }) => target)).toEqual(["x", "y", "a"]);
    expect([stances(match).at(-1), wounds(match, "y"), match.scene.fight.round]).toEqual(["dodge", [3], 2]);
  });

  test("skipping that turn gives the extra action up", () => {
    const match = felling().dice(1, 6).common({ type: "skip", fighter: "a" }).done();
    expect(asked(match)).toEqual(["declare a", "declare y"]);
  });

  test("a kill by something horrible gives it too, once the GM has ruled", () => {
    const match = fight([cleaving(flaming(pc("a"))), npc("x"), npc("y")]);
    round(match, { a: declare(attack("x"), wait, { modifier: 10 }), x: idle, y: idle }, [6, 1, 5], [1]);
    expect(asked(match)).toEqual(["injury x"]);
    expect(asked(confirm(match))).toEqual(["extra a"]);
  });

  test("an action given during declarations comes first, and an extra Move is a whole one", () => {
    const match = onMap([pc("a"), npc("x")], { a: [0, 0], x: [13, 0] }).common(impact("a", { kind: "extraAction" }));
    round(match, { a: charge("x"), x: idle });
    expect(objection(match, "a", extra(attack("x")))).toBe("outOfReach");
    match
      .dice(1, 6)
      .answer(extra(toward("x")))
      .done();
    expect([match.events("walked").map(({ distance }) => distance), totals(match, "attack")]).toEqual([[30, 30], [1]]);
  });
});

describe("uses that take an action", () => {
  const hurt = () => withPotion(pc("a", { woundsLost: 6, stunLost: 2, bleeds: 2 }));

  test("a potion is drunk in a fight with no question to the GM, and only once", () => {
    const match = fight([hurt(), npc("x")]);
    expect(objection(match, "a", declare(use("potion"), use("potion")))).toBe("noUse");
    round(match, { a: declare(use("potion"), dodge), x: idle }, [4]);
    expect(statsOf(match, "a")).toMatchObject({ woundsLost: 2, stunLost: 0, bleeds: 0 });
    expect([asked(match), objection(match, "a", declare(use("potion")))]).toEqual([
      ["declare a", "declare x"],
      "noUse",
    ]);
  });

  test("and outside one", () => {
    const match = muster([hurt()]).dice(6);
    match.common({ type: "use", fighter: "a", item: "potion", aim: { targets: [] }, later: [] }).done();
    expect([wounds(match, "a"), match.get("a").items.gear[0].quantity]).toEqual([[0], 0]);
  });

  test("a wound before the caster's turn raises the difficulty, and a failed spell is spent until a rest", () => {
    const caster = withBolt(pc("a"), { perRest: 1 });
    const match = fight([caster, npc("x")]);
    round(match, { x: declare(attack("a")), a: declare(cast("bolt", "x")) }, [3, 1, 2], [5]);
    expect(match.last("cast")).toMatchObject({ difficulty: 4, disturbed: 2, success: false });
    expect([wounds(match, "x"), objection(match, "a", declare(cast("bolt", "x")))]).toEqual([[0], "needsRest"]);
    expect(
      muster([match.get("a")])
        .rule({ type: "rest", fighter: "a" })
        .get("a").items.spell[0].used,
    ).toBe(0);
  });

  test.each(["scroll", "unfigured"])("the spell %s has no difficulty, and is cast at 7 unasked", (spell) => {
    const caster = enchant(pc("a", { attributes: { willpower: 8 } }), "spell", spell, {
      when: "action",
      success: [harm(2)],
    });
    const match = round(fight([caster, npc("x")]), { a: declare(cast(spell, "x")), x: idle }, [7], [5]);
    expect([match.last("cast").difficulty, wounds(match, "x"), match.scene.fight.round]).toEqual([7, [5], 2]);
  });

  test("a blast catches everyone near its spot, who each resist, and must be in range after the first action", () => {
    const blast = { targets: "area", range: 30, resist: "check", success: [harm(4)], failure: [harm(1)] };
    const at = { a: [0, 0], x: [10, 0], y: [11, 0], z: [20, 0] };
    const match = onMap([withBolt(pc("a"), blast), npc("x"), npc("y"), npc("z")], at);
    const { x, y } = spot(10, 1).where;
    const blasting = { ...castOn(), aim: { targets: [], spot: { x, y } } };
    expect(objection(match, "a", declare(blasting))).toBe("beyondRange");
    round(match, { a: declare(spot(5, 0), blasting), x: idle, y: idle, z: idle }, [4], [1, 5, 4, 4], [1, 6, 2]);
    expect(wounds(match, "a", "x", "y", "z")).toEqual([0, 8, 2, 0]);
  });

  test("the target of a contest wins a tie", () => {
    const match = fight([withBolt(pc("a"), { resist: "contest", resistWith: "will" }), npc("x")]);
    round(match, { a: declare(cast("bolt", "x"), cast("bolt", "x")), x: idle }, [4, 5, 2, 3], [4, 5, 2, 2, 7]);
    expect([match.events("resisted").map(({ resisted }) => resisted), wounds(match, "x")]).toEqual([
      [true, false],
      [7],
    ]);
  });

  test("a bolt whose target has fallen is aimed again, and an NPC aims it at a foe", () => {
    const match = fight([pc("b"), withBolt(pc("a")), npc("x", { woundsLost: 11 }), npc("y")]);
    round(match, { b: declare(attack("x")), a: declare(cast("bolt", "x")), x: idle, y: idle }, [6, 1, 1]);
    expect([match.question.targets, choice(match, "a")]).toEqual([["b", "a", "y"], { type: "retarget", target: "y" }]);
    expect(wounds(match.dice(4, 9).answer(choice(match, "a")).done(), "y")).toEqual([9]);
  });

  test("a touch does not reach someone who is marked apart, until a Move closes", () => {
    const match = fight([withBolt(pc("a"), { range: 5 }), npc("x")]).rule(footing("a", { apart: ["x"] }));
    expect(objection(match, "a", declare(cast("bolt", "x")))).toBe("outOfReach");
    expect(objection(match, "a", declare(move("close"), cast("bolt", "x")))).toBeNull();
  });
});

describe("outcomes", () => {
  const sleep = { kind: "asleep", count: 2 };

  test("a sleeper loses their turn, is not asked, defends at 1, and is woken by harm", () => {
    const match = fight([withBolt(pc("a"), { success: [sleep] }), npc("x"), npc("y")]);
    round(match, { a: declare(cast("bolt", "x")), x: declare(attack("a"), dodge), y: idle }, [4]);
    expect([asked(match), margin.lastingStatuses(match.get("x"))]).toEqual([
      ["declare a", "declare y"],
      ["unconscious"],
    ]);
    round(match, { a: declare(attack("x")), y: idle }, [2, 1]);
    expect([stances(match), asked(match)]).toEqual([["helpless"], ["declare a", "declare x", "declare y"]]);
  });

  test("a side that is all asleep has lost, and wakes in time if the GM plays on", () => {
    const match = fight([pc("a"), npc("x")]).common(impact("x", sleep));
    expect(match.call).toEqual({ kind: "ending", ending: "decided" });
    match.common({ type: "playOn" });
    for (let rounds = 0; rounds < 3; rounds++) round(match, { a: idle });
    expect(asked(match)).toEqual(["declare a", "declare x"]);
  });

  test("healing brings round the fallen", () => {
    const match = fight([pc("a", { woundsLost: 13, unconscious: true }), pc("b"), npc("x")]);
    expect(asked(match.dice(5).common(impact("a", { kind: "heal", level: 3 })))).toContain("declare a");
  });

  test("a broken weapon can't be taken up until it is repaired, and claws can't be broken or dropped", () => {
    const match = fight([pc("a"), npc("x", { weapons: ["claws"] })]);
    match.common(impact("a", { kind: "breakWeapon" })).common(impact("x", { kind: "breakWeapon" }, { kind: "disarm" }));
    expect(match.events("unaffected").map(({ fighter }) => fighter)).toEqual(["x", "x"]);
    expect(objection(match, "a", declare(grab("sword")))).toBe("weaponBroken");
    expect(choice(match, "a", "reckless").declaration.actions[0]).toEqual(attack("x", null));
    expect(
      objection(match.rule({ type: "repair", fighter: "a", item: "sword" }), "a", declare(grab("sword"))),
    ).toBeNull();
  });

  test("someone knocked down and off guard meets the next blow at 1, and the one after at -2", () => {
    const match = fight([pc("a"), npc("x")]).common(impact("x", { kind: "prone" }, { kind: "offGuard" }));
    round(match, { a: declare(attack("x"), attack("x")), x: declare(dodge) }, [1], [1, 6]);
    expect(totals(match, "defended")).toEqual([null, 4]);
  });

  test("a sleeper can't strike outside a fight until they are woken", () => {
    const match = muster([pc("a")]).common(impact("a", { kind: "asleep", lasts: "always" }));
    expect(refusalOf(match, { type: "strike", fighter: "a", weapon: "sword", ...SINGLE })).toBe("down");
    expect(effectsOf(match.rule(effect("a", condition("wake"))), "a")).toEqual([]);
  });
});

describe("the GM's hand", () => {
  const kicking = () =>
    round(fight([pc("a"), npc("x", { bleeds: 1 }), npc("y")]), { a: declare(other("brazier")), x: idle, y: idle });
  const check = { kind: "check", traits: traits("strength"), modifier: 0, difficulty: 4 };
  const stakes = {
    ...verdict("x", damage(3), check),
    also: ["y"],
    success: { name: "brazier", on: ["y"], outcomes: outcomes({ kind: "disarm" }) },
    failure: { name: "brazier", on: ["a"], outcomes: outcomes(harm(2)) },
  };

  test("a verdict falls on two foes, or on the one who fails", () => {
    const passed = kicking().dice(4, 1).answer(stakes).done();
    expect([wounds(passed, "a", "x", "y"), passed.last("dropped").fighter]).toEqual([[0, 4, 3], "y"]);
    expect(wounds(kicking().dice(3, 5, 1).answer(stakes).done(), "a", "x", "y")).toEqual([5, 1, 0]);
  });

  test("it passes over anyone whom its effect does not suit", () => {
    const match = kicking().answer({ ...verdict("x", condition("stanch")), also: ["y"] });
    expect(["x", "y"].map((id) => statsOf(match, id).bleeds)).toEqual([0, 0]);
  });

  test("a practice match leaves every sheet as it was", () => {
    const fighters = [flaming(pc("a")), npc("x", { armor: "leather", bleeds: 1 }), npc("y"), npc("z")];
    const match = fight(fighters, { armorWear: true }).common({ type: "practice", on: true });
    const others = { x: idle, y: idle, z: idle };
    round(match, { a: declare(attack("x")), ...others }, [2, 1, 8]);
    round(match, { a: declare(attack("y"), wait, { modifier: 15 }), y: idle, z: idle }, [6, 1, 8]);
    match.rule(effect("z", condition("kill")));
    expect(match.events("touched").map(({ fighter }) => fighter)).toEqual(["x", "y", "z"]);
    expect([Object.values(match.scene.fighters), match.call.kind]).toEqual([fighters, "ending"]);
  });

  test("reinforcements are not asked, attacked or bled until their round", () => {
    const match = muster([pc("a"), npc("x", { bleeds: 1 })])
      .common({ type: "offStage", fighter: "x", round: 3 })
      .begin();
    expect(objection(match, "a", declare(attack("x")))).toBe("targetGone");
    expect(choice(match, "a")).toEqual(idle);
    round(round(match, { a: idle }), { a: idle });
    expect([asked(match), wounds(match, "x")]).toEqual([["declare a", "declare x"], [0]]);
  });
});

describe("tactics", () => {
  const mage = () => withBolt(npc("x", { weapons: [], skills: { magic: 10 } }));
  const actionsOf = (match, temperament?) => choice(match, "x", temperament).declaration.actions;

  test("a mage casts behind a Dodge, and a swordsman with the same spell and no skill at it fights", () => {
    expect(actionsOf(fight([pc("a"), mage()]))).toEqual([cast("bolt", "a"), dodge]);
    expect(actionsOf(fight([pc("a"), withBolt(npc("x", { skills: { swords: 10 } }))]))[0]).toEqual(attack("a"));
  });

  test("on a map a mage gives ground, and walks into range", () => {
    const from = (column) => actionsOf(onMap([pc("a"), mage()], { a: [column, 0], x: [0, 0] }));
    expect(from(10)).toEqual([cast("bolt", "a"), { ...move("about"), where: { kind: "away" } }]);
    expect(from(16)).toEqual([toward("a"), cast("bolt", "a")]);
  });

  test("a potion is kept until it is needed, and then drunk before fleeing", () => {
    const first = (woundsLost) => actionsOf(fight([pc("a"), withPotion(npc("x", { woundsLost }))]), "cautious")[0];
    expect([first(2), first(9)]).toEqual([attack("a"), use("potion")]);
  });
});

describe("the prone, on a map", () => {
  const fallen = () => onMap([pc("a"), npc("x")], { a: [0, 0], x: [20, 0] }).rule(footing("a", { prone: true }));
  const walked = (...actions) => {
    const match = fallen();
    const start = columnOf(match, "a");
    return 5 * (columnOf(round(match, { a: declare(...actions), x: idle }), "a") - start);
  };

  test("crawl at half speed, and have all of it once they are up", () => {
    expect(margin.footwork.allowance(fallen().scene, "a")).toEqual({ withAttack: 15, most: 30 });
    const far = toward("x");
    expect([walked(far), walked(far, far), walked(far, move("rise")), walked(move("rise"), far)]).toEqual([
      15, 30, 15, 30,
    ]);
  });
});
