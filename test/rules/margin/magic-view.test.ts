import { join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { ROOT } from "../../../scripts/build/files.ts";
import { readBestiary } from "../../../src/cli/bestiary.ts";
import { sceneOf } from "../../../src/cli/forecast.ts";
import { Forecast } from "../../../src/rules/core/forecast.ts";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { byTemperament, playOut } from "../../../src/rules/core/simulate.ts";
import { margin } from "../../../src/rules/margin/index.ts";
import { Ask, cardOf, contextOf, linesOf, loadView, manifestOf, missing, promptOf } from "../../view-harness.ts";
import { attack, cast, declare, fight, idle, npc, pc, round } from "./cast.ts";
import { boon, castOn, cleaving, enchant, extra, flaming, harm, impact, use, withBolt, withPotion } from "./enchant.ts";

const view = await loadView(manifestOf("margin"));
const bestiary = await readBestiary(join(ROOT, "dist/system"));
const named = (...names) => names.map((name) => bestiary.find((actor) => actor.name === name));

afterEach(() => expect([...missing]).toEqual([]));

/** The share of all the ways that these dice can fall in which the test holds. */
function share([sides, ...rest], holds, faces = []) {
  if (sides === undefined) return Number(holds(...faces));
  let total = 0;
  for (let face = 1; face <= sides; face++) total += share(rest, holds, [...faces, face]);
  return total / sides;
}

const chances = (bar) => bar.parts.map(({ chance }) => chance);
const near = (numbers) => numbers.map((each) => expect.closeTo(each, 10));
const clicking = (match, id, type, item) =>
  promptOf(
    view,
    match,
    id,
    view.declare(
      contextOf(match.scene),
      match.prompts.find(({ fighter }) => fighter === id),
      type,
      item,
      0,
    ),
  );

test("an attack's odds count both sides' modifiers, and the form says where they come from", () => {
  const foe = enchant(npc("x", { skills: { dodge: 4 } }), "trait", "slow", { modifiers: { defence: -2 } });
  const match = fight([flaming(pc("a", { skills: { swords: 8 } })), foe]).common(impact("a", boon("attack", 2)));
  const { odds, notes } = promptOf(view, match, "a");
  const bands = (dice) =>
    [
      [-99, 0],
      [1, 4],
      [5, 8],
      [9, 12],
      [13, 99],
    ].map(([least, most]) =>
      share(dice, (strength, swords, agility, dodge = 0) => {
        const gap = strength + swords + 1 + 2 - Math.max(1, agility + dodge - 2);
        return gap >= least && gap <= most;
      }),
    );
  expect(odds.map(chances)).toEqual([near(bands([6, 8, 6])), near(bands([6, 8, 6, 4]))]);
  expect(notes).toEqual(expect.arrayContaining(["a, attack: sword +1 and fate +2", "x, defence: slow −2"]));
  expect(notes.join()).toContain("sword, on a hit");
});

test("a spell's odds count the roll to cast, and a contest in which a boon for one roll is already spent", () => {
  const caster = withBolt(pc("a", { skills: { magic: 4 } }), { resist: "contest", resistWith: "will", harder: 1 });
  const match = fight([caster, enchant(npc("x"), "trait", "stubborn", { modifiers: { checks: 2 } })]);
  match.common(impact("a", boon("checks", 1, { lasts: "roll" })));
  const casts = share([6, 4], (will, magic) => will + magic + 1 >= 4);
  const wins = share([6, 4, 6, 6], (will, magic, first, second) => will + magic > first + second + 2 - 1);
  const { odds, choices } = clicking(match, "a", "spell", "bolt");
  expect(choices[0].answer.declaration.actions[0]).toEqual(cast("bolt", "x"));
  expect(chances(odds[0])).toEqual(near([casts * wins, casts * (1 - wins), 1 - casts]));
});

test("armour's penalty comes off a check of quickness", () => {
  const match = fight([withBolt(pc("a"), { resist: "check" }), npc("x", { armor: "chainShirt" })]);
  const resists = share([6, 6], (agility, alertness) => agility + alertness - 2 >= 7);
  expect(chances(clicking(match, "a", "spell", "bolt").odds[0])).toEqual(near([(1 - resists) / 2, resists / 2, 0.5]));
});

test("only a fighter with something to use is offered it, and a click on a potion declares it", () => {
  const match = fight([withPotion(pc("a")), npc("x")]);
  const offers = (id) => promptOf(view, match, id).fields[0].options.some(({ value }) => value === "use");
  expect([offers("a"), offers("x")]).toEqual([true, false]);
  expect(clicking(match, "a", "gear", "potion").choices[0].answer.declaration.actions[0]).toEqual(use("potion"));
});

test("a blast's cards name each victim, and players learn nothing of one who is hidden", () => {
  const caster = withBolt(pc("a"), { targets: "several", resist: "check", success: [harm(2)] });
  const match = fight([caster, npc("x", { armor: "leather" }), npc("y")]);
  round(match, { a: declare(castOn("x", "y")), x: idle, y: idle }, [4], [1, 1, 2], [1, 2, 5]);
  expect(cardOf(view, contextOf(match.scene), match.log).rows[0].text).toContain("Casts bolt on x and y");
  const spell = match.log.filter(({ card }) => card === match.log.at(-1).card);
  const told = (more) => cardOf(view, contextOf(match.scene, more), spell).lines.map(({ text }) => text);
  expect(told()).toEqual(
    expect.arrayContaining([
      "x rolls 2 to resist, needing 7.",
      "x: 2 damage. Armour stops it all.",
      "y loses 5 Wounds, leaving 7.",
    ]),
  );
  const { lines } = cardOf(view, contextOf(match.scene, { visible: (id) => id !== "y" }), spell);
  expect(lines.map(({ text }) => text).join(" ")).not.toMatch(/\by\b/);
});

test("an extra action opens on an attack at a foe who is still up, and offers no defence", () => {
  const match = fight([cleaving(pc("a")), npc("x", { woundsLost: 11 }), npc("y")]);
  round(match, { a: declare(attack("x")), x: idle, y: idle }, [6, 1, 2]);
  const { choices, fields, odds } = promptOf(view, match, "a");
  expect([choices[0].answer, odds.length]).toEqual([extra(attack("y")), 2]);
  expect(fields[0].options.map(({ value }) => value)).not.toContain("dodge");
  expect(clicking(match, "a", "weapon", "sword").choices[0].answer).toEqual(extra(attack("y")));
  const drafted = view.draftOf(contextOf(match.scene), match.question, extra(cast("bolt", "y")));
  expect(promptOf(view, match, "a", drafted).choices[0].answer).toEqual(extra(cast("bolt", "y")));
  expect(linesOf(view, match)).toContain("a gets another action.");
});

test("every outcome has words, whether or not it finds anything to do, and a sleeper is tagged", () => {
  const match = fight([pc("a"), npc("x"), npc("y")]);
  const kinds = ["heal", "stanch", "prone", "prone", "breakWeapon", "breakWeapon", "disarm"];
  match.common(impact("x", ...kinds.map((kind) => ({ kind })), { kind: "asleep" }));
  match.common(impact("x", { kind: "offGuard" }, { kind: "extraAction" }));
  expect(linesOf(view, match)).toEqual(expect.arrayContaining(["x's sword breaks.", "x has nothing to heal."]));
  expect(view.trackerRow(contextOf(match.scene), "x").tags).toContain("Asleep");
});

test.each([undefined, 60])(
  "%s feet apart, casters never need a ruling, and the form can give what they choose",
  (feet) => {
    const random = seeded(1);
    const choose = byTemperament(margin, random);
    const spells = new Set();
    for (let fights = 0; fights < 6; fights++) {
      const scene = sceneOf(margin, [named("Hedge Witch", "Knight"), named("Sorcerer", "Bandit", "Bandit")], feet);
      const context = contextOf(scene);
      const look = (_scene, prompt) => {
        const answer = choose(scene, prompt);
        expect(["verdict", "difficulty"]).not.toContain(prompt.kind);
        expect(margin.checkAnswer(scene, prompt, answer)).toBeNull();
        if (prompt.kind === "declare" && scene.fighters[prompt.fighter].powers)
          expect(
            view.prompt(context, prompt, new Ask(view.draftOf(context, prompt, answer))).choices[0].answer,
          ).toEqual(answer);
        return answer;
      };
      playOut(margin, scene, look, random);
      cardOf(view, context, scene.log);
      for (const { event } of scene.log) if (event.type === "used") spells.add(event.name);
    }
    expect([...spells]).toEqual(expect.arrayContaining(["Flame dart", "Thunderbolt", "Mend flesh", "Blessing"]));
  },
);

test("the Sorcerer and two Bandits beat three Bandits at least 12 points more often with spells", () => {
  const [sorcerer] = named("Sorcerer");
  const chance = (leader) => {
    const sides = [[leader, ...named("Bandit", "Bandit")], named("Bandit", "Bandit", "Bandit")];
    const forecast = new Forecast(margin, sceneOf(margin, sides), 1);
    while (forecast.fights < 400) forecast.playOne();
    return forecast.outlook.sides[0].chance;
  };
  const without = { ...sorcerer, items: sorcerer.items.filter(({ type }) => type !== "spell") };
  expect(chance(sorcerer) - chance(without)).toBeGreaterThanOrEqual(0.12);
});
