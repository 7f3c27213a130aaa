import { join } from "node:path";
import { expect, test } from "vitest";
import { read, ROOT } from "../scripts/build/files.ts";
import { readBestiary } from "../src/cli/bestiary.ts";
import { sceneOf } from "../src/cli/forecast.ts";
import { seeded } from "../src/rules/core/seeded.ts";
import { byTemperament, playOut } from "../src/rules/core/simulate.ts";
import { getPath } from "../table/shared/json.ts";
import { Ask, contextOf, loadView, MANIFESTS } from "./view-harness.ts";

/**
 * The one word that prompts use for each thing, by the names that the rulesets' code has for it. A term of a ruleset's
 * author is kept even where the others have another word: Margin's "Grab" is the only one.
 */
const ACTIONS = {
  Attack: ["attack", "melee"],
  "Shoot or throw": ["shoot"],
  Move: ["move"],
  Cast: ["cast"],
  Use: ["use", "item"],
  "Draw or pick up": ["draw", "recover"],
  "Get up": ["rise"],
  Treat: ["treat", "help"],
  Pass: ["pass", "wait", "end"],
  Flee: ["flee"],
  Surrender: ["surrender"],
  Improvise: ["other"],
};

const FIELDS = {
  Target: ["target", "on", "patient", "treat"],
  Weapon: ["weapon"],
  Location: ["part", "location"],
  Modifier: ["modifier"],
  "Where to": ["to"],
  "In your own words": ["note"],
};

/** Words that only some forms show, by their keys. */
const ELSEWHERE = {
  "Don't defend": ["clash.defence.stand", "bout.guard.nothing"],
  Evade: ["clash.defence.evade", "bout.guard.evade"],
  Block: ["clash.defence.block", "maim.form.block"],
  Cancel: ["map.spot.cancel", "forecast.cancel"],
  "Get up": ["margin.move.rise", "margin.moveOnGround.rise"],
  Flee: ["margin.move.flee", "margin.moveOnGround.flee", "deed.become.fled"],
  Effect: MANIFESTS.map(({ id }) => `${id}.form.effect`),
  "Nothing more": MANIFESTS.map(({ id }) => `${id}.effect.nothing`),
  "Harm or heal": MANIFESTS.map(({ id }) => `${id}.deeds.effect`),
  "Held by": ["clash.form.heldBy", "maim.form.heldBy"],
  "Armour counts": ["maim.form.armorCounts", "margin.form.armor"],
  "Their modifier": ["margin.form.foeModifier", "bout.form.foeModifier"],
  pass: ["clash.odds.check.yes", "maim.odds.check.yes", "margin.odds.pass", "bout.odds.pass"],
  win: ["clash.odds.win", "maim.odds.contest.yes", "margin.odds.win", "bout.odds.win"],
};

/** A turn's button is sealed, rolls an attack, or just does it. "Confirm" is kept for a GM who upholds what the rules say. */
const BUTTONS = /^(Seal the \w+|Roll the attack|Roll \d+ attacks|Do it|End the turn)$/;
const MANOEUVRES = ["Lash out", "Half-sword", "Throw", "Grapple", "Find the gap", "Beat", "Break free"];

const wordFor = (table, name) => Object.keys(table).find((word) => table[word].includes(name.replace(/\d$/, "")));
const bestiary = await readBestiary(join(ROOT, "dist/system"));

/** Every form of some fights among the compendium, as it opens and with each of its actions chosen. */
function formsOf(view) {
  const [forms, random] = [[], seeded(1)];
  const choose = byTemperament(view.rules, random);
  for (let first = 0; first + 4 <= bestiary.length; first += 4) {
    const scene = sceneOf(view.rules, [bestiary.slice(first, first + 2), bestiary.slice(first + 2, first + 4)]);
    const build = (prompt, draft) => {
      const ask = new Ask(draft);
      forms.push({ ...view.prompt(contextOf(scene), prompt, ask), fields: ask.fields });
      return ask.fields;
    };
    const look = (_scene, prompt) => {
      const [field] = scene.fight.round <= 3 ? build(prompt, {}) : [];
      if (field?.name.startsWith("action"))
        for (const { value } of field.options) build(prompt, { [field.name]: value });
      return choose(scene, prompt);
    };
    playOut(view.rules, scene, look, random);
  }
  return forms;
}

const { BBB: strings } = JSON.parse(read("lang/en.json"));

for (const manifest of MANIFESTS) {
  const view = await loadView(manifest);

  test(`${manifest.id}: prompts call each thing what the other rulesets call it`, () => {
    const forms = formsOf(view);
    const said = [
      ...Object.entries(strings[manifest.id].action).map(([name, label]) => [label, wordFor(ACTIONS, name)]),
      ...forms.flatMap(({ fields }) => fields.map(({ name, label }) => [label, wordFor(FIELDS, name)])),
    ].filter(([, word]) => word !== undefined);
    expect(new Set(said.map(([, word]) => word)).size).toBeGreaterThanOrEqual(10);
    expect([...new Set(said.filter(([label, word]) => label !== word).map(String))]).toEqual([]);

    const turns = forms.filter(({ fields }) => fields[0]?.name.startsWith("action"));
    const buttons = new Set(turns.flatMap(({ choices }) => choices.slice(0, 1).map(({ label }) => label)));
    expect(buttons.size).toBeGreaterThan(0);
    expect([...buttons].filter((label) => !BUTTONS.test(label) && !MANOEUVRES.includes(label))).toEqual([]);
  });
}

test("what several rulesets have a string for is worded alike", () => {
  for (const [word, keys] of Object.entries(ELSEWHERE))
    expect(Object.fromEntries(keys.map((key) => [key, getPath(strings, key)]))).toEqual(
      Object.fromEntries(keys.map((key) => [key, word])),
    );
});
