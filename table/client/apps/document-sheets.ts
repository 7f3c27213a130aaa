import { asData, asText, expand, type Data } from "../../shared/json.ts";
import { Item } from "../documents/actors.ts";
import { Document } from "../documents/document.ts";
import { currentUser } from "../documents/users.ts";
import { fromUuid } from "../game/uuid.ts";
import { detached } from "../strict.ts";
import { ApplicationV2 } from "./application.ts";
import { askText } from "./dialog.ts";
import { FormDataExtended } from "./form-data.ts";
import { getDragEventData, makeDraggable } from "./html.ts";
import { notifications } from "./notifications.ts";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "sheet-{id}",
    tag: "form",
    classes: ["sheet"],
    actions: { editImage: DocumentSheetV2.#onEditImage },
  };

  readonly document: Document;

  constructor(options: Data = {}) {
    super(options);
    if (!(options["document"] instanceof Document)) throw new Error("A document sheet needs { document }");
    this.document = options["document"];
  }

  override get title(): string {
    return this.document.name;
  }

  get isEditable(): boolean {
    return this.document.isOwner && !this.document.pack;
  }

  /** There is no `actor`, `item` or `system` here. */
  override async _prepareContext(_options: Data): Promise<Data> {
    return {
      document: this.document,
      source: this.document._source,
      editable: this.isEditable,
      user: currentUser(),
      rootId: this.id,
    };
  }

  override async _onFirstRender(_context: Data, _options: Data): Promise<void> {
    this.document.apps.add(this);
  }

  override async _onRender(_context: Data, _options: Data): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(): void {
    this.document.apps.delete(this);
  }

  _toggleDisabled(disabled: boolean): void {
    for (const control of this.element.querySelectorAll(
      ".window-content :is(input, select, textarea, button, prose-mirror)",
    )) {
      control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event, _form: HTMLElement, formData: FormDataExtended): Data {
    return expand(formData.object);
  }

  async _processSubmitData(_event: Event, _form: HTMLElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }

  /** The whole form is sent on every change, so one invalid input stops all of it. */
  override async _onSubmitForm(_config: unknown, event: Event): Promise<void> {
    if (!this.isEditable || !this.rendered) return;
    try {
      const changes = this._processFormData(event, this.element, new FormDataExtended(this.element));
      this.document.preview(changes);
      await this._processSubmitData(event, this.element, changes);
    } catch (error) {
      notifications.error(String(error));
    }
  }

  static async #onEditImage(this: DocumentSheetV2): Promise<void> {
    const img = this.isEditable && (await askText("Picture", "Path or address", asText(this.document._source["img"])));
    if (img) await this.document.update({ img });
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Document {
    return this.document;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): Document {
    return this.document;
  }

  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) return;
    for (const row of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      makeDraggable(row, () => ({ type: "Item", uuid: this.actor.child("Item", row.dataset["itemId"] ?? "")?.uuid }));
    }
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = (event) => {
      event.preventDefault();
      const { uuid } = asData(getDragEventData(event));
      if (uuid)
        detached(
          fromUuid(asText(uuid)).then((dropped) => (dropped instanceof Item ? this._onDropItem(event, dropped) : null)),
        );
    };
  }

  /** Foundry sorts an item dropped on its own actor. The table leaves it where it is. */
  async _onDropItem(_event: DragEvent, item: Item): Promise<Document | null> {
    if (item.parent?.uuid === this.actor.uuid) return null;
    return (await Item.create(item.toObject(), { parent: this.actor })) ?? null;
  }
}
