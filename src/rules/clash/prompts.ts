import { GM, OWNER } from "../core/ruleset.ts";
import { fighterOf, footingOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import { checkParties } from "../core/verdict.ts";
import type { Answer, Card, CardOf } from "./answers.ts";
import { isAtHand, isMeleeCard, pendingPlay, standing } from "./battlefield.ts";
import { checkCard, checkPlay, isAttack, otherTargets } from "./cards.ts";
import { checkNextTargets } from "./further-attacks.ts";
import { answeringCard } from "./melee.ts";
import { defencesOf } from "./missiles.ts";
import { toCloseOn } from "./position.ts";
import { current } from "./round.ts";
import { checkStakes } from "./stakes.ts";
import type { Exchange, Play } from "./state.ts";
import type { Prompt, Scene } from "./types.ts";
import { isItemCard, powerOn } from "./uses.ts";

export function prompts(scene: Scene): Prompt[] {
  const { phase, matters } = scene.fight.state;
  const asked: Prompt[] = matters[0] ? [{ ...matters[0], ...GM }] : [];
  if (phase === "declare") {
    for (const fighter of standing(scene)) asked.push({ kind: "card", fighter, to: "owner", sealed: true });
    return asked;
  }
  const player = asked.length === 0 && current(scene);
  const question = player && questionFor(scene, player.id, player.play);
  return question ? [question] : asked;
}

/** What must be asked before this card can be resolved. */
export function questionFor(scene: Scene, id: string, play: Play, refusal = checkPlay(scene, id, play)): Prompt | null {
  const { card } = play;
  if (refusal) {
    if (play.further) return null;
    const retarget = isAttack(card) && ["targetGone", "notAFoe", "crowded"].includes(refusal.reason);
    // With nobody else to go for, guarding is the one legal answer.
    if (retarget && otherTargets(scene, id, card).length === 0) return null;
    return { kind: "recard", fighter: id, reason: refusal.reason, retarget, ...OWNER };
  }
  // Nothing is asked about a blow or a touch until it is known to arrive.
  if (toCloseOn(scene, id, card) !== null) return null;
  if (card.action === "other") return { kind: "verdict", fighter: id, rolled: true, ...GM };
  if (isItemCard(card) && !powerOn(scene, id, card) && !isDrawing(scene, id, card.item)) {
    return { kind: "verdict", fighter: id, rolled: false, ...GM };
  }
  if (isMeleeCard(card)) {
    const question = stakesQuestion(scene, id) ?? answeringStakes(scene, id, card);
    if (question) return question;
  }
  const { exchange } = scene.fight.state;
  return exchange && isAttack(card) ? defenderQuestion(scene, exchange, card) : null;
}

function isDrawing(scene: Scene, id: string, item: string): boolean {
  return fighterOf(scene, id).items.weapon.some((weapon) => weapon.id === item);
}

function answeringStakes(scene: Scene, id: string, card: CardOf<"melee" | "stunt">): Prompt | null {
  // Otherwise whoever backs out would hit back now and still have a new card to play.
  if (pendingPlay(scene, card.target)?.terms === "declined")
    return { kind: "recard", fighter: card.target, reason: "declined", retarget: false, ...OWNER };
  const question = stakesQuestion(scene, card.target);
  return question && answeringCard(scene, id, card) ? question : null;
}

function stakesQuestion(scene: Scene, id: string): Prompt | null {
  const play = pendingPlay(scene, id);
  if (play?.card.action !== "stunt" || play.card.stunt !== "custom") return null;
  const { target } = play.card;
  if (!play.stakes) return { kind: "stakes", fighter: id, target, ...GM };
  return play.terms === "open" ? { kind: "accept", fighter: id, target, stakes: play.stakes, ...OWNER } : null;
}

/** The stuck weapon that this fighter was about to free, which leaves them open to a free shot. */
export function tuggingAt(scene: Scene, id: string): string | null {
  const card = pendingPlay(scene, id)?.card;
  return card?.action === "free" && !checkCard(scene, id, card) ? card.weapon : null;
}

export function defenderQuestion(
  scene: Scene,
  exchange: Exchange,
  card: CardOf<"melee" | "stunt" | "shoot">,
): Prompt | null {
  const { attacker, victim } = exchange;
  if (!fighterOf(scene, victim).pc) return null;
  if (tuggingAt(scene, victim))
    return exchange.letGo === null ? { kind: "grip", fighter: victim, attacker, ...OWNER } : null;
  if (card.action !== "shoot" || exchange.defence) return null;
  const defences = defencesOf(scene, victim);
  return defences.length > 1 ? { kind: "defend", fighter: victim, attacker, defences, ...OWNER } : null;
}

export function checkAnswer(scene: Scene, prompt: Prompt, answer: Answer): Refusal | null {
  if (answer.type !== (prompt.kind === "recard" ? "card" : prompt.kind)) return refuse("wrongAnswer");
  if (answer.type === "card") {
    const kept = prompt.kind !== "recard" || !prompt.retarget || keepsAction(scene, prompt.fighter, answer.card);
    if (!kept) return refuse("keepAction");
    return checkCard(scene, prompt.fighter, answer.card) ?? checkNextTargets(scene, prompt.fighter, answer.card);
  }
  if (prompt.kind === "defend" && answer.type === "defend" && !prompt.defences.includes(answer.defence))
    return refuse("noShield");
  if (answer.type === "stakes") return checkStakes(scene, answer.stakes);
  if (prompt.kind === "verdict" && answer.type === "verdict") {
    if (!prompt.rolled && answer.test.kind !== "none") return refuse("unrolled");
    const held = answer.effect === "grapple" ? [answer.on, ...(answer.also ?? [])] : [];
    const tooFar = held.some((each) => !isAtHand(scene, prompt.fighter, each));
    return checkParties(scene, prompt.fighter, answer) ?? (tooFar ? refuse("outOfReach") : null);
  }
  return null;
}

/** Someone who has lost their target may pick another or guard, and nothing else. */
function keepsAction(scene: Scene, id: string, card: Card): boolean {
  const old = footingOf(scene, id).play?.card;
  if (card.action === "guard") return true;
  if (card.action === "stunt" && old?.action === "stunt") return card.stunt === old.stunt;
  return card.action === old?.action;
}
