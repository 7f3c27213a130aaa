import * as v from "valibot";
import { shapeOf, type Shape } from "./data/shape.ts";
import { chooseView, VIEWS } from "./rulesets/index.ts";
import type { AnyView } from "./rulesets/view.ts";
import { SYSTEM_ID } from "./system.ts";

/** Milliseconds between exchanges. With `manual`, the GM calls each one. */
export const PACES = { brisk: 900, slow: 2500, instant: 0, manual: Infinity } as const;

function choices(prefix: string, values: readonly string[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, `BBB.${prefix}.${value}`]));
}

function described(key: string): { name: string; hint: string; scope: "world"; config: true } {
  return { name: `BBB.${key}.name`, hint: `BBB.${key}.hint`, scope: "world", config: true };
}

export function registerSettings(): void {
  game.settings.register(SYSTEM_ID, "ruleset", {
    ...described("settings.ruleset"),
    type: String,
    choices: Object.fromEntries(VIEWS.map(({ rules }) => [rules.id, `BBB.${rules.id}.name`])),
    default: VIEWS[0].rules.id,
    requiresReload: true,
  });
  game.settings.register(SYSTEM_ID, "pace", {
    ...described("settings.pace"),
    type: String,
    choices: choices("settings.pace", Object.keys(PACES)),
    default: "brisk",
  });
  game.settings.register(SYSTEM_ID, "referee", { scope: "world", config: false, type: String, default: "" });
  game.settings.register(SYSTEM_ID, "format", { scope: "world", config: false, type: Number, default: 0 });
  registerOptions(chooseView(game.settings.get(SYSTEM_ID, "ruleset")));
}

/** Each option of the world's ruleset is a setting. */
function registerOptions({ rules }: AnyView): void {
  for (const [name, shape, fallback] of optionShapes(rules)) {
    const key = `${rules.id}.options.${name}`;
    const kind =
      shape.kind === "choice"
        ? { type: String, choices: choices(key, shape.options.map(String)), default: String(fallback) }
        : { type: Boolean, default: fallback === true };
    game.settings.register(SYSTEM_ID, `option-${rules.id}-${name}`, { ...described(key), ...kind });
  }
}

function optionShapes(rules: AnyView["rules"]): [string, Shape, unknown][] {
  const shape = shapeOf(rules.schemas.options);
  const defaults = v.parse(v.record(v.string(), v.unknown()), v.parse(rules.schemas.options, {}));
  return shape.kind === "group"
    ? Object.entries(shape.entries).map(([name, each]) => [name, each, defaults[name]])
    : [];
}

export function optionsOf({ rules }: AnyView): unknown {
  const values = optionShapes(rules).map(([name]) => [
    name,
    game.settings.get(SYSTEM_ID, `option-${rules.id}-${name}`),
  ]);
  return v.parse(rules.schemas.options, Object.fromEntries(values));
}

export function pace(): number {
  const chosen = game.settings.get(SYSTEM_ID, "pace");
  return Object.entries(PACES).find(([name]) => name === chosen)?.[1] ?? PACES.brisk;
}
