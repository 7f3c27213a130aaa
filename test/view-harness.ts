import * as v from "valibot";
import { vi } from "vitest";
import { read } from "../scripts/build/files.ts";
import { CommonEvent } from "../src/rules/core/fight.ts";
import { getPath } from "../table/shared/json.ts";

const strings = JSON.parse(read("lang/en.json"));
/** The strings, and the values in strings, that have been asked for and not found. */
export const missing = new Set();
const has = (key) => typeof getPath(strings, key) === "string";
const format = (key, data = {}) =>
  has(key)
    ? getPath(strings, key).replace(/\{(\w+)\}/g, (_match, name) => data[name] ?? missing.add(`${key} {${name}}`))
    : (missing.add(key), key);

// A view needs nothing of Foundry but its strings.
vi.stubGlobal("foundry", { utils: { randomID: () => "test" } });
vi.stubGlobal("game", { i18n: { lang: "en", has, format, localize: format } });

export const { loadView, manifestOf, MANIFESTS } = await import("../src/foundry/rulesets/index.ts");
export const { Ask } = await import("../src/foundry/views/ask.ts");
export const { offeredCommands } = await import("../src/foundry/views/permitted.ts");
const { describeCommon, CardBuilder } = await import("../src/foundry/views/card-builder.ts");

/** A GM's view of a scene, in which everything is called by its id. */
export const contextOf = (scene, more = {}) => ({
  scene,
  gm: true,
  visible: () => true,
  exact: () => true,
  name: String,
  item: (_fighter, id) => id,
  skill: (_fighter, key) => key,
  bodyPlan: (id) => scene.fighters[id]?.creature?.body ?? "humanoid",
  ...more,
});

/** Puts these entries of a log into words, as one card. */
export function cardOf(view, context, log) {
  const builder = new CardBuilder(context);
  for (const { event } of log) {
    builder.blows.stir(event);
    (v.is(CommonEvent, event) ? describeCommon : view.describe)(builder, event);
  }
  return builder;
}

export const linesOf = (view, match) => cardOf(view, contextOf(match.scene), match.log).lines.map(({ text }) => text);

/** The form of a fighter's open prompt, with its fields. */
export function promptOf(view, match, fighter, draft = {}) {
  const ask = new Ask(draft);
  const prompt = match.prompts.find((each) => each.fighter === fighter);
  return { ...view.prompt(contextOf(match.scene), prompt, ask), fields: ask.fields };
}

/** The form of a command, with its fields. */
export function commandOf(view, context, id, fighter, draft = {}) {
  const ask = new Ask(draft);
  return { ...view.commands.find((command) => command.id === id).form(context, fighter, ask), fields: ask.fields };
}
