import { asData, asText, copy, merge, type Data } from "../shared/json.ts";
import { LEVELS, type Pack, type World } from "../shared/world.ts";

export interface Casting {
  /** The name of an actor in one of the packs. */
  from: string;
  /** The name of the player who owns them. */
  player?: string;
  /** How many tokens to place. More than one are numbered. */
  tokens?: number;
  /** Merged into the actor. */
  changes?: Data;
}

export interface Setup {
  players: string[];
  cast?: Casting[];
  /** World settings by their full key. */
  settings?: Data;
}

export function userIdFor(name: string): string {
  return name
    .replace(/[^A-Za-z0-9]/g, "")
    .padEnd(16, "0")
    .slice(0, 16);
}

export const GM = "Gamemaster";

/** A world with its users and, if there is a cast, a scene of tokens and an encounter that has not begun. */
export function setUpWorld(packs: Pack[], { players, cast = [], settings = {} }: Setup): World {
  // The same setup gives the same world, so that a seeded test plays the same fight.
  let made = 0;
  const nextId = (): string => `made${String(++made).padStart(12, "0")}`;
  const sceneId = nextId();
  const actors: Data[] = [];
  const tokens: Data[] = [];
  for (const { from, player, tokens: count = 1, changes = {} } of cast) {
    const source = packs
      .flatMap((pack) => (pack.type === "Actor" ? pack.documents : []))
      .find(({ name }) => name === from);
    if (!source) throw new Error(`No pack has an actor named "${from}"`);
    const ownership = player ? { [userIdFor(player)]: LEVELS.OWNER } : {};
    const actor = merge({ ...copy(source), _id: nextId(), folder: null, ownership }, changes);
    actors.push(actor);
    const { actorLink = false, disposition = -1 } = asData(actor["prototypeToken"]);
    for (let number = 1; number <= count; number++) {
      const name = count > 1 ? `${asText(actor["name"])} ${number}` : actor["name"];
      tokens.push({ _id: nextId(), name, actorId: actor["_id"], actorLink, disposition });
    }
  }
  const combatants = tokens.map(({ _id, actorId }) => ({ _id: nextId(), tokenId: _id, actorId, sceneId }));
  return {
    users: [GM, ...players].map((name) => ({ _id: userIdFor(name), name, role: name === GM ? 4 : 1 })),
    settings: Object.entries(settings).map(([key, value]) => ({ _id: nextId(), key, value: JSON.stringify(value) })),
    actors,
    items: [],
    messages: [],
    scenes: cast.length > 0 ? [{ _id: sceneId, name: "The yard", tokens }] : [],
    combats: cast.length > 0 ? [{ _id: nextId(), scene: sceneId, active: true, combatants }] : [],
  };
}
