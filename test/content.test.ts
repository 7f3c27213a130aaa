import { join } from "node:path";
import * as v from "valibot";
import { expect, test } from "vitest";
import { RATINGS, YARDSTICK } from "../src/monsters/danger.ts";
import { read, ROOT } from "../scripts/build/files.ts";
import { sectionsOf } from "../scripts/build/manual.ts";
import { readBestiary } from "../src/cli/bestiary.ts";
import { sceneOf } from "../src/cli/forecast.ts";
import { Forecast } from "../src/rules/core/forecast.ts";
import { itemFrom, ItemRecord } from "../src/rules/core/from-actor.ts";
import { RULESETS } from "../src/rules/index.ts";
import { readPacks } from "../table/server/packs.ts";

const SYSTEM = join(ROOT, "dist/system");
const packs = await readPacks(SYSTEM, JSON.parse(read("dist/system/system.json")), 13);
const inPacks = (type: string) => packs.flatMap((pack) => (pack.type === type ? pack.documents : []));
const [items, actors, chapters] = [inPacks("Item"), inPacks("Actor"), inPacks("JournalEntry")];
const bestiary = await readBestiary(SYSTEM);

test("the compendiums are well stocked, and sorted into folders", () => {
  const kits = packs.find(({ name }) => name === "kits").documents;
  for (const [type, least] of Object.entries({ weapon: 45, armor: 15, shield: 5, npc: 20, character: 6 })) {
    const entries = [...items, ...actors].filter((entry) => entry.type === type);
    expect(entries.length, type).toBeGreaterThanOrEqual(least);
    expect(entries.filter((entry) => !entry.folder && !kits.includes(entry)).map(({ name }) => name)).toEqual([]);
  }
});

for (const { rules } of RULESETS) {
  test(`${rules.id} has figures for every weapon, armour, shield and actor`, () => {
    const arms = items.filter(({ type }) => ["weapon", "armor", "shield"].includes(type));
    const lacking = [
      ...arms.filter((item) => !itemFrom(rules, item.type, v.parse(ItemRecord, item))),
      ...actors.filter(({ system }) => !system[rules.id]),
    ];
    expect(lacking.map(({ name }) => name)).toEqual([]);
  });

  test(`in ${rules.id}, every foe is as dangerous as its notes say`, () => {
    const hero = bestiary.find(({ name }) => name === YARDSTICK);
    const misrated = bestiary
      .filter(({ type }) => type === "npc")
      .flatMap((foe) => {
        const [least, most] = RATINGS[/Danger: (\w+)/.exec(foe.system.notes)[1]].wins;
        const forecast = new Forecast(rules, sceneOf(rules, [[hero], [foe]]), 1);
        while (forecast.fights < 300) forecast.playOne();
        const { sides, undecided } = forecast.outlook;
        const wins = sides[1].chance / (1 - undecided);
        return wins >= least && wins <= most + 1e-9 ? [] : [`${foe.name} wins ${wins}`];
      });
    expect(misrated).toEqual([]);
  });

  test(`${rules.id}'s prompts and cards link to headings that its manual has`, async () => {
    const { SECTIONS } = await import(`../src/foundry/rulesets/${rules.id}/sections.ts`);
    const headings = sectionsOf(rules.id).map(({ heading }) => heading);
    expect(headings).toEqual(expect.arrayContaining(Object.values(SECTIONS).flatMap(Object.values)));
  });

  test(`${rules.id}'s journal marks every house ruling of its manual`, () => {
    const { pages } = chapters.find(({ name }) => name.toLowerCase() === rules.id);
    const marks = pages.flatMap(({ text }) => text.content.match(/class="bbb-house"/g) ?? []);
    expect(marks.length).toBeGreaterThan(0);
    expect(marks).toHaveLength(read("docs", `${rules.id}.md`).match(/\*\*House:\*\*/g).length);
  });
}

test("the journal's links lead to its own pages, and it has no pictures to miss", () => {
  const html = chapters.flatMap(({ pages }) => pages.map(({ text }) => text.content)).join("");
  const ids = new Set(chapters.flatMap(({ _id, pages }) => [_id, ...pages.map((page) => page._id)]));
  const targets = [...html.matchAll(/@UUID\[[\w.-]+\.(\w+)\]/g)].map(([, id]) => id);
  expect(targets.length).toBeGreaterThan(0);
  expect(targets.filter((id) => !ids.has(id))).toEqual([]);
  expect(html).not.toMatch(/<img|href="(?!https:)/);
});
