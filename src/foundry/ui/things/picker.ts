import type { ItemType } from "../../../rules/core/fighter.ts";
import { asElement, isControl, isSecondClick } from "../../lib/dom.ts";
import { matching } from "../../lib/search.ts";
import { counted, inBackground, t } from "../../lib/words.ts";
import { openSheet } from "../drawing/open-sheet.ts";
import { PatchedWindow } from "../drawing/patched-window.ts";
import { draw } from "../drawing/templates.ts";
import { entriesOf, type Entry } from "./catalogue.ts";
import { addCopy } from "./receiving.ts";

const MOST_SHOWN = 200;

/** What the + beside a list opens: a search of the compendiums, with a blank item as the last choice. */
class Picker extends PatchedWindow {
  static override DEFAULT_OPTIONS = {
    id: "bbb-picker",
    position: { width: 380, height: 520 },
    actions: { take: Picker.#onTake },
  };

  readonly #actor: Actor;
  readonly #type: ItemType;
  readonly #entries: Entry[];
  #search = "";
  #taken = false;

  constructor(actor: Actor, type: ItemType, entries: Entry[]) {
    super({ window: { title: t(`picker.title.${type}`) } });
    [this.#actor, this.#type, this.#entries] = [actor, type, entries];
  }

  protected override _renderHTML(): Promise<string> {
    const [found, name] = [matching(this.#entries, this.#search), this.#search.trim()];
    return draw("sheets/picker", {
      search: this.#search,
      entries: found.slice(0, MOST_SHOWN).map((entry) => ({
        ...entry,
        price: entry.price > 0 && counted("things.coins", entry.price),
      })),
      more: found.length > MOST_SHOWN && counted("picker.more", found.length - MOST_SHOWN),
      blank: name === "" ? t("picker.blank") : t("picker.blankCalled", { name }),
    });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      const control = asElement(target);
      if (isControl(control)) this.#search = control.value;
      inBackground(this.render());
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing && isControl(asElement(event.target)))
        inBackground(this.#take(matching(this.#entries, this.#search)[0]?.uuid));
    });
  }

  async #take(uuid: string | undefined): Promise<void> {
    if (this.#taken) return;
    this.#taken = true;
    await this.close({ animate: false });
    if (uuid !== undefined) {
      const item = await fromUuid(uuid);
      if (item instanceof Item) await addCopy(this.#actor, item);
      return;
    }
    const name = this.#search.trim() || game.i18n.localize(`TYPES.Item.${this.#type}`);
    const blank = await Item.create({ type: this.#type, name }, { parent: this.#actor });
    if (blank) await openSheet(blank);
  }

  static async #onTake(this: Picker, event: Event, { dataset }: HTMLElement): Promise<void> {
    if (!isSecondClick(event)) await this.#take(dataset["uuid"]);
  }
}

let window: Picker | undefined;

export async function pickItem(actor: Actor, type: ItemType): Promise<void> {
  const entries = await entriesOf(type);
  await window?.close({ animate: false });
  window = new Picker(actor, type, entries);
  await window.render({ force: true });
  window.element.querySelector<HTMLElement>("[data-search]")?.focus();
}
