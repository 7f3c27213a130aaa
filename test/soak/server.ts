import * as v from "valibot";
import { effectEdit } from "../../src/foundry/store/edits.ts";
import { EffectRecord, keyOf } from "../../src/rules/core/magic/from-effects.ts";
import { getPath, merge } from "../../table/shared/json.ts";
import { effectOn } from "./effects.ts";

export const ENCOUNTER = "encounter";

/** A copy of a tree with one value set, or removed if it is undefined. The rest is shared. */
export function withValue(tree, [key, ...rest], value) {
  const { [key]: old, ...others } = tree ?? {};
  const now = rest.length > 0 ? withValue(old, rest, value) : value;
  return now === undefined ? others : { ...tree, [key]: now };
}

/** Where the `system` of an actor, or of one of its items, is in the world. */
export function systemPath({ uuid, item }) {
  return item === null ? ["actors", uuid, "system"] : ["actors", uuid, "items", item, "system"];
}

export function valueIn(world, path) {
  return getPath(world, path.join("."));
}

/** What each kind of write does: the world after it, and what browsers are told of it. Null if it is refused. */
const WRITES = {
  lease: (world, { text }) => [{ ...world, lease: text }, [{ kind: "lease" }]],
  fight(world, { fields, position }) {
    const spares = { ...world.fields.spares, ...fields.spares };
    return [{ ...world, fields: { ...fields, spares }, position: position ?? world.position }, []];
  },
  sheet(world, { edits, stamp = null }) {
    const made = edits
      .filter((edit) => valueIn(world, systemPath(edit)))
      .map((edit) => ({ ...edit, was: valueIn(world, [...systemPath(edit), ...edit.path]) }));
    const after = made.reduce((tree, edit) => withValue(tree, [...systemPath(edit), ...edit.path], edit.now), world);
    return [after, [{ kind: "sheet", stamp, edits: made }]];
  },
  /** As in Foundry, a batch is refused whole if it makes an effect that is there, or changes one that is not. */
  effects(world, { uuid, create = [], update = [], remove = [], stamp = null }) {
    const old = world.actors[uuid]?.effects;
    const touched = [...update.map(({ _id }) => _id), ...remove];
    if (!old || create.some(({ _id }) => old[_id]) || touched.some((id) => !old[id])) return null;
    const written = [...create, ...update.map((changes) => merge(structuredClone(old[changes._id]), changes))];
    const after = [...written.map((data) => [data._id, data]), ...remove.map((id) => [id, undefined])].reduce(
      (tree, [id, data]) => withValue(tree, ["actors", uuid, "effects", id], data),
      world,
    );
    const edits = [...written, ...remove.map((id) => old[id])]
      .map((data) => keyOf(v.parse(EffectRecord, data)))
      .map((key) => effectEdit(uuid, key, effectOn(world, uuid, key), effectOn(after, uuid, key)));
    return [after, [{ kind: "sheet", stamp, edits }]];
  },
  /** As in Foundry, a card can't be made twice, nor changed once it has been deleted. */
  cards(world, { cards, fresh, stamp }) {
    const written = cards.filter(({ id }) => fresh !== id in world.cards);
    return [
      { ...world, cards: { ...world.cards, ...Object.fromEntries(written.map((card) => [card.id, card])) } },
      written.map(({ id }) => ({ kind: "card", stamp, id, was: world.cards[id] ?? null, created: fresh })),
    ];
  },
  icons(world, { uuid, on, off, stamp }) {
    const icons = [...new Set([...(world.icons[uuid] ?? []), ...on])].filter((id) => !off.includes(id));
    return [withValue(world, ["icons", uuid], icons), [{ kind: "icons", stamp, actorUuid: uuid }]];
  },
  /** The referee's have a stamp. Any other is a drag. */
  tokens(world, { moves, stamp = null, byPlayer = false }) {
    const made = moves.filter(({ uuid }) => world.tokens[uuid]);
    return [
      made.reduce((tree, { uuid, to }) => withValue(tree, ["tokens", uuid, "spot"], to), world),
      made.map(({ uuid }) => ({ kind: "token", stamp, uuid, byPlayer })),
    ];
  },
  hidden: (world, { fighters, hidden }) => [
    fighters
      .filter((id) => world.combatants[id])
      .reduce((tree, id) => withValue(tree, ["combatants", id, "hidden"], hidden), world),
    [],
  ],
  order: (world, { initiatives, stamp }) => [
    { ...world, initiatives: { ...world.initiatives, ...initiatives } },
    [{ kind: "order", stamp, encounter: ENCOUNTER }],
  ],
  /** Anything else that someone makes, changes or deletes by hand. */
  set: (world, { path, value }) => [
    withValue(world, path, value),
    path[0] === "cards" ? [{ kind: "card", stamp: null, id: path[1], was: null, created: false }] : [],
  ],
};

/**
 * Stands in for Foundry's server. It takes writes in the order in which they arrive, however late, and tells every tab of
 * each. No world is ever changed: a write makes a new one, so a tab that lags simply holds an older world.
 */
export class Server {
  world;
  tabs = new Set();
  /** Called with each write, the worlds before and after it, and what browsers are told. */
  onWrite = () => {};

  constructor(world) {
    this.world = { version: 0, lease: "", cards: {}, icons: {}, tokens: {}, initiatives: {}, online: [], ...world };
    this.world.time ??= 0;
    this.world.fields ??= { fight: "", papers: "", spares: {} };
  }

  write(write, done = () => {}, refuse = () => {}) {
    const before = this.world;
    const [after, seen] = WRITES[write.kind](before, JSON.parse(JSON.stringify({ ...write, origin: null }))) ?? [];
    if (!after) return refuse();
    const world = (this.world = { ...after, version: before.version + 1 });
    this.onWrite(write, before, world, seen);
    for (const tab of this.tabs) tab.hear(world, seen, tab === write.origin?.tab ? done : null);
  }

  set(path, value) {
    this.write({ kind: "set", path, value });
  }

  connect(tab) {
    this.tabs.add(tab);
    this.#callRoll();
  }

  disconnect(tab) {
    this.tabs.delete(tab);
    this.#callRoll();
  }

  #callRoll() {
    const online = [...new Set([...this.tabs].map(({ user }) => user))].toSorted((a, b) => a.localeCompare(b));
    if (online.join() !== this.world.online.join()) this.set(["online"], online);
  }
}
