import { isDeepStrictEqual } from "node:util";
import { cardId } from "../../src/foundry/store/card-data.ts";
import { readFight, trueCopy } from "../../src/foundry/store/stored-fight.ts";
import { openPrompts, promptId } from "../../src/rules/core/engine.ts";
import { newFight } from "../../src/rules/core/fight.ts";
import { keyOf } from "../../src/rules/core/magic/from-effects.ts";
import { getPath } from "../../table/shared/json.ts";
import { effectAt, effectOn, effectPlace, hasRunOut, isOwn, recordsOn, substanceOf } from "./effects.ts";
import { replayStep, replayUndo, sceneIn, straysIn } from "./replay.ts";
import { systemPath } from "./server.ts";

/** Requests that are granted without anything being stored. */
const UNSTORED = ["vouch", "open", "icon"];

const show = (value) => JSON.stringify(value)?.slice(0, 600);

const inOrder = (texts) => texts.toSorted((a, b) => a.localeCompare(b)).join();
const isOwnDice = ({ type, fighter }) => type === "byHand" && fighter !== undefined;

function valueAt(world, place) {
  const effect = effectAt(place);
  return effect ? substanceOf(effectOn(world, effect.uuid, effect.key)) : getPath(world, place);
}

/** Whether the document that holds a place is still there. The rules' own effects are made when they are needed. */
function exists(world, place) {
  const effect = effectAt(place);
  if (!effect) return Boolean(getPath(world, place.split(".system.")[0]));
  return Boolean(isOwn(effect.key) ? world.actors[effect.uuid] : getPath(world, place));
}

/** Watches every packet and every write in a room, and holds them against a replay of the fight. */
export class Audit {
  /** Each is `{ kind, text }`, and the kinds are those of the soak's last line. */
  findings = [];
  /** How many steps have been stored, and how many of them moved the fight on. */
  steps = 0;
  moves = 0;
  /** How many of them had been paused for someone's own dice. */
  resumed = 0;
  #room;
  /** By the papers that were stored: what must be true while they stand. A replaced referee's may never stand. */
  #moments = new Map();
  #requests = new Map();
  #acknowledged = new Set();
  /** By hash: each sealed answer, with the ticks at which it was chosen and at which it first left its browser. */
  #secrets = new Map();
  #ticks = 0;
  /** By place: the values that people have typed on sheets. */
  #typed = new Map();
  #deletedCards = new Set();
  /** Each token's UUID with every spot that a person has dragged it to. */
  #dragged = new Set();

  constructor(room) {
    this.#room = room;
    const fight = newFight(room.rules.newState());
    this.#moments.set("", { fight, values: new Map(), steps: [], granted: new Set(), paused: new Map(), stored: null });
    room.server.onWrite = (...write) => this.#onWrite(...write);
    room.onPacket = (packet) => this.#onPacket(packet);
    room.onSecret = (hash, secret) => this.#secrets.set(hash, { ...secret, chosen: this.#ticks++, sent: Infinity });
  }

  find(kind, text) {
    this.findings.push({ kind, text: `${text} (at version ${this.#room.server.world.version})` });
  }

  momentIn({ fields }) {
    const { fight, papers } = trueCopy(fields);
    return this.#moments.get(papers + fight);
  }

  get now() {
    return this.momentIn(this.#room.server.world);
  }

  #onPacket(packet) {
    if (packet.kind === "reply" && packet.refused === null) this.#acknowledged.add(packet.id);
    if (packet.kind !== "request" || this.#requests.has(packet.id)) return;
    this.#requests.set(packet.id, packet.request);
    if (packet.request.type !== "open") return;
    const secret = [...this.#secrets.values()].findLast(({ salt }) => salt === packet.request.salt);
    secret.sent = Math.min(secret.sent, this.#ticks++);
  }

  #onWrite(write, before, after, seen) {
    if (process.env.SOAK_TRACE) console.log(this.#room.clock.now(), after.version, this.#describe(write));
    if (write.kind === "fight") this.#onFight(write, after.version);
    if (write.kind === "set" && write.path[0] === "cards") this.#deletedCards.add(write.path[1]);
    if (write.kind === "tokens" && !write.stamp)
      for (const { uuid, to } of write.moves) this.#dragged.add(`${uuid} ${to}`);
    if (write.kind === "sheet" && !write.stamp)
      for (const edit of write.edits) this.#onTyped([...systemPath(edit), ...edit.path].join("."), edit.now, before);
    if (write.kind === "effects") this.#onEffects(write, seen[0].edits, before);
  }

  #onEffects({ uuid, stamp, remove = [] }, edits, world) {
    if (stamp && remove.some((id) => id.startsWith("foreign"))) this.find("lost", "someone else's effect was deleted");
    for (const { path, now } of stamp ? [] : edits) this.#onTyped(effectPlace(uuid, path[1]), substanceOf(now), world);
  }

  #describe({ origin, fields, ...write }) {
    const { fight: _fight, granted, ...papers } = (fields && readFight({ ...fields, spares: {} })) ?? {};
    const fight = fields && {
      request: this.#requests.get(granted.at(-1)),
      ...papers,
      pending: papers.pending !== null,
    };
    return `${origin?.tab.id ?? "someone"} ${show({ ...write, ...fight })}`;
  }

  /** A value that is typed while the referee is writing the same one may go either way. */
  #onTyped(place, now, world) {
    const moment = this.momentIn(world);
    const old = this.#allowed(moment, place, world.version);
    const contested = moment.stored?.pending || old.length > 1 || !this.#fits(old, world, place);
    const typed = { version: world.version + 1, values: contested ? [now, ...old] : [now] };
    this.#typed.set(place, [...(this.#typed.get(place) ?? []), typed]);
  }

  /** The values that a place on a sheet may hold in one version of the world. With none, it may hold any. */
  #allowed(moment, place, version) {
    const stepped = moment.values.get(place);
    const typed = this.#typed.get(place)?.findLast((each) => each.version <= version);
    if (typed && !(stepped?.version > typed.version)) return typed.values;
    if (stepped) return [stepped.value];
    return effectAt(place) ? [undefined] : [];
  }

  #fits(allowed, world, place) {
    const inForce = (value) => (effectAt(place) && hasRunOut(value?.ends, world.time) ? undefined : value);
    return (
      allowed.length === 0 || allowed.some((value) => isDeepStrictEqual(inForce(value), inForce(valueAt(world, place))))
    );
  }

  #checkSheets(moment, world, who) {
    const effects = Object.entries(world.actors).flatMap(([uuid, actor]) =>
      recordsOn(actor).map((record) => effectPlace(uuid, keyOf(record))),
    );
    const twice = effects.find((place, index) => effects.indexOf(place) < index);
    if (twice) this.find("doubled", `${who} has ${twice} twice`);
    for (const place of new Set([...moment.values.keys(), ...this.#typed.keys(), ...effects])) {
      const allowed = this.#allowed(moment, place, world.version);
      if (!this.#fits(allowed, world, place) && exists(world, place))
        this.find("lost", `${who} has ${place} as ${show(valueAt(world, place))}, not ${show(allowed[0])}`);
    }
  }

  #onFight({ fields, origin }, version) {
    const basis = this.momentIn(origin.world);
    const stored = readFight({ ...fields, spares: {} });
    const requestId = stored.grants > (basis.stored?.grants ?? 0) ? stored.granted.at(-1) : null;
    let moment = { ...basis, stored };
    if (requestId) {
      if (basis.granted.has(requestId))
        this.find("doubled", `${show(this.#requests.get(requestId))} was granted twice`);
      moment.granted = new Set([...basis.granted, requestId]);
    }
    const request = this.#requests.get(requestId);
    moment.paused = this.#pausedAfter(basis, stored, request, origin.dice);
    if (stored.step && stored.step !== basis.stored?.step) {
      const [, resumed] = (!request && [...basis.paused].find(([id]) => !moment.paused.has(id))) || [];
      if (resumed) this.resumed++;
      try {
        moment = this.#replay(moment, basis.stored, { request, kept: [], ...resumed, version, ...origin });
      } catch (error) {
        this.find("lost", `a step can't be replayed: ${error.stack}`);
      }
    }
    if (!isDeepStrictEqual(stored.fight, moment.fight))
      this.find("lost", `the fight is ${JSON.stringify(stored.fight)}, not ${JSON.stringify(moment.fight)}`);
    this.#moments.set(fields.papers + fields.fight, moment);
  }

  /** Credits each paused step that a write has changed with the dice that were rolled or typed for it. */
  #pausedAfter(basis, { paused }, request, rolled) {
    const entries = paused.map((step) => {
      const old = basis.stored?.paused.find(({ id }) => id === step.id);
      const known = basis.paused.get(step.id) ?? { request, kept: [] };
      if (old?.packed === step.packed) return [step.id, known];
      const ask = request?.type === "roll" && old.asks.find(({ id }) => id === request.prompt);
      const typed = (ask && request.faces ? ask.sides : []).map((sides, index) => ({
        ...ask,
        sides,
        faces: [request.faces[index]],
        byHand: true,
      }));
      if (request?.mode === "blind" && !old) this.find("leaked", "someone was asked for the dice of a blind roll");
      return [step.id, { ...known, kept: [...known.kept, ...rolled, ...typed] }];
    });
    return new Map(entries);
  }

  #replay(moment, old, { request, kept, version, world, dice, tab, byPlayer }) {
    const { stored } = moment;
    this.steps++;
    if (old?.pending) this.find("lost", "a step was taken before the last had been written");
    this.#checkSheets(moment, world, `the referee ${tab.id}`);
    if (request?.type === "undo") {
      const isOnCard = (id, card) => world.cards[cardId(stored, card)]?.data.steps.some((each) => each.id === id);
      return replayUndo(moment, { request, version, isOnCard, current: (place) => valueAt(world, place) });
    }
    const moved = stored.fight.beat > moment.fight.beat || request?.type === "begin";
    if (moved || ["death", "end"].includes(request?.ruling?.type)) this.moves++;
    const answers = stored.fight.reveals > moment.fight.reveals ? this.#revealed(old, world) : null;
    const drags = request || moved ? [] : this.#drags(moment.fight, world, byPlayer);
    const isAnnouncement = !request && !moved && drags.length === 0;
    const cause = { request, answers, drags, isAnnouncement };
    return replayStep(this.#room, moment, { id: stored.step, ...cause, world, version, dice, kept });
  }

  /** A fight may follow a token only if it is new, or if a person put it there. Otherwise a move was lost. */
  #drags(fight, world, byPlayer) {
    return straysIn(world, fight).map(({ fighter, uuid, spot }) => {
      if (fight.ground.spots[fighter] && !this.#dragged.has(`${uuid} ${spot}`))
        this.find("lost", `${uuid} is at ${spot}, where nobody dragged it, not at ${fight.ground.spots[fighter]}`);
      return { fighter, spot, byPlayer: byPlayer[uuid] ?? false };
    });
  }

  /** No answer may have left its browser before the last of those that it is revealed with was chosen. */
  #revealed({ seals, fight }, world) {
    const scene = sceneIn(this.#room.rules, world, fight);
    const prompts = openPrompts(this.#room.rules, scene).map((prompt) => promptId(scene, prompt));
    const secrets = prompts.map((id) => this.#secrets.get(seals[id].hash));
    if (secrets.some(({ sent }) => secrets.some(({ chosen }) => sent < chosen)))
      this.find("leaked", "an answer was chosen after another that still stood had been opened");
    return prompts.map((id, index) => [id, secrets[index].answer]);
  }

  /** Holds the server's world, and every tab's view of it, against the replay. The room must be at rest. */
  checkAtRest() {
    const { now } = this;
    const { server, tabs, rules } = this.#room;
    if (now.stored?.pending) return this.find("wedged", "a step was never finished");
    if (now.stored?.paused.some(({ kind, asks }) => kind !== "reveal" && asks.length === 0))
      this.find("wedged", "a paused step has all its dice, and was never run again");
    for (const id of this.#acknowledged)
      if (!now.granted.has(id) && !UNSTORED.includes(this.#requests.get(id).type))
        this.find("lost", `${show(this.#requests.get(id))} was acknowledged, and does not stand`);
    const scene = sceneIn(rules, server.world, now.fight);
    for (const tab of tabs) {
      this.#checkSheets(now, tab.world, tab.id);
      if (!isDeepStrictEqual(tab.fight.scene, scene)) this.find("lost", `${tab.id} sees another scene than the replay`);
    }
    for (const [uuid, actor] of Object.entries(server.world.actors))
      for (const key of recordsOn(actor).map(keyOf))
        if (
          tabs.some(({ referee }) => referee?.holdsLease) &&
          hasRunOut(effectOn(server.world, uuid, key)?.ends, server.world.time)
        )
          this.find("lost", `${uuid} still has ${key}, whose time has run out`);
    if (!now.stored) return;
    for (const { uuid, spot } of straysIn(server.world, now.fight))
      this.find("lost", `${uuid} is at ${spot}, which is not where the fight has it`);
    this.#checkCards(now, server.world);
    this.#checkMirrors(now, server.world);
  }

  #checkCards({ steps, stored }, { cards }) {
    const due = new Set();
    for (const { id, told, byHand } of steps) {
      const keys = [...told.keys()].map((number) => cardId(stored, number));
      const said = keys
        .flatMap((key) => cards[key]?.data.steps.find((each) => each.id === id)?.events ?? [])
        .flatMap((event) => (isOwnDice(event) ? event.faces.map((face) => `${event.fighter} ${face}`) : []));
      if (!keys.some((key) => this.#deletedCards.has(key)) && inOrder(said) !== inOrder(byHand))
        this.find("lost", `the cards have ${show(said)} as rolled by hand, not ${show(byHand)}`);
    }
    for (const { id, told, undone, mode } of steps)
      for (const [number, events] of told) {
        const key = cardId(stored, number);
        due.add(key + id);
        const card = cards[key];
        const [entry, again] = card?.data.steps.filter((each) => each.id === id) ?? [];
        if (again) this.find("doubled", `card ${number} tells a step twice`);
        if (!entry && !this.#deletedCards.has(key)) this.find("lost", `card ${number} lacks ${show(events)}`);
        if (!entry) continue;
        const right = events
          ? isDeepStrictEqual(
              entry.events.filter((event) => !isOwnDice(event)),
              events,
            )
          : /"(resealed|voided)"/.test(show(entry.events));
        if (!right || entry.undone !== undone)
          this.find("lost", `card ${number} has ${show(entry)}, not ${show(events)}`);
        if (mode !== "public" && card.data.steps[0] === entry && card.whisper.length === 0)
          this.find("leaked", `card ${number} is public, though its ruling was made in the mode "${mode}"`);
      }
    for (const [key, { data }] of Object.entries(cards))
      for (const { id, events } of data.steps)
        if (!due.has(key + id)) this.find("doubled", `a card tells of a step that does not stand: ${show(events)}`);
  }

  #checkMirrors({ stored, fight }, { icons, actors, fields, position }) {
    for (const uuid of Object.keys(actors)) {
      const wanted = stored.marked.flatMap((each) => (each.uuid === uuid ? each.statuses : []));
      if (!isDeepStrictEqual(new Set(icons[uuid]), new Set(wanted)))
        this.find("lost", `${uuid} wears ${show(icons[uuid])}, not ${show(wanted)}`);
    }
    if (position && position.round !== fight.round) this.find("lost", `core's round is ${position.round}`);
    if (fields.fight !== trueCopy(fields).fight) this.find("lost", "the stored path that macros read is out of date");
  }
}
