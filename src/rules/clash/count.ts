import type { Rolling } from "../core/dice.ts";
import type { Power } from "../core/fighter.ts";
import { aimOf, targetsOf } from "../core/magic/aiming.ts";
import { useItem } from "../core/magic/uses.ts";
import { emit, everyone, fighterOf, footingOf, openCard, setPresence } from "../core/scene.ts";
import { without } from "../core/values.ts";
import { aftermath } from "./aftermath.ts";
import type { Card, CardOf } from "./answers.ts";
import { isMeleeCard, isStanding, meleeWeapon, pendingPlay } from "./battlefield.ts";
import { checkPlay, GUARD, isAttack } from "./cards.ts";
import { stabilise } from "./damage.ts";
import { beginExtraAction } from "./extra-actions.ts";
import { draw } from "./fighter.ts";
import { followUp, redirect, tellFurther } from "./further-attacks.ts";
import { MAGIC } from "./magic.ts";
import { resolveMelee } from "./melee.ts";
import { defencesOf, pickVictim, resolveShot, shotEffort } from "./missiles.ts";
import { breakAway, closeIn, move } from "./moves.ts";
import { safestDefence } from "./odds.ts";
import { toCloseOn } from "./position.ts";
import { defenderQuestion, questionFor, tuggingAt } from "./prompts.ts";
import { current, endRound } from "./round.ts";
import type { Exchange, Play } from "./state.ts";
import type { Scene } from "./types.ts";
import { isAssault, isItemCard, powerOn, type ItemCard } from "./uses.ts";

export function* proceed(scene: Scene): Rolling {
  beginExtraAction(scene);
  if (current(scene)) yield* playCurrent(scene);
  else yield* endRound(scene);
}

/** Resolves the card whose count has come, as far as it can go without asking anyone. */
export function* playCurrent(scene: Scene): Rolling {
  const player = current(scene);
  if (!player) return;
  const { id, play } = player;
  const refusal = checkPlay(scene, id, play);
  if (questionFor(scene, id, play, refusal)) return;
  const { state } = scene.fight;
  if (refusal) {
    state.exchange = null;
    if (!play.further) play.card = GUARD;
    else if (!redirect(scene, id, play)) return yield* aftermath(scene);
  }
  const afar = toCloseOn(scene, id, play.card);
  if (afar !== null) {
    if (!closeIn(scene, id, play, afar)) {
      play.action = "used";
      return yield* aftermath(scene);
    }
    if (questionFor(scene, id, play)) return;
  }
  const { card } = play;
  if (!isAttack(card)) {
    // Guarding is told on the card of whoever attacks.
    if (card.action === "guard") play.action = "used";
    else yield* act(scene, id, play);
    return yield* aftermath(scene);
  }
  if (!state.exchange) {
    if (!play.closed) openCard(scene);
    tellFurther(scene, id, play);
    const victim = card.action === "shoot" ? yield* pickVictim(scene, id, card) : card.target;
    state.exchange = { attacker: id, victim, letGo: null, defence: null };
    if (defenderQuestion(scene, state.exchange, card)) return;
  }
  yield* attack(scene, state.exchange, card);
  play.action = "used";
  followUp(scene, id, play);
  state.exchange = null;
  yield* aftermath(scene);
}

function* attack(scene: Scene, exchange: Exchange, card: CardOf<"melee" | "stunt" | "shoot">): Rolling {
  const { attacker, victim } = exchange;
  const footing = footingOf(scene, victim);
  const tugged = tuggingAt(scene, victim);
  // NPCs let go rather than take a certain hit.
  const freeShot = tugged !== null && exchange.letGo === false;
  if (tugged !== null && !freeShot) {
    footing.dropped.push(tugged);
    emit(scene, { type: "letGo", fighter: victim, weapon: tugged });
  }
  const pending = pendingPlay(scene, victim);
  let spoiled = pending !== null && isInterruptible(pending.card);
  if (card.action === "shoot") {
    const chosen =
      exchange.defence && defencesOf(scene, victim).includes(exchange.defence.defence) ? exchange.defence : null;
    const answer = chosen ?? {
      defence: safestDefence(scene, shotEffort(scene, attacker, card.weapon, victim), victim),
      modifier: 0,
    };
    const blocked = yield* resolveShot(scene, attacker, card, victim, freeShot ? "freeShot" : answer);
    spoiled ||= !blocked;
  } else {
    spoiled ||= pending?.card.action === "shoot" && !meleeWeapon(scene, victim);
    yield* resolveMelee(scene, attacker, card, freeShot);
  }
  if (pending && spoiled) interrupt(scene, victim, pending);
  // One contest has settled both cards.
  else if (pending?.action === "used") followUp(scene, victim, pending);
}

function interrupt(scene: Scene, id: string, play: Play): void {
  play.action = "lost";
  if (isStanding(scene, id) && play.card.action !== "guard") emit(scene, { type: "interrupted", fighter: id });
}

/** Freeing or picking up a weapon counts as using an item. */
export function isInterruptible({ action }: Card): boolean {
  return action === "item" || action === "cast" || action === "free" || action === "recover";
}

/** Plays a card that is not an attack. */
export function* act(scene: Scene, id: string, play: Play): Rolling {
  const { card } = play;
  const footing = footingOf(scene, id);
  play.action = "used";
  if (!play.closed) openCard(scene);
  const power = powerOn(scene, id, card);
  if (power && isItemCard(card)) return yield* usePower(scene, id, card, power);
  emit(scene, { type: "acted", fighter: id, card });
  switch (card.action) {
    case "item":
    case "cast":
      return use(scene, id, card.item);
    case "free":
      footing.stuck = without(footing.stuck, card.weapon);
      takeBack(scene, id, card.weapon);
      if (isThreatened(scene, id)) scene.fight.state.matters.push({ kind: "cost", fighter: id });
      return;
    case "recover":
      footing.dropped = without(footing.dropped, card.weapon);
      return takeBack(scene, id, card.weapon);
    case "rise":
      footing.prone = false;
      return;
    case "help":
      return stabilise(scene, card.target);
    case "move":
      return yield* move(scene, id, card);
    case "flee":
      if (yield* breakAway(scene, id, card)) setPresence(scene, id, "fled");
      return;
    case "surrender":
      return setPresence(scene, id, "surrendered");
    default:
      return;
  }
}

/** A use that does harm is an attack, and so interrupts the items and spells of those whom it falls on. */
function* usePower(scene: Scene, id: string, card: ItemCard, power: Power): Rolling {
  const attacked = isAssault(power) ? targetsOf(scene, id, power, aimOf(card)) : [];
  yield* useItem(MAGIC, scene, id, card.item, aimOf(card));
  for (const victim of attacked) {
    const pending = pendingPlay(scene, victim);
    if (pending && isInterruptible(pending.card)) interrupt(scene, victim, pending);
  }
}

/** A lost weapon stays equipped, unless a spare was drawn in its place. */
function takeBack(scene: Scene, id: string, weaponId: string): void {
  const fighter = fighterOf(scene, id);
  const weapon = fighter.items.weapon.find((each) => each.id === weaponId);
  if (weapon && !weapon.equipped) draw(fighter, weapon);
}

function use(scene: Scene, id: string, itemId: string): void {
  const fighter = fighterOf(scene, id);
  const weapon = fighter.items.weapon.find((each) => each.id === itemId);
  if (weapon) return draw(fighter, weapon);
  const item = [...fighter.items.spell, ...fighter.items.gear].find((each) => each.id === itemId);
  if (item?.consumable) item.quantity--;
}

/** Whether a blow is still to come at this fighter this round. If not, fighting back is moot. */
function isThreatened(scene: Scene, id: string): boolean {
  return everyone(scene).some((other) => {
    const card = pendingPlay(scene, other)?.card;
    return card !== undefined && isMeleeCard(card) && card.target === id;
  });
}
