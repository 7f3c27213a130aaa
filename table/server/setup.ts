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
  /** A script that the first GM to arrive runs once, as a macro. */
  opening?: string;
}

export function userIdFor(name: string): string {
  return name
    .replace(/[^A-Za-z0-9]/g, "")
    .padEnd(16, "0")
    .slice(0, 16);
}

export const GM = "Gamemaster";

const YARD = { name: "The yard", active: true, width: 2000, height: 1400, padding: 0 };

/** The party stands in the south of the yard, and everyone else in ranks of ten to the north of them. */
function placeFor(friendly: boolean, index: number): { x: number; y: number } {
  const rank = Math.floor(index / 10);
  return { x: 700 + (index % 10) * 100, y: friendly ? 1100 + rank * 100 : 1000 - rank * 100 };
}

/** A world with its users and, if there is a cast, a scene of tokens and an encounter that has not begun. */
export function setUpWorld(packs: Pack[], { players, cast = [], settings = {}, opening }: Setup): World {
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
    const prototype: Data = { texture: { src: actor["img"] }, ...asData(actor["prototypeToken"]) };
    for (let number = 1; number <= count; number++) {
      const name = count > 1 ? `${asText(actor["name"])} ${number}` : actor["name"];
      const side = tokens.filter(({ disposition }) => disposition === prototype["disposition"]);
      const place = placeFor(prototype["disposition"] === 1, side.length);
      tokens.push({ ...copy(prototype), ...place, _id: nextId(), name, actorId: actor["_id"] });
    }
  }
  const combatants = tokens.map(({ _id, actorId }) => ({ _id: nextId(), tokenId: _id, actorId, sceneId }));
  return {
    users: [GM, ...players].map((name) => ({ _id: userIdFor(name), name, role: name === GM ? 4 : 1 })),
    settings: Object.entries(settings).map(([key, value]) => ({ _id: nextId(), key, value: JSON.stringify(value) })),
    actors,
    items: [],
    messages: [],
    macros: opening
      ? [{ _id: nextId(), name: "Opening", type: "script", command: opening, flags: { table: { opening: true } } }]
      : [],
    scenes: cast.length > 0 ? [{ ...YARD, _id: sceneId, tokens }] : [],
    combats: cast.length > 0 ? [{ _id: nextId(), scene: sceneId, active: true, combatants }] : [],
  };
}
