import * as v from "valibot";
import { expect, test } from "vitest";
import { ITEM_TYPES } from "../src/rules/core/fighter.ts";
import * as terms from "../src/rules/core/magic/terms.ts";
import { Ask, MANIFESTS, missing } from "./view-harness.ts";

const { askItemModifier, askUse, newUse } = await import("../src/foundry/views/item-magic.ts");
const { magicSentences, meaningsIn } = await import("../src/foundry/views/item-words.ts");
const { inClauses } = await import("../src/foundry/views/clauses.ts");

const { ModifierEntry, Use } = terms;
const scope = {
  skills: [{ value: "swords", label: "Swords" }],
  rulesets: MANIFESTS.map(({ id }) => ({ value: id, label: id })),
};

function edit(type, use, draft = {}) {
  const ask = new Ask(draft);
  return { use: askUse(ask, type, v.parse(Use, use), scope), fields: ask.fields };
}

/** The editor as it reads, with what each field holds in brackets. */
function reading(fields) {
  const shown = ({ options, value, label, kind }) =>
    kind === "toggle" ? label : (options?.find(({ chosen }) => chosen).label ?? value);
  return inClauses(fields).map(({ parts }) =>
    parts
      .map((field) => [field.words?.before, `[${shown(field)}]`, field.words?.after].filter(Boolean).join(" "))
      .join(" "),
  );
}

test("the editor reads as a sentence", () => {
  const use = { when: "hit", resist: "check", success: [{ kind: "harm" }, { kind: "asleep", count: 2 }], perRest: 1 };
  expect(reading(edit("weapon", use).fields)).toEqual([
    "[When it hits] it falls on [whoever is struck]",
    "It brings [harm] that is [light] [ignoring armour]",
    "and [sleep] for [2] [rounds]",
    "and [nothing more]",
    "unless it is resisted with [a check] of [quickness] made harder by [0]",
    "If resisted, it brings [nothing]",
    "It works [only] [1] time between rests",
  ]);
});

test("only triggers that fit the type are offered, besides one that is stored already", () => {
  const offered = (type, use) => edit(type, use).fields[0].options.map(({ value }) => value);
  const fresh = (type) => offered(type, newUse(type, v.parse(Use, {})));
  expect(["spell", "weapon", "gear"].map(fresh)).toEqual([
    ["action"],
    ["hit", "wound", "fell"],
    ["action", "hit", "wound", "fell"],
  ]);
  expect(offered("spell", { when: "fell" })).toEqual(["action", "fell"]);
});

test("changing one field leaves the rest as it was stored, even what the editor would not offer", () => {
  const odd = { skill: "basket-weaving", rulesets: ["bout", "homebrew"], target: "speed", amount: -3 };
  const success = terms.OUTCOME_KINDS.map((kind) => ({ kind, level: 4, count: 7, ...odd }));
  for (const targets of terms.TARGETINGS) {
    for (const when of ["action", "wound"]) {
      const use = { when, targets, resist: "contest", success: success.slice(0, 8), failure: success.slice(8) };
      expect(edit("gear", use, { harder: "2" }).use).toEqual(v.parse(Use, { ...use, harder: 2 }));
      expect(edit("gear", use, { resist: "nothing" }).use.failure).toHaveLength(6);
    }
  }
  expect(askItemModifier(new Ask({ modifier0Amount: "5" }), 0, odd, scope)).toEqual({ ...odd, amount: 5 });
});

test("taking an outcome out of the middle closes the gap", () => {
  const use = { when: "action", success: [{ kind: "prone" }, { kind: "disarm" }, { kind: "heal", level: 5 }] };
  expect(edit("gear", use, { success1: "-" }).use.success).toMatchObject([
    { kind: "prone" },
    { kind: "heal", level: 5 },
  ]);
});

test("every term has words in the editor, in the sentence and under every ruleset", () => {
  const outcomes = [
    ...terms.OUTCOME_KINDS.flatMap((kind) => terms.LEVELS.map((_, index) => ({ kind, level: index + 1 }))),
    ...terms.DURATIONS.map((lasts) => ({ kind: "modifier", lasts })),
  ];
  const modifiers = terms.MODIFIER_TARGETS.map((target) => v.parse(ModifierEntry, { target }));
  const cycle = (list, index) => list[index % list.length];
  for (const [index, outcome] of outcomes.entries()) {
    const type = cycle(ITEM_TYPES, index);
    const { use } = edit(type, {
      when: cycle(terms.TRIGGERS.slice(1), index),
      targets: cycle(terms.TARGETINGS, Math.floor(index / 4)),
      resist: "check",
      resistWith: cycle(terms.RESISTED_WITH, index),
      perRest: index % 3,
      range: index % 5 === 0 ? 5 : 30,
      success: [outcome],
    });
    expect(magicSentences(type, { modifiers, use })).toHaveLength(2);
    for (const { id } of MANIFESTS) expect(meaningsIn(id, { modifiers, use }).length).toBeGreaterThan(modifiers.length);
  }
  expect([...missing]).toEqual([]);
});
