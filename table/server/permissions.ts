import { asText, isId, type Data } from "../shared/json.ts";
import {
  byId,
  hasPermission,
  isGM,
  levelIn,
  LEVELS,
  resolve,
  uuidOf,
  type Operation,
  type World,
} from "../shared/world.ts";

/** Throws unless Foundry's server would let this user do this. One forbidden key fails the whole operation. */
export function authorise(world: World, operation: Operation): void {
  const { action, type, userId } = operation;
  const user = byId(world["users"], userId);
  for (const entry of operation.entries) {
    const uuid = uuidOf(operation, entry);
    const existing = resolve(world, uuid);
    if (!isId(entry["_id"])) throw new Error(`"${uuid}" does not end in a valid id`);
    if (action === "create" && existing) throw new Error(`${uuid} already exists`);
    if (action !== "create" && !existing) throw new Error(`${uuid} does not exist`);
    const allowed =
      type === "Setting"
        ? hasPermission(world, user, "SETTINGS_MODIFY")
        : isGM(user) || playerMay(world, operation, existing ?? entry, entry);
    if (!allowed) {
      throw new Error(`User ${asText(user?.["name"])} lacks permission to ${action} ${type} [${asText(entry["_id"])}]`);
    }
  }
}

function playerMay(
  world: World,
  { action, type, parentUuid, userId }: Operation,
  document: Data,
  entry: Data,
): boolean {
  const keys = Object.keys(entry);
  const owns = (owned: Data | undefined): boolean => levelIn(owned?.["ownership"], userId) >= LEVELS.OWNER;
  const only = (...allowed: string[]): boolean => keys.every((key) => key === "_id" || allowed.includes(key));
  switch (type) {
    case "Actor":
      return action === "update" && owns(document) && !keys.includes("ownership");
    case "Item":
    case "ActiveEffect":
      return parentUuid
        ? owns(resolve(world, parentUuid.replace(/\.Item\.\w+$/, "")))
        : action === "update" && owns(document);
    case "Token":
      return action === "update" && owns(byId(world["actors"], document["actorId"])) && !keys.includes("hidden");
    case "Wall":
      // A door that is not locked.
      return action === "update" && only("ds") && document["door"] === 1 && document["ds"] !== 2 && entry["ds"] !== 2;
    case "User":
      return action === "update" && document["_id"] === userId && only("hotbar", "flags");
    case "Macro":
    case "ChatMessage":
      return document["author"] === userId;
    case "Combat":
      return action === "update" && only("round", "turn");
    case "Combatant":
      return (
        owns(byId(world["actors"], document["actorId"])) &&
        (action !== "update" || only("initiative", "flags", "defeated", "system"))
      );
    default:
      return false;
  }
}
