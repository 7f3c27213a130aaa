import { join } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { MANUAL_PACK } from "../../src/foundry/lib/manual-ids.ts";
import { Creature } from "../../src/rules/core/creatures/creature.ts";
import { USUAL_SPEED } from "../../src/rules/core/ground/ground.ts";
import { ModifierList, Use } from "../../src/rules/core/magic/terms.ts";
import { TEMPERAMENTS } from "../../src/rules/core/tactics.ts";
import { DANGERS } from "../../src/monsters/danger.ts";
import { filesIn, read, ROOT } from "./files.ts";
import type { Manifest } from "./manifest.ts";

/** Reads the compendiums' sources in packs/. */

const Slugs = v.optional(v.array(v.string()), []);
export const Block = v.record(v.string(), v.unknown());
export type Block = v.InferOutput<typeof Block>;

/** Such as 2d6 or 1d8+1. */
const Damage = v.pipe(
  v.string(),
  v.regex(/^\d+d\d+(\+\d+)?$/),
  v.transform((text) => {
    const [count = 1, sides = 6, bonus = 0] = text.split(/[d+]/).map(Number);
    return { count, sides, bonus };
  }),
);

const Attack = v.strictObject({
  name: v.string(),
  icon: v.string(),
  damage: Damage,
  kind: v.optional(v.picklist(["natural", "melee", "missile"]), "natural"),
  skill: v.optional(v.string(), "brawling"),
  ignoresArmor: v.optional(v.boolean(), false),
  range: v.optional(v.number()),
  use: v.optional(Use),
});

/** A foe who is given in old-school terms. Each ruleset converts it, just as it does one that is imported. */
const Monster = v.strictObject({
  hitDice: v.number(),
  armorClass: v.number(),
  morale: v.number(),
  ...v.entriesFromList(["strength", "agility", "will"], v.optional(v.number(), 0)),
  /** The name of its natural armour, or else of what it wears. */
  hide: v.optional(v.string()),
  wears: v.optional(v.string()),
  attacks: v.array(Attack),
  uses: v.optional(v.array(v.strictObject({ name: v.string(), icon: v.string(), use: Use }))),
});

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
      bulk: v.optional(v.nullable(v.number()), null),
      price: v.optional(v.number(), 0),
      coin: v.optional(v.number(), 0),
      /** The slug of the plain entry whose figures and range this one has, under every ruleset. */
      like: v.optional(v.string()),
      modifiers: ModifierList,
      use: v.optional(Use, {}),
      speed: v.optional(v.number(), USUAL_SPEED),
      natural: v.optional(v.boolean(), false),
      creature: v.optional(Creature, {}),
      monster: v.optional(Monster),
      items: Slugs,
      stowed: Slugs,
      temperament: v.optional(v.picklist(TEMPERAMENTS), "steady"),
      danger: v.optional(v.picklist(DANGERS)),
    }),
  ),
});

const FiguresFile = v.record(v.string(), v.record(v.string(), Block));
export const ActorFigures = v.strictObject({
  stats: v.optional(Block, {}),
  items: v.optional(v.record(v.string(), Block), {}),
});

export type Entry = v.InferOutput<typeof SourceFile>["entries"][string] & {
  pack: string;
  slug: string;
  type: string;
  folder: string | undefined;
  /** By ruleset id. */
  figures: Record<string, Block>;
};

export function readEntries({ packs }: Manifest): Entry[] {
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

export function find(entries: Entry[], slug: string): Entry {
  const [found, twin] = entries.filter((entry) => entry.slug === slug);
  if (!found || twin) throw new Error(`The packs must have exactly one entry called "${slug}"`);
  return found;
}
