import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { MANUAL_PACK } from "../../src/foundry/lib/manual-ids.ts";
import { FORMAT } from "../../src/foundry/store/upgrade.ts";
import { packEntryId } from "../../src/foundry/lib/pack-ids.ts";
import { USUAL_SPEED } from "../../src/rules/core/ground/ground.ts";
import { ModifierList, Use } from "../../src/rules/core/magic/terms.ts";
import { TEMPERAMENTS } from "../../src/rules/core/tactics.ts";
import { dangerNote, DANGERS } from "./danger.ts";
import { filesIn, read, ROOT, write } from "./files.ts";
import type { Manifest } from "./manifest.ts";
import { manualEntries } from "./manual.ts";

const Slugs = v.optional(v.array(v.string()), []);
const Block = v.record(v.string(), v.unknown());
type Block = v.InferOutput<typeof Block>;

const SourceFile = v.strictObject({
  type: v.string(),
  folder: v.optional(v.string()),
  entries: v.record(
    v.string(),
    v.strictObject({
      name: v.string(),
      icon: v.string(),
      text: v.string(),
      consumable: v.optional(v.boolean(), false),
      quantity: v.optional(v.number(), 1),
      range: v.optional(v.number(), 0),
      /** The slug of the plain entry whose figures and range this one has, under every ruleset. */
      like: v.optional(v.string()),
      modifiers: ModifierList,
      use: v.optional(Use, {}),
      speed: v.optional(v.number(), USUAL_SPEED),
      items: Slugs,
      stowed: Slugs,
      temperament: v.optional(v.picklist(TEMPERAMENTS), "steady"),
      danger: v.optional(v.picklist(DANGERS)),
    }),
  ),
});

const FiguresFile = v.record(v.string(), v.record(v.string(), Block));
const ActorFigures = v.strictObject({
  stats: v.optional(Block, {}),
  items: v.optional(v.record(v.string(), Block), {}),
});

type Entry = v.InferOutput<typeof SourceFile>["entries"][string] & {
  pack: string;
  slug: string;
  type: string;
  folder: string | undefined;
  /** By ruleset id. */
  figures: Record<string, Block>;
};

function readEntries({ packs }: Manifest): Entry[] {
  const entries = packs
    .filter(({ name }) => name !== MANUAL_PACK)
    .flatMap(({ name: pack }) =>
      filesIn(join(ROOT, "packs", pack)).flatMap((file) => {
        const { type, folder, entries } = v.parse(SourceFile, parse(read("packs", pack, file)));
        return Object.entries(entries).map(([slug, entry]): Entry => ({
          ...entry,
          pack,
          slug,
          type,
          folder,
          figures: {},
        }));
      }),
    );
  for (const file of filesIn(join(ROOT, "packs/figures"))) {
    for (const [pack, blocks] of Object.entries(v.parse(FiguresFile, parse(read("packs/figures", file))))) {
      for (const [slug, block] of Object.entries(blocks))
        find(
          entries.filter((each) => each.pack === pack),
          slug,
        ).figures[file.replace(".yml", "")] = block;
    }
  }
  return entries.map((entry) => {
    const { figures, range } = entry.like ? find(entries, entry.like) : entry;
    return { ...entry, figures, range };
  });
}

function find(entries: Entry[], slug: string): Entry {
  const [found, twin] = entries.filter((entry) => entry.slug === slug);
  if (!found || twin) throw new Error(`The packs must have exactly one entry called "${slug}"`);
  return found;
}

function mapValues<A, B>(record: Record<string, A>, convert: (value: A, key: string) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value, key)]));
}

class Documents {
  readonly #manifest: Manifest;
  readonly #entries: Entry[];

  constructor(manifest: Manifest, entries: Entry[]) {
    this.#manifest = manifest;
    this.#entries = entries;
  }

  /** Stamped with the oldest Foundry that we support: a record from a newer one fails to load. */
  get stats(): object {
    const { id, version, compatibility } = this.#manifest;
    return { coreVersion: compatibility.minimum, systemId: id, systemVersion: version };
  }

  #common({ pack, slug, name, type, icon }: Entry): Block & { _id: string; img: string } {
    return {
      _id: packEntryId(pack, slug),
      name,
      type,
      img: `systems/${this.#manifest.id}/icons/${icon}.svg`,
      effects: [],
      _stats: this.stats,
    };
  }

  folder(pack: string, name: string, type: string): Block {
    const _id = packEntryId(pack, "folders", name);
    return { _id, _key: `!folders!${_id}`, name, type, folder: null, sorting: "a", sort: 0, _stats: this.stats };
  }

  item(entry: Entry, equipped = true, overrides: Record<string, Block | undefined> = {}): Block & { _id: string } {
    const { slug, text, consumable, quantity, range, modifiers, use, figures } = entry;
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
        modifiers,
        use,
        ...blocks,
      },
    };
  }

  actor(entry: Entry): Block {
    const common = this.#common(entry);
    const figures = mapValues(entry.figures, (block) => v.parse(ActorFigures, block));
    const items = [...entry.items, ...entry.stowed].map((slug) => {
      const item = this.item(
        find(this.#entries, slug),
        entry.items.includes(slug),
        mapValues(figures, ({ items }) => items[slug]),
      );
      return { ...item, _key: `!actors.items!${common._id}.${item._id}` };
    });
    const hero = entry.type === "character";
    return {
      ...common,
      _key: `!actors!${common._id}`,
      items,
      prototypeToken: {
        name: entry.name,
        texture: { src: common.img },
        actorLink: hero,
        disposition: hero ? 1 : -1,
        appendNumber: !hero,
        sight: { enabled: hero },
        // Bars show to the token's owner, and its name to anyone who points at it.
        displayBars: 40,
        displayName: 30,
      },
      system: {
        version: FORMAT,
        temperament: entry.temperament,
        speed: entry.speed,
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
  return entries.map(({ icon }) => icon);
}
