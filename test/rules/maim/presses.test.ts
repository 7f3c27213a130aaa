import { expect, test } from "vitest";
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
  footing,
  footingOf,
  HEAD,
  npc,
  objection,
  pc,
  retreat,
  statuses,
  TORSO,
  woundsOn,
} from "./cast.ts";

const openings = (match) => match.last("attack").openings;
const press = (presses, target = "x") => attack(target, "sword", presses);
const controlling = (theirs = {}) =>
  duel({ hitDice: 3 }, { armor: "plate", hitDice: 3, ...theirs }, { band: "close" })
    .dice(1, TORSO, 1)
    .answer(press({ control: "sword" }));

test("each Press that isn't free rolls a Hit Die before the other dice, and a 5 exhausts it", () => {
  const match = duel({ hitDice: 2 }).rule(expose("x", 1));
  expect(objection(match, press({ part: "head", damage: 3 }))).toBe("noHitDice");
  match
    .dice(5, 2, 1)
    .answer(press({ part: "head", damage: 2 }))
    .done();
  expect([woundsOn(match, "x", "head"), match.get("a").stats.exhausted]).toEqual([5, 1]);
});

test("each disadvantage gives one Press, and none is kept for later", () => {
  const match = duel()
    .rule(footing("x", { prone: true, disadvantages: 1 }))
    .dice(TORSO, 1)
    .answer(attack("x"));
  expect(openings(match)).toEqual(["prone", "granted"]);
  expect(objection(match.answer(end), press({ damage: 3 }))).toBe("noHitDice");
});

test("two foes in melee range who have attacked this round or last are flanking", () => {
  const mobbed = () => {
    const match = fight([pc("a"), pc("b"), npc("x", { armor: "plate" })]);
    return match.dice(TORSO, TORSO).answer(attack("x", null)).answer(attack("x", null)).answer(end);
  };
  expect(openings(mobbed())).toEqual([]);
  expect(openings(mobbed().dice(TORSO).answer(attack("x", null)))).toEqual(["flanked"]);
  expect(statuses(mobbed().answer(end).answer(end).answer(end), "x")).toEqual([]);
  expect(statuses(mobbed().answer(retreat()), "x")).toEqual([]);
});

test("a bypassed shield can't block", () => {
  const match = duel({ hitDice: 1 }, { shield: "metal" })
    .dice(1, TORSO, 3)
    .answer(press({ bypass: true }));
  expect(woundsOn(match, "x", "torso")).toBe(3);
});

test("sunder comes off the piece struck before this blow, and lasts", () => {
  const match = duel({ hitDice: 2 }, { armor: "chain" })
    .dice(1, 1, TORSO, 3)
    .answer(press({ sunder: 2 }));
  expect(woundsOn(match, "x", "torso")).toBe(1);
  expect(match.answer(end).dice(TORSO, 1).answer(attack("x")).last("armor").ac).toBe(2);
  expect(match.answer(end).dice(HEAD, 1).answer(attack("x")).last("armor").ac).toBe(4);
});

test("sunder falls on a shield that blocks, and stops at 0", () => {
  const match = duel({ hitDice: 3 }, { shield: "leather" })
    .dice(1, 1, 1, TORSO, 3)
    .answer(press({ sunder: 3 }));
  expect(match.get("x").items.shield[0].stats).toMatchObject({ sundered: 2, hp: 3 });
});

test("control needs Close, and takes hold though no damage gets through", () => {
  expect(objection(duel({ hitDice: 1 }), press({ control: "sword" }))).toBe("needsClose");
  expect(objection(controlling(), attack("a"))).toBe("weaponControlled");
  expect(objection(controlling({ stowed: ["bigSword"] }), deed("draw", { item: "bigSword" }))).toBe("noHand");
});

test("control ends when the weapon is dropped, either moves, or the controller falls", () => {
  const controlled = (match) => footingOf(match, "x").controlled.length > 0;
  expect(controlled(controlling().answer(end))).toBe(true);
  expect(controlled(controlling().answer(deed("drop", { item: "sword" })))).toBe(false);
  expect(controlled(controlling().answer(retreat()))).toBe(false);
  expect(controlled(controlling().answer(end).answer(retreat()))).toBe(false);
  expect(controlled(controlling().rule(effect("a", "kill")))).toBe(false);
});

test.each([
  [{ control: "sword" }, "controlled"],
  [{ grapple: true }, "grappled"],
])("a hold bought with %j ends when its maker closes on another foe", (hold, status) => {
  const match = fight([pc("a", { hitDice: 1 }), npc("x", { armor: "plate" }), npc("y")], { tripAndGrapple: true });
  match
    .rule({ type: "band", fighter: "a", foe: "x", band: "close" })
    .dice(1, TORSO, 1)
    .answer({ ...press(hold), last: false });
  expect(statuses(match, "x")).toEqual([status]);
  expect(statuses(match.answer(advance("y")), "x")).toEqual([]);
});

test("spending control back only frees you, and the attack still lands", () => {
  const match = controlling();
  expect(objection(match, attack("a", null, { control: "sword" }))).toBe("wrestFirst");
  match
    .dice(1, TORSO)
    .answer(attack("a", null, { wrest: true }))
    .answer(dodge(0));
  expect([statuses(match, "x"), statuses(match, "a")]).toEqual([[], ["wounded"]]);
});

test("trips and grapples are off until the world turns them on", () => {
  expect(objection(duel({ hitDice: 1 }), press({ trip: true }))).toBe("noTripOrGrapple");
  const match = duel({ hitDice: 1 }, { armor: "plate" }, { tripAndGrapple: true });
  expect(statuses(match.dice(1, TORSO, 1).answer(press({ trip: true })), "x")).toEqual(["prone"]);
});

test("the grappled are held at Close until they spend a Press", () => {
  const match = duel(
    { hitDice: 1, armor: "plate" },
    { hitDice: 1, armor: "plate" },
    { tripAndGrapple: true, band: "close" },
  );
  expect(objection(match.dice(1, TORSO, 1).answer(press({ grapple: true })), retreat())).toBe("grappling");
  match.dice(1, TORSO, 1).answer({ ...press({ breakFree: true }, "a"), last: false });
  expect(objection(match, retreat())).toBeNull();
});

test("a dual wielder strikes with either weapon, one at a time", () => {
  const match = duel({ weapons: ["sword", "dagger"] });
  expect(objection(match, attack("x"))).toBeNull();
  expect(match.dice(TORSO, 3).answer(attack("x", "dagger")).events("damage")).toMatchObject([{ sides: 4 }]);
});

test("a grapple needs Close, and a trip a melee attack", () => {
  const match = duel({ hitDice: 1, weapons: ["spear"] }, {}, { tripAndGrapple: true });
  expect(objection(match, attack("x", "spear", { grapple: true }))).toBe("needsClose");
  expect(objection(match, attack("x", "spear", { trip: true, thrown: true }))).toBe("wrongWeapon");
});
