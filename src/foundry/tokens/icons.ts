import { fightStatusesOf, statusesOf } from "../../rules/core/engine.ts";
import { fighterOf } from "../../rules/core/scene.ts";
import { LiveFight } from "../fight/live.ts";
import { ask } from "../referee/wire.ts";
import { loadView } from "../rulesets/index.ts";
import { performFor, stageAround } from "../sheets/perform.ts";
import { endsWithFight, followsSheet } from "../statuses.ts";
import { t, warn } from "../words.ts";

/**
 * Turns the toggling of a status icon into a ruling, which then moves the icon itself. Returns false if the rules have
 * nothing to change, and it is only an icon.
 */
export async function ruleByIcon(actor: Actor, status: string, on: boolean): Promise<boolean> {
  const view = await loadView();
  const fight = LiveFight.around(actor, [...LiveFight.running(), ...LiveFight.at("muster")]);
  const { scene } = fight?.live.stage ?? stageAround(actor).stage;
  const id = fight?.id ?? actor.uuid;
  const held = [...statusesOf(view.rules, fighterOf(scene, id)), ...fightStatusesOf(view.rules, scene, id)];
  if (held.includes(status) === on || !(followsSheet(status) || endsWithFight(status))) return false;

  if (fight && (fight.live.isRunning || endsWithFight(status))) {
    await ask(fight.live.combat.id, { type: "mark", fighter: id, status, on });
    return true;
  }
  // With no fight to hold it, the icon waits on the token for one.
  if (endsWithFight(status)) return false;
  const ruling = view.mark(stageAround(actor).stage.scene, actor.uuid, status, on);
  const move = ruling === null ? null : performFor(actor, { type: "ruling", ruling });
  if (move && !move.objection) await move.make();
  else warn(move?.objection ?? t("refusal.iconFollows"));
  return true;
}
