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
import { enableHarmless, submitAndShow, withoutBlanks } from "./saving.ts";
import { keepingDraft } from "./typing.ts";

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

  protected override async _prepareContext(
    options: RenderOptions,
  ): Promise<foundry.applications.sheets.ItemSheetV2.RenderContext> {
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
      countable: COUNTABLE.includes(type),
      keyed: (type === "skill" || type === "trait") && keyOf(item),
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

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    keepingDraft(content, parts, () => super._replaceHTML(parts, content, options));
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
    return submitAndShow(this, event, () => super._processSubmitData(event, form, data, options));
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    const changes = withoutBlanks(super._processFormData(event, form, data));
    for (const { name, value } of form.querySelectorAll<HTMLInputElement>("input[data-nullable]")) {
      if (value === "") foundry.utils.setProperty(changes, name, null);
    }
    return changes;
  }

  static async #onShowRuleset(this: ThingSheet, _event: Event, target: HTMLElement): Promise<void> {
    this.#shown = target.dataset["ruleset"] ?? this.#shown;
    await this.render();
  }

  /** Adds a value to the list at `data-path`, or takes it out. */
  static async #onToggleMember(this: ThingSheet, _event: Event, target: HTMLElement): Promise<void> {
    const [path, value] = [dataOf(target, "path"), target.dataset["value"]];
    const members: unknown = path && foundry.utils.getProperty(this.item, path);
    if (!path || !Array.isArray(members) || !this.isEditable) return;
    await this.item.update({
      [path]: members.includes(value) ? members.filter((each) => each !== value) : [...members, value],
    });
  }
}

type RenderOptions = foundry.applications.sheets.ItemSheetV2.RenderOptions;
