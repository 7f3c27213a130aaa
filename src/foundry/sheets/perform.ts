import { checkCommonRuling } from "../../rules/core/common-rulings.ts";
import type { Input } from "../../rules/core/engine.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { actorAt, actorsIn, writeEdits, type Edit } from "../bridge/changes.ts";
import { syncStatuses } from "../bridge/markers.ts";
import { isFighter } from "../bridge/read.ts";
import { runStep } from "../bridge/run.ts";
import { Stage } from "../bridge/stage.ts";
import { throwDice } from "../modules/dice-so-nice.ts";
import { ownCard } from "../chat/post.ts";
import { chosenAudience } from "../compat.ts";
import { LiveFight } from "../fight/live.ts";
import type { Move } from "../forms/forms-window.ts";
import { Queue } from "../queue.ts";
import { ask } from "../referee/wire.ts";
import { activeView } from "../rulesets/index.ts";
import { explain, warn } from "../words.ts";

export type Order = Extract<Input<Types>, { type: "ruling" | "common" }>;

/** The actors that this user can name outside a fight: those of tokens in sight, and those in their sidebar. */
export function actorsInReach(): Actor[] {
  const tokens = canvas.scene?.tokens.filter((token) => game.user.isGM || !token.hidden) ?? [];
  const actors = [...tokens.map((token) => token.actor), ...game.actors.filter((actor) => actor.visible)].filter(
    isFighter,
  );
  return [...new Map(actors.map((actor) => [actor.uuid, actor])).values()];
}

/** The actor's running fight if they are in one, or else a stage of their own with `others` on it. */
export function stageAround(
  actor: Actor,
  others: () => Actor[] = () => [],
): { stage: Stage; id: string; live?: LiveFight } {
  const fighting = LiveFight.around(actor);
  if (fighting) return { ...fighting, stage: fighting.live.stage };
  const actors = [actor, ...others().filter(({ uuid }) => uuid !== actor.uuid)];
  return { stage: new Stage(actors.map((each) => ({ actor: each }))), id: actor.uuid };
}

function objectionTo({ scene }: Stage, order: Order): string | undefined {
  const { rules } = activeView();
  const refusal =
    order.type === "common" ? checkCommonRuling(rules, scene, order.ruling) : rules.checkRuling(scene, order.ruling);
  return refusal ? explain(refusal, rules.id) : undefined;
}

/** A ruling for the referee to make. */
export function refer({ combat, stage }: LiveFight, order: Order): Move {
  const request = order.type === "common" ? order : { type: order.type, ruling: JSON.stringify(order.ruling) };
  return { objection: objectionTo(stage, order), make: () => ask(combat.id, request) };
}

const queue = new Queue();

/** The others that an order names, which are all that its stage needs. */
function named(order: Order): Actor[] {
  const text = JSON.stringify(order.ruling);
  return actorsInReach().filter(({ uuid }) => text.includes(`"${uuid}"`));
}

/** A ruling made in this browser, which needs no GM. It can change the actors that this user owns, but never a fight. */
function performHere(actor: Actor, order: Order, alsoWrite: Edit[]): Move {
  const make = async (): Promise<boolean> => {
    const { stage } = stageAround(actor, () => named(order));
    // The GM's modifiers could not be spent from here, so they are not used either.
    for (const seat of Object.values(stage.scene.fight.roster)) seat.edge = 0;
    const outcome = await runStep(stage, order);
    if ("reason" in outcome) {
      warn(explain(outcome, activeView().rules.id));
      return false;
    }
    const edits = [...outcome.edits, ...alsoWrite].filter(({ uuid }) => actorAt(uuid)?.isOwner);
    const cards = outcome.passages.map((passage) => ({ passage, card: ownCard(stage, passage) }));
    await Promise.all(cards.map(({ passage, card }) => throwDice(stage, passage.rolls, card)));
    await writeEdits(edits);
    for (const changed of actorsIn(edits)) await syncStatuses(changed);
    for (const { card } of cards) await ChatMessage.create(card);
    return true;
  };
  return { objection: objectionTo(stageAround(actor, () => named(order)).stage, order), make: () => queue.run(make) };
}

/**
 * What a sheet or card does with a ruling. In a running fight it goes to the referee if it may, so that the fight takes
 * note of it; but the referee's cards are public, so a private roll stays here. `alsoWrite` is stored with the result.
 */
export function performFor(actor: Actor, order: Order, alsoWrite: Edit[] = []): Move {
  const live = LiveFight.around(actor)?.live;
  const refereed =
    live?.mayRule(game.user, order.ruling) && game.users.activeGM && chosenAudience().whisper.length === 0;
  if (!refereed || !live) return performHere(actor, order, alsoWrite);
  const move = refer(live, order);
  return { ...move, make: async () => (await move.make()) === true && writeEdits(alsoWrite).then(() => true) };
}
