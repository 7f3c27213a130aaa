import * as v from "valibot";
import type { Figures, Types } from "../rules/core/ruleset.ts";
import { shapeOf, type Shape } from "./data/shape.ts";
import { activeOutline, chooseRuleset, outlineOf, OUTLINES } from "./rulesets/index.ts";
import { SYSTEM_ID } from "./system.ts";
import { inBackground } from "./words.ts";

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
    choices: Object.fromEntries(OUTLINES.map(({ id }) => [id, `BBB.${id}.name`])),
    default: OUTLINES[0].id,
    requiresReload: true,
    onChange: () => {
      if (game.user.isActiveGM) inBackground(game.settings.set(SYSTEM_ID, "staleIcons", true));
    },
  });
  game.settings.register(SYSTEM_ID, "pace", {
    ...described("settings.pace"),
    type: String,
    choices: choices("settings.pace", Object.keys(PACES)),
    default: "brisk",
  });
  game.settings.register(SYSTEM_ID, "arrange", {
    ...described("settings.arrange"),
    scope: "client",
    type: Boolean,
    default: true,
  });
  game.settings.register(SYSTEM_ID, "referee", { scope: "world", config: false, type: String, default: "" });
  game.settings.register(SYSTEM_ID, "format", { scope: "world", config: false, type: Number, default: 0 });
  game.settings.register(SYSTEM_ID, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  game.settings.register(SYSTEM_ID, "staleIcons", { scope: "world", config: false, type: Boolean, default: false });
  chooseRuleset(game.settings.get(SYSTEM_ID, "ruleset"));
  for (const outline of OUTLINES) registerOptions(outline, outline === activeOutline());
}

/** Each option is a setting, shown only in a world that plays its ruleset. The forecast reads the others. */
function registerOptions(rules: Figures<Types>, config: boolean): void {
  for (const [name, shape, fallback] of optionShapes(rules)) {
    const key = `${rules.id}.options.${name}`;
    const kind =
      shape.kind === "choice"
        ? { type: String, choices: choices(key, shape.options.map(String)), default: String(fallback) }
        : { type: Boolean, default: fallback === true };
    game.settings.register(SYSTEM_ID, `option-${rules.id}-${name}`, { ...described(key), ...kind, config });
  }
}

function optionShapes(rules: Figures<Types>): [string, Shape, unknown][] {
  const shape = shapeOf(rules.schemas.options);
  const defaults = v.parse(v.record(v.string(), v.unknown()), v.parse(rules.schemas.options, {}));
  return shape.kind === "group"
    ? Object.entries(shape.entries).map(([name, each]) => [name, each, defaults[name]])
    : [];
}

export function optionsOf(rules: Figures<Types>): unknown {
  const values = optionShapes(rules).map(([name]) => [
    name,
    game.settings.get(SYSTEM_ID, `option-${rules.id}-${name}`),
  ]);
  return v.parse(rules.schemas.options, Object.fromEntries(values));
}

/** The GM has chosen another ruleset, and put off the reload that brings it in. */
export function awaitsReload(): boolean {
  const chosen = outlineOf(game.settings.get(SYSTEM_ID, "ruleset"));
  return chosen !== undefined && chosen !== activeOutline();
}

export function pace(): number {
  const chosen = game.settings.get(SYSTEM_ID, "pace");
  return Object.entries(PACES).find(([name]) => name === chosen)?.[1] ?? PACES.brisk;
}
