import { join } from "node:path";
import { expect, test } from "vitest";
import { read, ROOT } from "../scripts/build/files.ts";
import { readBestiary } from "../src/cli/bestiary.ts";
import { sceneOf } from "../src/cli/forecast.ts";
import { layOut } from "../src/foundry/views/card-layout.ts";
import { leadFor } from "../src/foundry/views/card-lead.ts";
import { seeded } from "../src/rules/core/seeded.ts";
import { byTemperament, playOut } from "../src/rules/core/simulate.ts";
import { cardOf, contextOf, loadView, manifestOf, MANIFESTS, missing } from "./view-harness.ts";

const SENTENCES = JSON.parse(read("lang/en.json")).BBB.card.lead;
const bestiary = await readBestiary(join(ROOT, "dist/system"));

const namesWith = (more = {}) => contextOf({ fighters: {} }, more);

/** Every sentence that this blow can get. */
function leadsOf(blow, names = namesWith()) {
  const seeds = Array.from({ length: 12 }, (_each, seed) => seed);
  return [...new Set(seeds.map((seed) => leadFor(names, { by: "Ann", at: "Bob", result: "wound", seed, ...blow })))];
}

test.each([
  ["Longsword", {}, "Ann slashes Bob."],
  ["Practice sword", {}, "Ann batters Bob."],
  ["Heavy crossbow", {}, "Ann's shot finds Bob."],
  ["Javelin", { melee: true }, "Ann stabs Bob."],
  ["Dagger", { means: "missile" }, "Ann's shot finds Bob."],
  ["Longsword", { means: "point" }, "Ann stabs Bob."],
  ["Claws and teeth", { means: "edge" }, "Ann mauls Bob."],
  ["Chill touch", {}, "Ann wounds Bob."],
])("a wound from %s, with %j, can be told as: %s", (using, more, sentence) => {
  expect(leadsOf({ using, ...more })).toContain(sentence);
});

test("a known place is always named, as the victim's body has it", () => {
  const names = namesWith({ bodyPlan: () => "winged" });
  for (const result of ["harmless", "light", "wound", "deep", "maimed", "severed", "down", "doomed", "dead"])
    for (const using of ["Axe", "Spear", "Mace", "Bite", "Whip"])
      for (const lead of leadsOf({ using, result, part: "leftArm" }, names)) expect(lead).toContain("left wing");
});

test("nothing but bleeding speaks of what some bodies lack", () => {
  const all = Object.values(SENTENCES).flatMap(({ bleeding: _bleeding, ...groups }) =>
    Object.values(groups).flatMap(Object.values),
  );
  expect(all.length).toBeGreaterThan(100);
  const bodily = /\b(blood|bleed|bone|flesh|skull|rib|hand|arm|leg|knee|feet|foot|eye|his|her)s?\b/i;
  expect(all.filter((sentence) => bodily.test(sentence))).toEqual([]);
});

test("the sentence for a hidden attacker does not depend on their weapon", () => {
  const names = namesWith({ visible: (id) => id !== "Ann" });
  for (const result of Object.keys(SENTENCES))
    expect(leadsOf({ result, part: "head", using: "Axe", means: "edge" }, names)).toEqual(
      leadsOf({ result, part: "head", using: "Bow", means: "missile" }, names),
    );
});

const maim = await loadView(manifestOf("maim"));
const layoutOf = (events, more?) =>
  layOut(
    cardOf(
      maim,
      namesWith(more),
      events.map((event) => ({ event })),
    ),
  );
const presses = { part: null, damage: 0, sunder: 0, control: null };
const hitDice = { dice: [], exhausted: 0 };
const attack = { type: "attack", fighter: "Ann", target: "Bob", weapon: "Axe", manner: "melee", band: "standard" };
const mangling = [
  { ...attack, openings: [], hitDice, presses },
  { type: "wounded", fighter: "Bob", part: "leftArm", amount: 9, wounds: 9, was: "none", tier: "mangled" },
];
const life = (state) => ({ type: "life", fighter: "Bob", life: state });

test("a lost limb and a death stand out, until the GM refuses them", () => {
  const limb = (type) => ({ type, fighter: "Bob", part: "leftArm" });
  const gravityOf = (...events) => layoutOf([...mangling, ...events]).gravity;
  expect(gravityOf(limb("limbAtStake"), limb("severed"))).toBe("severed");
  expect(gravityOf(limb("limbAtStake"), limb("limbSaved"))).toBe("grave");
  expect(gravityOf(life("doomed"), life("dead"))).toBe("fatal");
  expect(layoutOf([...mangling, life("doomed"), life("spared")])).toMatchObject({
    gravity: undefined,
    lead: "Ann all but kills Bob.",
  });
});

test("what befalls someone hidden neither leads a card nor colours it", () => {
  const layout = layoutOf([...mangling, life("dead")], { visible: (id) => id !== "Bob" });
  expect(layout).toMatchObject({ lead: null, gravity: undefined });
});

test("a death by a spell names the spell, and one by a ruling leads with its line", () => {
  const spell = { type: "used", fighter: "Ann", name: "Flame dart", item: "dart", spell: true, targets: ["Bob"] };
  expect(layoutOf([spell, life("dead")]).lead).toMatch(/^Bob .* Flame dart\.$/);
  expect(layoutOf([life("dead")])).toMatchObject({ gravity: "fatal", lines: [{ text: "Bob is dead.", leads: true }] });
});

test("a small act is a line", () => {
  expect(layoutOf([{ type: "acted", fighter: "Ann", deed: { action: "drop", item: "Katana" } }])).toMatchObject({
    form: "line",
    parties: [{ fighter: "Ann", caption: "Drops Katana", folded: false }],
  });
});

for (const manifest of MANIFESTS) {
  const view = await loadView(manifest);
  const { rules } = view;

  test(`${rules.id}: in fights among the whole compendium, cards are varied, and just those with a death look it`, () => {
    missing.clear();
    const random = seeded(1);
    const wordings = new Set();
    for (let first = 0; first + 4 <= bestiary.length; first += 2) {
      const scene = sceneOf(rules, [bestiary.slice(first, first + 2), bestiary.slice(first + 2, first + 4)]);
      const things = Object.fromEntries(bestiary.flatMap(({ items }) => items.map(({ _id, name }) => [_id, name])));
      const names = contextOf(scene, { name: () => "X", item: (_fighter, id) => things[id] ?? id });
      playOut(rules, scene, byTemperament(rules, random), random);
      for (const number of new Set(scene.log.map(({ card }) => card))) {
        const log = scene.log.filter(({ card }) => card === number);
        const { lead, gravity, lines, parties, form } = layOut(cardOf(view, names, log));
        const deaths = log.filter(({ event }) => event.type === "life" && event.life !== "spared");
        expect(gravity === "fatal", lead).toBe(deaths.length > 0);
        expect(lead !== null || form === "list" || [...lines, ...parties].some(({ folded }) => !folded)).toBe(true);
        wordings.add(lead);
      }
    }
    expect(wordings.size).toBeGreaterThan(40);
    expect([...missing]).toEqual([]);
  });
}
