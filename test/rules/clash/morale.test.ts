import { expect, test } from "vitest";
import { effect, fight, guard, melee, muster, npc, pc } from "./cast.ts";

const HOLD = [1, 1];
const call = (fighter, wholeGroup = false) => ({ type: "morale", fighter, wholeGroup, modifier: 0 });
const group = (fighter, name, leader = false) => ({ type: "group", fighter, group: name, leader });
const band = (...scores) => scores.map((morale, index) => npc(`n${index}`, { morale }));
const causes = (match) => match.events("morale").map((event) => event.causes);

test("a check fails only above the score, and the GM picks flight or surrender", () => {
  const match = fight([pc("a"), ...band(7)])
    .dice(3, 4)
    .rule(call("n0"));
  expect(match.question).toBeUndefined();
  expect(match.dice(4, 4).rule(call("n0")).question).toMatchObject({ kind: "broken", to: "gm" });
  expect(match.answer({ type: "broken", presence: "surrendered" }).scene.fight.roster.n0.presence).toBe("surrendered");
});

test("PCs have no morale", () => {
  expect(muster([pc("a")]).attempt({ type: "ruling", ruling: call("a") })).toBe("noMorale");
});

test("an NPC checks when wounded, and one who breaks loses their pending action", () => {
  const match = fight([pc("a"), pc("b"), ...band(7)]).dice(6, 1, 2, [6, 1], 1, [6, 6]);
  match
    .reveal({ a: melee("n0"), b: guard, n0: melee("b") })
    .answer({ type: "broken", presence: "fled" })
    .done();
  expect(causes(match)).toEqual([["wounded"]]);
  expect(match.events("contest")).toHaveLength(1);
});

test("the GM is offered a check for a disarmed NPC, and may pass", () => {
  const match = fight([pc("a"), ...band(7)]).rule(effect("n0", "disarm"));
  expect(match.question.kind).toBe("nerve");
  expect(causes(match.answer({ type: "nerve", check: false }))).toEqual([]);
});

test("a group checks when first outnumbered and again at half strength, once each", () => {
  const match = fight([...["a", "b", "c", "d", "e", "f"].map((id) => pc(id)), ...band(7, 7, 7, 7, 7, 7)]);
  match.dice(HOLD).rule(effect("n0", "kill")).rule(effect("n1", "kill")).done();
  match.dice(HOLD).rule(effect("n2", "kill")).rule(effect("n3", "kill")).done();
  expect(causes(match)).toEqual([["outnumbered"], ["halved"]]);
});

test("triggers that fall together share one roll for the whole group", () => {
  const match = muster([pc("a"), pc("b"), pc("c"), ...band(9, 7, 7, 7)])
    .rule(group("n0", "", true))
    .begin();
  match.rule(effect("n1", "kill")).dice(4, 4).rule(effect("n0", "kill")).done();
  expect(match.events("morale")).toMatchObject([
    { causes: ["outnumbered", "halved", "leaderless"], fighters: ["n2", "n3"], holds: false },
  ]);
});

test("a group rolls against its leader's score, or else its commonest", () => {
  const match = fight([pc("a"), ...band(10, 5, 5)]);
  expect(match.dice(HOLD).rule(call("n1", true)).last("morale").score).toBe(5);
  expect(
    match
      .rule(group("n0", "", true))
      .dice(HOLD)
      .rule(call("n1", true))
      .last("morale").score,
  ).toBe(10);
});

test("a group outnumbered from the start checks after round 1, and a lone NPC is no group", () => {
  const cards = { a: guard, b: guard, c: guard, n0: guard, n1: guard };
  const match = fight([pc("a"), pc("b"), pc("c"), ...band(7, 7)]);
  expect(causes(match.rule(effect("a", "trip")))).toEqual([]);
  expect(causes(match.dice(HOLD).reveal(cards).reveal(cards).done())).toEqual([["outnumbered"]]);
  const apart = muster([pc("a"), pc("b"), pc("c"), ...band(7, 7)])
    .rule(group("n0", null))
    .begin();
  expect(causes(apart.reveal(cards))).toEqual([]);
});

test("an NPC checks again at its second wound", () => {
  const match = fight([pc("a"), ...band(7)]).dice(HOLD, HOLD);
  expect(causes(match.rule(effect("n0", "wound")).rule(effect("n0", "wound")).done())).toEqual([
    ["wounded"],
    ["wounded"],
  ]);
});

test("a modifier is added to the score", () => {
  const match = fight([pc("a"), ...band(7)]).dice(4, 5);
  expect(match.rule({ ...call("n0"), modifier: 2 }).last("morale").holds).toBe(true);
});

test("a group checks when the last of its leaders falls, and not before", () => {
  const match = muster([pc("a"), ...band(7, 7, 7, 7, 7, 7)])
    .rule(group("n0", "", true))
    .rule(group("n1", "", true));
  expect(causes(match.begin().rule(effect("n0", "kill")))).toEqual([]);
  expect(causes(match.dice(HOLD).rule(effect("n1", "kill")).done())).toEqual([["leaderless"]]);
});

test("groups that the GM has named check apart", () => {
  const match = muster([pc("a"), ...band(7, 7, 7, 7)])
    .rule(group("n0", "Scouts"))
    .rule(group("n1", "Scouts"));
  match.begin().dice(HOLD).rule(effect("n0", "kill")).done();
  expect(match.events("morale")).toMatchObject([{ causes: ["halved"], fighters: ["n1"] }]);
});

test("an NPC who breaks in a grapple surrenders, since it can't run", () => {
  const match = fight([pc("a"), ...band(7)]).rule(effect("n0", "grapple", "a"));
  match.dice(6, 6).rule(call("n0")).answer({ type: "broken", presence: "fled" });
  expect(match.scene.fight.roster.n0.presence).toBe("surrendered");
});
