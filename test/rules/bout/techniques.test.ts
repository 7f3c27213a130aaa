import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../../scripts/build/files.ts";
import { readBestiary } from "../../../src/cli/bestiary.ts";
import { sceneOf } from "../../../src/cli/forecast.ts";
import { weaponInHand } from "../../../src/rules/bout/battlefield.ts";
import { guardsOf } from "../../../src/rules/bout/defences.ts";
import { mobility } from "../../../src/rules/bout/fighter.ts";
import { bout } from "../../../src/rules/bout/index.ts";
import { strideOf } from "../../../src/rules/bout/movement.ts";
import { ZONES } from "../../../src/rules/bout/zones.ts";
import { PERSON } from "../../../src/rules/core/creatures/creature.ts";
import { Forecast } from "../../../src/rules/core/forecast.ts";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { contextOf, linesOf, loadView, manifestOf, missing, promptOf } from "../../view-harness.ts";
import { dragging, inPlaces } from "../maps.ts";
import {
  armor,
  asked,
  attack,
  condition,
  counter,
  defend,
  duel,
  evade,
  fight,
  foe,
  holds,
  left,
  levels,
  move,
  nothing,
  npc,
  objection,
  onMap,
  parry,
  pass,
  pc,
  placed,
  scoring,
  seize,
  setDice,
  TRUE,
  wound,
} from "./cast.ts";

const view = await loadView(manifestOf("bout"));

const PLATE = { worn: [armor([...ZONES], { cutting: 9, piercing: 7, blunt: 5 })] };
const KNIGHT = { ...PLATE, stowed: ["dagger"], skills: { twoHandedSwords: 10 } };
const knights = () => [pc("a", KNIGHT), foe("x", KNIGHT)];

const trying = (technique, target, dice) => attack(target, dice, { technique });
/** Wins an undefended technique that does not wound. */
const win = (match, technique, by = 1, target = "x") =>
  match
    .answer(trying(technique, target, by))
    .dice(scoring(by, by))
    .answer(nothing)
    .done();
const statuses = (match, ...ids) => ids.map((id) => bout.fightStatuses(match.scene, id).join());
const inHand = (match, id) => weaponInHand(match.scene, id)?.id;

test("half-swording pays a die and for short reach, and meets a third of the armour", () => {
  const match = fight(knights()).answer(trying("halfSword", "x", 5));
  expect(left(match, "a")[0]).toBe(15 - 5 - 1 - 2);
  match.dice(7, 7, 7, 7, 6, TRUE).answer(nothing).done();
  expect(levels(match, "x")).toEqual([4 - 2]);
  expect(match.answer(trying("halfSword", "x", 1)).last("attack").reach).toBe(0);
});

test.each([
  ["halfSword", { weapons: ["club"] }, {}, "needsSword"],
  ["halfSword", { weapons: ["dagger"] }, {}, "needsSword"],
  ["findGap", {}, {}, "needsDagger"],
  ["findGap", KNIGHT, {}, "noGap"],
  ["beat", {}, { weapons: [] }, "nothingToTake"],
  ["beat", { weapons: [] }, {}, "wrongWeapon"],
  ["breakFree", {}, {}, "notInHold"],
])("%s is refused without what it needs (%#)", (technique, mine, theirs, reason) => {
  expect(objection(duel(mine, theirs), trying(technique, "x", 1))).toBe(reason);
});

test("a technique is neither a shot nor a trait's manoeuvre, and nobody wrestles a giant", () => {
  const match = fight([pc("a", { weapons: ["bow"] }), { ...foe("x"), creature: { ...PERSON, size: "huge" } }]);
  const answers = [{ stroke: "shot" }, { manoeuvre: "shove" }, {}].map((more) =>
    attack("x", 1, { technique: "throw", ...more }),
  );
  expect(answers.map((answer) => objection(match, answer))).toEqual(["plainShot", "oneManoeuvre", "tooBig"]);
});

test("a thrown foe stays down, open to a carried dagger, until they win the initiative", () => {
  const match = win(fight(knights()), "throw");
  expect([statuses(match, "x"), levels(match, "x"), asked(match)]).toEqual([["prone"], [], ["turn", "a"]]);
  match
    .answer(trying("findGap", "x", 2))
    .dice(10, 10, TRUE)
    .answer(nothing)
    .done();
  expect([levels(match, "x"), match.last("attack").attack.weapon, inHand(match, "a")]).toEqual([
    [2],
    "dagger",
    "katana",
  ]);
  match.rule({ type: "signal", fighter: "x", wantsTurn: true }).answer(attack("x", 1)).dice(1).answer(nothing);
  expect(objection(match, move("rise"))).toBe("keptDown");
  match.answer(pass).answer(attack("x", 1)).dice(1, 10).answer(parry(1)).answer(move("rise"));
  expect(statuses(match, "x")).toEqual([""]);
});

test("a beat disarms on a win by 3, and the weapon lies there while the initiative is kept", () => {
  expect(inHand(win(fight(knights()), "beat", 2), "x")).toBe("katana");
  const match = win(fight(knights()), "beat", 3);
  expect([inHand(match, "x"), levels(match, "x")]).toEqual([undefined, []]);
  expect(["katana", "dagger"].map((weapon) => objection(match, move("draw", { weapon })))).toEqual(["keptDown", null]);
  expect(objection(match.answer(pass).answer(pass), move("draw", { weapon: "katana" }))).toBeNull();
});

describe("a hold", () => {
  test("leaves both with daggers or fists and the pools that they had, and no evade, shield or flight", () => {
    const match = win(duel(KNIGHT, { weapons: ["sword"], shield: true }), "grapple");
    expect([statuses(match, "a", "x"), inHand(match, "a"), inHand(match, "x")]).toEqual([
      ["grappled", "grappled"],
      "dagger",
      undefined,
    ]);
    expect([left(match, "a")[0], left(match, "x")[0], strideOf(match.scene, "x")]).toEqual([15 - 1 - 4, 15, 0]);
    expect([move("flee"), move("draw", { weapon: "katana" })].map((each) => objection(match, each))).toEqual([
      "grappling",
      "inHold",
    ]);
    expect(guardsOf(match.scene, "x").map(({ guard }) => guard.kind)).toEqual(["struggle", "manoeuvre", "manoeuvre"]);
    expect(objection(match.answer(attack("x", 1)), evade(1))).toBe("grappling");
  });

  test("lets a dagger through plate", () => {
    const match = win(fight(knights()), "grapple").answer(trying("findGap", "x", 4));
    match
      .dice(scoring(4, 4), 8, 7, TRUE)
      .answer(defend({ kind: "struggle" }, 2))
      .done();
    expect(levels(match, "x")).toEqual([4 - 1]);
  });

  test("can be struggled in and broken, which gives the swords back", () => {
    const match = win(fight(knights()), "grapple")
      .answer(attack("x", 1))
      .dice(1, 8)
      .answer(defend({ kind: "struggle" }, 1));
    win(match, "breakFree", 1, "a");
    expect([statuses(match, "a", "x"), inHand(match, "a"), inHand(match, "x")]).toEqual([["", ""], "katana", "katana"]);
  });

  test("can be taken in a seize", () => {
    const match = fight(knights())
      .rule(setDice("a", 1, 0))
      .answer(attack("x", 1))
      .answer(seize(1));
    match
      .dice(10, 1)
      .answer(counter(1, { technique: "grapple" }))
      .done();
    expect([statuses(match, "a", "x"), holds(match, "x", "a")]).toEqual([["grappled", "grappled"], true]);
  });

  const AT = { a: [0, 0], x: [1, 0], y: [9, 9] };
  test.each([
    ["are parted on the map", (cast) => onMap(cast, AT), (match) => match.common(dragging("x", [5, 0]))],
    [
      "are put in different places",
      (cast) => placed(cast, { Hall: ["a", "x"], Yard: ["y"] }),
      (match) => match.common(inPlaces({ Hall: ["a", "y"], Yard: ["x"] })),
    ],
    ["lose one to a wound", fight, (match) => match.rule(wound("x", 8))],
    ["lose one from the encounter", fight, (match) => match.reload([match.get("a"), match.get("y")])],
    ["are freed by the GM", fight, (match) => match.rule(condition("x", "grappled", false))],
  ])("lapses when the two %s", (_how, start, part) => {
    const match = win(start([...knights(), foe("y")]), "grapple");
    expect(statuses(match, "a")).toEqual(["grappled"]);
    part(match);
    expect(Object.values(match.scene.fight.state.footings).flatMap(({ grips }) => grips)).toEqual([]);
    expect([statuses(match, "a"), inHand(match, "a")]).toEqual([[""], "katana"]);
  });
});

test("worn armour costs Mobility, unless it is a creature's own", () => {
  const wearing = (more) => {
    const fighter = pc("a", PLATE);
    Object.assign(fighter.items.armor[0], more);
    return mobility(fighter);
  };
  expect([wearing({}), wearing({ equipped: false }), wearing({ natural: true })]).toEqual([3, 6, 6]);
});

describe("tactics", () => {
  const chosen = (match) => bout.choose(match.scene, match.question, "steady", seeded(1)).move.technique;

  test("use a technique only against armour, and the one that their arms allow", () => {
    const club = { weapons: ["club"] };
    expect(chosen(duel(KNIGHT))).toBeUndefined();
    expect(chosen(duel({}, PLATE))).toBe("halfSword");
    expect(chosen(fight(knights()))).toBe("grapple");
    expect(chosen(win(fight(knights()), "grapple"))).toBe("findGap");
    expect(chosen(win(duel({}, KNIGHT), "grapple"))).toBe("breakFree");
    expect(chosen(duel({ ...club, stowed: ["dagger"] }, { ...KNIGHT, skills: { twoHandedSwords: 14 } }))).toBe("throw");
    expect(chosen(duel(club, PLATE).rule(setDice("x", 5, 0)))).toBe("beat");
  });

  test("two Knights in full plate are undecided at most 5% of the time, and half their fights are over by bout 14", async () => {
    const bestiary = await readBestiary(join(ROOT, "dist/system"));
    const [knight, plated] = ["Knight", "Hammer Knight"].map((name) => bestiary.find((each) => each.name === name));
    const items = [
      ...knight.items.filter(({ type }) => type !== "armor" && type !== "shield"),
      ...plated.items.filter(({ type }) => type === "armor"),
    ];
    expect(items.map(({ name }) => name)).toEqual(expect.arrayContaining(["Longsword", "Dagger", "Full plate"]));
    const forecast = new Forecast(bout, sceneOf(bout, [[{ ...knight, items }], [{ ...knight, items }]]), 1);
    while (forecast.fights < 500) forecast.playOne();
    const { undecided, lengths } = forecast.outlook;
    expect(undecided).toBeLessThanOrEqual(0.05);
    expect(lengths.reduce((sum, { round, chance }) => sum + (round <= 14 ? chance : 0), 0)).toBeGreaterThanOrEqual(0.5);
  });
});

describe("forms and cards", () => {
  const listed = (match) =>
    promptOf(view, match, "a")
      .fields.find(({ name }) => name === "manoeuvre")
      .options.map(({ label }) => label);

  test("only what could be done is listed, and half-swording is filled in against plate", () => {
    expect(listed(fight(knights()))).toEqual(["None", "Half-sword", "Throw", "Grapple", "Beat", "halfSword", "shove"]);
    expect(listed(win(fight(knights()), "grapple"))).toEqual([
      "None",
      "Throw",
      "Find the gap",
      "Break free",
      "halfSword",
      "shove",
    ]);
    expect([duel(), fight(knights())].map((match) => promptOf(view, match, "a").choices[0].label)).toEqual([
      "Roll the attack",
      "Half-sword",
    ]);
  });

  test("a grapple with no dagger to follow it is warned of", () => {
    const warnings = (match) => promptOf(view, match, "a", { manoeuvre: "technique:grapple" }).warnings;
    expect([warnings(duel()), warnings(duel(KNIGHT))]).toEqual([[expect.stringContaining("no dagger")], []]);
  });

  test("an NPC's choice fills in the GM's form", () => {
    const match = fight(knights());
    const answer = bout.choose(match.scene, match.question, "steady", seeded(1));
    const [{ answer: offered }] = promptOf(
      view,
      match,
      "a",
      view.draftOf(contextOf(match.scene), match.question, answer),
    ).choices;
    expect(offered.move).toMatchObject({ technique: "grapple", dice: answer.move.dice, reserve: answer.move.reserve });
  });

  test("the odds are those of four dice against one", () => {
    const match = fight([pc("a", KNIGHT), npc("x", { ...PLATE, orders: { answer: "parry" } })]).rule(
      setDice("x", 1, 0),
    );
    const works = (technique, cost) =>
      promptOf(view, match, "a", { manoeuvre: `technique:${technique}`, "attack-pool": 4 + cost }).odds.at(-1).parts[1]
        .chance;
    // The parry's one die succeeds 4 times in 10.
    const byThree = (p) => p ** 4 + 4 * p ** 3 * (1 - p) * 0.6;
    expect(works("beat", 1)).toBeCloseTo(byThree(0.5), 10);
    expect(works("halfSword", 3)).toBeCloseTo(byThree(0.4), 10);
    expect(works("throw", 4)).toBeCloseTo(11 / 16 + (4 / 16) * 0.6, 10);
  });

  test("the cards and the tracker tell each one", () => {
    const match = win(win(win(fight(knights()), "beat", 2), "throw"), "grapple");
    expect(view.trackerRow(contextOf(match.scene), "x").tags).toEqual(["Prone", "In a hold with a", "Kept down"]);
    expect(linesOf(view, win(match, "breakFree"))).toEqual(
      expect.arrayContaining([
        "a beats at x's weapon with 2 dice at TN 6.",
        "x is not disarmed.",
        "a throws x to the ground.",
        "a has x in a hold.",
        "a breaks free of x.",
      ]),
    );
    expect([...missing]).toEqual([]);
  });
});
