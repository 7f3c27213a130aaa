import { asData, asList, asText, copy, merge, type Data } from "./json.ts";

/** The whole world as plain data. The server holds one, and so does every browser: nothing in it is secret. */
export type World = Record<string, Data[]>;

/** Where each kind of document is kept, in the world or in its parent. */
export const COLLECTIONS: Readonly<Record<string, string>> = {
  User: "users",
  Setting: "settings",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  ChatMessage: "messages",
  ActiveEffect: "effects",
  Token: "tokens",
  Wall: "walls",
  Combatant: "combatants",
  Macro: "macros",
  Folder: "folders",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
};

export const EMBEDDED: Readonly<Record<string, string[]>> = {
  Actor: ["Item", "ActiveEffect"],
  Item: ["ActiveEffect"],
  Scene: ["Token", "Wall"],
  Combat: ["Combatant"],
  JournalEntry: ["JournalEntryPage"],
};

export const LEVELS = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

export interface Operation {
  action: "create" | "update" | "delete";
  type: string;
  parentUuid: string | null;
  /** Whole documents to create, differences to merge, or bare ids to delete. Each has an `_id`. */
  entries: Data[];
  options: Data;
  userId: string;
}

export interface Pack {
  name: string;
  label: string;
  type: string;
  ownership: Data;
  documents: Data[];
  folders: Data[];
}

/** What a browser is given on joining. */
export interface Welcome {
  userId: string;
  generation: number;
  manifest: Data;
  world: World;
  packs: Pack[];
  activeUsers: string[];
}

export function collectionOf(type: string): string {
  const name = COLLECTIONS[type];
  if (!name) throw new Error(`The practice table has no ${type} documents`);
  return name;
}

function listIn(holder: Data, type: string): Data[] {
  const list = holder[collectionOf(type)];
  return Array.isArray(list) ? list : (holder[collectionOf(type)] = []);
}

export function byId(list: unknown, id: unknown): Data | undefined {
  return asList(list).find(({ _id }) => _id === id);
}

/** An unlinked token's actor: the base actor with the token's delta laid over it, under the base actor's own id. */
function syntheticActor(world: World, token: Data): Data | undefined {
  const base = byId(world["actors"], token["actorId"]);
  if (!base) return undefined;
  const { items, effects, ...delta } = copy(asData(token["delta"]));
  const actor = merge(copy(base), delta);
  for (const [key, own] of Object.entries({ items, effects })) {
    const inherited = asList(actor[key]).filter(({ _id }) => !byId(own, _id));
    actor[key] = [...inherited, ...asList(own).filter(({ _tombstone }) => !_tombstone)];
  }
  return actor;
}

export function resolve(world: World, uuid: string): Data | undefined {
  const parts = uuid.split(".");
  let at: Data | undefined = world;
  for (let index = 0; at && index < parts.length; index += 2) {
    const [type = "", id] = parts.slice(index);
    at = type === "Actor" && index > 0 ? syntheticActor(world, at) : byId(at[collectionOf(type)], id);
  }
  return at;
}

export function uuidOf({ parentUuid, type }: Operation, entry: Data): string {
  return [parentUuid, type, asText(entry["_id"])].filter(Boolean).join(".");
}

/** Before one of its effects changes, an item that an unlinked token inherits is copied whole into the token's delta. */
function adopted(world: World, delta: Data, itemUuid: string): Data {
  const [item, own] = [resolve(world, itemUuid), listIn(delta, "Item")];
  if (!item) throw new Error(`${itemUuid} does not exist`);
  const kept = byId(own, item["_id"]);
  if (!kept) own.push(item);
  return kept ?? item;
}

/** The server and every browser run this same function, so all hold the same world. */
export function apply(world: World, operation: Operation): void {
  const { action, type, parentUuid, options } = operation;
  const tokenUuid = parentUuid?.match(/^Scene\.\w+\.Token\.\w+/)?.[0];
  const parent = tokenUuid ? resolve(world, tokenUuid) : parentUuid ? resolve(world, parentUuid) : world;
  if (!parent) throw new Error(`${parentUuid} does not exist`);
  const delta = tokenUuid ? (parent["delta"] = asData(parent["delta"])) : null;
  const onItem = delta && parentUuid?.includes(".Item.") ? adopted(world, delta, parentUuid) : null;
  const holder = onItem ?? delta ?? parent;
  for (const entry of copy(operation.entries)) {
    const { _id, ...changes } = entry;
    if (tokenUuid && type === "Actor") {
      merge(holder, changes);
      continue;
    }
    const current = resolve(world, uuidOf(operation, entry));
    const list = listIn(holder, type);
    const index = list.findIndex((each) => each["_id"] === _id);
    const next =
      action === "create"
        ? entry
        : action === "update"
          ? merge(current ?? {}, changes)
          : holder === delta && { _id, _tombstone: true };
    if (!next) list.splice(index, 1);
    else list[index < 0 ? list.length : index] = next;
  }
  if (type === "Combatant" && "combatTurn" in options) parent["turn"] = options["combatTurn"];
}

export function isGM(user: Data | undefined): boolean {
  return Number(user?.["role"]) >= 3;
}

export function levelIn(ownership: unknown, userId: string): number {
  const levels = asData(ownership);
  return Number(levels[userId] ?? levels["default"] ?? LEVELS.NONE);
}

/** The roles that have each permission, unless the setting `core.permissions` lists others. */
const USUAL_ROLES: Record<string, number[]> = { SETTINGS_MODIFY: [3, 4], MANUAL_ROLLS: [2, 3, 4] };

export function hasPermission(world: World, user: Data | undefined, permission: string): boolean {
  const usual = USUAL_ROLES[permission];
  if (!usual) throw new Error(`The practice table does not implement the permission ${permission}`);
  const stored = world["settings"]?.find(({ key }) => key === "core.permissions")?.["value"];
  const roles = asData(JSON.parse(asText(stored) || "{}"))[permission] ?? usual;
  return Array.isArray(roles) && roles.includes(user?.["role"]);
}
