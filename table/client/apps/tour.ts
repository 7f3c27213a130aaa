import { Collection } from "../data/collection.ts";
import { i18n } from "../game/i18n.ts";
import { detached } from "../strict.ts";
import { h } from "./html.ts";

interface Step {
  id: string;
  title: string;
  /** HTML, once it is localised. */
  content: string;
  selector?: string;
  tooltipDirection?: string;
}

interface Config {
  title: string;
  steps: Step[];
  display?: boolean;
  restricted?: boolean;
}

const WIDTH = 300;

/** A tour blocks the rest of the screen while it runs. A step whose selector finds nothing in view ends it with an error. */
export class Tour {
  readonly config: Config;
  targetElement: Element | null = null;
  #index = -1;
  #shown: HTMLDialogElement | undefined;

  constructor(config: Config) {
    this.config = structuredClone(config);
  }

  get title(): string {
    return i18n.localize(this.config.title);
  }

  get currentStep(): Step | null {
    return this.config.steps[this.#index] ?? null;
  }

  start(): Promise<void> {
    return this.progress(0);
  }

  exit(): void {
    this.#shown?.remove();
  }

  async progress(index: number): Promise<void> {
    this.exit();
    this.#index = index;
    const step = this.currentStep;
    if (!step) return;
    this.targetElement = step.selector ? document.querySelector(step.selector) : null;
    if (step.selector && !this.targetElement?.checkVisibility())
      throw new Error(`The tour's step "${step.id}" found nothing at ${step.selector}`);
    this.#show(step);
  }

  #show({ title, content, tooltipDirection }: Step): void {
    const go = (label: string, by: number): HTMLElement =>
      h("button", { autofocus: by > 0, onclick: () => detached(this.progress(this.#index + by)) }, label);
    const { length } = this.config.steps;
    const ring = h("div", { className: "ring" });
    const dialog = h(
      "dialog",
      { className: "table-dialog tour", ariaLabel: this.title, onclose: () => this.exit() },
      ring,
      h("h2", {}, i18n.localize(title)),
      h("p", { innerHTML: i18n.localize(content) }),
      h(
        "footer",
        {},
        h("button", { onclick: () => this.exit() }, "Leave the tour"),
        this.#index > 0 && go("Back", -1),
        go(this.#index + 1 < length ? "Next" : "Finish", 1),
      ),
    );
    const box = this.targetElement?.getBoundingClientRect();
    if (box) {
      const left = tooltipDirection === "LEFT" ? box.left - WIDTH - 48 : box.right + 16;
      Object.assign(dialog.style, {
        margin: "0",
        width: `${WIDTH}px`,
        left: `${left}px`,
        top: `${Math.max(8, box.top)}px`,
      });
      for (const key of ["left", "top", "width", "height"] as const) ring.style[key] = `${box[key]}px`;
    }
    document.body.append((this.#shown = dialog));
    dialog.showModal();
  }
}

const registered = new Collection<Tour>();

/** Called whenever a tour is registered. */
export const tourWatchers: ((tour: Tour) => void)[] = [];

export const tours = {
  get: (key: string): Tour | undefined => registered.get(key),

  register(namespace: string, id: string, tour: unknown): void {
    const key = `${namespace}.${id}`;
    if (!(tour instanceof Tour)) throw new Error(`"${key}" is not a Tour`);
    if (registered.has(key)) throw new Error(`The tour "${key}" is registered already`);
    registered.set(key, tour);
    for (const watcher of tourWatchers) watcher(tour);
  },
};
