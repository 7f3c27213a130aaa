import { isDeepStrictEqual } from "node:util";
import { sealOver } from "../../../src/foundry/fight/protocol.ts";
import { unpack } from "../../../src/foundry/referee/pending.ts";
import { effectKeyIn, isSameAt } from "../../../src/foundry/store/edits.ts";
import { readFight } from "../../../src/foundry/store/stored-fight.ts";
import { getPath } from "../../../table/shared/json.ts";

const show = (value) => JSON.stringify(value)?.slice(0, 300);

/** Whether a sheet is as an edit left it. An effect must be there once, with the right time left, or else be gone. */
function holds({ system, items, effects }, edit) {
  const key = effectKeyIn(edit);
  if (key !== null) {
    const endings = effects.filter((each) => each.key === key).map(({ ends }) => ends);
    return isDeepStrictEqual(endings, edit.now ? [edit.now.ends] : []);
  }
  const data = edit.item === null ? system : items[edit.item];
  return !data || isDeepStrictEqual(getPath(data, edit.path.join(".")), edit.now);
}

/** Keeps its own account of every step that the server has seen finished, and holds sheets, cards and seats against it. */
export class Ledger {
  findings: { kind: string; text: string }[] = [];
  world;
  steps = 0;
  lastWrite = Date.now();
  /** The fight as it last stood. */
  stored = null;
  /** The latest edit of each value on a sheet. */
  #values = new Map();
  /** By step id: how many cards it is on, whether it has been undone, and who may read it. */
  #told = new Map();
  #deletedSteps = new Set();
  #stories = new Map();
  /** By hash: the ticks at which each seal was stored, and at which its answer was first sent. */
  #sealed = new Map();
  #opened = new Map();
  #ticks = 0;

  find(kind, text) {
    this.findings.push({ kind, text });
  }

  hear = (world, { type, action, entries }) => {
    [this.world, this.lastWrite] = [world, Date.now()];
    if (type === "ChatMessage") {
      for (const { _id } of action === "delete" ? entries : [])
        for (const { id } of this.#stories.get(_id) ?? []) this.#deletedSteps.add(id);
      for (const { _id, system } of world.messages)
        if (system?.story) this.#stories.set(_id, JSON.parse(system.story).steps);
    }
    const [old, now] = [this.stored, type === "Combat" && readFight({ spares: {}, ...world.combats[0].system })];
    if (!now) return;
    this.stored = now;
    for (const { hash } of Object.values(now.seals)) if (!this.#sealed.has(hash)) this.#sealed.set(hash, this.#ticks++);
    if (old?.pending && !now.pending && isDeepStrictEqual(old.fight, now.fight))
      this.#finish(unpack(old.pending, old.ruleset));
    if (!old || old.term !== now.term) return;
    if (now.fight.beat < old.fight.beat) this.find("lost", `the fight went back to beat ${now.fight.beat}`);
    if (now.fight.reveals > old.fight.reveals) this.#checkReveal(Object.values(old.seals).map(({ hash }) => hash));
  };

  /** Must be given every frame that a tab sends. */
  overhear(frame) {
    if (!frame.includes('"salt"')) return;
    const { combat, request } = JSON.parse(frame.replace(/^\d+/, ""))[1];
    const hash = sealOver(combat, request.prompt, request.prompt.split("-").at(-1), request);
    if (!this.#sealed.has(hash)) this.find("leaked", `an answer was sent that was never sealed: ${frame}`);
    if (!this.#opened.has(hash)) this.#opened.set(hash, this.#ticks++);
  }

  #checkReveal(hashes) {
    if (hashes.some((opened) => hashes.some((sealed) => this.#opened.get(opened) < this.#sealed.get(sealed))))
      this.find("leaked", "an answer was sealed after another that still stood had been opened");
  }

  #finish({ id, edits, passages, struck, audience }) {
    if (this.#told.has(id)) return this.find("doubled", `the step ${id} was finished twice`);
    this.steps++;
    this.#told.set(id, { cards: passages.length, undone: false, whisper: audience.whisper });
    for (const { step } of struck) this.#told.get(step).undone = true;
    for (const edit of edits) {
      const place = JSON.stringify([edit.uuid, edit.item, edit.path]);
      const earlier = this.#values.get(place);
      if (earlier && struck.length === 0 && !isSameAt(edit, earlier.now, edit.was))
        this.find("lost", `${show(edit)} took no account of ${show(earlier)}`);
      this.#values.set(place, edit);
    }
  }

  /** Someone is about to type over this value. */
  forget(uuid, item, path) {
    this.#values.delete(JSON.stringify([uuid, item, path]));
  }

  /** What is wrong with the server's cards. */
  *faultsInCards() {
    const entries = this.world.messages.flatMap(({ _id }) => this.#stories.get(_id) ?? []);
    for (const { id, events } of entries.filter((entry) => entry.id !== "" && !this.#told.has(entry.id)))
      yield ["doubled", `a card tells of the step ${id}, which does not stand: ${show(events)}`];
    for (const [id, { cards, undone }] of this.#told) {
      const own = entries.filter((entry) => entry.id === id);
      if (own.length > cards) yield ["doubled", `the step ${id} is told twice`];
      if (own.length < cards && !this.#deletedSteps.has(id)) yield ["lost", `the step ${id} is not told`];
      if (own.some((entry) => entry.undone !== undone)) yield ["lost", `the step ${id} should have undone: ${undone}`];
    }
  }

  /** A player may read of the harm to their own fighter, even on a private card. */
  #harmsOwn(userId, { story }) {
    const { harmed = [] } = JSON.parse(story);
    return this.world.actors.some(({ _id, ownership }) => ownership[userId] === 3 && harmed.includes(`Actor.${_id}`));
  }

  /** What is wrong with what one user's tab holds and shows. */
  *faultsInView(userId, { fight, sheets, shown, tokens, icons, broken }) {
    if (fight !== JSON.stringify(this.stored.fight) && !isDeepStrictEqual(JSON.parse(fight), this.stored.fight))
      yield ["lost", `${userId} holds another fight than the server`];
    for (const edit of this.#values.values())
      if (sheets[edit.uuid] && !holds(sheets[edit.uuid], edit)) yield ["lost", `${userId} lacks ${show(edit)}`];
    const { stage, ground } = this.stored.fight;
    for (const { id, name, spot } of stage === "running" && ground.way === "map" ? tokens : [])
      if (!isDeepStrictEqual(spot, ground.spots[id]))
        yield ["lost", `${userId} has ${name} at ${show(spot)}, and the fight at ${show(ground.spots[id])}`];
    if (new Set(shown).size < shown.length) yield ["doubled", `${userId} is shown a card twice`];
    for (const { _id, whisper = [], system } of this.world.messages) {
      const meant = this.#told.get(this.#stories.get(_id)?.[0].id)?.whisper;
      if (meant?.length > 0 && !meant.includes(userId) && shown.includes(_id) && !this.#harmsOwn(userId, system))
        yield ["leaked", `${userId} is shown a private card`];
      if (meant && whisper.length === 0 && !shown.includes(_id)) yield ["lost", `${userId} is not shown a public card`];
    }
    for (const { name, dead, worn } of icons) {
      if (new Set(worn).size < worn.length) yield ["doubled", `${name} wears ${worn.join()}`];
      if (dead !== worn.includes("dead")) yield ["lost", `${name} has dead: ${dead}, and wears ${worn.join()}`];
    }
    for (const text of broken) yield ["lost", `${userId} reads "${text}"`];
  }
}
