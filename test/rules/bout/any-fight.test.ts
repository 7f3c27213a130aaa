import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { CONDITIONS } from "../../../src/rules/bout/answers.ts";
import { poolWeapon } from "../../../src/rules/bout/battlefield.ts";
import { actionPool, initiativePool } from "../../../src/rules/bout/fighter.ts";
import { bout } from "../../../src/rules/bout/index.ts";
import { ORDERED_ANSWERS, ORDERED_DICE, STROKES, TECHNIQUES } from "../../../src/rules/bout/sheet.ts";
import { TERMS } from "../../../src/rules/bout/techniques.ts";
import { ZONES } from "../../../src/rules/bout/zones.ts";
import { partsOf } from "../../../src/rules/core/creatures/body-plans.ts";
import { BODY_PLANS, CREATURE_TRAITS, SIZES } from "../../../src/rules/core/creatures/creature.ts";
import {
  armor,
  attack,
  condition,
  counter,
  creature,
  defend,
  left,
  move,
  muster,
  nothing,
  npc,
  outbid,
  pc,
  seize,
  wound,
} from "./cast.ts";
import { ARSENAL, using, withMagic } from "./magic-cast.ts";

/** Answers of every kind, many of them illegal, so that the rules and not the test decide what can be afforded. */
function candidates(match, id, { next, pick }) {
  const ids = Object.keys(match.scene.fighters);
  const weapons = match.get(id).items.weapon.map((weapon) => weapon.id);
  const reserve = () => pick([0, 0, next(12)]);
  const wagers = [1, 1 + next(6), 1 + next(12), 1 + next(30)];
  const aim = () => ({
    stroke: pick(STROKES),
    zone: pick(ZONES),
    manoeuvre: pick([null, null, "halfSword", "shove"]),
    ...(!next(3) && { manoeuvre: null, technique: pick(TECHNIQUES) }),
    reserve: reserve(),
    modifier: next(3) - 1,
  });
  const guard = () =>
    pick([
      { kind: "parry", with: pick([...weapons, "shield"]) },
      { kind: "evade", paid: !next(2) },
      { kind: "struggle" },
      { kind: "manoeuvre", manoeuvre: pick(["counterCut", "retreat"]) },
    ]);
  const on = pick(ids);
  return [
    ...wagers.flatMap((dice) => [
      { type: "bid", bid: dice - 1 },
      ...ids.map((target) => attack(target, dice, aim())),
      defend(guard(), dice, { reserve: reserve() }),
      seize(dice, reserve()),
      outbid(dice, reserve()),
      counter(dice, aim()),
    ]),
    // The least attack that a seizer could make, however its cost must be split.
    ...[0, 1, 2, 3, 4, 5].map((fromReserve) => counter(1, { reserve: fromReserve })),
    move("pass"),
    ...(match.get(id).creature
      ? [move("lashOut", { target: on }), attack(on, 1 + next(4), { further: [pick(ids)] })]
      : []),
    ...(match.get(id).powers ?? []).map((power) => using(power.id, pick(ids))),
    pick([
      move("rise"),
      move("help", { target: on }),
      move("draw", { weapon: pick([...weapons, "none"]) }),
      move("other", { note: "?" }),
      move(next(4) ? "pass" : "flee"),
    ]),
    nothing,
    outbid(0),
    ...[{ kind: "nothing" }, condition(on, pick(CONDITIONS)).effect].map((effect) => ({
      type: "verdict",
      test: { kind: "none" },
      effect,
      on,
      text: "",
    })),
  ];
}

const CLAWED = [["bite"], ["bite", "claws"], ["chill", "sword"]];

/** Plays a random fight with random interference, calling `watch` round every single step. */
function play(stream, watch, { magical = false, monstrous = false } = {}) {
  const next = (below) => stream.next().value % below;
  const pick = (list) => list[next(list.length)];
  const traits = () => ({
    weapons: pick([["katana"], ["dagger"], ["sword", "dagger"], ["club"], ["bow"], [], ...(monstrous ? CLAWED : [])]),
    skills: { twoHandedSwords: next(15), swords: next(15), knives: next(15) },
    shield: !next(3),
    worn: [armor(ZONES, { cutting: next(8) })],
    willpower: 1 + next(8),
    orders: { answer: pick(ORDERED_ANSWERS), dice: pick(ORDERED_DICE), useReserve: !next(2) },
  });
  const gifted = (each) =>
    magical ? withMagic(each, ...new Set([pick(ARSENAL), pick(ARSENAL), pick(ARSENAL)])) : each;
  const shaped = (each) => {
    if (!monstrous || !next(4)) return each;
    const flags = Object.fromEntries(CREATURE_TRAITS.map((trait) => [trait, !next(4)]));
    return creature(each, { body: pick(BODY_PLANS), size: pick(SIZES), attacks: 1 + next(4), ...flags });
  };
  const cast = [pc("a", traits()), pc("b", traits()), npc("x", traits()), npc("y", traits())];
  const match = muster(cast.map(gifted).map(shaped), {
    reach: next(4) > 0,
  });
  let drawn = 0;
  match.draw = ({ count, sides, lot }) => {
    if (!lot) drawn += count;
    return Array.from({ length: count }, () => next(sides) + 1);
  };
  const legal = (prompt) => {
    const answers = candidates(match, prompt.fighter, { next, pick }).filter(
      (answer) => !bout.checkAnswer(match.scene, prompt, answer),
    );
    expect(answers.length, `legal answers to ${prompt.kind}`).toBeGreaterThan(0);
    return pick(answers);
  };
  const interference = () => {
    const id = pick([...Object.keys(match.scene.fighters), "nobody"]);
    const ruling = pick([
      wound(id, 1 + next(4)),
      condition(id, pick(CONDITIONS), !next(2)),
      { type: "signal", fighter: id, wantsTurn: true },
    ]);
    return { type: "ruling", ruling: v.parse(bout.schemas.ruling, ruling) };
  };
  const wayForward = () => {
    const { call, question, awaiting } = match;
    if (call?.kind === "death")
      return { type: "common", ruling: { type: "death", fighter: call.fighter, confirmed: !next(2) } };
    if (call) return { type: "common", ruling: { type: call.ending === "stalemate" ? "playOn" : "end" } };
    if (question) return match.answering(legal(question));
    if (awaiting === "proceed") return { type: "proceed" };
    expect(awaiting).toBe("reveal");
    return match.revealing(Object.fromEntries(match.prompts.map((prompt) => [prompt.fighter, legal(prompt)])));
  };

  if (magical && !next(3)) match.common({ type: "offStage", fighter: "y", round: 2 + next(3) });
  match.rule({ type: "field", practice: !next(8) }).begin();
  let proceeds = 0;
  for (let steps = 0; steps < 80 && match.scene.fight.stage === "running"; steps++) {
    const fighters = Object.values(match.scene.fighters);
    const upset = next(50);
    if (upset === 0) match.reload(fighters.toSpliced(next(4), 1));
    else if (upset === 1) match.reload([...fighters, pick([pc, npc])(`late${steps}`, traits())]);
    const interfering = !next(12);
    const input = interfering ? interference() : wayForward();
    proceeds = input.type === "proceed" ? proceeds + 1 : 0;
    expect(proceeds, "steps with nobody to ask").toBeLessThan(8);
    const audit = watch(match);
    drawn = 0;
    const refusal = match.attempt(input);
    if (!interfering) expect(refusal).toBeNull();
    audit(
      match.scene.log.map(({ event }) => event),
      drawn,
    );
  }
}

function forAnyFight(check, numRuns = 80) {
  fc.assert(fc.property(fc.infiniteStream(fc.noBias(fc.nat())), check), { seed: 1, numRuns, endOnFailure: true });
}

test("whatever is answered, rolled, ruled or removed, a fight has an open prompt or is over", () => {
  forAnyFight((stream) => play(stream, () => () => {}));
});

test("so has a fight with spells, potions, magic arms and reinforcements", () => {
  const seen = new Set();
  const note = (events) => events.forEach(({ type }) => seen.add(type));
  forAnyFight((stream) => play(stream, () => note, { magical: true }), 30);
  const expected = ["used", "struckBy", "resistance", "suffers", "extraTurn", "broke", "arrived", "woreOff"];
  expect([...seen]).toEqual(expect.arrayContaining(expected));
});

test("so has a fight of creatures, where each attacks no more than it may and is hurt only in parts that it has", () => {
  const numbers = new Set();
  forAnyFight((stream) => {
    const made = new Set();
    const watch = (match) => {
      const { round } = match.scene.fight;
      return (events) => {
        for (const { type, fighter, attack: blow, wound: hurt } of events) {
          if (type === "wounded") expect(partsOf(match.get(fighter), ZONES)).toContain(hurt.zone);
          if (type !== "attack" || !blow.further) continue;
          const key = `${round} ${fighter} ${blow.further}`;
          expect(made).not.toContain(key);
          expect(blow.further).toBeLessThanOrEqual(match.get(fighter).creature.attacks);
          made.add(key);
          numbers.add(blow.further);
        }
      };
    };
    play(stream, watch, { magical: true, monstrous: true });
  }, 30);
  expect(numbers).toEqual(new Set([2, 3, 4]));
});

/** Books every die from the events alone: out of a pool or a reserve, into one declaration, and onto the table once. */
class Ledger {
  accounts = {};

  of(id) {
    return (this.accounts[id] ??= { pool: 0, reserve: 0, declared: 0, guarding: 0, attacks: 0 });
  }

  pay(id, { pool, reserve }, owed, purse) {
    expect(pool + reserve, "dice paid").toBe(owed);
    expect(Math.min(pool, reserve)).toBeGreaterThanOrEqual(0);
    purse[id][0] -= pool;
    purse[id][1] -= reserve;
    expect(Math.min(...purse[id]), "dice left after paying").toBeGreaterThanOrEqual(0);
    this.of(id).pool += pool;
    this.of(id).reserve += reserve;
  }

  /** Returns how many dice the event shows as rolled. */
  book(event, purse) {
    const id = event.fighter;
    switch (event.type) {
      case "bids":
        for (const { fighter, bid } of event.bids) this.pay(fighter, { pool: 0, reserve: bid }, bid, purse);
        return 0;
      case "attack":
        this.pay(
          id,
          event.paid,
          event.attack.dice + event.reach + ((event.attack.manoeuvre ?? TERMS[event.attack.technique])?.cost ?? 0),
          purse,
        );
        this.of(id).declared = event.attack.dice;
        expect(++this.of(id).attacks, "attacks in one bout").toBe(1);
        return 0;
      case "defence":
        this.pay(id, event.paid, event.dice + event.cost, purse);
        this.of(id).guarding = event.dice;
        return 0;
      case "seize":
      case "outbid":
        this.pay(id, event.paid, event.bid + (event.type === "seize" ? 1 : 0), purse);
        return 0;
      case "faltered":
        this.of(id).declared -= event.lost;
        return 0;
      case "blow": {
        const [attacker, target] = [this.of(event.attack.fighter), this.of(event.target)];
        const rolled = [event.attack.faces.length, event.defence?.faces.length ?? 0];
        expect(rolled, "dice rolled").toEqual([attacker.declared, target.guarding]);
        attacker.declared = target.guarding = 0;
        return rolled[0] + rolled[1];
      }
      case "refreshed":
        for (const account of Object.values(this.accounts)) account.pool = 0;
        return 0;
      default:
        return event.type === "located" ? 1 : 0;
    }
  }
}

test("no die is ever made, or spent twice", () => {
  const seen = new Set();
  forAnyFight((stream) => {
    const ledger = new Ledger();
    play(stream, (match) => {
      const ids = Object.keys(match.scene.fighters);
      const purse = Object.fromEntries(ids.map((id) => [id, left(match, id)]));
      const { round } = match.scene.fight;
      return (events, drawn) => {
        for (const { type } of events) seen.add(type);
        expect(
          events.reduce((shown, event) => shown + ledger.book(event, purse), 0),
          "dice shown",
        ).toBe(drawn);
        for (const id of ids) {
          const [fighter, account] = [match.get(id), ledger.of(id)];
          const full = actionPool(fighter, poolWeapon(fighter, match.scene.fight.state.footings[id]));
          expect(left(match, id)).toEqual([
            Math.max(0, full - account.pool),
            initiativePool(fighter) - account.reserve,
          ]);
          if (match.scene.fight.round > round) account.attacks = 0;
        }
      };
    });
  });
  expect([...seen]).toEqual(
    expect.arrayContaining(["defence", "outbid", "faltered", "refreshed", "closed", "fell", "threw", "gripped"]),
  );
});
