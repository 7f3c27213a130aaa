import { effectsIn } from "../../src/rules/core/magic/from-effects.ts";
import { effectEdit, effectKeyIn } from "../../src/foundry/store/edits.ts";
import { followPlan, planEffects } from "../../src/foundry/store/effect-plan.ts";
import { mapIn } from "./board.ts";
import { hasRunOut, recordsAt, recordsOn } from "./effects.ts";
import { ENCOUNTER, systemPath, valueIn } from "./server.ts";

export const USERS = ["gm1", "gm2", "player1", "player2"];

export function isGm(user) {
  return user.startsWith("gm");
}

export function grouped(list, keyOf) {
  return [...new Set(list.map(keyOf))].map((key) => list.filter((each) => keyOf(each) === key));
}

const sheets = new WeakMap();

export function sheetOf(actor, time) {
  const { name, type, system, items } = actor;
  return { name, type, system, items: Object.values(items), effects: recordsAt(actor, time) };
}

export function fightersIn({ combatants, actors, time }) {
  return Object.entries(combatants).flatMap(([id, { uuid, disposition, hidden = false }]) => {
    const actor = actors[uuid];
    if (!actor) return [];
    if (sheets.get(actor)?.time !== time) sheets.set(actor, { time, text: JSON.stringify(sheetOf(actor, time)) });
    const { name } = actor;
    return [{ id, uuid, name, portrait: "", hidden, disposition, sidelined: false, sheet: sheets.get(actor).text }];
  });
}

/** The referee's `Store`, over the world as one tab has heard of it. Each write is as many writes as it is in Foundry. */
export function memoryStore(tab) {
  const each = async (batches, guard, write) => {
    for (const batch of batches) {
      guard();
      await tab.write(write(batch));
    }
  };
  const effects = (uuid) => effectsIn(tab.world.ruleset, recordsOn(tab.world.actors[uuid]));
  const writeEffects = (edits, stamp, guard) => {
    const [{ uuid }, { ruleset, generation }] = [edits[0], tab.world];
    const plan = () => {
      const actor = tab.world.actors[uuid];
      return planEffects({ ruleset, generation, unnamed: "Unnamed" }, recordsOn(actor), actor ? edits : []);
    };
    return followPlan(plan, (batch) => tab.write({ kind: "effects", uuid, ...batch, stamp }), guard);
  };
  return {
    userId: tab.user,
    users: () =>
      USERS.map((id) => ({
        id,
        isGM: isGm(id),
        active: tab.world.online.includes(id),
        manualDice: tab.world.manualDice?.[id] ?? [],
      })),
    activeGm: () => tab.world.online.find(isGm) ?? null,
    owns: (user, uuid) => isGm(user) || tab.world.actors[uuid]?.owner === user,
    lease: () => tab.world.lease,
    pace: () => tab.world.pace,
    options: () => tab.world.options,
    time: () => tab.world.time,
    encounters: () => [ENCOUNTER],
    fields: (id) => (id === ENCOUNTER ? tab.world.fields : null),
    fighters: () => fightersIn(tab.world),
    map: () => mapIn(tab.world),
    card: (id) => tab.world.cards[id] ?? null,
    sheet: (uuid, item) => valueIn(tab.world, systemPath({ uuid, item })) ?? null,
    effects,
    lapsedEffects: () =>
      Object.keys(tab.world.actors).flatMap((uuid) =>
        Object.entries(effects(uuid))
          .filter(([, { ends }]) => hasRunOut(ends, tab.world.time))
          .map(([key, was]) => effectEdit(uuid, key, was, undefined)),
      ),
    icons: (uuid) => tab.world.icons[uuid] ?? [],

    watchWrites: (listener) => void (tab.onSeen = listener),
    mayReferee: () => true,
    prepare: async () => null,
    awaitsReload: () => false,
    roll: async (request) => tab.roll(request),
    showDice: () => tab.showDice(),

    writeLease: (text) => tab.write({ kind: "lease", text }),
    writeFight: (_id, fields, position) => tab.write({ kind: "fight", fields, position }),
    async writeSheets(edits, stamp, guard) {
      const values = edits.filter((edit) => effectKeyIn(edit) === null);
      await each(
        grouped(values, ({ uuid, item }) => `${uuid} ${item === null}`),
        guard,
        (batch) => ({ kind: "sheet", edits: batch, stamp }),
      );
      const others = edits.filter((edit) => !values.includes(edit));
      for (const batch of grouped(others, ({ uuid }) => uuid)) await writeEffects(batch, stamp, guard);
    },
    writeTokens(moves, stamp, guard) {
      const due = moves.filter(({ uuid, from }) => String(tab.world.tokens[uuid]?.spot) === String(from));
      return each(due.length > 0 ? [due] : [], guard, (batch) => ({ kind: "tokens", moves: batch, stamp }));
    },
    writeHidden(_id, fighters, hidden, _stamp, guard) {
      const due = fighters.filter((id) => (tab.world.combatants[id]?.hidden ?? false) !== hidden);
      return each(due.length > 0 ? [due] : [], guard, (batch) => ({ kind: "hidden", fighters: batch, hidden }));
    },
    writeIcons(uuid, on, off, stamp, guard) {
      const worn = tab.world.icons[uuid] ?? [];
      const changes = [
        { on: [], off: off.filter((id) => worn.includes(id)) },
        { on: on.filter((id) => !worn.includes(id)), off: [] },
      ].filter((change) => change.on.length + change.off.length > 0);
      return each(changes, guard, (change) => ({ kind: "icons", uuid, ...change, stamp }));
    },
    writeCards(_id, cards, stamp, guard) {
      const batches = [false, true]
        .map((fresh) => ({ fresh, cards: cards.filter(({ id }) => fresh !== id in tab.world.cards) }))
        .filter((batch) => batch.cards.length > 0);
      return each(batches, guard, (batch) => ({ kind: "cards", ...batch, stamp }));
    },
    deleteCards(ids, guard) {
      const left = ids.filter((id) => id in tab.world.cards);
      return each(left, guard, (id) => ({ kind: "set", path: ["cards", id], value: undefined }));
    },
    async writeOrder(_id, wanted, _revived, stamp) {
      const changed = [...wanted].filter(([id, value]) => (tab.world.initiatives[id] ?? null) !== value);
      if (changed.length > 0) await tab.write({ kind: "order", initiatives: Object.fromEntries(changed), stamp });
    },
  };
}
