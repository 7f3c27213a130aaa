import type { Document } from "../documents/document.ts";
import { documentAt } from "../documents/registry.ts";
import { packs } from "./packs.ts";

export async function fromUuid(uuid: string): Promise<Document | null> {
  if (!uuid.startsWith("Compendium.")) return documentAt(uuid);
  const [, scope, name, , id, ...embedded] = uuid.split(".");
  const found = (await packs.get(`${scope}.${name}`)?.getDocuments())?.find((document) => document.id === id);
  return (embedded[0] ? found?.embedded(embedded[0]).get(embedded[1] ?? "") : found) ?? null;
}

/** For a document in a pack this gives only an index entry. */
export function fromUuidSync(uuid: string): object | null {
  return uuid.startsWith("Compendium.") ? { uuid } : documentAt(uuid);
}
