import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { rulingFor } from "../../src/foundry/fight/status-rulings.ts";
import { runWith } from "../../src/rules/core/dice.ts";
import { awaiting, setScene, step } from "../../src/rules/core/engine.ts";
import { ITEM_TYPES } from "../../src/rules/core/fighter.ts";
import { ActorRecord, fighterFrom } from "../../src/rules/core/from-actor.ts";
import { copy, isBranch } from "../../src/rules/core/values.ts";
import { mapIn } from "./board.ts";
import { effectPlace, substanceOf } from "./effects.ts";
import { grouped, sheetOf } from "./memory-store.ts";
import { systemPath } from "./server.ts";

/**
 * Plays a fight a second time, from what people asked for and the dice that fell. It uses the rules engine, and none of
 * the referee's code. A `moment` is all that must be true after one write of the fight:
 *
 * - `fight` is the game.
 * - `values` has each value that steps have put on a sheet, by its path in the world, with the version that stored it.
 * - `steps` lists every step so far, with its events by card number, and what it takes to undo it.
 * - `paused` has, for each step that is waiting for dice, the request that began it and the dice that it has had.
 * - `granted` has the id of every request that has been carried out.
 */

const parsed = new WeakMap();

export function sceneIn(rules, world, fight) {
  const { combatants, actors, options, time } = world;
  const fighters = Object.entries(combatants).flatMap(([id, { uuid, disposition, hidden = false }]) => {
    const actor = actors[uuid];
    if (actor && parsed.get(actor)?.time !== time) {
      const record = v.parse(ActorRecord, sheetOf(actor, time));
      parsed.set(actor, { time, fighter: fighterFrom(rules, record, { id, disposition, sidelined: false }) });
    }
    return actor ? [{ ...copy(parsed.get(actor).fighter), hidden }] : [];
  });
  return setScene(rules, fighters, options, copy(fight), mapIn(world), time);
}

/** The tokens that are not where a running fight on the map has them. */
export function straysIn(world, { stage, ground }) {
  if (stage !== "running" || ground.way !== "map") return [];
  return Object.entries(mapIn(world)?.tokens ?? {})
    .filter(([id, { spot }]) => world.actors[world.combatants[id].uuid] && String(spot) !== String(ground.spots[id]))
    .map(([fighter, { uuid, spot }]) => ({ fighter, uuid, spot }));
}

function differences(was, now, path) {
  if (isBranch(was) && isBranch(now))
    return Object.keys({ ...was, ...now }).flatMap((key) => differences(was[key], now[key], [...path, key]));
  return JSON.stringify(was) === JSON.stringify(now) ? [] : [{ place: path.join("."), was, now }];
}

function sheetChanges(rules, world, { fighters }) {
  return Object.values(fighters).flatMap((after) => {
    const { uuid } = world.combatants[after.id];
    const before = parsed.get(world.actors[uuid]).fighter;
    const apart = { items: null, hidden: null, powers: null, extras: null, effects: null };
    const stored = ({ stats, ...rest }) => ({ ...rest, ...apart, [rules.id]: stats });
    const itemsOf = ({ items, extras = [] }) => [...ITEM_TYPES.flatMap((type) => items[type]), ...extras];
    const items = itemsOf(after).map((now, n) => [itemsOf(before)[n], now, now.id]);
    const values = [[before, after, null], ...items].flatMap(([was, now, item]) =>
      differences(stored(was), stored(now), systemPath({ uuid, item })),
    );
    const effects = Object.keys({ ...before.effects, ...after.effects })
      .map((key) => ({ place: effectPlace(uuid, key), was: before.effects?.[key], now: after.effects?.[key] }))
      .filter(({ was, now }) => !isDeepStrictEqual(was, now))
      .map(({ place, was, now }) => ({ place, was: copy(substanceOf(was)), now: copy(substanceOf(now)) }));
    return [...values, ...effects];
  });
}

function withValues({ values }, changes, version) {
  return new Map([...values, ...changes.map(({ place, now }) => [place, { value: now, version }])]);
}

/** What the rules are to be given for a step. Null for a step that only says that answers must be sealed again. */
function inputOf({ rules, view }, scene, { request, answers, drags }) {
  if (drags.length > 0) return { type: "common", ruling: { type: "dragged", drags } };
  const read = (schema, text) => v.parse(rules.schemas[schema], JSON.parse(text));
  switch (request?.type) {
    case undefined:
      if (!answers) return awaiting(rules, scene) === "proceed" ? { type: "proceed" } : null;
      return {
        type: "reveal",
        answers: Object.fromEntries(answers.map(([prompt, text]) => [prompt, read("answer", text)])),
      };
    case "next":
      return { type: "proceed" };
    case "answer":
      return { ...request, answer: read("answer", request.answer) };
    case "ruling":
      return { type: "ruling", ruling: read("ruling", request.ruling) };
    case "icon":
      return rulingFor(view, scene, request);
    case "unseal":
      return null;
    default:
      return request;
  }
}

/**
 * Hands out the dice that were `kept` while a step was paused, each to the roll that it was for, and then those that were
 * rolled as it ended, in order. Every one of the latter must be needed, so a die that was rolled twice shows.
 */
function dealer(kept, dice) {
  const old = kept.flatMap(({ faces, ...die }) => faces.map((face) => ({ ...die, face })));
  const [left, byHand] = [[...dice], []];
  const deal = ({ count, sides, fighter, purpose }) => {
    const own = old.filter((die) => die.fighter === fighter && die.purpose === purpose && die.sides === sides);
    const taken = own.slice(0, count);
    for (const die of taken) old.splice(old.indexOf(die), 1);
    byHand.push(...taken.filter((die) => die.byHand).map(({ face }) => `${fighter} ${face}`));
    return [...taken.map(({ face }) => face), ...(taken.length < count ? left.shift().faces : [])];
  };
  return { deal, left, byHand };
}

/** The moment after a step that was worked out from `world`. Throws if the step could not have been taken. */
export function replayStep(room, moment, { id, world, version, dice, kept, isAnnouncement, ...cause }) {
  const scene = sceneIn(room.rules, world, moment.fight);
  const input = isAnnouncement ? null : inputOf(room, scene, cause);
  const told = new Map();
  const { deal, left, byHand } = dealer(kept, dice);
  if (input) {
    const refusal = runWith(step(room.rules, scene, input), deal);
    if (refusal || left.length > 0) throw new Error(`${input.type}: ${refusal?.reason ?? "dice were left over"}`);
    for (const { card, event } of scene.log) told.set(card, [...(told.get(card) ?? []), copy(event)]);
  } else told.set(++scene.fight.cards, null);
  const changes = sheetChanges(room.rules, world, scene);
  const taken = {
    id,
    told,
    byHand,
    changes,
    before: moment.fight,
    mode: cause.request?.mode ?? "public",
    undone: false,
  };
  const values = withValues(moment, changes, version);
  return { ...moment, fight: copy(scene.fight), values, steps: [...moment.steps, taken] };
}

/**
 * Undo takes back every step that ended on the latest card, and the steps among and after them that had nothing to tell.
 * `isOnCard` says whether a step can still be read there, and `current` gives a value as the sheet has it.
 */
export function replayUndo(moment, { request, version, isOnCard, current }) {
  const standing = moment.steps.filter(({ undone, before }) => !undone && before.stage !== "muster");
  const lastCard = ({ told }) => [...told.keys()].at(-1);
  const telling = standing.filter(({ told }) => told.size > 0);
  const card = lastCard(telling.at(-1));
  const first = telling[telling.findLastIndex((each) => lastCard(each) !== card || !isOnCard(each.id, card)) + 1];
  const taken = standing.slice(standing.indexOf(first));
  const changes = grouped(
    taken.flatMap((each) => each.changes),
    ({ place }) => place,
  ).flatMap((all) => {
    const { place } = all[0];
    const untouched = isDeepStrictEqual(current(place), all.at(-1).now);
    return untouched || request.edited === "overwrite" ? [{ place, now: all[0].was }] : [];
  });
  return {
    ...moment,
    fight: { ...first.before, beat: moment.fight.beat + 1, cards: moment.fight.cards },
    values: withValues(moment, changes, version),
    steps: moment.steps.map((each) => (taken.includes(each) ? { ...each, undone: true } : each)),
  };
}
