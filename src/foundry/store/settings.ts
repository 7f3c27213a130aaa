import * as v from "valibot";
import type { SheetSchemas, Types } from "../../rules/core/ruleset.ts";
import { shapeOf, type Shape } from "../lib/shape.ts";
import { activeManifest, chooseRuleset, manifestOf, MANIFESTS } from "../rulesets/index.ts";
import { SYSTEM_ID } from "../lib/system.ts";
import { inBackground } from "../lib/words.ts";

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
    choices: Object.fromEntries(MANIFESTS.map(({ id }) => [id, `BBB.${id}.name`])),
    default: MANIFESTS[0].id,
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
  game.settings.register(SYSTEM_ID, "foes", {
    ...described("settings.foes"),
    type: String,
    choices: choices("settings.foes", ["exact", "words"]),
    default: "exact",
    requiresReload: true,
  });
  game.settings.register(SYSTEM_ID, "carrying", {
    ...described("settings.carrying"),
    type: Boolean,
    default: false,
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
  for (const manifest of MANIFESTS) registerOptions(manifest, manifest === activeManifest());
}

/** Each option is a setting, shown only in a world that plays its ruleset. The forecast reads the others. */
function registerOptions(rules: SheetSchemas<Types>, config: boolean): void {
  for (const [name, shape, fallback] of optionShapes(rules)) {
    const key = `${rules.id}.options.${name}`;
    const kind =
      shape.kind === "choice"
        ? { type: String, choices: choices(key, shape.options.map(String)), default: String(fallback) }
        : { type: Boolean, default: fallback === true };
    game.settings.register(SYSTEM_ID, `option-${rules.id}-${name}`, { ...described(key), ...kind, config });
  }
}

function optionShapes(rules: SheetSchemas<Types>): [string, Shape, unknown][] {
  const shape = shapeOf(rules.schemas.options);
  const defaults = v.parse(v.record(v.string(), v.unknown()), v.parse(rules.schemas.options, {}));
  return shape.kind === "group"
    ? Object.entries(shape.entries).map(([name, each]) => [name, each, defaults[name]])
    : [];
}

export function optionsOf(rules: SheetSchemas<Types>): unknown {
  const values = optionShapes(rules).map(([name]) => [
    name,
    game.settings.get(SYSTEM_ID, `option-${rules.id}-${name}`),
  ]);
  return v.parse(rules.schemas.options, Object.fromEntries(values));
}

/** The GM has chosen another ruleset, and put off the reload that brings it in. */
export function awaitsReload(): boolean {
  const chosen = manifestOf(game.settings.get(SYSTEM_ID, "ruleset"));
  return chosen !== undefined && chosen !== activeManifest();
}

export function pace(): number {
  const chosen = game.settings.get(SYSTEM_ID, "pace");
  return Object.entries(PACES).find(([name]) => name === chosen)?.[1] ?? PACES.brisk;
}

export function slowedByLoad(): boolean {
  return game.settings.get(SYSTEM_ID, "carrying");
}

/** Whether players are given their foes' state and odds in words, and not in figures. */
export function foesInWords(): boolean {
  return game.settings.get(SYSTEM_ID, "foes") === "words";
}
