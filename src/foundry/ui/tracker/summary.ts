import type { LiveFight } from "../../fight/live.ts";
import { playsItself } from "../../fight/suggestion.ts";
import { glyph } from "../../lib/system.ts";
import { list, t } from "../../lib/words.ts";
import { activeView, manifestOf } from "../../rulesets/index.ts";
import { peekFight } from "../../store/foundry-world.ts";
import { awaitsReload, pace } from "../../store/settings.ts";
import { unfolded } from "./row-markup.ts";
import { sidesOf } from "./sides.ts";

/** More notes than this are folded, so that the rows keep their room. */
const MOST_NOTES = 2;

/** When more people than this are awaited, only their rows say who. */
const MOST_NAMED = 3;

export function waitingFor(live: LiveFight): string {
  if (!game.users.activeGM) return t("refusal.noGm");
  if (live.stored.held && live.awaiting === "proceed") return t("undo.held");
  if (live.allSealed) return t("tracker.opening");
  const open = live.prompts.filter(({ seal }) => !seal);
  const awaited = open
    .filter((each) => !playsItself(live, each))
    .map(({ prompt }) => (live.playersFor(prompt).length > 0 ? live.bound.name(prompt.fighter) : t("tracker.theGm")));
  const names = [...new Set(live.gmQuestion ? [t("tracker.theGm"), ...awaited] : awaited)];
  if (names.length > MOST_NAMED) return t("tracker.waitingForMany", { count: names.length });
  if (names.length > 0) return t("tracker.waiting", { names: list(names) });
  return open.length > 0 ? t("tracker.waitingForNpcs") : "";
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

/** A tool's label is short enough for two rows of them. Its name says the same in full, and contains the label. */
function tool(action: string, icon: string, name: string, hint = ""): object {
  return { action, icon, name, hint, label: t(`tracker.tools.${action}`) };
}

function addTool(): object {
  return tool("addFighter", glyph("person"), t("tracker.addFighter"));
}

function toolsOf({ stored, scene, isRunning, bound }: LiveFight): object[] {
  const undo = stored.history.card === null ? [] : [tool("undoCard", glyph("anticlockwise-rotation"), t("undo.label"))];
  if (stored.fight.stage === "over") return undo;
  const way = t("ground.now", { way: t(`ground.way.${scene.fight.ground.way}`) });
  return [
    ...undo,
    addTool(),
    ...(bound.roles.size > 1 ? [tool("ruleOnSeveral", glyph("three-friends"), t("several.title"))] : []),
    ...(isRunning ? [tool("enterDice", glyph("perspective-dice-six-faces-four"), t("dice.label"))] : []),
    tool("forecast", glyph("crystal-ball"), t("forecast.title"), t("forecast.hint")),
    tool("ruleOnGround", glyph("treasure-map"), t("ground.title"), way),
    tool("ruleOnField", glyph("cog"), t("tracker.field")),
    ...(isRunning ? [tool("endFight", glyph("flying-flag"), t("call.end"))] : []),
  ];
}

/** What the tracker says above the rows. */
export function summaryOf(live: LiveFight): object {
  const { isGM } = game.user;
  if (awaitsReload() && !isGM) return reloadNotice();
  const view = activeView();
  const { stage, practice } = live.stored.fight;
  const { phase, notes: own } = view.tracker(live.bound);
  const notes = stage === "over" ? [] : [...new Set([...(practice ? [t("hand.practiceNote")] : []), ...own])];
  return {
    ruleset: t(`${view.rules.id}.name`),
    phase: stage === "running" ? phase : t(`tracker.${stage}`),
    ...(notes.length > MOST_NOTES
      ? { fold: { notes, label: t("tracker.notes", { count: notes.length }), open: unfolded.has("notes") } }
      : { notes }),
    tools: isGM ? toolsOf(live) : [],
    sides: sidesOf(live),
    running: live.isRunning,
    waiting: live.isRunning ? waitingFor(live) : "",
    warning:
      live.stored.stuck === null ? "" : t(isGM ? "tracker.stuck" : "refusal.stuck", { error: live.stored.stuck }),
    next: nextButton(live),
    entered: isGM && live.stored.entered.join(" "),
    dropHint: isGM && stage === "muster" && live.bound.roles.size === 0,
  };
}

/** The same with no encounter, or with one that this ruleset can't read. */
export function summaryWithoutFight(combat: Combat | null): object {
  if (awaitsReload()) return reloadNotice();
  const stored = combat && peekFight(combat);
  if (!combat) return game.user.isGM ? { dropHint: true, tools: [addTool()] } : {};
  if (stored?.fight.stage !== "over" || !manifestOf(stored.ruleset)) return { warning: t("refusal.unreadable") };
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
