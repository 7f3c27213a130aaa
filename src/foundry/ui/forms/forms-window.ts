import type { KeptDrafts } from "../../fight/vault.ts";
import { asElement, dataOf, isBeingTypedIn, isControl, isSecondClick } from "../../lib/dom.ts";
import { inBackground, report, t, warn } from "../../lib/words.ts";
import { Ask, pointText, type Draft, type Field } from "../../views/ask.ts";
import type { ButtonAction } from "../../views/form.ts";
import { PatchedWindow } from "../drawing/patched-window.ts";
import { draw } from "../drawing/templates.ts";
import { markPlans } from "../map/index.ts";
import { pickSpot } from "../map/picking.ts";
import { isMapInView, plansOf, rowContext, type BuiltRow, type Row } from "./row.ts";

/** With more rows of a kind than this, all start folded, so that the window shows every one and leaves the map in view. */
const FEW_ROWS = 4;

/** A window of forms that keeps its drafts while others act. */
export abstract class FormsWindow extends PatchedWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["bbb-forms"],
    position: { width: 480, height: "auto" as const },
    actions: {
      choose: FormsWindow.#onChoose,
      pick: FormsWindow.#onPick,
      spot: FormsWindow.#onSpot,
      unspot: FormsWindow.#onUnspot,
      copy: FormsWindow.#onCopy,
      unfold: FormsWindow.#onUnfold,
      all: FormsWindow.#onAll,
    },
  };

  protected readonly drafts = new Map<string, Draft>();
  readonly #busy = new Set<string>();
  /** The field for which a spot is being picked on the map. */
  #picking: { key: string; name: string; cancel: AbortController } | undefined;
  /** Among many rows of a kind, the one shown in full. */
  protected unfolded: string | undefined;
  /** Where drafts are also written, for a window whose questions outlast a reload. */
  protected readonly kept: KeptDrafts | undefined;

  constructor(options: foundry.applications.api.ApplicationV2.DefaultOptions = {}, kept?: KeptDrafts) {
    super(options);
    this.kept = kept;
  }

  protected abstract rows(): Row[];

  /** A button below the rows that answers several at once. */
  protected forAll(_rows: BuiltRow[]): (ButtonAction & { label: string }) | null {
    return null;
  }

  protected amend(key: string, draft: Draft): void {
    const amended = { ...this.#draftOf(key), ...draft };
    this.drafts.set(key, amended);
    this.kept?.keep(key, amended);
  }

  #draftOf(key: string): Draft | undefined {
    return this.drafts.get(key) ?? this.kept?.recall(key);
  }

  #build(): BuiltRow[] {
    return this.rows().map((row) => {
      const ask = new Ask({ ...row.prefill, ...this.#draftOf(row.key) });
      return { ...row, form: row.build(ask), fields: ask.fields };
    });
  }

  protected override _renderHTML(): Promise<string> {
    const rows = this.#build();
    const all = this.forAll(rows);
    const open = rows.filter((row) => !row.settled);
    const foldable = open.filter((row) => row.kind !== undefined && row.form.gist !== undefined);
    const unfolded =
      foldable.find(({ key }) => key === this.unfolded) ?? (foldable.length > FEW_ROWS ? undefined : foldable[0]);
    const isFolded = (row: BuiltRow): boolean => foldable.includes(row) && row !== unfolded;
    const isPicked = ({ key }: Row, { name }: Field): boolean =>
      key === this.#picking?.key && name === this.#picking.name;
    const picking = rows.some((row) => row.fields.some((field) => isPicked(row, field)));
    if (!picking) this.#picking?.cancel.abort();
    markPlans(
      this,
      plansOf(rows, (row) => !row.settled && !isFolded(row)),
    );
    return draw("forms/window", {
      picking,
      all: all && { ...all, busy: this.#busy.size > 0 },
      compact: open.length > 1,
      rows: rows.map((row) => ({
        ...rowContext(row, this.#draftOf(row.key), (field) => isPicked(row, field)),
        busy: this.#busy.has(row.key),
        folded: isFolded(row),
        // With one button for all, each row's lone button would only repeat it.
        quiet: all !== null && open.includes(row) && row.kind !== undefined,
        copyable:
          !row.settled && row.kind !== undefined && open.some((other) => other !== row && other.kind === row.kind),
      })),
    });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => this.#onInput(asElement(event.target)));
    // What was typed may have been brought within bounds, which shows once the field is left.
    this.element.addEventListener("focusout", () => this.redraw());
    this.element.addEventListener("keydown", (event) =>
      event.key.startsWith("Arrow") ? this.#onArrow(event) : this.#onKey(event),
    );
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#picking?.cancel.abort();
    markPlans(this, []);
  }

  /** Does nothing to a closed window. One in mid-render is drawn again afterwards. */
  redraw(): void {
    inBackground(this.render());
  }

  /** Shows the window with its likely answer under the Enter key, unless the user is typing somewhere. */
  async show(): Promise<void> {
    await this.render({ force: true });
    if (!this.rendered) return;
    const { activeElement } = this.element.ownerDocument;
    if (isBeingTypedIn(activeElement)) return;
    this.element
      .querySelector(".bbb-row:not(.bbb-settled, .bbb-folded) > header")
      ?.scrollIntoView({ block: "nearest" });
    this.element.querySelector<HTMLElement>(".bbb-primary:enabled")?.focus({ preventScroll: true });
  }

  /** Presses the button that answers most, if the window is open. */
  giveLikelyAnswer(): boolean {
    if (!this.rendered) return false;
    const rows = this.#build();
    this.#giveLikely(
      rows,
      rows.find(({ settled }) => !settled),
    );
    return true;
  }

  #giveLikely(rows: BuiltRow[], row: BuiltRow | undefined): void {
    const all = row && row.kind === undefined ? null : this.forAll(rows);
    this.#make(all ? "" : (row?.key ?? ""), all ?? row?.form.choices[0]?.answer);
  }

  #onInput(control: HTMLElement | null): void {
    if (!isControl(control)) return;
    const [key, name] = [dataOf(control, "row"), control.dataset["field"]];
    if (key === undefined || name === undefined) return;
    this.amend(key, { [name]: control.type === "checkbox" ? control.checked : control.value });
    this.redraw();
  }

  /**
   * From a row's buttons, left and right move its first slider, and up and down its last. Among dice or picks they move
   * to the next button. Foundry would pan the map.
   */
  #onArrow(event: KeyboardEvent): void {
    const target = asElement(event.target);
    const line = [
      ...(target
        ?.closest(".bbb-picks, .bbb-choices:has(.bbb-rolls)")
        ?.querySelectorAll<HTMLElement>("button:enabled") ?? []),
    ];
    if (target && line.includes(target)) {
      event.preventDefault();
      event.stopPropagation();
      return line[line.indexOf(target) + (event.key === "ArrowRight" || event.key === "ArrowDown" ? 1 : -1)]?.focus();
    }
    const sliders = [...(target?.closest("[data-row]")?.querySelectorAll<HTMLInputElement>("input[type=range]") ?? [])];
    const slider = sliders.at(event.key === "ArrowLeft" || event.key === "ArrowRight" ? 0 : -1);
    if (!slider) return;
    event.stopPropagation();
    if (!target?.matches("button")) return;
    event.preventDefault();
    slider.stepUp(event.key === "ArrowRight" || event.key === "ArrowUp" ? 1 : -1);
    this.#onInput(slider);
  }

  #onKey(event: KeyboardEvent): void {
    const target = asElement(event.target);
    if (event.key !== "Enter" || event.isComposing || !target?.matches("input, select, .bbb-chip, .bbb-primary"))
      return;
    event.preventDefault();
    event.stopPropagation();
    // Holding the key down must not answer the next question too.
    if (event.repeat) return;
    const rows = this.#build();
    this.#giveLikely(
      rows,
      rows.find(({ key }) => key === dataOf(target, "row")),
    );
  }

  #make(key: string, move: ButtonAction | null | undefined): void {
    if (!move || move.objection || this.#busy.has(key)) return;
    this.#busy.add(key);
    this.redraw();
    inBackground(
      move.make().finally(() => {
        this.#busy.delete(key);
        this.redraw();
      }),
    );
  }

  static #onChoose(this: FormsWindow, event: Event, button: HTMLElement): void {
    if (isSecondClick(event)) return;
    const row = this.#build().find(({ key }) => key === dataOf(button, "row"));
    if (row) this.#make(row.key, row.form.choices[Number(button.dataset["choice"])]?.answer);
  }

  static async #onUnfold(this: FormsWindow, event: Event, button: HTMLElement): Promise<void> {
    if (isSecondClick(event)) return;
    const row = button.closest(".bbb-row");
    this.unfolded = dataOf(button, "row");
    await this.render();
    row?.scrollIntoView({ block: "start" });
    row?.querySelector<HTMLElement>(".bbb-fields :is(button, input, select)")?.focus({ preventScroll: true });
  }

  static #onAll(this: FormsWindow, event: Event): void {
    if (!isSecondClick(event)) this.#make("", this.forAll(this.#build()));
  }

  static async #onPick(this: FormsWindow, _event: Event, chip: HTMLElement): Promise<void> {
    const [key, name, value] = [dataOf(chip, "row"), dataOf(chip, "field"), chip.dataset["value"]];
    if (key === undefined || name === undefined || value === undefined) return;
    const picks = chip.closest(".bbb-picks");
    this.amend(key, { [name]: value });
    await this.render();
    // A pick that is taken back takes its button with it, and the keyboard would be left nowhere.
    if (!chip.isConnected) picks?.querySelector("button")?.focus();
  }

  /** The window shrinks to this one button meanwhile, so that it hides little of the map. A second press cancels. */
  static async #onSpot(this: FormsWindow, event: Event, button: HTMLElement): Promise<void> {
    if (isSecondClick(event)) return;
    if (this.#picking) return this.#picking.cancel.abort();
    const row = this.#build().find(({ key }) => key === dataOf(button, "row"));
    const field = row?.fields.find(({ name }) => name === dataOf(button, "field"));
    if (!row || !field) return;
    if (!isMapInView(row)) return warn(t("map.spot.elsewhere"));
    this.#picking = { key: row.key, name: field.name, cancel: new AbortController() };
    this.redraw();
    const point = await pickSpot(button, this.#picking.cancel).catch(report);
    this.#picking = undefined;
    if (!point) return this.redraw();
    this.amend(row.key, { ...field.sets, [field.name]: pointText(point) });
    inBackground(this.show());
  }

  static #onUnspot(this: FormsWindow, _event: Event, button: HTMLElement): void {
    const [key, name] = [dataOf(button, "row"), dataOf(button, "field")];
    if (key === undefined || name === undefined) return;
    this.amend(key, { [name]: "" });
    inBackground(this.show());
  }

  static #onCopy(this: FormsWindow, event: Event, button: HTMLElement): void {
    if (isSecondClick(event)) return;
    const rows = this.#build();
    const model = rows.find(({ key }) => key === dataOf(button, "row"));
    if (!model) return;
    const draft = Object.fromEntries(model.fields.map(({ name, value }) => [name, value]));
    for (const { key, kind } of rows) if (kind === model.kind) this.amend(key, draft);
    this.redraw();
  }
}
