import { LiveFight } from "../fight/live.ts";
import { Queue } from "../queue.ts";
import { isMarked } from "../referee/marks.ts";
import { ask } from "../referee/wire.ts";
import { loadView } from "../rulesets/index.ts";
import { performFor, stageAround } from "../sheets/perform.ts";
import { endsWithFight, followsSheet } from "../statuses.ts";
import { t, warn } from "../words.ts";

/** An icon moves only once its ruling is made, and a second click must see the first. */
const queue = new Queue();

/**
 * Turns the toggling of a status icon into a ruling, which then moves the icon itself. Returns false if the rules have
 * nothing to change, and it is only an icon.
 */
export async function ruleByIcon(actor: Actor, status: string, on: boolean): Promise<boolean> {
  return (followsSheet(status) || endsWithFight(status)) && queue.run(() => rule(actor, status, on));
}

/** A GM may have many encounters prepared, and the others will hear of the icon when they begin. */
function mustering(): LiveFight[] {
  return game.users.activeGM ? LiveFight.at("muster").filter(({ combat }) => combat.id === game.combat?.id) : [];
}

async function rule(actor: Actor, status: string, on: boolean): Promise<boolean> {
  const view = await loadView();
  const fight = LiveFight.around(actor, [...LiveFight.running(), ...(endsWithFight(status) ? mustering() : [])]);
  const { stage, id } = fight ? { stage: fight.live.stage, id: fight.id } : stageAround(actor);
  const mark = { fighter: id, status, on };
  if (isMarked(stage, mark)) return false;
  if (fight) {
    await ask(fight.live.combat.id, { type: "mark", ...mark });
    return true;
  }
  // With no fight to hold it, the icon waits on the token for one.
  if (endsWithFight(status)) return false;
  const ruling = view.mark(stage.scene, id, status, on);
  const move = ruling === null ? null : performFor(actor, { type: "ruling", ruling });
  if (move && !move.objection) await move.make();
  else warn(move?.objection ?? t("refusal.iconFollows"));
  return true;
}
