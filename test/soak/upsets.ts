import * as v from "valibot";
import { addingChanges } from "../../src/foundry/lib/compat.ts";
import { CommonRuling } from "../../src/rules/core/fight.ts";
import { Impact, MODIFIER_TARGETS } from "../../src/rules/core/magic/terms.ts";
import { fightStatusIds } from "../../src/foundry/views/manifest.ts";
import { anySpot } from "./board.ts";
import { draw, drawLegal } from "./draw.ts";
import { isGm, USERS } from "./memory-store.ts";
import { BESTIARY } from "./room.ts";

/** What people do to a fight besides answering it. Each is `[weight, deed]`. */

function anyTab(room, test = () => true) {
  return room.pick(room.tabs.filter(test));
}

function gmTab(room) {
  return anyTab(room, ({ user }) => isGm(user));
}

function anyActor(room) {
  const uuid = room.pick(Object.keys(room.server.world.actors));
  return { uuid, actor: room.server.world.actors[uuid] };
}

function rule(room, tab, type, schema) {
  if (!tab?.fight.isRunning) return;
  const { fight, user } = tab;
  const { rules, scene } = fight;
  const legal = (ruling) =>
    ruling.type !== "end" &&
    !fight.checkAuthority({ id: user, isGM: isGm(user) }, { type, ruling }) &&
    (type === "common" || !rules.checkRuling(scene, ruling));
  const ruling = drawLegal(30, legal, schema, room, scene);
  const mode = room.pick(["public", "public", "gm", "blind", "self"]);
  if (ruling) void tab.request(type === "common" ? { type, ruling } : { type, ruling: JSON.stringify(ruling), mode });
}

function undo(room) {
  const tab = gmTab(room);
  const card = tab?.fight.stored.history.card;
  if (!card) return;
  void tab
    .request({ type: "undo", card, edited: room.pick([null, "keep", "overwrite"]) })
    .then(() => room.random(3) === 0 && undo(room));
}

function editSheet(room) {
  const { uuid, actor } = anyActor(room);
  if (!actor) return;
  const { id, schemas } = room.rules;
  const key = room.pick(
    Object.keys(schemas.stats.entries).filter((each) => typeof actor.system[id][each] !== "object"),
  );
  const item = room.pick(Object.keys(actor.items)) ?? null;
  const edit = room.pick([
    { item: null, path: [id, key], now: draw(schemas.stats.entries[key], room, { fighters: {} }) },
    { item: null, path: ["autopilot"], now: !actor.system.autopilot },
    { item, path: ["equipped"], now: room.random(2) === 0 },
  ]);
  room.server.write({ kind: "sheet", edits: [{ uuid, ...edit }] });
}

function anyToken(room) {
  return room.pick(Object.keys(room.server.world.tokens));
}

function drag(room) {
  const uuid = anyToken(room);
  if (uuid) room.server.write({ kind: "tokens", moves: [{ uuid, to: anySpot(room) }], byPlayer: room.random(2) === 0 });
}

function changeWay(room) {
  const places = ["Floor", "Stairs", "Balcony"];
  const at = Object.fromEntries(Object.keys(room.server.world.combatants).map((id) => [id, room.pick(places)]));
  const way = room.pick(["together", "places", "places", "map"]);
  const ruling = { type: "ground", way, places, shotsOnly: [["Floor", "Balcony"]], at };
  void gmTab(room)?.request({ type: "common", ruling });
}

/** Few names, so that the same effect is often renewed. */
function impact(room) {
  const [fighter, ...others] = Object.keys(room.server.world.combatants).filter(() => room.random(2) === 0);
  const outcome = () => ({
    kind: room.pick(["modifier", "modifier", "modifier", "modifier", "harmEachRound", "asleep", "cure"]),
    level: 1,
    target: room.pick(MODIFIER_TARGETS),
    amount: room.pick([-1, 1, 2]),
    lasts: room.pick(["rounds", "rounds", "roll", "fight", "minutes"]),
    count: 1 + room.random(3),
  });
  const given = { name: room.pick(["Hex", "Boon", ""]), success: [outcome(), outcome()] };
  const ruling = { type: "impact", fighter, others, impact: v.parse(Impact, given) };
  if (fighter) void gmTab(room)?.request({ type: "common", ruling });
}

function dismiss(room) {
  const tab = gmTab(room);
  const all = Object.values(tab?.fight.scene.fighters ?? {}).flatMap(({ id, effects = {} }) =>
    Object.keys(effects).map((effect) => ({ type: "dismiss", fighter: id, effect })),
  );
  if (all.length > 0) void tab.request({ type: "common", ruling: room.pick(all) });
}

/** An effect as a module would make it: for good, for some rounds or seconds, or for the next roll. */
function foreignEffect(room) {
  const [{ uuid }, { version, generation, time }] = [anyActor(room), room.server.world];
  const changes = [0, 1].map(() => ({ key: `system.modifiers.${room.pick(MODIFIER_TARGETS)}`, amount: 1 }));
  const [units, value] = room.pick([
    ["rounds", 1 + room.random(3)],
    ["seconds", 60],
    ["seconds", null],
  ]);
  const data = {
    _id: `foreign${version}`,
    name: "Charm",
    ...addingChanges(changes, generation),
    ...(generation < 14
      ? { duration: { [units]: value, startTime: time } }
      : { duration: { value, units }, start: { time } }),
    flags: room.random(4) === 0 ? { "blow-by-blow": { ends: { kind: "roll" } } } : {},
  };
  room.server.write({ kind: "effects", uuid, create: [data] });
}

function editEffect(room) {
  const { uuid, actor } = anyActor(room);
  const { _id, disabled } = room.pick(Object.values(actor?.effects ?? {})) ?? {};
  const change = room.random(2) === 0 ? { remove: [_id] } : { update: [{ _id, disabled: !disabled }] };
  if (_id) room.server.write({ kind: "effects", uuid, ...change });
}

/** Each user rolls no dice by hand, or only some sizes, or all of them. */
export function anyManualDice(room) {
  const all = Array.from({ length: 99 }, (_, index) => index + 2);
  return Object.fromEntries(USERS.map((user) => [user, room.pick([[], [6, 10], [6, 8], all])]));
}

/** Someone who may have no right to it sends faces that may not fit, rolls for another, or calls the step off. */
function meddleWithDice(room) {
  const tab = anyTab(room);
  const ask = room.pick(tab?.fight.dicePrompts ?? [])?.prompt.ask;
  if (!ask) return;
  const faces = room.pick([null, ask.sides, ask.sides.map((sides) => 1 + (sides % 100)), [...ask.sides, 1]]);
  const isRoll = room.random(3) > 0;
  void tab.request(isRoll ? { type: "roll", prompt: ask.id, faces } : { type: "callOff", prompt: ask.id });
}

export const UPSETS = {
  meddleWithDice: [4, meddleWithDice],
  changeDice: [1, (room) => room.server.world.manualDice && room.server.set(["manualDice"], anyManualDice(room))],
  impact: [7, impact],
  dismiss: [3, dismiss],
  foreignEffect: [4, foreignEffect],
  passTime: [2, (room) => room.server.set(["time"], room.server.world.time + room.pick([30, 60, 600]))],
  drag: [6, drag],
  changeWay: [1, changeWay],
  ruling: [8, (room) => rule(room, anyTab(room), "ruling", room.rules.schemas.ruling)],
  commonRuling: [3, (room) => rule(room, gmTab(room), "common", CommonRuling)],
  icon: [
    2,
    (room) => {
      const fighter = room.pick(Object.keys(room.server.world.combatants)) ?? "nobody";
      const status = room.pick(["dead", ...fightStatusIds(room.manifest)]);
      void anyTab(room)?.request({ type: "icon", fighter, status, on: room.random(2) === 0 });
    },
  ],
  hide: [
    2,
    (room) => {
      const [id, combatant] = room.pick(Object.entries(room.server.world.combatants)) ?? [];
      if (id) room.server.set(["combatants", id, "hidden"], !combatant.hidden);
    },
  ],
  changeOfMind: [
    2,
    (room) => {
      const tab = anyTab(room);
      const open = tab?.fight.prompts.find(({ seal }) => seal?.user === tab.user);
      if (open) void tab.request({ type: "unseal", prompt: open.id, hash: open.seal.hash });
    },
  ],
};

/** These are counted as faults. */
export const MEDDLINGS = {
  undo: [6, undo],
  editSheet: [4, editSheet],
  editEffect: [2, editEffect],
  latecomer: [
    2,
    (room) => {
      const owner = room.pick([null, null, "player1"]);
      if (Object.keys(room.server.world.combatants).length < 6)
        room.recruit(room.pick(BESTIARY).name, { owner, autopilot: room.random(2) === 0, magic: room.anyMagic() });
    },
  ],
  deleteCard: [
    1,
    (room) => {
      const id = room.pick(Object.keys(room.server.world.cards).slice(-3));
      if (id) room.server.set(["cards", id], undefined);
    },
  ],
  deleteItem: [
    1,
    (room) => {
      const { uuid, actor } = anyActor(room);
      const item = room.pick(Object.keys(actor?.items ?? {}));
      if (item) room.server.set(["actors", uuid, "items", item], undefined);
    },
  ],
  deleteToken: [1, (room) => anyToken(room) && room.server.set(["tokens", anyToken(room)], undefined)],
  deleteFighter: [
    1,
    (room) => {
      const id = room.pick(Object.keys(room.server.world.combatants));
      if (id) room.server.set(room.random(2) ? ["combatants", id] : ["actors", `actor-${id}`], undefined);
    },
  ],
};
