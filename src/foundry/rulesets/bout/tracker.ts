import { isAloft, isKeptDown, isStanding } from "../../../rules/bout/battlefield.ts";
import { bidders } from "../../../rules/bout/bids.ts";
import { initiativePool, isBleeding, isUp, pain, painLimit } from "../../../rules/bout/fighter.ts";
import { bout } from "../../../rules/bout/index.ts";
import { fullPool, poolLeft, reserveLeft } from "../../../rules/bout/pools.ts";
import { DIE } from "../../../rules/bout/sheet.ts";
import type { Bout, Fighter } from "../../../rules/bout/types.ts";
import { isAsleep } from "../../../rules/core/magic/effects.ts";
import { everyone, fighterOf, footingOf } from "../../../rules/core/scene.ts";
import { list, t } from "../../lib/words.ts";
import { stateInWords } from "../../views/in-words.ts";
import type { ViewContext, TrackerRow } from "../../views/view.ts";
import { applicable } from "../../views/wording.ts";
import { conditionOf } from "./panel.ts";
import { attackText } from "./words.ts";

function namesSeen(context: ViewContext<Bout>, ids: string[]): string {
  return list(ids.filter((id) => context.visible(id)).map((id) => context.name(id)));
}

export function tracker(context: ViewContext<Bout>): { phase: string; notes: string[] } {
  const { scene } = context;
  const { state } = scene.fight;
  const holds = everyone(scene).flatMap((id) => {
    const names = namesSeen(
      context,
      footingOf(scene, id).holds.map(({ over }) => over),
    );
    return names && context.visible(id) ? [t("bout.tracker.holds", { name: context.name(id), names })] : [];
  });
  const bidding = bidders(scene).length > 0 && !bout.midExchange(scene);
  return {
    phase: bidding ? t("bout.tracker.bidding") : t("bout.tracker.bout", { bout: state.bout }),
    // The tracker shows this note once. It is given here too for a match that was stored with only Bout's own flag.
    notes: [...(scene.fight.practice ? [t("hand.practiceNote")] : []), ...holds],
  };
}

function conditionInWords(fighter: Fighter): string[] {
  const limit = painLimit(fighter);
  const state = isUp(fighter) ? stateInWords(limit - pain(fighter), limit) : t("bout.condition.down");
  return applicable(state, isBleeding(fighter) && t("status.bleeding"));
}

export function trackerRow(context: ViewContext<Bout>, id: string): TrackerRow {
  const { scene } = context;
  const fighter = fighterOf(scene, id);
  const { bid, hadTurn, wantsTurn, extraTurns, inside, grips } = footingOf(scene, id);
  const attack = scene.fight.state.exchange?.attack;
  const closedWith = namesSeen(
    context,
    inside.filter((foe) => !grips.includes(foe)),
  );
  const heldBy = namesSeen(context, grips);
  const tags = [
    ...(fighter.stats.wounds.length > 0
      ? context.exact(id)
        ? [conditionOf(fighter)]
        : conditionInWords(fighter)
      : []),
    ...bout
      .fightStatuses(scene, id)
      .map((status) =>
        status === "grappled" && heldBy ? t("bout.tag.held", { names: heldBy }) : t(`status.${status}`),
      ),
    ...(isAloft(scene, id) ? [t("bout.tag.aloft")] : []),
    ...(isKeptDown(scene, id) ? [t("bout.tag.keptDown")] : []),
    ...(closedWith ? [t("bout.tag.closed", { names: closedWith })] : []),
    ...(isAsleep(fighter) ? [t("bout.tag.asleep")] : []),
    ...(extraTurns > 0 ? [t("bout.tag.extraTurn")] : []),
    ...(wantsTurn ? [t("bout.tag.signalled")] : []),
  ];
  const pools = [
    { label: t("bout.pool"), left: poolLeft(scene, id), of: fullPool(scene, id) },
    { label: t("bout.reserve"), left: reserveLeft(scene, id), of: initiativePool(fighter) },
  ];
  return {
    count: bid === null ? undefined : { sides: DIE, face: bid, counts: !hadTurn || extraTurns > 0 },
    doing: attack?.fighter === id ? attackText(context, attack) : undefined,
    tags,
    pools: isStanding(scene, id) ? pools : [],
  };
}
