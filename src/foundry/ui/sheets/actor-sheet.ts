import { asElement, dataOf, isControl, keepKeys, pressByKeys } from "../../lib/dom.ts";
import { template } from "../../lib/system.ts";
import { inBackground } from "../../lib/words.ts";
import { activeManifest } from "../../rulesets/index.ts";
import { readyToDraw } from "../drawing/templates.ts";
import type * as Insides from "./actor-clicks.ts";
import { circumstancesOf, followFight, stopFollowing } from "./follow-fight.ts";
import { redrawInPlace } from "./redraw.ts";
import { Edits, enableHarmless } from "./saving.ts";

const { api, sheets } = foundry.applications;

type Action = keyof typeof Insides.HANDLERS;
const ACTIONS: readonly Action[] = [
  "useItem",
  "usePower",
  "dismiss",
  "regain",
  "addItem",
  "postItem",
  "editItem",
  "deleteItem",
  "equip",
  "give",
  "command",
  "setValue",
  "weighDeath",
  "start",
  "startOver",
  "hideBudget",
];

/** Foundry needs the class at start-up. What the sheet shows and does is fetched when the first one is opened. */
let insides: typeof Insides | undefined;

export class FighterSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["bbb", "bbb-sheet", "bbb-actor"],
    position: { width: 760, height: 720 } as { width: number; height: number | "auto" },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: Object.fromEntries(ACTIONS.map((action) => [action, FighterSheet.#onAction])),
  };

  static override PARTS = {
    header: { template: template("sheets/actor-header") },
    play: { template: template("sheets/actor-play"), scrollable: [""] },
    notes: { template: template("sheets/actor-notes") },
  };

  static override TABS = {
    primary: { tabs: [{ id: "play" }, { id: "notes" }], initial: "play", labelPrefix: "BBB.sheet.tabs" },
  };

  /** For the next roll only, so it is kept here and not on the actor. */
  #modifier = 0;
  readonly #edits: Edits = new Edits(this);
  drawnUnder = "";

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const context = await super._prepareContext(options);
    [insides] = await Promise.all([import("./actor-clicks.ts"), readyToDraw()]);
    const { actor } = this;
    // The name's input must not show what an effect has made of the name, or an edit would store that.
    const base = { actor, storedName: actor._source.name, tabs: this._prepareTabs("primary") };
    this.drawnUnder = circumstancesOf(actor);
    const shown = actor.limited ? { limited: true } : await insides.actorContext(actor, this.isEditable);
    return Object.assign(context, base, shown, { modifier: this.#modifier });
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    followFight(this);
    this.#edits.listen(this.element);
    keepKeys(this.element);
    pressByKeys(this.element);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    stopFollowing(this);
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    if (!this.#edits.accept(event)) return;
    const control = asElement(event.target);
    if (!isControl(control)) return super._onChangeForm(config, event);
    if (control.matches("[data-modifier]")) this.#setModifier(Number(control.value));
    else if (control.matches("[data-item-path]")) inBackground(this.#saveOnItem(control));
    else super._onChangeForm(config, event);
  }

  /** For a figure of an item that is set in the item's row, such as a skill's rank. */
  #saveOnItem(control: HTMLInputElement): Promise<void> {
    const [item, { key = "", itemPath = "" }, value] = [this.#itemAt(control), control.dataset, Number(control.value)];
    const defined = `system.${activeManifest().id}.defined`;
    return this.#edits.save(key, async () => this.isEditable && item?.update({ [itemPath]: value, [defined]: true }));
  }

  #setModifier(modifier: number): void {
    this.#modifier = modifier;
    const control = this.element.querySelector("[data-modifier]");
    if (isControl(control)) control.value = String(modifier);
  }

  #takeModifier(): number {
    const modifier = this.#modifier;
    this.#setModifier(0);
    return modifier;
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(redrawInPlace(content, parts, this.#edits), content, options);
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    enableHarmless(this.element);
  }

  protected override _processSubmitData(
    event: SubmitEvent,
    form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
    options?: object,
  ): Promise<void> {
    return this.#edits.submit(event, () => super._processSubmitData(event, form, data, options));
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return this.#edits.changes(event, form, super._processFormData(event, form, data));
  }

  protected override async _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    if (!insides || !this.isEditable) return null;
    return insides.dropItem(this.actor, event, item, () => super._onDropItem(event, item));
  }

  #itemAt(target: HTMLElement): Item | undefined {
    return this.actor.items.get(dataOf(target, "item-id") ?? "");
  }

  static async #onAction(this: FighterSheet, _event: Event, target: HTMLElement): Promise<void> {
    const action = ACTIONS.find((each) => each === target.dataset["action"]);
    const click = { actor: this.actor, item: this.#itemAt(target), data: target.dataset, editable: this.isEditable };
    if (action) await insides?.HANDLERS[action]({ ...click, takeModifier: () => this.#takeModifier() });
  }
}

type RenderContext = foundry.applications.sheets.ActorSheetV2.RenderContext;
type RenderOptions = foundry.applications.sheets.ActorSheetV2.RenderOptions;
