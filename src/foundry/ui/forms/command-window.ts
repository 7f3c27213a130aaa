import { inBackground, warn } from "../../lib/words.ts";
import { Ask, type Draft } from "../../views/ask.ts";
import { mapAnswers, type ButtonAction } from "../../views/form.ts";
import { FormsWindow } from "./forms-window.ts";
import type { Row } from "./row.ts";

/** The one window for things that a user starts: a ruling, a contest, applying a blow. A new command replaces the last. */
class CommandWindow extends FormsWindow {
  static override DEFAULT_OPTIONS = { id: "bbb-deed", window: { title: "BBB.deed.title" } };

  #row: Row | null = null;

  protected override rows(): Row[] {
    const row = this.#row;
    if (!row) return [];
    const thenClose = (move: ButtonAction): ButtonAction => ({
      ...move,
      make: async () => {
        if ((await move.make()) !== false && this.#row === row) await this.close({ animate: false });
      },
    });
    return [{ ...row, build: (ask) => mapAnswers(row.build(ask), thenClose) }];
  }

  open(row: Row, draft: Draft): Promise<void> {
    this.#row = row;
    this.drafts.clear();
    this.amend(row.key, draft);
    return this.show();
  }
}

let window: CommandWindow | undefined;

/** Asks for what the command needs. One that needs nothing is done at once. A move that resolves to false stays open. */
export function startCommand(row: Row, draft: Draft = {}): void {
  const ask = new Ask(draft);
  const { choices, warnings = [] } = row.build(ask);
  const only =
    ask.fields.length === 0 && warnings.length === 0 && choices.length === 1 ? choices[0]?.answer : undefined;
  if (only?.objection) warn(only.objection);
  else inBackground(only ? only.make() : (window ??= new CommandWindow()).open(row, draft));
}

export function redrawCommand(): void {
  window?.redraw();
}
