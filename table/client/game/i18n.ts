import { asData, asList, asText, expand, getPath, merge, type Data } from "../../shared/json.ts";
import { session } from "./session.ts";

let translations: Data | null = null;

export function systemPath(path: unknown): string {
  return `systems/${asText(session.manifest["id"])}/${asText(path)}`;
}

export async function fetchText(path: string): Promise<string> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`Could not load ${path}`);
  return response.text();
}

export async function loadTranslations(): Promise<void> {
  const files = asList(session.manifest["languages"]).filter(({ lang }) => lang === "en");
  const texts = await Promise.all(files.map(({ path }) => fetchText(systemPath(path))));
  translations = texts.reduce<Data>((all, text) => merge(all, expand(asData(JSON.parse(text)))), {});
}

function lookUp(key: string): unknown {
  if (!translations) throw new Error(`Translations are not loaded yet, so "${key}" can't be localised`);
  return getPath(translations, key);
}

export const i18n = {
  lang: "en",
  has: (key: string): boolean => typeof lookUp(key) === "string",

  /** A missing key comes back as it is. The table has none of core's keys, since v14 renamed many. */
  localize(key: string): string {
    const found = lookUp(key);
    if (typeof found === "string") return found;
    if (/^[A-Z_]{3,}\.\S+$/.test(key)) console.error(`No translation for ${key}`);
    return key;
  },

  format(key: string, data: Data = {}): string {
    return i18n.localize(key).replace(/\{([^}]+)\}/g, (_match, name: string) => {
      if (!(name in data)) console.error(`Nothing to fill {${name}} in ${key}`);
      return String(data[name]);
    });
  },
};
