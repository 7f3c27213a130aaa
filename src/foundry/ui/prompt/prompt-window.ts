import { sealAnswers } from "../../fight/connection.ts";
import { isMidStep, LiveFight } from "../../fight/live.ts";
import type { OpenPrompt } from "../../fight/snapshot.ts";
import { playsItself } from "../../fight/suggestion.ts";
import { KeptDrafts } from "../../fight/vault.ts";
import { inBackground, t } from "../../lib/words.ts";
import { loadView } from "../../rulesets/index.ts";
import { isScratch } from "../../store/scratch.ts";
import type { Draft } from "../../views/ask.ts";
import type { ButtonAction } from "../../views/form.ts";
import { FormsWindow, type BuiltRow, type Row } from "../forms/forms-window.ts";
import { promptPlace } from "../screen/places.ts";
import { gmQuestionRow, isSealAction, promptRow, rowKey } from "./rows.ts";

/** Everything that the fights are asking of this user, in one window that comes and goes by itself. */
class PromptWindow extends FormsWindow {
  static override DEFAULT_OPTIONS = {
    id: "bbb-prompt",
    window: { title: "BBB.prompt.title" },
    classes: ["bbb-prompt"],
  };

  #rows: Row[] = [];
  /** Prompts that a GM has asked to answer in a player's place. */
  readonly #adopted = new Set<string>();

  protected override rows(): Row[] {
    return this.#rows;
  }

  protected override forAll(rows: BuiltRow[]): (ButtonAction & { label: string }) | null {
    const moves = rows.map(({ form }) => form.choices[0]?.answer).filter(isSealAction);
    if (moves.length < 2) return null;
    const byCombat = Map.groupBy(
      moves.map(({ sealing }) => sealing),
      ({ combat }) => combat,
    );
    return {
      label: t("prompt.sealAll", { count: moves.length }),
      objection: moves.find(({ objection }) => objection)?.objection,
      make: () => Promise.all([...byCombat].map(([combat, answers]) => sealAnswers(combat, answers))),
    };
  }

  #isMine(live: LiveFight, open: OpenPrompt): boolean {
    if (playsItself(live, open)) return false;
    if (!game.user.isGM) return live.mayAnswer(game.user, open.prompt);
    if (open.seal) return open.seal.user === game.user.id;
    return live.playersFor(open.prompt).length === 0 || this.#adopted.has(rowKey(live, open));
  }

  /** Reads the fights again. The window opens for a new question, and stays shut if the user closed it on an old one. */
  async refresh(summoned = false): Promise<void> {
    await loadView();
    const combats = LiveFight.combatsAt("running").filter((combat) => !isScratch(combat));
    // Halfway through a step the sheets lag behind the fight, and its next write brings us back here.
    if (combats.some(isMidStep)) return;
    const fights = combats.flatMap((combat) => LiveFight.of(combat) ?? []);
    const before = this.#rows;
    this.#rows = fights.flatMap((live) => [
      ...gmQuestionRow(live),
      ...live.prompts.filter((open) => this.#isMine(live, open)).map((open) => promptRow(live, open)),
    ]);
    const asked = new Set(fights.flatMap((live) => live.prompts.map((open) => rowKey(live, open))));
    for (const key of this.drafts.keys()) if (!asked.has(key)) this.drafts.delete(key);
    this.kept?.forgetAllBut(asked);
    const isNew = ({ key, settled }: Row): boolean =>
      !before.some((old) => old.key === key && (settled || !old.settled));
    if (this.#rows.length === 0) {
      if (before.length > 0) await this.close({ animate: false });
    } else if (summoned || this.#rows.some(isNew)) await this.show();
    else this.redraw();
  }

  summon(live: LiveFight, open: OpenPrompt, draft: Draft): Promise<void> {
    this.#adopted.add(rowKey(live, open));
    this.amend(rowKey(live, open), draft);
    this.unfolded = rowKey(live, open);
    return this.refresh(true);
  }
}

let window: PromptWindow | undefined;

function promptWindow(): PromptWindow {
  return (window ??= new PromptWindow({ position: promptPlace() }, new KeptDrafts(game.user.id ?? "")));
}

export function refreshPrompts(): void {
  inBackground(promptWindow().refresh());
}

export function showPrompts(): Promise<void> {
  return promptWindow().refresh(true);
}

export function giveLikelyAnswer(): boolean {
  return promptWindow().giveLikelyAnswer();
}

/** Brings up one prompt, with part of its answer filled in. */
export function summonPrompt(live: LiveFight, open: OpenPrompt, draft: Draft = {}): void {
  inBackground(promptWindow().summon(live, open, draft));
}
