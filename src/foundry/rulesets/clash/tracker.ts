import { isStanding } from "../../../rules/clash/battlefield.ts";
import { isDying, isUp } from "../../../rules/clash/fighter.ts";
import { clash } from "../../../rules/clash/index.ts";
import { current, hasSurprise } from "../../../rules/clash/round.ts";
import { woundsToFall } from "../../../rules/clash/size.ts";
import type { Clash, Fighter } from "../../../rules/clash/types.ts";
import { isAsleep } from "../../../rules/core/magic/effects.ts";
import { fighterOf, footingOf, isWaiting } from "../../../rules/core/scene.ts";
import { list, t } from "../../lib/words.ts";
import { stateInWords } from "../../views/in-words.ts";
import type { ViewContext, TrackerRow } from "../../views/view.ts";
import { conditionOf } from "./panel.ts";
import { cardText } from "./words.ts";

export function tracker({ scene }: ViewContext<Clash>): { phase: string; notes: string[] } {
  const { state, round } = scene.fight;
  const notes = [
    ...(state.surprise && round <= 1 ? [t("clash.tracker.surprise", { side: t(`side.${state.surprise}`) })] : []),
    ...(state.crowd === clash.newState().crowd ? [] : [t("clash.tracker.crowd", { count: state.crowd })]),
  ];
  if (state.phase === "declare") return { phase: t("clash.tracker.declare"), notes };
  const count = current(scene)?.play.count;
  return { phase: count ? t("clash.tracker.count", { count }) : t("clash.tracker.revealed"), notes };
}

function conditionInWords(fighter: Fighter): string {
  if (isDying(fighter)) return t("status.dying");
  const [{ wounds }, most] = [fighter.stats, woundsToFall(fighter)];
  return isUp(fighter) && wounds > 0 ? stateInWords(most - wounds, most) : conditionOf(fighter);
}

export function trackerRow(context: ViewContext<Clash>, id: string): TrackerRow {
  const { scene } = context;
  const fighter = fighterOf(scene, id);
  const { play, engaged, group, leader } = footingOf(scene, id);
  const seen = engaged.filter((other) => context.visible(other)).map((other) => context.name(other));
  const sleeps = isUp(fighter) && isAsleep(fighter);
  const tags = [
    sleeps && t("clash.tag.asleep"),
    (fighter.stats.wounds > 0 || !(sleeps || isWaiting(scene, id) || isStanding(scene, id))) &&
      (context.exact(id) ? conditionOf(fighter) : conditionInWords(fighter)),
    !fighter.pc && (group === null ? t("clash.tag.alone") : group),
    leader && t("clash.tag.leader"),
    seen.length > 0 && t("clash.tag.engaged", { names: list(seen) }),
    ...clash
      .fightStatuses(scene, id)
      .map((status) => t(status === "stuck" ? "clash.status.stuck" : `status.${status}`)),
    scene.fight.state.owed?.includes(id) && t("clash.tag.owed"),
    play?.action === "lost" && isStanding(scene, id) && t("clash.tag.lost"),
  ];
  const face = play && (hasSurprise(scene, id) ? "!" : play.count);
  return {
    count: face ? { sides: 6, face, counts: play.action === "pending" } : undefined,
    doing: play ? (play.blank ? t("clash.tracker.again") : cardText(context, id, play.card)) : undefined,
    done: play !== null && play.action !== "pending",
    tags: tags.filter((tag) => typeof tag === "string").filter((tag) => tag !== ""),
  };
}
