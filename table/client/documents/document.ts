import {
  asData,
  asList,
  asText,
  copy,
  difference,
  expand,
  isData,
  merge,
  randomID,
  type Data,
} from "../../shared/json.ts";
import {
  apply,
  byId,
  collectionOf,
  EMBEDDED,
  isGM,
  levelIn,
  LEVELS,
  resolve,
  uuidOf,
  type Operation,
} from "../../shared/world.ts";
import { Collection } from "../data/collection.ts";
import { ObjectField, SchemaField, StringField, type DataField } from "../data/fields.ts";
import { isModel, migrated, TypeDataModel } from "../data/model.ts";
import { DOCUMENTS, subtypesOf } from "../game/config.ts";
import { Hooks } from "../game/hooks.ts";
import { session, socket } from "../game/session.ts";

export interface Context {
  parent?: Document | null;
  pack?: string | null;
  keepId?: boolean;
}

interface Viewer {
  id: string | null;
  isGM: boolean;
}

export interface OpenApp {
  render(): Promise<unknown>;
  close(): Promise<unknown>;
}

const schemas = new Map<string, SchemaField>();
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
  return typeof value === "function" && value.prototype instanceof Document;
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

/**
 * As in Foundry, a document is cleaned, validated and prepared inside this constructor. So neither this class nor its
 * subclasses may rely on class fields or private members: those do not exist yet.
 */
export class Document {
  static documentName = "";
  static typed = false;

  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly documentName: string;
  declare readonly apps: Set<OpenApp>;
  declare readonly collections: Record<string, Collection<Document>>;
  declare _source: Data;
  declare name: string;
  declare type: string;
  declare system: TypeDataModel | Data;

  static get implementation(): typeof Document {
    return classFor(this.documentName);
  }

  static defineSchema(): Record<string, DataField> {
    return {};
  }

  /** Source data as it would be stored. Throws if it is not valid. */
  static cleaned(data: Data): Data {
    const { documentName, typed } = this;
    const schema =
      schemas.get(documentName) ??
      new SchemaField({
        _id: new StringField({ required: true, nullable: true }),
        flags: new ObjectField(),
        ...(typed ? { type: new StringField({ required: true, initial: "base" }), system: new ObjectField() } : {}),
        ...this.defineSchema(),
      });
    schemas.set(documentName, schema);
    const source = schema.cast(data);
    const problems = schema.problems(source, documentName);
    const type = asText(source["type"]);
    if (typed && !subtypesOf(documentName).includes(type))
      problems.push(`"${type}" is not a valid type for the ${documentName} Document class`);
    if (problems.length > 0) throw new Error(`Validation errors: ${problems.join("; ")}`);
    const model = DOCUMENTS[documentName]?.dataModels[type];
    if (isModel(model)) source["system"] = new model(copy(asData(source["system"]))).toObject();
    for (const child of EMBEDDED[documentName] ?? []) {
      source[collectionOf(child)] = asList(data[collectionOf(child)]).map((each) =>
        classFor(child).cleaned({ ...each, _id: each["_id"] ?? randomID() }),
      );
    }
    return source;
  }

  constructor(data: Data, { parent = null, pack = parent?.pack ?? null }: Context = {}) {
    const { documentName } = new.target;
    const constants = { parent, pack, documentName, apps: new Set(), collections: {} };
    for (const [name, value] of Object.entries(constants)) Object.defineProperty(this, name, { value });
    this.adopt(data);
  }

  /** Takes new source data, and derives everything afresh from it. */
  adopt(data: Data): void {
    this._source = classFor(this.documentName).cleaned(data);
    Object.assign(this, copy(this._source));
    const model = DOCUMENTS[this.documentName]?.dataModels[this.type];
    if (isModel(model)) this.system = new model(copy(asData(this._source["system"])), { parent: this });
    for (const child of EMBEDDED[this.documentName] ?? []) {
      const collection = (this.collections[child] ??= new Collection());
      Object.assign(this, { [collectionOf(child)]: collection });
      syncCollection(collection, child, asList(this._source[collectionOf(child)]), this);
    }
    this.prepareData();
  }

  prepareData(): void {
    if (this.system instanceof TypeDataModel) this.system.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    if (this.system instanceof TypeDataModel) this.system.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {}

  prepareDerivedData(): void {}

  get id(): string | null {
    return asText(this._source["_id"]) || null;
  }

  get uuid(): string {
    return [this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`), this.documentName, this.id]
      .filter(Boolean)
      .join(".");
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  embedded(documentName: string): Collection<Document> {
    const collection = this.collections[documentName];
    if (!collection) throw new Error(`${this.documentName} has no embedded ${documentName}`);
    return collection;
  }

  child(documentName: string, id: string): Document | undefined {
    return this.embedded(documentName).get(id);
  }

  levelOf(user: Viewer): number {
    if (user.isGM) return LEVELS.OWNER;
    return (
      this.parent?.levelOf(user) ?? (this.pack ? LEVELS.OBSERVER : levelIn(this._source["ownership"], user.id ?? ""))
    );
  }

  testUserPermission(user: Viewer, level: keyof typeof LEVELS): boolean {
    return this.levelOf(user) >= LEVELS[level];
  }

  get permission(): number {
    return this.levelOf({ id: session.userId, isGM: isGameMaster() });
  }

  get isOwner(): boolean {
    return this.permission === LEVELS.OWNER;
  }

  get limited(): boolean {
    return this.permission === LEVELS.LIMITED;
  }

  get visible(): boolean {
    return this.permission >= LEVELS.LIMITED;
  }

  toObject(): Data {
    return copy(this._source);
  }

  /** The source as it would be after these changes. Throws if they are not valid. */
  preview(changes: Data): Data {
    const partial = copy(expand(changes));
    const model = DOCUMENTS[this.documentName]?.dataModels[this.type];
    if (isModel(model) && isData(partial["system"])) partial["system"] = migrated(model, partial["system"]);
    return classFor(this.documentName).cleaned(merge(this.toObject(), partial));
  }

  updateSource(changes: Data): void {
    this.adopt(this.preview(changes));
  }

  static async create(data: Data, context: Context = {}): Promise<Document | undefined> {
    return (await createDocuments(this.documentName, [data], context))[0];
  }

  static createDocuments(data: Data[], context: Context = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, context);
  }

  /** These are the world's documents, even where a token's actor has the same id. */
  static updateDocuments(updates: Data[], options: Data = {}): Promise<Document[]> {
    return updateDocuments(
      updates.map((changes) => [existing(worldCollection(this.documentName), changes["_id"]), changes]),
      options,
    );
  }

  async update(changes: Data, options: Data = {}): Promise<Document | undefined> {
    return (await updateDocuments([[this, changes]], options))[0];
  }

  async delete(): Promise<Document | undefined> {
    return (await send("delete", this.documentName, this, [{ _id: this.id }], {}))[0];
  }

  createEmbeddedDocuments(documentName: string, data: Data[]): Promise<Document[]> {
    return createDocuments(documentName, data, { parent: this });
  }

  updateEmbeddedDocuments(documentName: string, updates: Data[]): Promise<Document[]> {
    return updateDocuments(
      updates.map((changes) => [existing(this.embedded(documentName), changes["_id"]), changes]),
      {},
    );
  }

  deleteEmbeddedDocuments(documentName: string, ids: string[]): Promise<Document[]> {
    return send(
      "delete",
      documentName,
      { parent: this, pack: this.pack },
      ids.map((_id) => ({ _id })),
      {},
    );
  }

  /** A last look, in the asking browser, at an operation on this document's children. */
  beforeChildOperation(_operation: Operation): void {}

  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}

  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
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

function syncOne(collection: Collection<Document>, documentName: string, source: Data, parent: Document | null): void {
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

function existing(collection: Collection<Document>, id: unknown): Document {
  const document = collection.get(asText(id));
  if (!document) throw new Error(`The document [${asText(id)}] does not exist`);
  return document;
}

function currentUser(): unknown {
  return worldCollection("User").get(session.userId);
}

async function createDocuments(
  documentName: string,
  data: Data[],
  { parent = null, keepId = false }: Context,
): Promise<Document[]> {
  const options: Data = { keepId };
  const entries: Data[] = [];
  for (const given of data) {
    const payload = copy(expand(given));
    const document = new (classFor(documentName))({ ...payload, _id: keepId ? payload["_id"] : null }, { parent });
    if ((await document._preCreate(payload, options, currentUser())) === false) continue;
    if (Hooks.call(`preCreate${documentName}`, document, payload, options, session.userId)) {
      entries.push({ ...document.toObject(), _id: document.id ?? randomID() });
    }
  }
  return send("create", documentName, { parent, pack: parent?.pack ?? null }, entries, options);
}

/** Only what differs from the source is sent, and an update that changes nothing is not sent at all. */
async function updateDocuments(pairs: [Document, Data][], options: Data): Promise<Document[]> {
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

function send(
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
