import { sealAnswers } from "../../fight/connection.ts";
import { isMidStep, LiveFight } from "../../fight/live.ts";
import { isDicePrompt, type OpenPrompt } from "../../fight/snapshot.ts";
import { playsItself } from "../../fight/suggestion.ts";
import { KeptDrafts } from "../../fight/vault.ts";
import { dataOf, isBeingTypedIn } from "../../lib/dom.ts";
import { inBackground, t } from "../../lib/words.ts";
import { loadView } from "../../rulesets/index.ts";
import { isScratch } from "../../store/scratch.ts";
import type { Draft } from "../../views/ask.ts";
import type { ButtonAction } from "../../views/form.ts";
import { FormsWindow } from "../forms/forms-window.ts";
import type { BuiltRow, Row } from "../forms/row.ts";
import { promptPlace } from "../screen/places.ts";
import { gmQuestionRow, isSealAction, promptRow, rowKey } from "./rows.ts";

/** The field in which the faces of a handful are typed. */
const FACES = "input[data-field=faces]";

/** It is fetched the first time that anyone's own dice are waited for. */
let ownDice: typeof import("./dice-row.ts") | undefined;

function rowFor(live: LiveFight, open: OpenPrompt): Row[] {
  if (!isDicePrompt(open.prompt)) return [promptRow(live, open)];
  return ownDice ? [ownDice.diceRow(live, open.prompt, rowKey(live, open))] : [];
}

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
    if (!ownDice && LiveFight.combatsPaused().length > 0) ownDice = await import("./dice-row.ts");
    const asking = new Set([...LiveFight.combatsAt("running"), ...LiveFight.combatsPaused()]);
    const combats = [...asking].filter((combat) => !isScratch(combat));
    // Halfway through a step the sheets lag behind the fight, and its next write brings us back here.
    if (combats.some(isMidStep)) return;
    const fights = combats.flatMap((combat) => LiveFight.of(combat) ?? []);
    const before = this.#rows;
    this.#rows = fights.flatMap((live) => [
      ...gmQuestionRow(live),
      ...live.prompts.filter((open) => this.#isMine(live, open)).flatMap((open) => rowFor(live, open)),
    ]);
    const asked = new Set(fights.flatMap((live) => live.prompts.map((open) => rowKey(live, open))));
    for (const key of this.drafts.keys()) if (!asked.has(key)) this.drafts.delete(key);
    this.kept?.forgetAllBut(asked);
    const isNew = ({ key, settled }: Row): boolean =>
      !before.some((old) => old.key === key && (settled || !old.settled));
    const typedIn = this.rendered ? this.element.querySelector<HTMLElement>(`${FACES}:focus`) : null;
    const hasMovedOn = typedIn !== null && !this.#rows.some(({ key }) => key === dataOf(typedIn, "row"));
    if (this.#rows.length === 0) {
      if (before.length > 0) await this.close({ animate: false });
    } else if (summoned || hasMovedOn || this.#rows.some(isNew)) await this.show();
    else this.redraw();
  }

  /** Faces can be typed at once. Anywhere else, Foundry would take the digits for the hotbar. */
  override async show(): Promise<void> {
    await super.show();
    if (this.rendered && !isBeingTypedIn(this.element.ownerDocument.activeElement))
      this.element.querySelector<HTMLElement>(FACES)?.focus();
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
