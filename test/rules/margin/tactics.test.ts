import * as v from "valibot";
import { expect, test } from "vitest";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { playOut } from "../../../src/rules/core/simulate.ts";
import { TEMPERAMENTS } from "../../../src/rules/core/tactics.ts";
import { setApart } from "../../../src/rules/margin/battlefield.ts";
import { margin } from "../../../src/rules/margin/index.ts";
import { CHECK_PENALTIES } from "../../../src/rules/margin/sheet.ts";
import {
  attack,
  cast,
  declare,
  dodge,
  fight,
  grab,
  injury,
  move,
  muster,
  npc,
  parry,
  pc,
  stow,
  treat,
} from "./cast.ts";
import { legalActions } from "./legal-actions.ts";

const SKILLED = { skills: { swords: 8, athletics: 6 }, armor: "leather" };
const picker = (random) => (list) => list[random(list.length)];

test("every temperament answers every prompt legally, and its fights end", () => {
  const random = seeded(1);
  const pick = picker(random);
  const traits = () => ({
    weapons: pick([["sword"], ["bow"], ["dagger", "sword"], ["greatsword"], ["claws"], []]),
    stowed: ["rapier"],
    shield: pick([null, null, "heavy"]),
    armor: pick([null, "leather", "plate"]),
    skills: { swords: pick([6, 16]), archery: 8, claws: 8, athletics: pick([2, 8]), medicine: pick([2, 10]) },
    injuries: pick([[], [], [], [injury("rightArm", "crippled")]]),
  });
  const asked = new Set();
  const choose = (scene, prompt) => {
    asked.add(prompt.kind);
    const answers = TEMPERAMENTS.map((temperament) => margin.choose(scene, prompt, temperament, random));
    for (const answer of answers) {
      expect(margin.checkAnswer(scene, prompt, answer)).toBeNull();
      expect(v.is(margin.schemas.answer, answer)).toBe(true);
    }
    // Tactics cast no spells, but may take over from someone who has.
    const spell = declare(cast(pick(["bolt", "scroll"]), pick(Object.keys(scene.fighters))));
    return !random(10) && !margin.checkAnswer(scene, prompt, spell) ? spell : pick(answers);
  };
  for (let fights = 0; fights < 150; fights++) {
    const { scene } = muster(
      [...["a", "b"].map((id) => pc(id, traits())), ...["x", "y", "z"].map((id) => npc(id, traits()))],
      {
        checkPenalty: pick(CHECK_PENALTIES),
        weaponParryPenalty: !random(2),
        armorWear: !random(2),
      },
    );
    setApart(scene, "a", pick([[], ["x"], ["b", "x", "y", "z"]]));
    scene.fight.state.footings.x[pick(["prone", "unaware", "helpless"])] = true;
    playOut(margin, scene, choose, random);
    expect(scene.fight.round).toBeLessThan(100);
  }
  expect(asked).toEqual(new Set(["declare", "retarget", "difficulty", "injury", "verdict"]));
});

/** Draws a kind of action, then one of that kind. It never flees or surrenders, which would hand over the win. */
function atRandom(scene, prompt, pick) {
  const action = (after) => {
    const legal = legalActions(scene, prompt.fighter, after).filter(
      (each) => each.action !== "surrender" && each.to !== "flee",
    );
    const kind = pick([...new Set(legal.map((each) => each.action))]);
    return pick(legal.filter((each) => each.action === kind));
  };
  for (;;) {
    const first = action(null);
    const answer = declare(first, first.action === "treat" ? first : action(first), { precise: pick([true, false]) });
    if (!margin.checkAnswer(scene, prompt, answer)) return answer;
  }
}

test.each([
  ["sword and leather", SKILLED],
  ["sword and shield", { ...SKILLED, armor: "chainShirt", shield: "heavy" }],
  ["greatsword and plate", { ...SKILLED, weapons: ["greatsword"], armor: "plate" }],
  ["bows", { weapons: ["bow"], stowed: ["dagger"], skills: { archery: 8 } }],
])("steady beats a random player in most mirror duels with %s", (_name, traits) => {
  const random = seeded(2);
  const choose = (scene, prompt) =>
    prompt.fighter === "a" && prompt.kind === "declare"
      ? atRandom(scene, prompt, picker(random))
      : margin.choose(scene, prompt, "steady", random);
  const wins = { friendly: 0, hostile: 0 };
  for (let duels = 0; duels < 500; duels++) {
    const { scene } = muster([pc("a", traits), npc("x", traits)]);
    // With spells and a potion to fiddle with, the random player would attack still less.
    Object.assign(scene.fighters.a.items, { spell: [], gear: [] });
    const victor = playOut(margin, scene, choose, random);
    if (victor) wins[victor]++;
  }
  expect(wins.friendly + wins.hostile).toBeGreaterThan(450);
  expect(wins.hostile / (wins.friendly + wins.hostile)).toBeGreaterThanOrEqual(0.65);
});

const PRECISE = declare(attack("x"), attack("x"), { precise: true });
const ALL_OUT = declare(attack("x"), attack("x"));
const PARRYING = declare(attack("x"), parry());
const ONE_ARMED = { weapons: [], stowed: ["sword"], shield: "heavy", injuries: [injury("rightArm", "severed")] };

test.each([
  ["reckless", "go all-out", SKILLED, {}, ALL_OUT],
  ["steady", "keep a defence", SKILLED, {}, PARRYING],
  ["steady", "dodge arrows", SKILLED, { weapons: ["bow"] }, declare(attack("x"), dodge)],
  ["steady", "drop a poor defence for precision", { skills: { swords: 2 } }, {}, PRECISE],
  ["steady", "go all-out in plate against the weak", { ...SKILLED, armor: "plate" }, {}, ALL_OUT],
  ["steady", "draw and strike", { weapons: [], stowed: ["sword"] }, {}, declare(grab("sword"), attack("x"))],
  ["steady", "free their last hand for a weapon", ONE_ARMED, {}, declare(stow("shield"), grab("sword"))],
  ["cautious", "keep even a poor defence", { skills: { swords: 2 } }, {}, PARRYING],
  ["cautious", "wait for a bleed to do its work", SKILLED, { bleeds: 1 }, declare(dodge, dodge)],
  ["cautious", "treat a bleed", { skills: { medicine: 6 }, bleeds: 1 }, {}, declare(treat("a"), treat("a"))],
  ["cautious", "flee when badly wounded", { woundsLost: 8 }, {}, declare(move("flee"), dodge)],
] as const)("the %s %s", (temperament, _what, own, foe, expected) => {
  const match = fight([pc("a", own), npc("x", foe)]);
  const prompt = match.prompts.find(({ fighter }) => fighter === "a");
  expect(margin.choose(match.scene, prompt, temperament, seeded(1))).toEqual(expected);
});

test.each([
  ["unhurt", {}],
  ["hurt", { stunLost: 1 }],
  ["down", { unconscious: true }],
  ["down", { woundsLost: 12 }],
  ["maimed", { woundsLost: 12, injuries: [injury("leftLeg", "crippled")] }],
])("a fighter ends %s with %j", (fate, stats) => {
  expect(margin.fate(pc("a", stats))).toBe(fate);
});
