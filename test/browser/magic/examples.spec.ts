import { expect, GM, test } from "../fixtures.ts";
import { RULESETS, undo } from "../play.ts";
import { makeBlessing, makeCleave, makeFlamingSword, makePoisonedBite } from "./making.ts";
import { attack, cast, load, play } from "./playing.ts";

const [HERO, ALLY, FOE] = ["Shieldmaiden", "Ranger", "Wolf"];
const all = { tag: "@all" };

/**
 * For each ruleset and each step: the faces of its rolls, the fields that are set in its prompt, and what the prompt and the
 * cards must then say. The odds were worked out from the rules, apart from the code.
 */
const SCRIPTS = {
  clash: {
    bite: {
      rolls: [6, 1, 3, 1],
      // The highest of 2d6 beats the highest of 3d6 in 2,183 of 7,776 cases.
      odds: ["If they evade 28% win"],
      card: ["Ranger: Athletics 3d6, with 1 die from modifiers."],
    },
    sword: {
      rolls: [5, 1, 1, 1, 3],
      // The highest of 5d6 is at least the highest of 2d6 in 234,481 of 279,936 cases. The damage is d6+1.
      odds: ["If they only guard 84% win", "33% wound 33% down 33% dead"],
      card: ["Swords 5d6, with 2 dice from modifiers.", "Damage: 1 +1 − AC 0 = 2.", "Damage: 3 −2 − AC 0 = 1."],
    },
    poison: 5,
    brazier: { rolls: [1, 3, 1, 1, 3] },
    kill: { rolls: [6, 1, 6, 1, 6, 1, 6], rest: 1 },
  },
  maim: {
    bite: {
      rolls: [5, 4, 4],
      fields: { presses: ["+2 damage"] },
      // A blessed dodge stops 3 damage on 2 or more.
      odds: ["1 Hit Die 83% unhurt"],
      card: ["Dodge: 3 less (1 +1) leaves 1."],
    },
    sword: {
      rolls: [4, 1, 2, 1, 2],
      fields: { presses: [] },
      // A d6 dodges all of d6+2 in 10 of 36 cases.
      odds: ["If they dodge with 1 die 28% unhurt"],
      card: ["Damage: 1, +1 damage modifier, +1 items and effects = 3."],
    },
    poison: 4,
    brazier: { rolls: [1, 2, 4, 1, 2, 4] },
    kill: { rolls: [], rest: 5, fields: { Location: "Head" } },
  },
  margin: {
    bite: {
      rolls: [1, 1, 1, 1, 1, 1, 5, 5, 1, 6],
      // The first six rolls are for initiative. d8+d6 is at most d10+1 in 196 of 480 cases.
      odds: ["Ranger, undefended 41% miss"],
      card: ["Ranger: Agility d10, +1 effects. Rolled 1, for 2."],
    },
    sword: {
      rolls: [1, 1, 1, 1, 1, 1, 4, 4, 3, 2, 2],
      // 2d8+2 is at most d8 in 35 of 512 cases.
      odds: ["Wolf, undefended 7% miss"],
      card: ["+2 effects. Rolled 4 + 4, for 10.", "Damage: 2 + 1,", "Wolf loses 2 Wounds, leaving 5."],
    },
    poison: 2,
    brazier: { rolls: [1, 3, 1, 3] },
    kill: { rolls: [], rest: 5 },
  },
  bout: {
    bite: {
      rolls: [10, 1, 5],
      fields: { Location: "Left arm", "From the pool": 5 },
      // Two dice against five, each of which succeeds four times in ten. Unblessed, the parry has TN 8.
      odds: ["5 dice at TN 7 9% hit 21% tie"],
      card: ["Ranger, defence: Battle blessing +1", "Ranger: 5 dice at TN 7"],
    },
    sword: {
      rolls: [4, 1, 5, 1],
      fields: { Location: "Left hind leg", "From the pool": 1 },
      // TN 6 less 2 succeeds seven times in ten, and all six dice of the defence must fail: 0.7 to the seventh.
      odds: ["6 dice at TN 8 8% hit"],
      card: ["1 die at TN 4, 1 success.", "a level 4 cutting wound", "a level 1 blunt wound"],
    },
    poison: 5,
    brazier: { rolls: [1, 6, 5, 1, 6, 5] },
    kill: { rolls: [10, 1, 5, 10, 1, 5], rest: 1, fields: { Location: "Chest", "From the pool": 3 } },
  },
};

const inRound = (round: number) => (fight) => fight.round === round;

for (const ruleset of RULESETS) {
  const script = SCRIPTS[ruleset];

  test(`${ruleset}: a sword, a blessing and a bite do as they say, run out, and come back`, all, async ({ open }) => {
    const gm = await (await open({ ruleset, cast: [{ from: HERO }, { from: ALLY }, { from: FOE }] })).sit(GM);
    const tags = (name: string) => gm.combatant(name).locator(".bbb-effect");
    const card = (text: string) => gm.cards.filter({ hasText: text });
    const strike = async (name: string, target: string, { rolls, fields, odds, card: lines }, round: number) => {
      const before = await gm.cards.count();
      const move = async (row) => {
        await attack(target, fields)(row);
        await load(gm, rolls, 1);
      };
      const asked = await play(gm, ruleset, { [name]: move }, inRound(round + 1));
      for (const text of odds) expect(asked).toContain(text);
      const told = (await gm.cards.allTextContents()).slice(before).join(" ").replace(/\s+/g, " ");
      for (const text of lines) expect(told).toContain(text);
    };

    await makeFlamingSword(gm, HERO, "Longsword");
    await makeBlessing(gm, HERO);
    await makePoisonedBite(gm, FOE, "Claws and teeth");

    await load(gm, [], 8);
    await gm.begin();
    await play(gm, ruleset, { [HERO]: cast(ruleset, [HERO, ALLY]) }, inRound(2));
    await expect(card("Ranger: +1 to attack and +1 to defence, for 3 rounds.")).toHaveCount(1);
    for (const name of [HERO, ALLY]) await expect(tags(name)).toHaveText(["Battle blessing, for 3 rounds"]);
    await expect(tags(FOE)).toHaveCount(0);

    await strike(FOE, ALLY, script.bite, 2);
    await expect(card("Ranger fails to resist.")).toContainText("Ranger: slight harm each round, for 2 rounds.");
    await expect(tags(ALLY)).toHaveText(["Battle blessing, for 2 rounds", "Poisoned bite, for 2 rounds"]);

    await strike(HERO, FOE, script.sword, 3);
    await expect(card("Flaming sword takes effect on Wolf.")).toHaveCount(1);
    const lastRound = ["Battle blessing, for 1 round", "Poisoned bite, for 1 round"];
    await expect(tags(ALLY)).toHaveText(lastRound);

    const sheet = async () => (await gm.fighter(ALLY))[ruleset];
    const before = await sheet();
    await load(gm, [], script.poison);
    await play(gm, ruleset, {}, inRound(5));
    await expect(card("Ranger suffers from Poisoned bite.")).toHaveCount(2);
    for (const text of ["Battle blessing ends for Shieldmaiden.", "Poisoned bite ends for Ranger."])
      await expect(card(text)).toHaveCount(1);
    await expect(gm.tracker.locator(".bbb-effect")).toHaveCount(0);
    expect(await sheet()).not.toEqual(before);

    while ((await gm.stored()).fight.round === 5) await undo(gm);
    await expect(tags(ALLY)).toHaveText(lastRound);
    await expect(tags(HERO)).toHaveText(lastRound.slice(0, 1));
    expect(await sheet()).toEqual(before);
  });

  test(`${ruleset}: a brazier hits two foes, and a hero attacks again after a kill`, all, async ({ open }) => {
    const foes = ["Peasant 1", "Peasant 2"];
    const gm = await (await open({ ruleset, cast: [{ from: HERO }, { from: "Peasant", tokens: 2 }] })).sit(GM);
    const sheets = () => Promise.all(foes.map(async (name) => (await gm.fighter(name))[ruleset]));
    await makeCleave(gm, HERO);
    await load(gm, [], 5);
    await gm.begin();
    await play(gm, ruleset, {}, inRound(1));

    const unhurt = await sheets();
    await load(gm, script.brazier.rolls, 1);
    await (await gm.ruleOn(foes[0], "Outcomes")).press(foes[1]);
    await gm.deed.set({ "It brings": "harm", "How much": "serious", "Resisted by": "a check", Of: "quickness" });
    await gm.deed.set({ "What it is, such as a falling beam": "The brazier" });
    await expect(gm.deed.root.locator(".bbb-odds-label")).toHaveText(foes);
    await gm.deed.press("Apply");
    for (const [index, name] of foes.entries()) {
      await expect(gm.cards.last()).toContainText(`The brazier takes effect on ${name}.`);
      await expect(gm.cards.last()).toContainText(`${name} fails to resist.`);
      expect((await sheets())[index]).not.toEqual(unhurt[index]);
    }
    await undo(gm);
    expect(await sheets()).toEqual(unhurt);

    const { rolls, rest, fields } = script.kill;
    const felled = () => gm.cards.filter({ hasText: "Cleave takes effect on Shieldmaiden." }).count();
    await load(gm, rolls, rest);
    await play(gm, ruleset, { [HERO]: attack(foes[0], fields) }, felled);
    await play(gm, ruleset, { [HERO]: attack(foes[1], fields) }, () => gm.prompt.button("End the fight").isVisible());
    expect((await gm.stored()).fight.round).toBe(1);
    for (const name of foes) expect((await gm.fighter(name)).life).toBe("dead");
  });
}
