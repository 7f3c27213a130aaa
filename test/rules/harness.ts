import * as v from "valibot";
import { expect } from "vitest";
import { runWith } from "../../src/rules/core/dice.ts";
import { openGmQuestion } from "../../src/rules/core/ending.ts";
import { awaiting, openPrompts, promptId, setScene, step } from "../../src/rules/core/engine.ts";
import { CommonEvent, FightFrame } from "../../src/rules/core/fight.ts";
import { ITEM_TYPES } from "../../src/rules/core/fighter.ts";

const stored = (value) => JSON.parse(JSON.stringify(value));

export function item(id, stats = null, more = {}) {
  return { id, key: id, consumable: false, equipped: true, quantity: 1, stats, ...more };
}

export function fighter(id, pc, stats, items = {}) {
  const none = Object.fromEntries(ITEM_TYPES.map((type) => [type, []]));
  return {
    id,
    pc,
    disposition: pc ? "friendly" : "hostile",
    sidelined: false,
    life: "alive",
    temperament: "steady",
    stats,
    items: { ...none, ...items },
  };
}

/**
 * Plays a ruleset as a host does: the fight goes through JSON and its schema between steps, and every die must have
 * been scripted. Lots are drawn in falling order unless `lots` says otherwise.
 */
export class Match {
  ruleset;
  scene;
  log = [];
  faces = [];
  lots = [];
  nextLot = 9000;

  constructor(ruleset, fighters, options = {}, map?) {
    this.ruleset = ruleset;
    this.scene = setScene(ruleset, stored(fighters), v.parse(ruleset.schemas.options, options), undefined, map);
  }

  /** Reads everything afresh, optionally with another set of fighters. */
  reload(fighters = Object.values(this.scene.fighters)) {
    const { schemas } = this.ruleset;
    const fight = stored(this.scene.fight);
    const parsed = { ...v.parse(FightFrame, fight), state: v.parse(schemas.state, fight.state) };
    expect(parsed).toEqual(fight);
    for (const each of fighters) expect(v.parse(schemas.stats, each.stats)).toEqual(each.stats);
    this.scene = setScene(this.ruleset, stored(fighters), this.scene.options, parsed, this.scene.map);
    return this;
  }

  dice(...faces) {
    this.faces.push(...faces.flat());
    return this;
  }

  draw = ({ count, sides, lot }) => {
    if (lot) return [this.lots.shift() ?? this.nextLot--];
    if (this.faces.length < count)
      throw new Error(`${count}d${sides} wanted, but only [${this.faces.join()}] scripted`);
    const faces = this.faces.splice(0, count);
    if (faces.some((face) => face > sides)) throw new Error(`[${faces.join()}] scripted for ${count}d${sides}`);
    return faces;
  };

  /** Takes one input, and returns the reason if it is refused. */
  attempt(input) {
    this.reload();
    const before = stored(this.scene);
    const refusal = runWith(step(this.ruleset, this.scene, input), this.draw);
    if (refusal) expect(stored(this.scene)).toEqual(before);
    for (const { event } of this.scene.log) {
      expect(v.parse(v.union([this.ruleset.schemas.event, CommonEvent]), stored(event))).toEqual(event);
    }
    this.log.push(...this.scene.log);
    return refusal?.reason ?? null;
  }

  /** Takes an input that must be accepted, then plays on until somebody is needed. */
  take(input) {
    expect(this.attempt(input)).toBeNull();
    while (this.awaiting === "proceed") expect(this.attempt({ type: "proceed" })).toBeNull();
    return this;
  }

  begin() {
    return this.take({ type: "begin" });
  }

  revealing(byFighter) {
    const answers = this.prompts.map((prompt) => [
      promptId(this.scene, prompt),
      v.parse(this.ruleset.schemas.answer, byFighter[prompt.fighter]),
    ]);
    return { type: "reveal", answers: Object.fromEntries(answers) };
  }

  reveal(byFighter) {
    return this.take(this.revealing(byFighter));
  }

  answering(answer) {
    expect(this.question, "an open question").toBeDefined();
    return {
      type: "answer",
      prompt: promptId(this.scene, this.question),
      answer: v.parse(this.ruleset.schemas.answer, answer),
    };
  }

  answer(answer) {
    return this.take(this.answering(answer));
  }

  rule(ruling) {
    return this.take({ type: "ruling", ruling: v.parse(this.ruleset.schemas.ruling, ruling) });
  }

  common(ruling) {
    return this.take({ type: "common", ruling });
  }

  /** Asserts that every scripted die was rolled. */
  done() {
    expect(this.faces, "dice left unrolled").toEqual([]);
    return this;
  }

  events(type) {
    return this.log.map(({ event }) => event).filter((event) => event.type === type);
  }

  last(type) {
    return this.events(type).at(-1);
  }

  get(id) {
    return this.scene.fighters[id];
  }

  get prompts() {
    return openPrompts(this.ruleset, this.scene);
  }

  get question() {
    return this.prompts.find((prompt) => !prompt.sealed);
  }

  get call() {
    return openGmQuestion(this.ruleset, this.scene);
  }

  get awaiting() {
    return awaiting(this.ruleset, this.scene);
  }
}
