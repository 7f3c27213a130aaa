import { join } from "node:path";
import * as v from "valibot";
import { expect, test } from "vitest";
import { read, ROOT } from "../scripts/build/files.ts";
import { readBestiary } from "../src/cli/bestiary.ts";
import { DICE_PURPOSES, runWith } from "../src/rules/core/dice.ts";
import { openGmQuestion } from "../src/rules/core/ending.ts";
import { openPrompts, promptId, setScene, step } from "../src/rules/core/engine.ts";
import { fighterFrom } from "../src/rules/core/from-actor.ts";
import { seeded } from "../src/rules/core/seeded.ts";
import { diceFrom } from "../src/rules/core/simulate.ts";
import { RULESETS } from "../src/rules/index.ts";
import { drawLegal } from "./soak/draw.ts";
import { Ask } from "./view-harness.ts";

const { askFaces, readFaces } = await import("../src/foundry/ui/prompt/dice-form.ts");
const { notation } = await import("../src/foundry/fight/dice-source.ts");
const bestiary = await readBestiary(join(ROOT, "dist/system"));
const WORDS = JSON.parse(read("lang/en.json")).BBB.ownDice.for;

test("every purpose that dice can have is put into words, which name the dice", () => {
  expect(Object.keys(WORDS).toSorted()).toEqual(DICE_PURPOSES.toSorted());
  expect(Object.values(WORDS).filter((text) => !text.includes("{dice}"))).toEqual([]);
});

/** Plays a fight of anyone in the bestiary, with odd answers and rulings, and gives every request for dice in it. */
function requestsIn(rules, seed) {
  const random = seeded(seed);
  const room = { random, pick: (list) => list[random(Math.max(1, list.length))] };
  const fighters = ["a", "b", "x", "y"].map((id) =>
    fighterFrom(rules, room.pick(bestiary), { id, disposition: id < "x" ? "friendly" : "hostile", sidelined: false }),
  );
  const scene = setScene(rules, fighters, v.parse(rules.schemas.options, {}));
  const [requests, dice] = [[], diceFrom(random)];
  const take = (input) => runWith(step(rules, scene, input), (request) => (requests.push(request), dice(request)));
  const answerTo = (prompt) => {
    const legal = (answer) => !rules.checkAnswer(scene, prompt, answer);
    const drawn = random(3) === 0 && drawLegal(10, legal, rules.schemas.answer, room, scene, prompt.fighter);
    return drawn || rules.choose(scene, prompt, "steady", random);
  };
  take({ type: "begin" });
  for (let steps = 0; steps < 60 && !openGmQuestion(rules, scene); steps++) {
    const legal = (ruling) => !rules.checkRuling(scene, ruling);
    const ruling = random(4) === 0 && drawLegal(10, legal, rules.schemas.ruling, room, scene);
    const prompts = openPrompts(rules, scene);
    const question = prompts.find(({ sealed }) => !sealed);
    if (ruling) take({ type: "ruling", ruling });
    else if (question) take({ type: "answer", prompt: promptId(scene, question), answer: answerTo(question) });
    else if (prompts.length === 0) take({ type: "proceed" });
    else
      take({
        type: "reveal",
        answers: Object.fromEntries(prompts.map((each) => [promptId(scene, each), answerTo(each)])),
      });
  }
  return requests;
}

test.each(RULESETS.map(({ rules }) => [rules.id, rules]))(
  "in %s, every die has its fighter and its purpose",
  (_id, rules) => {
    const requests = Array.from({ length: 25 }, (_, seed) => requestsIn(rules, seed)).flat();
    const dice = requests.filter(({ lot }) => !lot);
    expect(dice.filter(({ fighter, purpose }) => !/^[abxy]$/.test(fighter) || !WORDS[purpose])).toEqual([]);
    expect(new Set(dice.map(({ purpose }) => purpose)).size).toBeGreaterThan(5);
    // A request that promises more of its handful is followed by it.
    const broken = requests.filter(({ more, fighter, purpose }, place) => {
      const next = requests[place + 1];
      return more && (next?.fighter !== fighter || next.purpose !== purpose);
    });
    expect(broken).toEqual([]);
  },
);

test.each([
  ["3 5 6", [6, 6, 6], [3, 5, 6]],
  [" 3,5, 6,", [6, 6, 6], [3, 5, 6]],
  ["356", [6, 6, 6], [3, 5, 6]],
  ["12+3", [12, 4], [12, 3]],
  ["0 10 1", [10, 10, 10], [10, 10, 1]],
  ["3", [6, 6], [3]],
  ["", [6], []],
])("“%s” is read as faces", (text, sides, faces) => {
  expect(readFaces(text, sides)).toEqual({ faces });
});

test.each([
  ["3 7", [6, 6], "“7” is not on a d6. Give a number from 1 to 6."],
  ["0", [6], "“0” is not on a d6. Give a number from 1 to 6."],
  ["12", [6], "“12” is not on a d6. Give a number from 1 to 6."],
  ["8 8", [8, 4], "“8” is not on a d4. Give a number from 1 to 4."],
  ["2.5", [10], "“2.5” is not on a d10. Give a number from 1 to 10."],
  ["-1", [6], "“-1” is not on a d6. Give a number from 1 to 6."],
  ["six", [6], "“six” is not on a d6. Give a number from 1 to 6."],
  ["1 2 3", [6, 6], "That is 3 faces, for 2 dice."],
])("“%s” is refused, with the reason", (text, sides, error) => {
  expect(readFaces(text, sides).error).toBe(error);
});

test("each button adds a face of the next die, or changes the last, and Back takes one off", () => {
  const buttons = (faces) => {
    const ask = new Ask({ faces });
    askFaces(ask, [6, 4]);
    return ask.fields[1].options.map(({ value }) => value);
  };
  expect(buttons("")).toEqual(["1", "2", "3", "4", "5", "6", ""]);
  expect(buttons("5")).toEqual(["5 1", "5 2", "5 3", "5 4", ""]);
  expect(buttons("5,2")).toEqual(["5 1", "5 2", "5 3", "5 4", "5"]);
});

test("a handful is written in the order in which its faces are wanted", () => {
  expect([[6, 6, 6], [12, 2, 2, 12], [10]].map(notation)).toEqual(["3d6", "1d12 + 2d2 + 1d12", "1d10"]);
});
