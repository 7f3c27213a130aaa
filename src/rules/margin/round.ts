import { drawLot, type Rolling } from "../core/dice.ts";
import { renewMovement } from "../core/ground/distance.ts";
import { isPractice } from "../core/magic/harm.ts";
import { tellModifiers } from "../core/magic/modifiers.ts";
import type { Opened, TurnOrder } from "../core/ruleset.ts";
import { emit, everyone, fighterOf, footingOf, nextRollModifier, openCard, rosterEntryOf } from "../core/scene.ts";
import type { Declaration, Traits } from "./answers.ts";
import { dropExtras } from "./battlefield.ts";
import { poolOf, rollPool } from "./checks.ts";
import { endsInShot, newPlay } from "./declarations.ts";
import type { Pool, Throw } from "./events.ts";
import { isFailing, passRound } from "./recovery.ts";
import type { Play, TurnAction } from "./state.ts";
import type { Margin, Scene } from "./types.ts";

const INITIATIVE: Traits = { attribute: "alertness", plus: { kind: "attribute", key: "agility" } };

/** The GM's modifier to a fighter's next roll is kept for what they declared, so initiative leaves it out. */
export function initiativePool(scene: Scene, id: string): Pool {
  return poolOf(scene, id, INITIATIVE, -nextRollModifier(scene, id), "initiative");
}

interface Revealed {
  fighter: string;
  declaration: Declaration;
  initiative: Throw;
  shot: boolean;
}

/** The higher roll goes first, then the higher Agility, then a PC. */
function precedence(scene: Scene, a: Revealed, b: Revealed): number {
  if (a.initiative.total !== b.initiative.total) return b.initiative.total - a.initiative.total;
  const [first, second] = [fighterOf(scene, a.fighter), fighterOf(scene, b.fighter)];
  return second.stats.attributes.agility - first.stats.attributes.agility || Number(second.pc) - Number(first.pc);
}

function* putInOrder(scene: Scene, plays: Revealed[]): Rolling {
  plays.sort((a, b) => precedence(scene, a, b));
  const lots = new Map<Revealed, number>();
  for (const [place, play] of plays.entries()) {
    const tied = (other: Revealed | undefined): boolean => !!other && precedence(scene, play, other) === 0;
    if (tied(plays[place - 1]) || tied(plays[place + 1])) lots.set(play, yield* drawLot());
  }
  if (lots.size > 0) plays.sort((a, b) => precedence(scene, a, b) || (lots.get(b) ?? 0) - (lots.get(a) ?? 0));
}

export function* reveal(scene: Scene, opened: Opened<Margin>[]): Rolling {
  const plays: Revealed[] = [];
  for (const { prompt, answer } of opened) {
    if (answer.type !== "declare") continue;
    const { fighter } = prompt;
    const initiative = yield* rollPool(initiativePool(scene, fighter), "initiative");
    const footing = footingOf(scene, fighter);
    footing.play = newPlay(scene, fighter, answer.declaration, initiative.total);
    if (footing.attacked !== undefined) delete footing.attacked;
    plays.push({
      fighter,
      declaration: answer.declaration,
      initiative,
      shot: endsInShot(scene, fighter, answer.declaration),
    });
  }
  yield* putInOrder(scene, plays);
  scene.fight.state.phase = "turns";
  scene.fight.state.order = plays.map(({ fighter }) => fighter);
  openCard(scene);
  emit(scene, { type: "revealed", round: scene.fight.round, plays });
  for (const { fighter } of plays) tellModifiers(scene, fighter, "initiative");
}

export interface Turn {
  id: string;
  play: Play;
  deed: TurnAction;
}

/** Whose turn it is, and what they do next. */
export function current(scene: Scene): Turn | null {
  const { extra } = scene.fight.state;
  const next = extra?.play.deeds[0];
  if (extra && next) return { id: extra.fighter, play: extra.play, deed: next };
  for (const id of scene.fight.state.order) {
    const { play } = footingOf(scene, id);
    const deed = play?.deeds[0];
    if (play && deed) return { id, play, deed };
  }
  return null;
}

/** Who must choose an extra action before the round goes on. One that is given during declarations waits for the reveal. */
export function owedNow({ fight: { state } }: Scene): string | undefined {
  return state.phase === "turns" && !state.extra?.play.deeds[0] ? state.owed?.[0] : undefined;
}

/** Defences wait for no turn, so they stand. */
export function skip(scene: Scene, id: string): void {
  const { state } = scene.fight;
  const { play } = footingOf(scene, id);
  if (play) play.deeds = [];
  dropExtras(scene, (other) => other === id);
  state.matters = state.matters.filter(({ kind, fighter }) => kind !== "verdict" || fighter !== id);
}

/** Nobody bleeds or sinks off stage, or in a practice match. */
function failsNow(scene: Scene, id: string): boolean {
  return isFailing(fighterOf(scene, id)) && rosterEntryOf(scene, id).presence !== "waiting" && !isPractice(scene);
}

export function* endRound(scene: Scene): Rolling {
  const { state } = scene.fight;
  const failing = everyone(scene).filter((id) => failsNow(scene, id));
  if (failing.length > 0) {
    openCard(scene);
    emit(scene, { type: "roundEnded", round: scene.fight.round });
  }
  for (const id of failing) yield* passRound(scene, id);
  for (const id of everyone(scene)) {
    const footing = footingOf(scene, id);
    footing.play = null;
    footing.unaware = false;
    footing.hurt = 0;
    renewMovement(scene, id);
  }
  dropExtras(scene, () => true);
  state.phase = "declare";
  state.order = [];
  scene.fight.round++;
}

export function order(scene: Scene): TurnOrder {
  const places = scene.fight.state.order.map((id) => ({
    fighter: id,
    initiative: footingOf(scene, id).play?.initiative ?? null,
  }));
  // A turn lasts until the GM has ruled on its spell or improvisation.
  const judged = scene.fight.state.matters.find(({ kind }) => kind === "verdict");
  return { places, current: judged?.fighter ?? owedNow(scene) ?? current(scene)?.id ?? null };
}
