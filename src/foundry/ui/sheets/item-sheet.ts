import { MOST_FEET, USUAL_RANGE } from "../../../rules/core/ground/ground.ts";
import { LIMITS } from "../../../rules/core/values.ts";
import { asElement, dataOf, isControl, isSecondClick } from "../../lib/dom.ts";
import { property } from "../../lib/property.ts";
import { shapeOf } from "../../lib/shape.ts";
import { SYSTEM_ID, template } from "../../lib/system.ts";
import { report, t } from "../../lib/words.ts";
import { activeManifest, MANIFESTS } from "../../rulesets/index.ts";
import { itemBasics, keyOf, typeOf } from "../../store/fighters.ts";
import { hasMagic, magicOf } from "../../store/item-magic.ts";
import type { AnyManifest } from "../../views/manifest.ts";
import { skillName } from "../../views/names.ts";
import { richText } from "../drawing/rich-text.ts";
import { readyToDraw } from "../drawing/templates.ts";
import { blockInputs } from "./block-inputs.ts";
import { COUNTABLE, EQUIPPABLE } from "./inventory.ts";
import type { MagicEditor } from "./magic-editor.ts";
import { redrawInPlace } from "./redraw.ts";
import { Edits, enableHarmless } from "./saving.ts";

const { api, sheets } = foundry.applications;

export class ThingSheet extends api.HandlebarsApplicationMixin(sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["bbb", "bbb-sheet", "bbb-item"],
    position: { width: 540, height: "auto" as const },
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
    body: { template: template("sheets/item"), scrollable: [""] },
    description: { template: template("sheets/item-description") },
  };

  /** The ruleset whose figures are shown. */
  #shown = activeManifest().id;
  readonly #edits: Edits = new Edits(this);
  /** It is fetched once the item has magic to show, or is about to be given some. */
  #editor: MagicEditor | undefined;

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const context = await super._prepareContext(options);
    await readyToDraw();
    const { item } = this;
    const type = typeOf(item);
    const base = { item, kind: game.i18n.localize(`TYPES.Item.${item.type}`) };
    if (!type || item.limited) return Object.assign(context, base, { limited: true });
    const basics = itemBasics(item);
    const rulesets = MANIFESTS.filter(({ id }) => property(item.system, id) !== undefined);
    const shown = rulesets.find(({ id }) => id === this.#shown);
    const skills = await this.#knownSkills();
    const description = await richText(item, basics.description);
    if (hasMagic(magicOf(item))) await this.#fetchEditor();
    return Object.assign(context, base, basics, {
      limits: LIMITS,
      equippable: EQUIPPABLE.includes(type) && item.isEmbedded,
      ranged: type === "weapon" && { most: MOST_FEET, hint: t("sheet.rangeHint", USUAL_RANGE) },
      mayBeNatural: type === "armor",
      countable: COUNTABLE.includes(type),
      keyed: (type === "skill" || type === "trait") && keyOf(item),
      keyTaken: basics.key !== "" && basics.key !== keyOf(item),
      rulesets: rulesets.map(({ id }) => ({ id, name: t(`${id}.name`), shown: id === this.#shown })),
      block: shown && this.#block(shown, skills),
      description,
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

  #block(rules: AnyManifest, skills: Map<string, string>): object | null {
    const type = typeOf(this.item);
    const shape = type && shapeOf(rules.schemas.items[type]);
    if (shape?.kind !== "group") return null;
    const block = property(this.item.system, rules.id);
    const name = `system.${rules.id}`;
    const choicesFor = (field: string, key: string): Map<string, string> | null =>
      rules.skillFields.some((path) => field === `${name}.${path}`)
        ? new Map([...skills, [key, skills.get(key) ?? skillName(key)]])
        : null;
    return {
      name,
      ruleset: t(`${rules.id}.name`),
      defined: property(block, "defined"),
      inputs: blockInputs(shape.entries, block, { name, words: `${rules.id}.items.${type}`, choicesFor }),
    };
  }

  /** The skills that a weapon or a modifier could name, by key: the compendium's, the world's and its owner's. */
  async #knownSkills(): Promise<Map<string, string>> {
    const packed = (await game.packs.get(`${SYSTEM_ID}.skills`)?.getDocuments()) ?? [];
    const items = [...packed, ...game.items.filter((item) => item.visible), ...(this.item.actor?.items ?? [])];
    const skills = items.filter((item) => item instanceof Item).filter((item) => item.type === "skill");
    const named = new Map(skills.map((skill) => [keyOf(skill), skill.name]));
    return new Map([...named].toSorted(([, a], [, b]) => a.localeCompare(b)));
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#edits.listen(this.element);
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    if (!this.#edits.accept(event)) return;
    const control = asElement(event.target);
    const field = control?.dataset["field"];
    if (!isControl(control) || field === undefined) super._onChangeForm(config, event);
    else if (this.isEditable)
      this.#editor?.enter({ [field]: control.type === "checkbox" ? control.checked : control.value });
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
