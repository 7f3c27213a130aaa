import { asText, getPath, type Data } from "../../shared/json.ts";
import { fromUuid } from "../game/uuid.ts";
import { DocumentSheetV2 } from "./document-sheets.ts";
import { h } from "./html.ts";

function button(label: string, uuid: string): HTMLElement {
  const element = h("button", { type: "button" }, label);
  Object.assign(element.dataset, { action: "follow", uuid });
  return element;
}

/** Shows one page at a time, beside a list of them all. */
export class JournalSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    position: { width: 860, height: 640 },
    window: { resizable: true },
    actions: { follow: JournalSheet.#onFollow },
  };

  override async _renderHTML(_context: Data, { pageId }: Data): Promise<HTMLElement[]> {
    const pages = this.document
      .embedded("JournalEntryPage")
      .contents.toSorted((a, b) => Number(a._source["sort"]) - Number(b._source["sort"]));
    const shown = pageId ? pages.find(({ id }) => id === pageId) : pages[0];
    if (!shown) throw new Error(`${this.document.name} has no page ${asText(pageId)}`);
    const innerHTML = asText(getPath(shown._source, "text.content")).replace(
      /@UUID\[([\w.-]+)\]\{([^}]+)\}/g,
      '<a class="content-link" data-action="follow" data-uuid="$1">$2</a>',
    );
    const links = pages.map((page) =>
      Object.assign(button(page.name, page.uuid), { ariaCurrent: String(page === shown) }),
    );
    return [h("nav", {}, ...links), h("article", { tabIndex: 0 }, h("h2", {}, shown.name), h("div", { innerHTML }))];
  }

  override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }

  override _toggleDisabled(): void {}

  static async #onFollow(_event: Event, link: HTMLElement): Promise<void> {
    const target = await fromUuid(link.dataset["uuid"] ?? "");
    const sheet = getPath(target?.parent ?? target, "sheet");
    if (!(sheet instanceof JournalSheet)) throw new Error(`Nothing is at ${link.dataset["uuid"]}`);
    await sheet.render({ force: true, pageId: target?.parent ? target.id : null });
  }
}
