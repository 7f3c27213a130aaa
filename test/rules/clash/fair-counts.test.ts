import { expect, test } from "vitest";
import { dodgingSkill } from "../../../src/rules/clash/fighter.ts";
import { attackEffort, defenceEffort, flourishBlow } from "../../../src/rules/clash/melee.ts";
import { bonusOf } from "../../../src/rules/clash/modifiers.ts";
import { linesOf, loadView, manifestOf, promptOf } from "../../view-harness.ts";
import {
  card,
  cast,
  effect,
  fight,
  footing,
  footingOf,
  guard,
  melee,
  muster,
  npc,
  objection,
  pc,
  shoot,
  stunt,
} from "./cast.ts";

const view = await loadView(manifestOf("clash"));
const outnumbering = ({ adjustments }) => adjustments.find(({ reason }) => reason === "outnumbered")?.value ?? 0;
const mob = (count) => Array.from({ length: count }, (_, place) => npc(`x${place}`));

test.each([
  [3, -2],
  [1, 0],
])("with room for %i attackers, eight foes cost %i", (crowd, penalty) => {
  const foes = mob(8);
  const match = muster([pc("a"), ...foes]).rule({ type: "field", surprise: null, crowd });
  match.rule(footing("a", { engaged: foes.map(({ id }) => id) }));
  expect(outnumbering(defenceEffort(match.scene, "a", "x0", true))).toBe(penalty);
});

test("a bowman with no melee weapon outnumbers nobody until he throws a punch", () => {
  const match = muster([pc("a"), npc("x"), npc("bowman", { weapons: ["bow"] })]);
  match.rule(footing("a", { engaged: ["x", "bowman"] }));
  for (const target of ["x", "bowman"])
    expect(outnumbering(attackEffort(match.scene, "a", melee(target).card))).toBe(0);
  expect(outnumbering(defenceEffort(match.scene, "a", "bowman", true))).toBe(-1);
});

test("the prompt shows what being ganged up on would do", () => {
  const bars = (foes) => promptOf(view, fight([pc("a"), ...mob(foes)]), "a").odds;
  const ganged = bars(8).find(({ label }) => label === "If 3 foes gang up on you");
  expect(ganged.parts[0].chance).toBeCloseTo(6 / 36);
  expect(bars(1).map(({ label }) => label)).toEqual(["If they fight back", "If they only guard", "On a hit"]);
});

const stakes = (skill, win) => ({
  type: "stakes",
  stakes: { skill, against: "", win: { effect: win, text: "" }, lose: { effect: "nothing", text: "" } },
});
const accept = { type: "accept", accepted: true };

test.each([
  ["swords", 1],
  ["athletics", 0],
])("a custom stunt rolled with %s has a greatsword's bonus of %i", (skill, bonus) => {
  const match = fight([pc("a", { weapons: ["greatsword"] }), npc("x", { ac: 3 })], { flourish: true });
  match.reveal({ a: stunt("custom", "x", "greatsword"), x: guard }).answer(stakes(skill, "hit"));
  match.dice(6, 1, 1).answer(accept).done();
  const blow = flourishBlow(match.scene, "a");
  expect([match.last("damage").bonus, blow ? bonusOf(match.scene, blow) : 0]).toEqual([bonus, bonus]);
});

test.each(["bind", "disarm"])("a weapon can be sundered after a %s", (first) => {
  const match = fight([pc("a"), npc("x", { weapons: ["maul"] })]).rule(effect("x", first));
  if (match.question) match.answer({ type: "nerve", check: false });
  expect(objection(match, "a", stunt("disarm", "x"))).toBe("nothingToTake");
  match
    .dice(6, 1)
    .reveal({ a: stunt("sunder", "x"), x: guard })
    .done();
  expect(match.get("x").items.weapon[0].stats.destroyed).toBe(true);
  expect(footingOf(match, "x")).toMatchObject({ stuck: [], dropped: [] });
});

test("a won stake that finds no weapon to take says so", () => {
  const match = fight([pc("a"), npc("x", { weapons: ["claws"] })]);
  match
    .reveal({ a: stunt("custom", "x"), x: guard })
    .answer(stakes("", "sunder"))
    .dice(6, 1)
    .answer(accept);
  expect(linesOf(view, match)).toContain("x has no weapon to lose.");
});

test.each([
  ["an attack", melee("x"), "Only a won block keeps your action."],
  ["an item", card("item", { item: "potion", target: null }), "You lose your action either way."],
  ["a spell", cast, "You lose your action either way."],
])("someone shot at before %s is told what a block can save", (_name, own, note) => {
  const match = fight([pc("a", { shield: true }), npc("x", { weapons: ["bow"] })]);
  match.dice(1, 6).reveal({ a: own, x: shoot("a") });
  expect(promptOf(view, match, "a").notes).toEqual([note]);
});

test("no missile skill dodges a melee blow, even one that is marked as a weapon skill", () => {
  const archer = pc("a", { weapons: ["bow"], skills: { archery: 4, swords: 2 } });
  archer.items.skill[0].stats.weaponSkill = true;
  expect(dodgingSkill(archer)).toBe("swords");
  archer.items.skill[0].key = "slings";
  archer.items.weapon = [{ ...archer.items.weapon[0], stats: { ...archer.items.weapon[0].stats, skill: "slings" } }];
  expect(dodgingSkill(archer)).toBe("swords");
});
