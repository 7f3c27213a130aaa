import { asData, asText, copy, difference, expand, isData, randomID, type Data } from "../../shared/json.ts";
import { apply, resolve, uuidOf, type Operation } from "../../shared/world.ts";
import type { Collection } from "../data/collection.ts";
import { Hooks } from "../game/hooks.ts";
import { session, socket } from "../game/session.ts";
import type { Context, Document } from "./document.ts";
import { classFor, documentAt, syncOne, worldCollection } from "./registry.ts";

export function existing(collection: Collection<Document>, id: unknown): Document {
  const document = collection.get(asText(id));
  if (!document) throw new Error(`The document [${asText(id)}] does not exist`);
  return document;
}

function currentUser(): unknown {
  return worldCollection("User").get(session.userId);
}

export async function createDocuments(
  documentName: string,
  data: Data[],
  { parent = null, pack: _pack, keepId = false, ...rest }: Context,
): Promise<Document[]> {
  const options: Data = { ...rest, keepId };
  const documents: Document[] = [];
  for (const given of data) {
    const payload = copy(expand(given));
    const document = new (classFor(documentName))({ ...payload, _id: keepId ? payload["_id"] : null }, { parent });
    if ((await document._preCreate(payload, options, currentUser())) === false) continue;
    if (Hooks.call(`preCreate${documentName}`, document, payload, options, session.userId)) documents.push(document);
  }
  if ((await classFor(documentName)._preCreateOperation(documents, { ...options, parent }, currentUser())) === false)
    return [];
  const entries = documents.map((document) => ({ ...document.toObject(), _id: document.id ?? randomID() }));
  return send("create", documentName, { parent, pack: parent?.pack ?? null }, entries, options);
}

/** Only what differs from the source is sent, and an update that changes nothing is not sent at all. */
export async function updateDocuments(pairs: [Document, Data][], options: Data): Promise<Document[]> {
  const entries: Data[] = [];
  for (const [document, given] of pairs) {
    const changes = copy(expand(given));
    if ((await document._preUpdate(changes, options, currentUser())) === false) continue;
    if (!Hooks.call(`preUpdate${document.documentName}`, document, changes, options, session.userId)) continue;
    const next = document.preview(changes);
    const changed = options["diff"] === false ? within(next, changes) : difference(document._source, next);
    if (Object.keys(changed).length > 0) entries.push({ ...changed, _id: document.id });
  }
  const first = pairs[0]?.[0];
  return first ? send("update", first.documentName, first, entries, options) : [];
}

/** The part of `data` that `shape` has keys for. */
function within(data: Data, shape: Data): Data {
  const kept = Object.entries(shape).filter(([key]) => key in data);
  return Object.fromEntries(
    kept.map(([key, inner]) => [key, isData(inner) ? within(asData(data[key]), inner) : data[key]]),
  );
}

export function send(
  action: Operation["action"],
  type: string,
  { parent, pack }: Context,
  entries: Data[],
  options: Data,
): Promise<Document[]> {
  if (pack) return Promise.reject(new Error(`The compendium ${pack} is locked`));
  if (entries.length === 0) return Promise.resolve([]);
  const request = { action, type, parentUuid: parent?.uuid ?? null, entries, options, userId: session.userId };
  parent?.beforeChildOperation(request);
  return new Promise((resolve, reject) => {
    socket.emit("modifyDocument", request, ({ operation, error }: { operation?: Operation; error?: string }) =>
      operation ? resolve(receive(operation)) : reject(new Error(error)),
    );
  });
}

/** Whatever shows documents follows changes to them through this. */
export const observers: ((operation: Operation, documents: Document[]) => void)[] = [];

/** Applies an operation that the server has accepted. Every browser does this, the asking one included. */
export function receive(operation: Operation): Document[] {
  const { action, type, entries, options, userId } = operation;
  const uuids = entries.map((entry) => uuidOf(operation, entry));
  const before = uuids.map(documentAt);
  apply(session.world, operation);
  for (const root of new Set(uuids.map((uuid) => uuid.split(".").slice(0, 2).join(".")))) {
    const [rootType = "", id = ""] = root.split(".");
    const source = resolve(session.world, root);
    if (source) syncOne(worldCollection(rootType), rootType, source, null);
    else worldCollection(rootType).delete(id);
  }
  const documents = action === "delete" ? before : uuids.map(documentAt);
  const affected = documents.filter((document) => document !== null);
  for (const observer of observers) observer(operation, affected);
  documents.forEach((document, index) => {
    if (!document) return;
    const entry = entries[index] ?? {};
    if (action === "create") document._onCreate(entry, options, userId);
    else if (action === "update") document._onUpdate(entry, options, userId);
    else document._onDelete(options, userId);
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [entry] : []), options, userId);
  });
  return affected;
}
