import { asElement, isControl, isSecondClick } from "../../lib/dom.ts";
import { packEntryId } from "../../lib/pack-ids.ts";
import { picture } from "../../lib/system.ts";
import { inBackground, list, t, warn } from "../../lib/words.ts";
import { LIMITS } from "../../../rules/core/values.ts";
import { actorBasics, itemBasics, sortedItems } from "../../store/fighters.ts";
import { isBlank } from "../../store/party.ts";
import { lotText } from "../../views/note-words.ts";
import { openSheet } from "../drawing/open-sheet.ts";
import { PatchedWindow } from "../drawing/patched-window.ts";
import { draw } from "../drawing/templates.ts";
import { loadKits, takeKit } from "./kits.ts";

const PORTRAITS = [
  picture("swordwoman"),
  picture("swordman"),
  picture("woman-elf-face"),
  picture("dwarf-face"),
  picture("viking-head"),
  picture("monk-face"),
  picture("witch-face"),
  picture("cowled"),
  picture("cleopatra"),
  picture("pirate-captain"),
  picture("old-king"),
];

const CONTENTS = { arms: ["weapon", "shield", "armor"], skills: ["skill", "trait", "spell"], gear: ["gear"] };

function contentsOf(kit: Actor): object[] {
  return Object.entries(CONTENTS).map(([heading, types]) => ({
    label: t(`start.${heading}`),
    text: list(
      types
        .flatMap((type) => sortedItems(kit).filter((item) => item.type === type))
        .map((item) => lotText({ name: item.name, quantity: itemBasics(item).quantity })),
    ),
  }));
}

/** Gives a blank character a kit, a picture and a name. */
class StartWindow extends PatchedWindow {
  static override DEFAULT_OPTIONS = {
    id: "bbb-start",
    window: { title: "BBB.start.title" },
    position: { width: 640, height: "auto" as const, top: 60 },
    actions: { kit: StartWindow.#onKit, portrait: StartWindow.#onPortrait, start: StartWindow.#onStart },
  };

  readonly #actor: Actor;
  readonly #kits: Actor[];
  #kit: Actor;
  #name: string;
  /** Null while the picture follows the kit. */
  #portrait: string | null;
  readonly #own: string | null;
  #busy = false;

  constructor(actor: Actor, kits: Actor[], kit: Actor) {
    super();
    [this.#actor, this.#kits, this.#kit, this.#name] = [actor, kits, kit, actor.name];
    const isDefault = actor.img === Actor.implementation.getDefaultArtwork(actor.toObject()).img;
    this.#portrait = this.#own = isDefault ? null : actor.img;
  }

  get #picture(): string {
    return this.#portrait ?? this.#kit.img ?? "";
  }

  protected override _renderHTML(): Promise<string> {
    const pictures = [...new Set([this.#own, this.#kit.img, ...PORTRAITS])].filter((src) => typeof src === "string");
    return draw("start/window", {
      kits: this.#kits.map((kit) => ({ id: kit.id, name: kit.name, img: kit.img, chosen: kit === this.#kit })),
      pitch: new DOMParser().parseFromString(actorBasics(this.#kit).notes, "text/html").body.textContent,
      contents: contentsOf(this.#kit),
      portraits: pictures.map((src, index) => ({
        src,
        label: t("start.portrait", { number: index + 1 }),
        chosen: src === this.#picture,
      })),
      name: this.#name,
    });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      const control = asElement(target);
      if (isControl(control)) this.#name = control.value;
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing && isControl(asElement(event.target)))
        inBackground(this.#start());
    });
  }

  async #start(): Promise<void> {
    const [actor, name, field] = [this.#actor, this.#name.trim(), t("sheet.name")];
    if (this.#busy) return;
    if (name === "") return warn(t("start.needsName"));
    if (name.length > LIMITS.text) return warn(t("entry.tooLong", { field, most: LIMITS.text, length: name.length }));
    if (!isBlank(actor)) return warn(t("start.notBlank", { name: actor.name }));
    this.#busy = true;
    await takeKit(actor, this.#kit, name, this.#picture).finally(() => (this.#busy = false));
    await this.close({ animate: false });
    await openSheet(actor);
  }

  static async #onKit(this: StartWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    this.#kit = this.#kits.find(({ id }) => id === dataset["kit"]) ?? this.#kit;
    await this.render();
  }

  static async #onPortrait(this: StartWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    this.#portrait = dataset["src"] ?? null;
    await this.render();
  }

  static async #onStart(this: StartWindow, event: Event): Promise<void> {
    if (!isSecondClick(event)) await this.#start();
  }
}

let window: StartWindow | undefined;

export async function offerStart(actor: Actor): Promise<void> {
  const kits = await loadKits();
  const likely = kits.find(({ id }) => id === packEntryId("kits", "sellsword")) ?? kits[0];
  if (!likely) return warn(t("start.noKits"));
  await window?.close({ animate: false });
  window = new StartWindow(actor, kits, likely);
  await window.render({ force: true });
  window.element.querySelector<HTMLElement>("[data-kit]")?.focus();
}
