import { drawLot, type Rolling } from "../core/dice.ts";
import type { Opened, TurnOrder } from "../core/ruleset.ts";
import { emit, everyone, fighterOf, openCard } from "../core/scene.ts";
import type { Declaration, Traits } from "./answers.ts";
import { poolOf, throwDice } from "./checks.ts";
import { newPlay } from "./declarations.ts";
import type { Throw } from "./events.ts";
import { footingOf } from "./field.ts";
import { isFailing, passRound } from "./recovery.ts";
import type { Deed, Play } from "./state.ts";
import type { Margin, Scene } from "./types.ts";

export const INITIATIVE: Traits = { attribute: "alertness", plus: { kind: "attribute", key: "agility" } };

interface Revealed {
  fighter: string;
  declaration: Declaration;
  initiative: Throw;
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
    const initiative = yield* throwDice(poolOf(scene, fighter, INITIATIVE));
    footingOf(scene, fighter).play = newPlay(scene, answer.declaration, initiative.total);
    plays.push({ fighter, declaration: answer.declaration, initiative });
  }
  yield* putInOrder(scene, plays);
  scene.fight.state.phase = "turns";
  scene.fight.state.order = plays.map(({ fighter }) => fighter);
  openCard(scene);
  emit(scene, { type: "revealed", round: scene.fight.round, plays });
}

export interface Turn {
  id: string;
  play: Play;
  deed: Deed;
}

/** Whose turn it is, and what they do next. */
export function current(scene: Scene): Turn | null {
  for (const id of scene.fight.state.order) {
    const { play } = footingOf(scene, id);
    const deed = play?.deeds[0];
    if (play && deed) return { id, play, deed };
  }
  return null;
}

export function* endRound(scene: Scene): Rolling {
  const { state } = scene.fight;
  for (const id of everyone(scene)) {
    if (isFailing(fighterOf(scene, id))) {
      // A card each, since one that tells of a hidden fighter is the GM's alone.
      openCard(scene);
      yield* passRound(scene, id);
    }
    const footing = footingOf(scene, id);
    footing.play = null;
    footing.unaware = false;
    footing.hurt = 0;
  }
  state.phase = "declare";
  state.order = [];
  scene.fight.round++;
}

export function order(scene: Scene): TurnOrder {
  const places = scene.fight.state.order.map((id) => ({
    fighter: id,
    initiative: footingOf(scene, id).play?.initiative ?? null,
  }));
  return { places, current: current(scene)?.id ?? null };
}
