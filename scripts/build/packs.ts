import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import { MANUAL_PACK } from "../../src/foundry/lib/manual-ids.ts";
import { FORMAT } from "../../src/foundry/store/upgrade.ts";
import { packEntryId } from "../../src/foundry/lib/pack-ids.ts";
import { actorParts, foeToken, type ActorParts } from "../../src/monsters/actor.ts";
import { dangerNote } from "./danger.ts";
import { write } from "./files.ts";
import type { Manifest } from "./manifest.ts";
import { manualEntries } from "./manual.ts";
import { ActorFigures, find, readEntries, type Block, type Entry } from "./pack-sources.ts";

function mapValues<A, B>(record: Record<string, A>, convert: (value: A, key: string) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value, key)]));
}

class Documents {
  readonly #manifest: Manifest;
  readonly #entries: Entry[];
  /** The names of the pictures that the documents use. */
  readonly icons = new Set<string>();

  constructor(manifest: Manifest, entries: Entry[]) {
    this.#manifest = manifest;
    this.#entries = entries;
  }

  /** Stamped with the oldest Foundry that we support: a record from a newer one fails to load. */
  get stats(): object {
    const { id, version, compatibility } = this.#manifest;
    return { coreVersion: compatibility.minimum, systemId: id, systemVersion: version };
  }

  #picture(icon: string): string {
    this.icons.add(icon);
    return `systems/${this.#manifest.id}/icons/${icon}.svg`;
  }

  #converted({ name, monster, creature, speed }: Entry): ActorParts {
    if (!monster) return { system: {}, items: [] };
    const { attacks, uses, hide, wears, ...figures } = monster;
    const armor = { naturalArmor: wears === undefined, armorName: wears ?? hide };
    const design = { name, monster: { ...figures, creature }, attacks, uses, speed, ...armor };
    return actorParts(design, { format: FORMAT, picture: (icon) => this.#picture(icon) });
  }

  #common({ pack, slug, name, type, icon }: Entry): Block & { _id: string; img: string } {
    return {
      _id: packEntryId(pack, slug),
      name,
      type,
      img: this.#picture(icon),
      effects: [],
      _stats: this.stats,
    };
  }

  folder(pack: string, name: string, type: string): Block {
    const _id = packEntryId(pack, "folders", name);
    return { _id, _key: `!folders!${_id}`, name, type, folder: null, sorting: "a", sort: 0, _stats: this.stats };
  }

  item(entry: Entry, equipped = true, overrides: Record<string, Block | undefined> = {}): Block & { _id: string } {
    const { slug, text, consumable, quantity, range, bulk, price, natural, modifiers, use, figures } = entry;
    const blocks = mapValues(figures, (block, ruleset) => ({ defined: true, ...block, ...overrides[ruleset] }));
    const common = this.#common(entry);
    return {
      ...common,
      _key: `!items!${common._id}`,
      system: {
        version: FORMAT,
        key: slug,
        description: `<p>${text}</p>`,
        equipped,
        consumable,
        quantity,
        range,
        bulk,
        price,
        natural,
        modifiers,
        use,
        ...blocks,
      },
    };
  }

  actor(entry: Entry): Block {
    const common = this.#common(entry);
    const figures = mapValues(entry.figures, (block) => v.parse(ActorFigures, block));
    const converted = this.#converted(entry);
    const named = [...entry.items, ...entry.stowed].map((slug) =>
      this.item(
        find(this.#entries, slug),
        entry.items.includes(slug),
        mapValues(figures, ({ items }) => items[slug]),
      ),
    );
    const items = [...converted.items, ...named].map((item) => ({
      ...item,
      _stats: this.stats,
      _key: `!actors.items!${common._id}.${item._id}`,
    }));
    const hero = { actorLink: true, disposition: 1, appendNumber: false, sight: { enabled: true } };
    return {
      ...common,
      _key: `!actors!${common._id}`,
      items,
      prototypeToken: {
        ...foeToken(entry.name, common.img, entry.creature.size),
        ...(entry.type === "character" ? hero : {}),
      },
      system: {
        ...converted.system,
        version: FORMAT,
        creature: entry.creature,
        temperament: entry.temperament,
        speed: entry.speed,
        coin: entry.coin,
        notes: `<p>${entry.text}</p>${entry.danger ? dangerNote(entry.danger) : ""}`,
        ...mapValues(figures, ({ stats }) => stats),
      },
    };
  }
}

/** Compiles every pack, and returns the names of the pictures that they use. */
export async function buildPacks(manifest: Manifest, systemDir: string): Promise<string[]> {
  const entries = readEntries(manifest);
  const make = new Documents(manifest, entries);
  for (const { name: pack, type, path } of manifest.packs) {
    const own = entries.filter((entry) => entry.pack === pack);
    const folders = [...new Set(own.flatMap(({ folder }) => folder ?? []))].map((name) =>
      make.folder(pack, name, type),
    );
    const documents = own.map((entry) => ({
      ...(type === "Actor" ? make.actor(entry) : make.item(entry)),
      folder: entry.folder ? packEntryId(pack, "folders", entry.folder) : null,
    }));
    const sources = mkdtempSync(join(tmpdir(), "bbb-pack-"));
    const all = pack === MANUAL_PACK ? manualEntries(manifest.id, make.stats) : [...folders, ...documents];
    all.forEach((document, index) => write(join(sources, `${index}.json`), JSON.stringify(document)));
    await compilePack(sources, join(systemDir, path));
    rmSync(sources, { recursive: true });
  }
  return [...make.icons];
}
