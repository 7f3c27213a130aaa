import { statusesOf } from "../../../rules/core/engine.ts";
import { ITEM_TYPES, LIVES } from "../../../rules/core/fighter.ts";
import { MOST_FEET } from "../../../rules/core/ground/ground.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import { TEMPERAMENTS } from "../../../rules/core/tactics.ts";
import { LIMITS } from "../../../rules/core/values.ts";
import { actorBasics, itemBasics, readItem, typeOf } from "../../store/fighters.ts";
import { postItem } from "../chat/item-card.ts";
import { asElement, dataOf, isControl, keepKeys } from "../../lib/dom.ts";
import { activeView } from "../../rulesets/index.ts";
import { offeredCommands, permitsType } from "../../views/permitted.ts";
import { template } from "../../lib/system.ts";
import { readyToDraw } from "../drawing/templates.ts";
import { paragraph, t } from "../../lib/words.ts";
import { dismissEffect, regainUses, runCommand, useItem, weighDeath } from "./actions.ts";
import { creatureFields } from "./creature.ts";
import { followFight, stopFollowing } from "./follow-fight.ts";
import { inventory } from "./inventory.ts";
import { sceneAround } from "../../fight/rulings.ts";
import { richText } from "../drawing/rich-text.ts";
import { redrawInPlace } from "./redraw.ts";
import { Edits, enableHarmless } from "./saving.ts";

const { api, sheets } = foundry.applications;

export class FighterSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["bbb", "bbb-sheet", "bbb-actor"],
    position: { width: 680, height: 720 } as { width: number; height: number | "auto" },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      useItem: FighterSheet.#onUseItem,
      usePower: FighterSheet.#onUsePower,
      dismiss: FighterSheet.#onDismiss,
      regain: FighterSheet.#onRegain,
      addItem: FighterSheet.#onAddItem,
      postItem: FighterSheet.#onPostItem,
      editItem: FighterSheet.#onEditItem,
      deleteItem: FighterSheet.#onDeleteItem,
      equip: FighterSheet.#onEquip,
      command: FighterSheet.#onCommand,
      setValue: FighterSheet.#onSetValue,
      weighDeath: FighterSheet.#onWeighDeath,
    },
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
  drawnInFight = false;
  drawnAt: number | null = null;

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const context = await super._prepareContext(options);
    await readyToDraw();
    const { actor } = this;
    const kind = game.i18n.localize(`TYPES.Actor.${actor.type}`);
    // The name's input must not show what an effect has made of the name, or an edit would store that.
    const base = { actor, storedName: actor._source.name, kind, tabs: this._prepareTabs("primary") };
    if (actor.limited) return Object.assign(context, base, { limited: true });

    const view = activeView();
    const { bound, id, live } = sceneAround(actor);
    this.drawnInFight = live !== undefined;
    const { life, notes, temperament, autopilot, speed, creature } = actorBasics(actor);
    const panel = view.panel(bound, id);
    const { powers, effects = {} } = fighterOf(bound.scene, id);
    this.drawnAt = Object.values(effects).some(({ ends }) => ends.kind === "time") ? game.time.worldTime : null;
    const record = bound.cast.get(id)?.actor;
    const hasMagic = powers || (record && [record, ...record.items].some((each) => each.effects.length > 0));
    const magic = hasMagic ? (await import("./magic.ts")).sheetMagicOf(actor, bound, id) : undefined;
    return Object.assign(context, base, {
      ruleset: t(`${view.rules.id}.name`),
      life,
      condition: life === "alive" ? panel.condition : t(`life.${life}`),
      ailing: statusesOf(view.rules, fighterOf(bound.scene, id)).length > 0,
      lives: game.user.isGM && life !== "alive" && Object.fromEntries(LIVES.map((each) => [each, t(`life.${each}`)])),
      weighDeath: game.user.isGM && life === "doomed",
      pilot: actor.type === "npc" && {
        autopilot,
        temperament,
        temperaments: Object.fromEntries(TEMPERAMENTS.map((each) => [each, t(`temperament.${each}`)])),
      },
      problems: panel.problems,
      panel: {
        ...panel.context,
        template: view.templates[0],
        editable: this.isEditable,
        // Typing away a wound is healing too, so the figures for harm are shut to whoever may not heal.
        harmLocked: !permitsType(view.rules, bound, id, "effect"),
      },
      commands: (life === "alive" ? offeredCommands(view, bound, id, "sheet") : []).map((command) => ({
        id: command.id,
        icon: command.icon,
        label: t(`${view.rules.id}.deeds.${command.id}`),
      })),
      creature: creatureFields(creature),
      speed: { feet: speed, most: MOST_FEET },
      modifier: this.#modifier,
      modifierLimit: LIMITS.modifier,
      magic,
      columns: inventory(actor, bound, id, magic?.uses),
      notes: await richText(actor, notes),
    });
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    followFight(this);
    this.#edits.listen(this.element);
    keepKeys(this.element);
    // The parts of a body diagram are shapes, which don't answer to the keyboard as buttons do.
    this.element.addEventListener("keydown", (event) => {
      const shape = asElement(event.target);
      if (!shape?.matches("g[data-action]") || (event.key !== "Enter" && event.key !== " ")) return;
      event.preventDefault();
      event.stopPropagation();
      shape.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    });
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
    if (!isControl(control) || !control.matches("[data-modifier]")) return super._onChangeForm(config, event);
    this.#setModifier(Number(control.value));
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

  /** An item dropped on part of the ruleset's panel is worn there. */
  protected override async _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    const view = activeView();
    const target = asElement(event.target);
    const [zone, type] = [target && dataOf(target, "zone"), typeOf(item)];
    const block = zone && type && view.dropOn?.(zone, type, readItem(item)?.stats);
    if (!block) return (await super._onDropItem(event, item)) ?? null;
    const worn = item.parent?.uuid === this.actor.uuid ? item : await super._onDropItem(event, item);
    await worn?.update({ system: { equipped: true, [view.rules.id]: block } });
    return worn ?? null;
  }

  #itemAt(target: HTMLElement): Item | undefined {
    return this.actor.items.get(dataOf(target, "item-id") ?? "");
  }

  static async #onUseItem(this: FighterSheet, _event: Event, target: HTMLElement): Promise<void> {
    const item = this.#itemAt(target);
    if (item && !(this.isEditable && (await useItem(this.actor, item, this.#takeModifier())))) await openSheet(item);
  }

  static async #onUsePower(this: FighterSheet, _event: Event, target: HTMLElement): Promise<void> {
    const item = this.#itemAt(target);
    if (item && this.isEditable) await useItem(this.actor, item, this.#takeModifier(), true);
  }

  static async #onDismiss(this: FighterSheet, _event: Event, target: HTMLElement): Promise<void> {
    if (this.isEditable) await dismissEffect(this.actor, target.dataset["effect"] ?? "");
  }

  static async #onRegain(this: FighterSheet): Promise<void> {
    if (this.isEditable) await regainUses(this.actor);
  }

  static async #onAddItem(this: FighterSheet, _event: Event, target: HTMLElement): Promise<void> {
    const type = ITEM_TYPES.find((each) => each === target.dataset["type"]);
    if (!type || !this.isEditable) return;
    const item = await Item.create({ type, name: game.i18n.localize(`TYPES.Item.${type}`) }, { parent: this.actor });
    if (item) await openSheet(item);
  }

  static async #onPostItem(this: FighterSheet, _event: Event, target: HTMLElement): Promise<void> {
    const item = this.#itemAt(target);
    if (item) await postItem(item);
  }

  static async #onEditItem(this: FighterSheet, _event: Event, target: HTMLElement): Promise<void> {
    const item = this.#itemAt(target);
    if (item) await openSheet(item);
  }

  static async #onDeleteItem(this: FighterSheet, _event: Event, target: HTMLElement): Promise<void> {
    const item = this.#itemAt(target);
    if (!item || !this.isEditable) return;
    const content = paragraph(t("sheet.confirmDelete", { name: item.name }));
    if (await api.DialogV2.confirm({ window: { title: "BBB.sheet.delete" }, content })) await item.delete();
  }

  static async #onEquip(this: FighterSheet, _event: Event, target: HTMLElement): Promise<void> {
    const item = this.#itemAt(target);
    if (item && this.isEditable) await item.update({ system: { equipped: !itemBasics(item).equipped } });
  }

  /** The button's other data attributes fill in the command's form. */
  static #onCommand(this: FighterSheet, _event: Event, target: HTMLElement): void {
    const { command, ...filled } = target.dataset;
    const draft = Object.fromEntries(Object.entries(filled).map(([name, value]) => [name, value ?? ""]));
    if (command && this.isEditable) runCommand(this.actor, command, { modifier: this.#takeModifier(), ...draft });
  }

  /** For pips and the like: sets the number at `data-path`. */
  static async #onSetValue(this: FighterSheet, _event: Event, target: HTMLElement): Promise<void> {
    const { path, value } = target.dataset;
    if (path && this.isEditable) await this.actor.update({ [path]: Number(value) });
  }

  static #onWeighDeath(this: FighterSheet): void {
    if (game.user.isGM && this.isEditable) weighDeath(this.actor);
  }
}

type RenderContext = foundry.applications.sheets.ActorSheetV2.RenderContext;
type RenderOptions = foundry.applications.sheets.ActorSheetV2.RenderOptions;

async function openSheet({ sheet }: Item): Promise<void> {
  if (sheet instanceof api.ApplicationV2) await sheet.render({ force: true });
}
