import { asText } from "../../shared/json.ts";
import { classFor, worldCollection } from "../documents/registry.ts";
import { Hooks } from "./hooks.ts";
import { lifecycle, session } from "./session.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: "world" | "client";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  requiresReload?: boolean;
  onChange?(value: unknown): void;
}

/** Each version knows only its own name for the setting that says who sees a roll. */
export const MODE =
  session.generation >= 14
    ? {
        key: "messageMode",
        choices: { public: "Public", gm: "GM only", blind: "Blind", self: "Self", ic: "In character" },
      }
    : { key: "rollMode", choices: { publicroll: "Public", gmroll: "GM only", blindroll: "Blind", selfroll: "Self" } };

export const registered = new Map<string, SettingConfig>([
  [`core.${MODE.key}`, { default: Object.keys(MODE.choices)[0] }],
  ["core.diceConfiguration", { default: {} }],
]);

function configOf(key: string): SettingConfig {
  const config = registered.get(key);
  if (!config) throw new Error(`"${key}" is not a registered game setting`);
  return config;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint: string;
  restricted: boolean;
  type: new () => { render(options: { force: true }): Promise<unknown> };
}

export const menus: MenuConfig[] = [];

export const settings = {
  registerMenu(_namespace: string, _key: string, menu: MenuConfig): void {
    menus.push(menu);
  },

  register(namespace: string, key: string, config: SettingConfig): void {
    registered.set(`${namespace}.${key}`, config);
  },

  get(namespace: string, name: string): unknown {
    const key = `${namespace}.${name}`;
    const config = configOf(key);
    const stored =
      config.scope === "world"
        ? session.world["settings"]?.find((each) => each["key"] === key)?.["value"]
        : localStorage.getItem(key);
    return stored ? JSON.parse(asText(stored)) : config.default;
  },

  async set(namespace: string, name: string, value: unknown): Promise<unknown> {
    const key = `${namespace}.${name}`;
    const config = configOf(key);
    if (config.scope !== "world") {
      localStorage.setItem(key, JSON.stringify(value));
      config.onChange?.(value);
      Hooks.callAll("clientSettingChanged", key, value);
      return value;
    }
    if (lifecycle.stage !== "ready") throw new Error("A world setting can't be set before the game is ready");
    const existing = worldCollection("Setting").find((setting) => setting._source["key"] === key);
    await (existing
      ? existing.update({ value: JSON.stringify(value) })
      : classFor("Setting").create({ key, value: JSON.stringify(value) }));
    return value;
  },
};
