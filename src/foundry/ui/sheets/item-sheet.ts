import { MOST_FEET, USUAL_RANGE } from "../../../rules/core/ground/ground.ts";
import { LIMITS } from "../../../rules/core/values.ts";
import { dataOf } from "../../lib/dom.ts";
import { property } from "../../lib/property.ts";
import { shapeOf } from "../../lib/shape.ts";
import { SYSTEM_ID, template } from "../../lib/system.ts";
import { t } from "../../lib/words.ts";
import { activeManifest, MANIFESTS } from "../../rulesets/index.ts";
import { itemBasics, keyOf, typeOf } from "../../store/fighters.ts";
import type { AnyManifest } from "../../views/manifest.ts";
import { skillName } from "../../views/names.ts";
import { richText } from "../drawing/rich-text.ts";
import { readyToDraw } from "../drawing/templates.ts";
import { blockInputs } from "./block-inputs.ts";
import { COUNTABLE, EQUIPPABLE } from "./inventory.ts";
import { redrawInPlace } from "./redraw.ts";
import { Edits, enableHarmless } from "./saving.ts";

const { api, sheets } = foundry.applications;

export class ThingSheet extends api.HandlebarsApplicationMixin(sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["bbb", "bbb-sheet", "bbb-item"],
    position: { width: 480, height: "auto" as const },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { showRuleset: ThingSheet.#onShowRuleset, toggleMember: ThingSheet.#onToggleMember },
  };

  static override PARTS = {
    body: { template: template("sheets/item"), scrollable: [""] },
    description: { template: template("sheets/item-description") },
  };

  /** The ruleset whose figures are shown. */
  #shown = activeManifest().id;
  readonly #edits: Edits = new Edits(this);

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
    return Object.assign(context, base, basics, {
      limits: LIMITS,
      equippable: EQUIPPABLE.includes(type) && item.isEmbedded,
      ranged: type === "weapon" && { most: MOST_FEET, hint: t("sheet.rangeHint", USUAL_RANGE) },
      countable: COUNTABLE.includes(type),
      keyed: (type === "skill" || type === "trait") && keyOf(item),
      keyTaken: basics.key !== "" && basics.key !== keyOf(item),
      rulesets: rulesets.map(({ id }) => ({ id, name: t(`${id}.name`), shown: id === this.#shown })),
      block: shown && (await this.#block(shown)),
      description: await richText(item, basics.description),
    });
  }

  async #block(rules: AnyManifest): Promise<object | null> {
    const type = typeOf(this.item);
    const shape = type && shapeOf(rules.schemas.items[type]);
    if (shape?.kind !== "group") return null;
    const block = property(this.item.system, rules.id);
    const name = `system.${rules.id}`;
    const skills = await this.#knownSkills();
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

  /** The skills that a weapon could name, by key: the compendium's, the world's and its owner's. */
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
    if (this.#edits.accept(event)) super._onChangeForm(config, event);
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
