import * as v from "valibot";
import { expect, test } from "vitest";
import { sceneOf } from "../../src/cli/forecast.ts";
import { english } from "../../src/cli/strings.ts";
import { dangerOf, DANGERS, RATINGS } from "../../src/monsters/danger.ts";
import { designOf } from "../../src/monsters/guess.ts";
import { CREATURE_TRAITS } from "../../src/rules/core/creatures/creature.ts";
import { Forecast } from "../../src/rules/core/forecast.ts";
import { ActorRecord } from "../../src/rules/core/from-actor.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { importing, LINES } from "./lines.ts";

function made(text) {
  const [{ line, draft, entry }] = importing(text).monsters;
  return { ...designOf(draft, line, english), actor: entry.actor };
}

test.each([
  ["Grey Wolf: AC 7, HD 2", "fourLegged", "medium", []],
  ["Wolf Spider: AC 7, HD 1", "manyLegged", "small", []],
  ["Giant Rat: AC 7, HD ½", "fourLegged", "small", ["mook"]],
  ["Hill Giant: AC 4, HD 8", "humanoid", "huge", []],
  ["Skeleton: AC 7, HD 1", "humanoid", "medium", ["bloodless", "fearless"]],
  ["Skeleton: AC 7, HD 1, ML 8", "humanoid", "medium", ["bloodless"]],
  ["Zombie Bear: AC 7, HD 4", "fourLegged", "large", ["bloodless", "fearless"]],
  ["Vampire Bat: AC 7, HD 1", "winged", "tiny", ["flying"]],
  ["Grey Ooze: AC 8, HD 3", "formless", "medium", ["bloodless", "fearless"]],
  ["Snark: AC 7, HD 5, Att 1 × bite (1d8), MV 60' (20') / 180' (60') flying", "winged", "large", ["flying"]],
  ["Snark: AC 7, HD 2, Att 1 × bite (1d8), ML 12", "fourLegged", "medium", ["fearless"]],
  ["Grey Wolf: AC 7, HD 2, Att 1 × sword (1d8)", "humanoid", "medium", []],
])("%s is %s and %s", (text, body, size, traits) => {
  const { creature } = made(text).monster;
  expect([creature.body, creature.size, CREATURE_TRAITS.filter((each) => creature[each])]).toEqual([
    body,
    size,
    traits,
  ]);
});

test.each([
  ["AC 7, HD 2+1", 2.25],
  ["AC 7, HD 1-1", 0.75],
  ["AC 7, hp 18", 4],
  ["AC 7, HD 1hp", 0.5],
  ["6 HP, 10 STR, 9 DEX, 9 WIL", 2],
  ["6 HP, 16 STR, 9 DEX, 9 WIL", 3],
])("%s has %s Hit Dice", (text, hitDice) => expect(made(text).monster.hitDice).toBe(hitDice));

test.each([
  ["MV 120’ (40’)", 40],
  ["MV 90'", 30],
  ['MV 6"', 20],
  ["MV double near (fly)", 60],
  ["Move: slow", 20],
  ["MV 30' (10'), fly 180' (60')", 60],
  ["ML 7", 30],
])("%s is a speed of %s", (text, speed) => expect(made(`AC 7, HD 1, ${text}`).speed).toBe(speed));

test.each([
  ["AC 7, HD 2, Att 2 × claw (1d4), 1 × bite (1d6)", 3],
  ["AC 7, HD 2, Att 2 × claw (1d4) or 1 × bite (1d6)", 2],
  ["AC 7, HD 2, Att 1 × bite (1d6), 1 × gaze (sleep)", 1],
  ["AC 7, HD 2, Att 9 × tentacle (1d3)", 6],
  ["6 HP, 9 STR, bite (d8), claws (d6+d6)", 1],
])("%s attacks %s times a round", (text, count) => expect(made(text).monster.creature.attacks).toBe(count));

test("Cairn's two dice are one better blow, and a monster with nothing for melee gets a feeble one", () => {
  expect(made("6 HP, 9 STR, claws (d8+d8)").attacks).toMatchObject([{ damage: { count: 1, sides: 8, bonus: 1 } }]);
  expect(made("6 HP, 9 STR, 9 DEX").attacks).toMatchObject([{ name: "Feeble blow", kind: "natural" }]);
  expect(made("6 HP, 9 STR, longbow (d8)").attacks.map(({ kind }) => kind)).toEqual(["missile", "natural"]);
});

test("a soldier wears armour and has one weapon in hand, and a beast's hide and sting are its own", () => {
  expect(made(LINES.shadowdark.replace("AC 9", "AC 12"))).toMatchObject({
    naturalArmor: false,
    monster: { strength: 3, agility: -2, will: 1 },
    attacks: [
      { kind: "melee", skill: "hammers", stowed: false },
      { kind: "missile", skill: "throwing", range: 120, stowed: true },
    ],
  });
  expect(made(`Scorpion: ${LINES.bx}`)).toMatchObject({
    naturalArmor: true,
    attacks: [
      { kind: "natural", use: undefined },
      { kind: "natural", use: { when: "wound", resistWith: "body" } },
    ],
  });
  const { attacks, uses } = made("Drake: AC 2, HD 8, Att 1 × bite (2d8) or breath");
  expect([attacks.length, uses]).toMatchObject([1, [{ name: "Breath", use: { targets: "area", perRest: 2 } }]]);
});

test("an actor has a token of its size, and notes in which the paste is only text", () => {
  const { actor } = made("Cave Bear\nAC 6, HD 5, Att 1 × hug (2d8 + <b>crush</b>)\n@UUID[x] & [[1d6]]");
  expect(actor.prototypeToken).toMatchObject({ width: 2, height: 2, texture: { src: actor.img } });
  expect(actor.img).toMatch(/bear-head\.svg$/);
  expect(actor.system.notes).toContain("<li>&lt;b&gt;crush&lt;/b&gt;</li>");
  expect(actor.system.notes).toContain("Cave Bear<br>AC 6, HD 5, Att 1 × hug");
  expect(actor.system.notes).not.toMatch(/<b>|@UUID|\[\[/);
});

test("a share of wins gets a rating whose bounds hold it", () => {
  const shares = Array.from({ length: 101 }, (_, percent) => percent / 100);
  expect([...new Set(shares.map(dangerOf))]).toEqual(DANGERS);
  const isOutside = (share, [least, most]) => share < least || share > most;
  expect(shares.filter((share) => isOutside(share, RATINGS[dangerOf(share)].wins))).toEqual([]);
});

test.each(RULESETS.map(({ rules }) => [rules.id, rules]))("under %s, every family can fight", (_id, rules) => {
  const actor = (text) => v.parse(ActorRecord, made(text).actor);
  for (const line of Object.values(LINES)) {
    const forecast = new Forecast(rules, sceneOf(rules, [[actor(line)], [actor("Wisp: 2 HP, 4 STR, 9 DEX")]]), 1);
    while (forecast.fights < 20) forecast.playOne();
    expect(forecast.outlook.sides[0].chance, line).toBeGreaterThan(0.5);
  }
});
