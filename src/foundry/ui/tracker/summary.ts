import { bodyOf, coverOf, placeOf } from "../../../rules/core/ground/distance.ts";
import type { Scene, Types } from "../../../rules/core/ruleset.ts";
import type { LiveFight } from "../../fight/live.ts";
import type { OpenPrompt } from "../../fight/snapshot.ts";
import { isOnAutopilot, playsItself } from "../../fight/suggestion.ts";
import { glyph } from "../../lib/system.ts";
import { list, signed, t } from "../../lib/words.ts";
import { activeView, manifestOf } from "../../rulesets/index.ts";
import { peekFight } from "../../store/foundry-world.ts";
import { awaitsReload, pace } from "../../store/settings.ts";
import { absenceTag, effectTags } from "../../views/row-tags.ts";

export function waitingFor(live: LiveFight): string {
  if (!game.users.activeGM) return t("refusal.noGm");
  if (live.stored.held && live.awaiting === "proceed") return t("undo.held");
  if (live.allSealed) return t("tracker.opening");
  const awaited = live.prompts
    .filter(({ seal }) => !seal)
    .map(({ prompt }) => (live.playersFor(prompt).length > 0 ? live.bound.name(prompt.fighter) : t("tracker.theGm")));
  const names = [...new Set(live.gmQuestion ? [t("tracker.theGm"), ...awaited] : awaited)];
  return names.length > 0 ? t("tracker.waiting", { names: list(names) }) : "";
}

/** The one thing that this user would most likely do next. */
function nextButton(live: LiveFight): { action: string; label: string } | null {
  const { isGM } = game.user;
  const { stage } = live.stored.fight;
  if (live.stored.stuck !== null) return isGM ? { action: "dropStep", label: t("tracker.drop") } : null;
  if (stage === "muster")
    return isGM && live.bound.roles.size > 0 ? { action: "beginFight", label: t("tracker.begin") } : null;
  if (stage === "over") return isGM ? { action: "closeFight", label: t("tracker.close") } : null;
  const asked = live.prompts.filter((open) => !playsItself(live, open));
  const mine = asked.filter(({ prompt }) =>
    isGM ? live.playersFor(prompt).length === 0 : live.mayAnswer(game.user, prompt),
  );
  if ((isGM && live.gmQuestion) || mine.some(({ seal }) => !seal))
    return { action: "showPrompts", label: t("tracker.answer") };
  const changeable = !live.stored.locked && asked.some(({ seal }) => seal?.user === game.user.id);
  if (changeable) return { action: "showPrompts", label: t("tracker.review") };
  return isGM && live.awaiting === "proceed" && (live.stored.held || pace() === Infinity)
    ? { action: "nextStep", label: t("tracker.next") }
    : null;
}

/** This page still plays the old ruleset, in which nothing that the others do next can be read. */
function reloadNotice(): object {
  return { warning: t("tracker.reloadHint"), next: { action: "reloadPage", label: t("tracker.reload") } };
}

/** What the tracker says above the rows. */
export function summaryOf(live: LiveFight): object {
  if (awaitsReload() && !game.user.isGM) return reloadNotice();
  const view = activeView();
  const { stage, practice } = live.stored.fight;
  const { phase, notes } = view.tracker(live.bound);
  return {
    ruleset: t(`${view.rules.id}.name`),
    phase: stage === "running" ? phase : t(`tracker.${stage}`),
    notes: stage === "over" ? [] : [...new Set([...(practice ? [t("hand.practiceNote")] : []), ...notes])],
    waiting: live.isRunning ? waitingFor(live) : "",
    warning:
      live.stored.stuck === null
        ? ""
        : t(game.user.isGM ? "tracker.stuck" : "refusal.stuck", { error: live.stored.stuck }),
    next: nextButton(live),
    field: game.user.isGM && stage !== "over",
    ground:
      game.user.isGM && stage !== "over" && t("ground.now", { way: t(`ground.way.${live.scene.fight.ground.way}`) }),
    running: game.user.isGM && live.isRunning,
    forecast: game.user.isGM && stage !== "over",
    undo: game.user.isGM && live.stored.history.card !== null,
    entered: game.user.isGM && live.stored.entered.join(" "),
    dropHint: game.user.isGM && stage === "muster",
  };
}

/** The same with no encounter, or with one that this ruleset can't read. */
export function summaryWithoutFight(combat: Combat | null): object {
  if (awaitsReload()) return reloadNotice();
  const stored = combat && peekFight(combat);
  if (stored?.fight.stage !== "over" || !manifestOf(stored.ruleset))
    return { warning: combat && t("refusal.unreadable"), dropHint: game.user.isGM && !combat };
  return {
    notes: [t("tracker.otherRuleset", { ruleset: t(`${stored.ruleset}.name`) })],
    next: game.user.isGM && { action: "closeFight", label: t("tracker.close") },
  };
}

/** The buttons below the rows, in place of core's, whose round arrows could only refuse. */
export function footerOf(combat: Combat | null, live: LiveFight | null): object {
  const open = live?.question;
  const mine = open && !playsItself(live, open) && (!game.user.isGM || live.playersFor(open.prompt).length === 0);
  return {
    endTurn: mine && (activeView().endTurn?.(open.prompt) ?? null) !== null,
    deletable: game.user.isGM && combat !== null && peekFight(combat)?.fight.stage !== "over",
  };
}

function promptState(live: LiveFight, { prompt, seal }: OpenPrompt): object {
  const stuck = seal && live.allSealed && !game.users.get(seal.user)?.active;
  return {
    label: t(seal ? "tracker.sealed" : prompt.to === "gm" ? "tracker.awaitingGm" : "tracker.awaited"),
    icon: seal ? glyph("wax-seal") : glyph("hourglass"),
    sealed: seal !== undefined,
    answerFor: game.user.isGM && !seal && live.playersFor(prompt).length > 0,
    askAgain: game.user.isGM && stuck,
  };
}

function whereTags(scene: Scene<Types>, id: string): string[] {
  const cover = coverOf(scene, id);
  const unplaced = scene.fight.ground.way === "map" && !bodyOf(scene, id);
  return [
    placeOf(scene, id) ?? (unplaced ? t("ground.noToken") : ""),
    cover > 0 ? t("ground.cover", { modifier: signed(-cover) }) : "",
  ].filter(Boolean);
}

/** What the tracker adds to each of core's rows, by combatant id. */
export function rowsOf(live: LiveFight): Map<string, object> {
  const { bound, prompts, question } = live;
  return new Map(
    Object.entries(bound.scene.fight.roster).map(([id, { side, edge }]) => {
      const open = prompts.find(({ prompt }) => prompt.fighter === id);
      const row = activeView().trackerRow(bound, id);
      const out = absenceTag(bound, id);
      return [
        id,
        {
          ...(out === null ? row : { tags: [out] }),
          ...(live.isRunning ? {} : { doing: undefined, count: undefined }),
          pools: (out === null ? row.pools : undefined)?.map((pool) => ({
            ...pool,
            pips: Array.from({ length: pool.of }, (_, index) => index < pool.left),
          })),
          shortcuts: out === null && question ? row.shortcuts : undefined,
          name: bound.name(id),
          edge: edge !== 0 && t("tracker.edge", { modifier: signed(edge) }),
          where: out === null ? whereTags(bound.scene, id) : [],
          effects: out === null ? effectTags(bound, id) : [],
          side,
          autopilot: game.user.isGM &&
            bound.scene.fighters[id]?.pc === false && {
              on: isOnAutopilot(live, id),
              label: t(`temperament.${bound.scene.fighters[id].temperament}`),
            },
          sideName: t(`side.${side}`),
          prompt: open && promptState(live, open),
          isGM: game.user.isGM,
        },
      ];
    }),
  );
}
