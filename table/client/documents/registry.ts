import { asText, type Data } from "../../shared/json.ts";
import { byId, isGM } from "../../shared/world.ts";
import { Collection } from "../data/collection.ts";
import { DOCUMENTS } from "../game/config.ts";
import { session } from "../game/session.ts";
import type { Document } from "./document.ts";

const worldCollections = new Map<string, Collection<Document>>();

export function worldCollection(documentName: string): Collection<Document> {
  const collection = worldCollections.get(documentName) ?? new Collection<Document>();
  worldCollections.set(documentName, collection);
  return collection;
}

/** The class that the system has configured for a kind of document. */
export function classFor(documentName: string): typeof Document {
  const configured = DOCUMENTS[documentName]?.documentClass;
  if (!isDocumentClass(configured)) throw new Error(`CONFIG.${documentName}.documentClass is not a Document class`);
  return configured;
}

function isDocumentClass(value: unknown): value is typeof Document {
  return typeof value === "function" && "documentName" in value && "cleaned" in value;
}

export function isGameMaster(): boolean {
  return isGM(byId(session.world["users"], session.userId));
}

export function documentAt(uuid: string): Document | null {
  const parts = uuid.split(".");
  let at: Document | undefined;
  do {
    const [type = "", id = ""] = parts.splice(0, 2);
    at = at ? at.child(type, id) : worldCollection(type).get(id);
  } while (at && parts.length > 0);
  return at ?? null;
}

/** Keeps the instances that are still there. A document that fails validation drops out of its collection. */
export function syncCollection(
  collection: Collection<Document>,
  documentName: string,
  sources: Data[],
  parent: Document | null,
): void {
  for (const { id } of collection.contents) if (!byId(sources, id)) collection.delete(id ?? "");
  for (const source of sources) syncOne(collection, documentName, source, parent);
}

export function syncOne(
  collection: Collection<Document>,
  documentName: string,
  source: Data,
  parent: Document | null,
): void {
  const id = asText(source["_id"]);
  try {
    const kept = collection.get(id);
    if (kept) kept.adopt(source);
    else collection.set(id, new (classFor(documentName))(source, { parent }));
  } catch (error) {
    console.error(error);
    collection.delete(id);
  }
}
