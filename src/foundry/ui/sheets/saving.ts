import { asElement, isControl } from "../../lib/dom.ts";
import { Queue } from "../../lib/queue.ts";
import { inBackground, warn } from "../../lib/words.ts";
import { checkEntry } from "./entries.ts";

interface Sheet {
  readonly document: Actor | Item;
  render(): Promise<unknown>;
}

/** The path of the field that a change event is about. A form that is submitted whole has none. */
function changedPath(event: Event | null): string | null {
  return event?.type === "change" ? (asElement(event.target)?.getAttribute("name") ?? null) : null;
}

/**
 * One sheet's edits, from the first key until the server has stored them. Core sends the whole form on every change, so
 * one bad or outdated field would block or overwrite the others. Here a change saves its own field only.
 */
export class Edits {
  readonly #sheet: Sheet;
  /** Inputs whose text has not been sent: it is still being typed, or it was refused. */
  readonly #drafts = new WeakSet<Element>();
  /** By path: the saves that the server has yet to confirm. */
  readonly #saving = new Map<string, { queue: Queue; count: number }>();

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
  }

  listen(form: HTMLElement): void {
    form.addEventListener("input", ({ target }) => {
      const control = asElement(target);
      if (isControl(control)) this.#drafts.add(control);
    });
    // A browser reports no change if the text is as it was on entry, though what is stored may have moved on since.
    form.addEventListener("focusout", ({ target }) => {
      const control = asElement(target);
      const isLeft = control !== form.ownerDocument.activeElement;
      if (control && isLeft && this.#drafts.has(control) && !control.hasAttribute("aria-invalid"))
        control.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }

  /** Whether a control holds something newer than the document does, which a redraw must leave alone. */
  isUnsaved(control: Element): boolean {
    const key = control.hasAttribute("data-item-path") ? "data-key" : "name";
    return this.#drafts.has(control) || this.#saving.has(control.getAttribute(key) ?? "");
  }

  discard(control: Element): void {
    this.#drafts.delete(control);
  }

  /** Tells the user of anything wrong with what they entered. Returns whether the field now holds a value to save. */
  accept(event: Event): boolean {
    const control = asElement(event.target);
    if (!isControl(control)) return true;
    const problem = checkEntry(control);
    if (problem) warn(problem.message);
    if (problem?.remedy === "edit") {
      this.#drafts.add(control);
      control.setAttribute("aria-invalid", "true");
      return false;
    }
    this.#drafts.delete(control);
    control.removeAttribute("aria-invalid");
    if (problem?.remedy === "replace") control.value = problem.value;
    if (problem?.remedy === "restore") inBackground(this.#sheet.render());
    return problem?.remedy !== "restore";
  }

  /** Of the form's data, what this event should save. When core submits the whole form, unfit fields stay as stored. */
  changes(event: Event | null, form: HTMLElement, data: object): object {
    const { getProperty, setProperty } = foundry.utils;
    const path = changedPath(event);
    if (path !== null) {
      const change = {};
      setProperty(change, path, getProperty(data, path));
      return change;
    }
    for (const input of form.querySelectorAll<HTMLInputElement>("input[name]:enabled"))
      if (checkEntry(input)) setProperty(data, input.name, getProperty(this.#sheet.document._source, input.name));
    return data;
  }

  submit(event: Event, write: () => Promise<unknown>): Promise<void> {
    const path = changedPath(event);
    return path === null ? write().then(() => {}) : this.save(path, write);
  }

  /**
   * Saves of one field take turns, because core sends only what differs from the document as this browser has it.
   * Afterwards the sheet is drawn again, so that it shows what was stored even if that is nothing new.
   */
  async save(path: string, write: () => Promise<unknown>): Promise<void> {
    const saving = this.#saving.get(path) ?? { queue: new Queue(), count: 0 };
    this.#saving.set(path, saving);
    saving.count++;
    try {
      await saving.queue.run(write);
    } finally {
      if (--saving.count === 0) this.#saving.delete(path);
      await this.#sheet.render();
    }
  }
}

/** Core disables every button on a sheet that can't be edited, those that only change the view included. */
export function enableHarmless(sheet: HTMLElement): void {
  for (const button of sheet.querySelectorAll<HTMLButtonElement>("button[data-harmless]")) button.disabled = false;
}
