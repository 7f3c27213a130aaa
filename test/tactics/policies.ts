import { diceLeft, poolLeft, reserveLeft, shortfall } from "../../src/rules/bout/pools.ts";
import { attackCost } from "../../src/rules/bout/attacks.ts";
import { orderedDefence, utmostDefence } from "../../src/rules/bout/orders.ts";
import { mostSeizeBid, SEIZE_COST } from "../../src/rules/bout/seize.ts";
import { fighterOf } from "../../src/rules/core/scene.ts";
import { NO_PRESSES } from "../../src/rules/maim/answers.ts";
import { readyDice } from "../../src/rules/maim/fighter.ts";

/**
 * Simple fixed ways to fight, by ruleset. Each is given what "steady" would answer, and returns the answers that it would
 * rather give, best first. If none of those is legal, it answers as "steady" does.
 */

const all =
  (...policies) =>
  (steady, ...rest) =>
    policies.flatMap((policy) => policy(steady, ...rest));

const card = (change) => (steady) =>
  ["melee", "stunt"].includes(steady.card?.action) ? [{ ...steady, card: { ...steady.card, ...change } }] : [];
const stunt = (name) => card({ action: "stunt", stunt: name });
const everyOtherRound = (policy) => (steady, scene) => (scene.fight.round % 2 === 1 ? policy(steady) : []);

const clash = {
  "always attack": card({ action: "melee" }),
  "always guard": card({ action: "guard" }),
  "guard every other round": everyOtherRound(card({ action: "guard" })),
  "always punch": card({ weapon: null }),
  ...Object.fromEntries(
    ["bind", "sunder", "disarm", "trip", "grapple"].flatMap((name) => [
      [`always ${name}`, stunt(name)],
      [`${name} every other round`, everyOtherRound(stunt(name))],
    ]),
  ),
};

/** Buys these Presses with every die but those `kept`, and damage with the rest. */
const pressing =
  (wanted, kept = 0) =>
  (steady, scene, { fighter }) => {
    if (steady.deed?.action !== "attack") return [];
    const dice = Math.max(0, readyDice(fighterOf(scene, fighter)) - kept);
    const left = dice - Object.keys(wanted).length;
    // Free Presses are on top, and asking for too many is illegal.
    const extra = kept === 0 ? [3, 2, 1, 0] : [0];
    return extra
      .filter((more) => left + more >= 0)
      .map((more) => ({
        ...steady,
        deed: { ...steady.deed, brutal: false, presses: { ...NO_PRESSES, ...wanted, damage: left + more } },
      }));
  };
const dodging = (dice) => (steady, scene, prompt) =>
  steady.type === "dodge" ? [{ ...steady, hitDice: Math.min(dice, readyDice(fighterOf(scene, prompt.fighter))) }] : [];
const stepping = (action) => (steady) =>
  steady.deed?.action === "attack"
    ? [{ type: "turn", deed: { action, target: steady.deed.target, dash: false }, last: false }]
    : [];

const maim = {
  "always all in": pressing({}),
  "never press": pressing({}, 99),
  "keep two dice": pressing({}, 2),
  "always the head": pressing({ part: "head" }),
  "always the sword arm": pressing({ part: "rightArm" }),
  "always sunder": pressing({ sunder: 1 }),
  "dodge with everything": dodging(99),
  "never dodge": dodging(0),
  "all in, and never dodge": all(pressing({}), dodging(0)),
  "never press, and dodge with everything": all(pressing({}, 99), dodging(99)),
  "never block": (steady) => (steady.type === "block" ? [{ ...steady, block: false }] : []),
  "always close in": stepping("advance"),
  "always back away": stepping("retreat"),
};

const declaring =
  (second, precise = false) =>
  (steady, scene, { fighter }) => {
    const attack = steady.declaration?.actions.find(({ action }) => action === "attack");
    if (!attack) return [];
    const actions = second(attack, fighterOf(scene, fighter).items);
    return [{ ...steady, declaration: { ...steady.declaration, actions, precise } }];
  };
const DODGE = { action: "dodge" };

const margin = {
  "always all out": declaring((attack) => [attack, attack]),
  "always precise": declaring((attack) => [attack, attack], true),
  "attack and dodge": declaring((attack) => [attack, DODGE]),
  "attack and parry with the weapon": declaring((attack) => [attack, { action: "parry", item: attack.weapon }]),
  "attack and parry with a shield": declaring((attack, { shield }) => [
    attack,
    { action: "parry", item: shield[0]?.id ?? "none" },
  ]),
  "always defend": declaring(() => [DODGE, DODGE]),
};

const wagering =
  (howMany, change = {}) =>
  (steady, scene, { fighter: id }) => {
    const { move } = steady;
    if (move?.action !== "attack") return [];
    const cost = attackCost(scene, id, move.target, move);
    const dice = Math.max(1, howMany(scene, id) - cost);
    return [{ ...steady, move: { ...move, ...change, dice, reserve: shortfall(scene, id, dice + cost) } }];
  };
const bidding = (share) => (steady, _scene, prompt) =>
  steady.type === "bid" ? [{ ...steady, bid: Math.round(prompt.most * share) }] : [];
const defending = (how) => (_steady, scene, prompt) =>
  prompt.kind === "defend" ? [how(scene, prompt.attack) ?? { type: "nothing" }] : [];
const seizing = (scene, attack) => {
  const bid = Math.min(mostSeizeBid(scene, attack), Math.max(1, reserveLeft(scene, attack.target)));
  return bid > 0
    ? { type: "seize", bid, reserve: shortfall(scene, attack.target, SEIZE_COST + bid) }
    : utmostDefence(scene, attack);
};

const bout = {
  "always the whole pool": wagering(poolLeft),
  "always the pool and the reserve": wagering(diceLeft),
  "always half the pool": wagering((scene, id) => Math.ceil(poolLeft(scene, id) / 2)),
  "always one die": wagering(() => 1),
  "always the head": (steady) => (steady.move ? [{ ...steady, move: { ...steady.move, zone: "head" } }] : []),
  "bid everything": bidding(1),
  "bid nothing": bidding(0),
  "bid everything, and then the whole pool": all(bidding(1), wagering(poolLeft)),
  "bid half, and then all in": all(bidding(0.5), wagering(diceLeft)),
  "bid nothing, and then all in": all(bidding(0), wagering(diceLeft)),
  "defend with everything": defending(utmostDefence),
  "defend with half": defending((scene, attack) =>
    orderedDefence(scene, attack, { answer: "best", dice: "half", useReserve: true }),
  ),
  "never defend": defending(() => null),
  "all in both ways": all(wagering(diceLeft), defending(utmostDefence)),
  "always seize": defending(seizing),
};

export const POLICIES = { clash, maim, margin, bout };
