import { YARDSTICK } from "../../../monsters/danger.ts";
import { readPaste } from "../../../monsters/reading/paste.ts";
import type { Problem } from "../../../monsters/reading/stat-line.ts";
import { describeProblem } from "../../../monsters/words.ts";
import { asElement, dataOf, isControl, keepKeys, patch } from "../../lib/dom.ts";
import { asExtra, counted, inBackground, t } from "../../lib/words.ts";
import { activeManifest } from "../../rulesets/index.ts";
import { followRuleLinks } from "../drawing/manual-links.ts";
import { draw } from "../drawing/templates.ts";
import { createActors } from "./create.ts";
import { Duels, type Rating } from "./duels.ts";
import { adjusted, isCreated, rowsFor, viewOf, type Row } from "./rows.ts";

/** How long typing must pause before the text is read again. */
const PAUSE_MS = 200;

/** Turns pasted stat lines into actors. It keeps the paste and every adjustment while it is closed. */
class ImporterWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "bbb-importer",
    classes: ["bbb"],
    window: { title: "BBB.importer.title", resizable: true },
    position: { width: 960, height: 640 },
    actions: { adjust: ImporterWindow.#onAdjust, create: ImporterWindow.#onCreate },
  };

  #text = "";
  #folder = t("importer.usualFolder");
  #rows: Row[] = [];
  #problems: Problem[] = [];
  #failure = "";
  #isCreating = false;
  #pause: ReturnType<typeof setTimeout> | undefined;
  readonly #duels = new Duels(
    () => (this.rendered ? this.#rows : []),
    (row, rating) => this.#showRating(row, rating),
  );

  get #waiting(): Row[] {
    return this.#rows.filter((row) => row.isWanted && !isCreated(row));
  }

  protected override _renderHTML(): Promise<string> {
    const count = this.#waiting.length;
    return draw("importer", {
      rows: this.#rows.map((row) => ({ ...viewOf(row), rating: this.#duels.ratingOf(row) })),
      problems: this.#problems.map((problem) => describeProblem(problem, t)),
      measure: t("importer.measure", { hero: YARDSTICK, ruleset: t(`${activeManifest().id}.name`) }),
      rules: [{ chapter: "importing", heading: "What is read" }],
      folder: this.#folder,
      failure: this.#failure,
      canCreate: count > 0 && !this.#isCreating,
      create: this.#isCreating
        ? t("importer.creating")
        : count
          ? counted("importer.create", count)
          : t("importer.createNone"),
    });
  }

  /** The paste is drawn once and then left alone, since it may be long and is being typed in. */
  protected override _replaceHTML(html: string, content: HTMLElement): void {
    const found = content.querySelector<HTMLElement>(".bbb-found");
    if (found) return patch(found, html);
    const page = content.ownerDocument;
    const paste = Object.assign(page.createElement("textarea"), {
      name: "paste",
      value: this.#text,
      spellcheck: false,
      placeholder: t("importer.placeholder"),
      ariaLabel: t("importer.paste"),
    });
    const holder = Object.assign(page.createElement("div"), { className: "bbb-found" });
    content.replaceChildren(paste, holder);
    patch(holder, html);
    content.addEventListener("input", ({ target }) => this.#onInput(asElement(target)));
    content.addEventListener("change", ({ target }) => this.#onChange(asElement(target)));
    keepKeys(content);
    followRuleLinks(content);
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.querySelector("textarea")?.focus();
  }

  protected override async _onRender(): Promise<void> {
    asExtra("rate the monsters", () => this.#duels.play());
  }

  /** Only the badge is touched, so that a rating never disturbs a list that is being worked on. */
  #showRating({ id }: Row, { danger, label, hint }: Rating): void {
    const badge = this.element.querySelector<HTMLElement>(`[data-key="${id}"] .bbb-danger`);
    if (!badge) return;
    badge.textContent = label;
    Object.assign(badge.dataset, { danger, tooltipText: hint });
  }

  #read(): void {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    const { monsters, problems } = this.#text.trim() ? readPaste(this.#text) : { monsters: [], problems: [] };
    this.#rows = rowsFor(monsters, this.#rows);
    this.#problems = problems;
    inBackground(this.render());
  }

  #rowAt(element: HTMLElement): Row | undefined {
    return this.#rows.find(({ id }) => id === dataOf(element, "key"));
  }

  #onInput(control: HTMLElement | null): void {
    if (!isControl(control)) return;
    if (control.name === "folder") this.#folder = control.value;
    if (control.name !== "paste") return;
    this.#text = control.value;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#read(), PAUSE_MS);
  }

  #onChange(control: HTMLElement | null): void {
    const row = control && this.#rowAt(control);
    if (!row || !isControl(control)) return;
    if (control.name === "wanted") row.isWanted = control.checked;
    else row.draft = adjusted(row.draft, control);
    // A field that still has the focus is not redrawn, yet must show a number that was brought within bounds.
    if (control.type === "number")
      control.value = `${Reflect.get({ ...row.draft, ...row.draft.creature }, control.name)}`;
    inBackground(this.render());
  }

  static #onAdjust(this: ImporterWindow, _event: Event, button: HTMLElement): void {
    const row = this.#rowAt(button);
    if (row) row.isOpen = !row.isOpen;
    inBackground(this.render());
  }

  static #onCreate(this: ImporterWindow): void {
    if (!this.#isCreating) inBackground(this.#create());
  }

  async #create(): Promise<void> {
    if (this.#pause !== undefined) this.#read();
    const rows = this.#waiting;
    if (rows.length === 0) return;
    [this.#isCreating, this.#failure] = [true, ""];
    let cause = t("importer.refused");
    try {
      await this.render();
      await createActors(rows, this.#folder);
    } catch (error) {
      console.error(error);
      cause = error instanceof Error ? error.message : String(error);
    }
    this.#isCreating = false;
    const made = rows.filter(isCreated).length;
    if (made > 0) ui.notifications.info(counted("importer.created", made));
    if (made < rows.length) this.#failure = counted("importer.failed", rows.length - made, { cause });
    const isDone = this.#waiting.length === 0 && this.#problems.length === 0 && this.#pause === undefined;
    if (isDone) [this.#text, this.#rows] = ["", []];
    await (isDone ? this.close() : this.render());
  }
}

let window: ImporterWindow | undefined;

export async function showImporter(): Promise<void> {
  await (window ??= new ImporterWindow()).render({ force: true });
}
