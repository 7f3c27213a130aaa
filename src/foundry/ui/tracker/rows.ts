import { bodyOf, coverOf, placeOf } from "../../../rules/core/ground/distance.ts";
import type { Scene, Types } from "../../../rules/core/ruleset.ts";
import { fighterOf, isPresent, isWaiting, rosterEntryOf } from "../../../rules/core/scene.ts";
import type { LiveFight } from "../../fight/live.ts";
import type { OpenPrompt } from "../../fight/snapshot.ts";
import { isOnAutopilot, playsItself } from "../../fight/suggestion.ts";
import { glyph } from "../../lib/system.ts";
import { signed, t } from "../../lib/words.ts";
import { activeView } from "../../rulesets/index.ts";
import { absenceTag, effectTags } from "../../views/row-tags.ts";
import type { TrackerRow } from "../../views/view.ts";
import { fitLine, type Fact } from "./state-line.ts";

/** Whether the fight is waiting for a fighter, and what a GM can do about that. */
function promptFacts(live: LiveFight, open: OpenPrompt): Fact[] {
  const { prompt, seal } = open;
  const isStuck = seal && live.allSealed && !game.users.get(seal.user)?.active;
  const isPlayers = !seal && live.playersFor(prompt).length > 0;
  const button: Fact | null = isStuck
    ? { text: t("tracker.askAgain"), button: { action: "askAgain", name: t("tracker.askAgain") } }
    : isPlayers
      ? { text: t("tracker.tools.answerFor"), button: { action: "answerFor", name: t("tracker.answerFor") } }
      : null;
  const offered = game.user.isGM && button ? [{ ...button, essential: true }] : [];
  const text = t(
    seal ? "tracker.sealed" : prompt.to === "gm" && !playsItself(live, open) ? "tracker.awaitingGm" : "tracker.awaited",
  );
  const state: Fact = seal
    ? { text, kind: "sealed", icon: glyph("wax-seal") }
    : { text, kind: "awaited", icon: glyph("hourglass") };
  return [{ ...state, essential: true, iconOnly: offered.length > 0, hint: text }, ...offered];
}

function whereTags(scene: Scene<Types>, id: string): string[] {
  const cover = coverOf(scene, id);
  const unplaced = scene.fight.ground.way === "map" && !bodyOf(scene, id);
  return [
    placeOf(scene, id) ?? (unplaced ? t("ground.noToken") : ""),
    cover > 0 ? t("ground.cover", { modifier: signed(-cover) }) : "",
  ].filter(Boolean);
}

function poolFacts({ pools = [] }: TrackerRow): Fact[] {
  return pools.map(({ label, left, of }) => ({
    text: `${label} ${left}`,
    kind: "pool",
    pool: { label, left, pips: Array.from({ length: of }, (_, index) => index < left) },
  }));
}

/** All that there is to say about a fighter, with what matters most first. */
function factsOf(live: LiveFight, id: string, row: TrackerRow, isActing: boolean, target: string | undefined): Fact[] {
  const { bound, scene, isRunning } = live;
  const open = live.prompts.find(({ prompt }) => prompt.fighter === id);
  const asked = open ? promptFacts(live, open) : [];
  const { edge } = rosterEntryOf(scene, id);
  const modifier = edge === 0 ? [] : [{ text: t("tracker.edge", { modifier: signed(edge) }) }];
  const out = absenceTag(bound, id);
  if (out !== null) return [...asked, { text: out, essential: true }, ...modifier];

  // A fighter's condition is the first of their tags. It yields only to the dice, in a ruleset that is played from several pools.
  const [tags, pools] = [row.tags.map((text): Fact => ({ text })), poolFacts(row)];
  const diceLead = pools.length > 1;
  const essential = isActing && !diceLead;
  const doing: Fact[] =
    isRunning && row.doing ? [{ text: row.doing, kind: row.done ? "done" : "doing", essential }] : [];
  const aim: Fact[] =
    doing.length > 0 && !row.done && !essential && target !== undefined
      ? [{ text: bound.name(target), icon: glyph("broadsword"), kind: "target", dispensable: true }]
      : [];
  const shortcuts = (live.question ? (row.shortcuts ?? []) : []).map(({ label }, index) => ({
    text: label,
    essential: true,
    button: { action: "shortcut", name: label, index },
  }));
  return [
    ...asked,
    ...shortcuts,
    ...(diceLead ? [...pools, ...tags.slice(0, 1)] : [...tags.slice(0, 1), ...pools]),
    ...aim,
    ...modifier,
    ...whereTags(scene, id).map((text) => ({ text })),
    ...tags.slice(1),
    ...effectTags(bound, id).map(({ label, hint }): Fact => ({
      text: label,
      hint,
      icon: glyph("sparkles"),
      kind: "effect",
    })),
    ...doing,
  ];
}

/** Whether a fighter has no more part to play. A hero who is down may yet be saved, and so stays in view. */
function hasFallen({ rules, scene, prompts }: LiveFight, id: string): boolean {
  const fighter = fighterOf(scene, id);
  if (scene.fight.stage === "muster" || fighter.life === "doomed") return false;
  if (prompts.some(({ prompt }) => prompt.fighter === id) || (isWaiting(scene, id) && fighter.life === "alive"))
    return false;
  return !isPresent(scene, id) || (!fighter.pc && !rules.able(fighter));
}

export interface FighterRow {
  fallen: boolean;
  /** For the templates. */
  context: object;
}

/** What the tracker adds to each of core's rows, by combatant id. */
export function rowsOf(live: LiveFight): Map<string, FighterRow> {
  const { bound, scene, rules, isRunning } = live;
  const view = activeView();
  const { isGM } = game.user;
  const current = isRunning ? rules.order(scene).current : null;
  const attacks = isRunning ? view.ties(scene).filter(({ kind, to }) => kind === "attacks" && bound.visible(to)) : [];
  return new Map(
    Object.entries(scene.fight.roster).map(([id, { side }]) => {
      const [row, { pc, temperament }] = [view.trackerRow(bound, id), fighterOf(scene, id)];
      const playsAlone = isGM && isOnAutopilot(live, id);
      const facts = factsOf(live, id, row, id === current, attacks.find(({ from }) => from === id)?.to);
      const fallen = hasFallen(live, id);
      if (playsAlone && !fallen)
        facts.push({
          text: t(`temperament.${temperament}`),
          icon: glyph("gears"),
          hint: t("autopilot.label"),
          dispensable: true,
        });
      const context = {
        ...fitLine(facts.length > 0 ? facts : [{ text: t(`side.${side}`), kind: "plain" }]),
        id,
        name: bound.name(id),
        count: isRunning && !fallen ? row.count : undefined,
        side,
        sideName: t(`side.${side}`),
        autopilot: isGM && !pc && { on: playsAlone },
        isGM,
      };
      return [id, { fallen, context }];
    }),
  );
}
