import { inBackground, warn } from "../words.ts";
import { Ask, type Draft } from "./ask.ts";
import { mapAnswers } from "./form.ts";
import { FormsWindow, type Move, type Row } from "./forms-window.ts";

/** The one window for things that a user starts: a ruling, a contest, applying a blow. A new deed replaces the last. */
class DeedWindow extends FormsWindow {
  static override DEFAULT_OPTIONS = { id: "bbb-deed", window: { title: "BBB.deed.title" } };

  #row: Row | null = null;

  protected override rows(): Row[] {
    const row = this.#row;
    if (!row) return [];
    const thenClose = (move: Move): Move => ({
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

let window: DeedWindow | undefined;

/** Asks for what the deed needs. One that needs nothing is done at once. A move that resolves to false stays open. */
export function startDeed(row: Row, draft: Draft = {}): void {
  const ask = new Ask(draft);
  const { choices, warnings = [] } = row.build(ask);
  const only =
    ask.fields.length === 0 && warnings.length === 0 && choices.length === 1 ? choices[0]?.answer : undefined;
  if (only?.objection) warn(only.objection);
  else inBackground(only ? only.make() : (window ??= new DeedWindow()).open(row, draft));
}

export function redrawDeed(): void {
  window?.redraw();
}
