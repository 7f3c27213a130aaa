import { fighterOf, footingOf } from "../../../rules/core/scene.ts";
import { isStanding } from "../../../rules/margin/battlefield.ts";
import { endsInShot } from "../../../rules/margin/declarations.ts";
import { maxWounds, stunLeft, woundsLeft } from "../../../rules/margin/fighter.ts";
import { current, owedNow } from "../../../rules/margin/round.ts";
import type { Fighter, Margin } from "../../../rules/margin/types.ts";
import { counted, t } from "../../lib/words.ts";
import { stateInWords } from "../../views/in-words.ts";
import type { ViewContext, TrackerRow } from "../../views/view.ts";
import { ailmentsOf } from "./panel.ts";
import { declarationText, footingTexts, pointsText } from "./words.ts";

/** Initiative is a total of two dice, so it is drawn on a die that has no pips. */
const TOTAL_SIDES = 20;

export function tracker({ scene }: ViewContext<Margin>): { phase: string; notes: string[] } {
  const { phase, matters } = scene.fight.state;
  const over = phase === "turns" && matters.length === 0 && !current(scene) && owedNow(scene) === undefined;
  return { phase: t(`margin.tracker.${over ? "ending" : phase}`), notes: [] };
}

function pointsLeft(fighter: Fighter): string {
  return t("margin.tag.points", { stun: stunLeft(fighter), wounds: pointsText(woundsLeft(fighter)) });
}

function pointsInWords(fighter: Fighter): string {
  return fighter.stats.woundsLost > 0 ? stateInWords(woundsLeft(fighter), maxWounds(fighter)) : t("margin.bruised");
}

export function trackerRow(context: ViewContext<Margin>, id: string): TrackerRow {
  const { scene } = context;
  const fighter = fighterOf(scene, id);
  const footing = footingOf(scene, id);
  const { play } = footing;
  const hurt = fighter.stats.stunLost > 0 || fighter.stats.woundsLost > 0;
  const parries = play && isStanding(scene, id) ? play.parries.length : 0;
  const tags = [
    ...(hurt ? [context.exact(id) ? pointsLeft(fighter) : pointsInWords(fighter)] : []),
    ...ailmentsOf(fighter),
    ...footingTexts(context, footing),
    ...(parries > 0 ? [counted("margin.tag.parries", parries)] : []),
  ];
  return {
    count: play ? { sides: TOTAL_SIDES, face: play.initiative, counts: play.deeds.length > 0 } : undefined,
    doing: play ? declarationText(context, id, play.declaration, endsInShot(scene, id, play.declaration)) : undefined,
    // A defence lasts the round, so one who only defends is never done.
    done:
      play !== null &&
      play.deeds.length === 0 &&
      owedNow(scene) !== id &&
      !(isStanding(scene, id) && play.declaration.actions.every(isDefence)),
    tags: fighter.life === "dead" ? [] : tags,
  };
}

function isDefence({ action }: { action: string }): boolean {
  return action === "dodge" || action === "parry";
}
