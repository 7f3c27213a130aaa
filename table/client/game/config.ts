import { getPath } from "../../shared/json.ts";
import { strict } from "../strict.ts";
import { session } from "./session.ts";

export interface DocumentConfig {
  documentClass: unknown;
  dataModels: Record<string, unknown>;
}

export interface StatusEffect {
  id: string;
  name: string;
  img: string;
}

const plain = (): DocumentConfig => ({ documentClass: null, dataModels: {} });

const Token: DocumentConfig & { rulerClass: unknown } = { ...plain(), rulerClass: null };

export const DOCUMENTS: Record<string, DocumentConfig> = {
  Token,
  Actor: Object.assign(plain(), { trackableAttributes: {} }),
  Combat: Object.assign(plain(), { initiative: { formula: null, decimals: 2 } }),
  ...Object.fromEntries(
    [
      "Item",
      "ChatMessage",
      "Combatant",
      "ActiveEffect",
      "Wall",
      "Scene",
      "User",
      "Setting",
      "Macro",
      "Folder",
      "JournalEntry",
      "JournalEntryPage",
    ].map((name) => [name, plain()]),
  ),
};

const statusEffects: StatusEffect[] = ["dead", "prone", "sleep", "blind", "invisible", "fly", "hover", "burrow"].map(
  (id) => ({
    id,
    name: id.charAt(0).toUpperCase() + id.slice(1),
    img: "icons/svg/mystery-man.svg",
  }),
);
const ui: { combat: unknown } = { combat: null };

const specialStatusEffects = {
  DEFEATED: "dead",
  INVISIBLE: "invisible",
  BLIND: "blind",
  BURROW: "burrow",
  HOVER: "hover",
  FLY: "fly",
};

export const CONFIG = strict("CONFIG", { ...DOCUMENTS, Token, statusEffects, specialStatusEffects, ui });

/** Foundry would accept a late registration and quietly ignore it. Here it throws. */
export function closeRegistration(): void {
  for (const config of Object.values(DOCUMENTS)) Object.freeze(Object.freeze(config).dataModels);
  Object.freeze(ui);
}

/** The subtypes that the manifest declares, and the built-in one where there is one. */
export function subtypesOf(documentName: string): string[] {
  const declared = Object.keys(getPath(session.manifest, `documentTypes.${documentName}`) ?? {});
  return documentName === "Actor" || documentName === "Item" ? declared : ["base", ...declared];
}
