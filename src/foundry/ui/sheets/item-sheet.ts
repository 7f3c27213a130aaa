import { asElement, dataOf, isControl, isSecondClick, pressByKeys } from "../../lib/dom.ts";
import { template } from "../../lib/system.ts";
import { inBackground, report } from "../../lib/words.ts";
import { activeManifest } from "../../rulesets/index.ts";
import { typeOf } from "../../store/fighters.ts";
import { hasMagic, magicOf } from "../../store/item-magic.ts";
import { readyToDraw } from "../drawing/templates.ts";
import type { MagicEditor } from "./magic-editor.ts";
import { redrawInPlace } from "./redraw.ts";
import { Edits, enableHarmless } from "./saving.ts";

const { api, sheets } = foundry.applications;

export class ThingSheet extends api.HandlebarsApplicationMixin(sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["bbb", "bbb-sheet", "bbb-item"],
    position: { width: 640, height: "auto" as const },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      showRuleset: ThingSheet.#onShowRuleset,
      toggleMember: ThingSheet.#onToggleMember,
      editMagic: ThingSheet.#onEditMagic,
      pick: ThingSheet.#onPick,
    },
  };

  static override PARTS = {
    body: { template: template("sheets/item") },
    description: { template: template("sheets/item-description") },
  };

  /** The ruleset whose figures are shown. */
  #shown = activeManifest().id;
  readonly #edits: Edits = new Edits(this);
  /** It is fetched once the item has magic to show, or is about to be given some. */
  #editor: MagicEditor | undefined;

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const context = await super._prepareContext(options);
    const [{ itemContext, knownSkills }] = await Promise.all([import("./item-context.ts"), readyToDraw()]);
    const { item } = this;
    const type = typeOf(item);
    const base = { item, kind: game.i18n.localize(`TYPES.Item.${item.type}`) };
    if (!type || item.limited) return Object.assign(context, base, { limited: true });
    const skills = await knownSkills(item);
    if (hasMagic(magicOf(item))) await this.#fetchEditor();
    return Object.assign(context, base, await itemContext(item, type, this.#shown, skills), {
      mayEdit: this.isEditable,
      magic: this.#editor?.context(skills, this.isEditable),
    });
  }

  /** If that fails the user is told, and the rest of the sheet still works. */
  async #fetchEditor(): Promise<MagicEditor | undefined> {
    const type = typeOf(this.item);
    const code = await import("./magic-editor.ts").catch(report);
    if (type && code) this.#editor ??= new code.MagicEditor(this, type, this.#edits);
    return this.#editor;
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#edits.listen(this.element);
    pressByKeys(this.element);
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    if (!this.#edits.accept(event)) return;
    const control = asElement(event.target);
    const field = control?.dataset["field"];
    if (isControl(control) && control.name === "system.equipped" && control.checked) inBackground(this.#equip());
    else if (!isControl(control) || field === undefined) super._onChangeForm(config, event);
    else if (this.isEditable)
      this.#editor?.enter({ [field]: control.type === "checkbox" ? control.checked : control.value });
  }

  #equip(): Promise<void> {
    return this.#edits.save("system.equipped", async () => {
      const { mayEquip } = await import("../things/receiving.ts");
      if (this.isEditable && mayEquip(this.item)) await this.item.update({ system: { equipped: true } });
    });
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

  static async #onShowRuleset(this: ThingSheet, _event: Event, target: HTMLElement): Promise<void> {
    this.#shown = target.dataset["ruleset"] ?? this.#shown;
    await this.render();
  }

  static async #onEditMagic(this: ThingSheet, event: Event, target: HTMLElement): Promise<void> {
    // After a removal, the second half of a double click would land on the next line's button.
    if (!this.isEditable || isSecondClick(event)) return;
    const { button = "", index } = target.dataset;
    const next = await (await this.#fetchEditor())?.press(button, Number(index));
    const control = next && this.rendered ? this.element.querySelector<HTMLElement>(next) : null;
    control?.focus();
    if (isControl(control) && control.type === "number") control.select();
  }

  static #onPick(this: ThingSheet, _event: Event, chip: HTMLElement): void {
    const [field, value] = [dataOf(chip, "field"), chip.dataset["value"]];
    if (field !== undefined && value !== undefined && this.isEditable) this.#editor?.enter({ [field]: value });
  }

  /** Adds a value to the list at `data-path`, or takes it out. */
  static async #onToggleMember(this: ThingSheet, _event: Event, target: HTMLElement): Promise<void> {
    const [path, value] = [dataOf(target, "path"), target.dataset["value"]];
    if (!path || !this.isEditable) return;
    await this.#edits.save(path, async () => {
      const members: unknown = foundry.utils.getProperty(this.item, path);
      if (!Array.isArray(members)) return;
      await this.item.update({
        [path]: members.includes(value) ? members.filter((each) => each !== value) : [...members, value],
      });
    });
  }
}

type RenderContext = foundry.applications.sheets.ItemSheetV2.RenderContext;
type RenderOptions = foundry.applications.sheets.ItemSheetV2.RenderOptions;
