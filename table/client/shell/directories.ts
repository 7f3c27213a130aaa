import { asText, type Data } from "../../shared/json.ts";
import { byId, LEVELS } from "../../shared/world.ts";
import { confirm, showDialog } from "../apps/dialog.ts";
import { h, makeDraggable } from "../apps/html.ts";
import { sheetFor } from "../apps/sheet-registry.ts";
import { observers } from "../documents/database.ts";
import type { Document } from "../documents/document.ts";
import { JournalEntry } from "../documents/journal.ts";
import { classFor, isGameMaster, worldCollection } from "../documents/registry.ts";
import { users } from "../documents/users.ts";
import { subtypesOf } from "../game/config.ts";
import { Hooks } from "../game/hooks.ts";
import { i18n } from "../game/i18n.ts";
import { packs } from "../game/packs.ts";
import { detached, strict } from "../strict.ts";

const SHOWN = ["name", "img", "ownership", "folder"];

function entry(document: Document): HTMLElement {
  const open = h(
    "button",
    { className: "entry" },
    "img" in document._source &&
      h("img", { src: asText(document._source["img"]), alt: "", draggable: false, loading: "lazy" }),
    document.name,
  );
  open.onclick = () =>
    detached((document instanceof JournalEntry ? document.sheet : sheetFor(document)).render({ force: true }));
  const remove =
    isGameMaster() && !document.pack && h("button", { ariaLabel: `Delete ${document.name}`, className: "quiet" }, "×");
  if (remove) {
    remove.onclick = () =>
      detached(
        confirm({ window: { title: "Delete" }, content: "<p>Delete this for good?</p>" }).then((yes) =>
          yes ? document.delete() : undefined,
        ),
      );
  }
  const row = h("li", {}, open, remove);
  makeDraggable(row, () => ({ type: document.documentName, uuid: document.uuid }));
  return row;
}

function entries(documents: Document[]): HTMLElement[] {
  return documents.toSorted((a, b) => a.name.localeCompare(b.name)).map(entry);
}

async function create(documentName: string): Promise<void> {
  const label = (type: string): string => i18n.localize(`TYPES.${documentName}.${type}`);
  const name = h("input");
  const type = h("select", {}, ...subtypesOf(documentName).map((value) => h("option", { value }, label(value))));
  const players = users()
    .filter(({ isGM }) => !isGM)
    .map((user) => h("option", { value: user.id ?? "" }, user.name));
  const owner = h("select", {}, h("option", { value: "" }, "Only the GM"), ...players);
  const fields = [h("label", {}, "Name", name), h("label", {}, "Type", type), h("label", {}, "Owner", owner)];
  if ((await showDialog(`Create ${documentName}`, fields, ["Create", "Cancel"])) !== "Create") return;
  const ownership = owner.value ? { [owner.value]: LEVELS.OWNER } : {};
  const created = await classFor(documentName).create({
    name: name.value.trim() || label(type.value),
    type: type.value,
    ownership,
  });
  if (created) await sheetFor(created).render({ force: true });
}

/** Each folder's name with its documents under it, and then the documents that are in none. */
function filed(folders: Data[], documents: Document[]): HTMLElement[] {
  const inside = (id: unknown): Document[] => documents.filter(({ _source }) => _source["folder"] === id);
  return [
    ...folders
      .toSorted((a, b) => asText(a["name"]).localeCompare(asText(b["name"])))
      .flatMap(({ _id, name }) => [h("li", { className: "folder" }, asText(name)), ...entries(inside(_id))]),
    ...entries(documents.filter(({ _source }) => !byId(folders, _source["folder"]))),
  ];
}

/** As in Foundry, each drawing ends with a hook, and the footer is there for packages to add to. */
export function directory(documentName: string): HTMLElement {
  const list = h("ul", { className: "directory" });
  const element = h(
    "section",
    {},
    isGameMaster() && h("button", { onclick: () => detached(create(documentName)) }, `Create ${documentName}`),
    list,
    h("footer", { className: "directory-footer" }),
  );
  const draw = (): void => {
    const documents = worldCollection(documentName).filter(({ visible }) => visible);
    const folders = worldCollection("Folder")
      .contents.map(({ _source }) => _source)
      .filter(({ type }) => type === documentName)
      .filter(({ _id }) => isGameMaster() || documents.some(({ _source }) => _source["folder"] === _id));
    list.replaceChildren(...filed(folders, documents));
    Hooks.callAll(`render${documentName}Directory`, strict(`${documentName}Directory`, { element }), element, {}, {});
  };
  observers.push(({ type, action, entries: changes }) => {
    const shows = action !== "update" || changes.some((each) => SHOWN.some((key) => key in each));
    if ((type === documentName || type === "Folder") && shows) draw();
  });
  draw();
  return element;
}

export function compendiums(): HTMLElement {
  const sections = packs
    .filter(({ visible }) => visible)
    .map((compendium) => {
      const list = h("ul", { className: "directory" });
      const section = h("details", {}, h("summary", {}, compendium.pack.label), list);
      const fill = (documents: Document[]): void => list.replaceChildren(...filed(compendium.pack.folders, documents));
      section.addEventListener("toggle", () => detached(compendium.getDocuments().then(fill)), { once: true });
      return section;
    });
  return h("section", {}, ...sections);
}
