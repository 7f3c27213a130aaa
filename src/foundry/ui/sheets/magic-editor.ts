import type { ItemType } from "../../../rules/core/fighter.ts";
import { MAGIC_LIMITS } from "../../../rules/core/magic/terms.ts";
import { same } from "../../lib/diff.ts";
import { property } from "../../lib/property.ts";
import { inBackground, t, warn } from "../../lib/words.ts";
import { activeManifest, MANIFESTS } from "../../rulesets/index.ts";
import { magicOf } from "../../store/item-magic.ts";
import { Ask, type Draft } from "../../views/ask.ts";
import { inClauses } from "../../views/clauses.ts";
import { askItemModifier, askUse, newModifier, newUse } from "../../views/item-magic.ts";
import { magicSentences, meaningsIn, type ItemMagic } from "../../views/item-words.ts";
import type { Scope } from "../../views/outcomes.ts";
import type { Edits } from "./saving.ts";

interface Sheet {
  readonly item: Item;
  render(): Promise<unknown>;
}

/** The values that differ, by their path. A list is stored whole. */
function changesBetween(before: ItemMagic, after: ItemMagic): Record<string, unknown> {
  const use = Object.entries(after.use).filter(([key, value]) => !same(property(before.use, key), value));
  return {
    ...(same(before.modifiers, after.modifiers) ? {} : { "system.modifiers": after.modifiers }),
    ...Object.fromEntries(use.map(([key, value]) => [`system.use.${key}`, value])),
  };
}

/** The part of an item's sheet that shows and edits its modifiers and its use. Each change is saved as it is made. */
export class MagicEditor {
  readonly #sheet: Sheet;
  readonly #type: ItemType;
  readonly #edits: Edits;
  /** The item as the changes on their way to the server will leave it. The next change, and a redraw, start from that. */
  #ahead: ItemMagic | null = null;
  #scope: Scope = {};

  constructor(sheet: Sheet, type: ItemType, edits: Edits) {
    this.#sheet = sheet;
    this.#type = type;
    this.#edits = edits;
  }

  get #magic(): ItemMagic {
    return this.#ahead ?? magicOf(this.#sheet.item);
  }

  /** What the template draws. `skills` are those that a modifier could be limited to, by key. */
  context(skills: ReadonlyMap<string, string>, isEditable: boolean): object {
    const ids = new Set([activeManifest(), ...MANIFESTS].map(({ id }) => id));
    const rulesets = [...ids].map((id) => ({ value: id, label: t(`${id}.name`) }));
    this.#scope = { skills: [...skills].map(([value, label]) => ({ value, label })), rulesets };
    const magic = this.#magic;
    const meanings = rulesets
      .map(({ value, label }) => ({ ruleset: label, terms: meaningsIn(value, magic) }))
      .filter(({ terms }) => terms.length > 0);
    if (!isEditable) return { sentences: magicSentences(this.#type, magic), meanings };
    const fieldsOf = (build: (ask: Ask) => unknown): object[] => {
      const ask = new Ask({});
      build(ask);
      return inClauses(ask.fields);
    };
    const { modifiers, use } = magic;
    return {
      modifiers: modifiers.map((each, index) => fieldsOf((ask) => askItemModifier(ask, index, each, this.#scope))),
      use: use.when !== "never" && fieldsOf((ask) => askUse(ask, this.#type, use, this.#scope)),
      isFull: [use.success, use.failure].some(({ length }) => length >= MAGIC_LIMITS.outcomes),
      most: MAGIC_LIMITS.outcomes,
      meanings,
    };
  }

  /** Takes in a new value for one of the editor's fields. */
  enter(draft: Draft): void {
    const [ask, { modifiers, use }] = [new Ask(draft), this.#magic];
    this.#change({
      modifiers: modifiers.map((each, index) => askItemModifier(ask, index, each, this.#scope)),
      use: use.when === "never" ? use : askUse(ask, this.#type, use, this.#scope),
    });
  }

  /** Carries out one of the editor's buttons. Resolves to a selector for what should then have the focus, if anything. */
  async press(button: string, index: number): Promise<string | null> {
    const { modifiers, use } = this.#magic;
    if (button === "addModifier" && modifiers.length >= MAGIC_LIMITS.modifiers) {
      warn(t("magic.item.tooManyModifiers", { most: MAGIC_LIMITS.modifiers }));
      return null;
    }
    if (button === "addModifier") this.#change({ use, modifiers: [...modifiers, newModifier(this.#type)] });
    if (button === "removeModifier") this.#change({ use, modifiers: modifiers.toSpliced(index, 1) });
    if (button === "addUse" && use.when === "never") this.#change({ modifiers, use: newUse(this.#type, use) });
    if (button === "removeUse") this.#change({ modifiers, use: { ...use, when: "never" } });
    await this.#sheet.render();
    if (button === "addModifier") return `[data-field=modifier${modifiers.length}Amount]`;
    return button === "addUse" ? "[data-field=when]" : `[data-button=${button.replace("remove", "add")}]`;
  }

  #change(magic: ItemMagic): void {
    const changes = changesBetween(this.#magic, magic);
    this.#ahead = magic;
    inBackground(this.#sheet.render());
    inBackground(
      this.#edits.save("magic", async () => {
        try {
          if (Object.keys(changes).length > 0) await this.#sheet.item.update(changes);
        } finally {
          if (this.#ahead === magic) this.#ahead = null;
        }
      }),
    );
  }
}
