import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { CONVERSIONS } from "../rules/conversions.ts";
import type { Conversion, Monster, MonsterAttack } from "../rules/core/creatures/conversion.ts";
import { TOKEN_WIDTHS, type Size } from "../rules/core/creatures/creature.ts";
import type { Use } from "../rules/core/magic/terms.ts";
import type { Types } from "../rules/core/ruleset.ts";
import { isBranch, slug } from "../rules/core/values.ts";
import { armorIcon, skillIcon, weaponIcon } from "./icons.ts";

export const UNARMORED = 10;

export interface NamedAttack extends MonsterAttack {
  name: string;
  /** The name of a game-icons picture. Without one, it has the usual picture for its skill. */
  icon?: string | undefined;
  /** How many feet a missile carries, or 0 for what is usual. */
  range?: number | undefined;
  use?: Use | undefined;
  /** Whether it is carried, and not in hand. */
  stowed?: boolean | undefined;
}

/** Something that a monster does instead of attacking, such as breathing fire. */
export interface NamedUse {
  name: string;
  icon: string;
  use: Use;
}

/** All that an actor's figures are made from. */
export interface Design {
  name: string;
  monster: Monster;
  attacks: readonly NamedAttack[];
  uses?: readonly NamedUse[] | undefined;
  naturalArmor: boolean;
  /** Without one, its armour is called "Hide" or "Armour". */
  armorName?: string | undefined;
  /** In feet for one move. */
  speed: number;
}

/** What only the system knows: the version of what it stores, and the path of a picture. */
export interface Edition {
  format: number;
  picture(icon: string): string;
}

export interface ItemSource {
  _id: string;
  name: string;
  type: "weapon" | "armor" | "skill" | "trait";
  img: string;
  effects: never[];
  system: Record<string, unknown>;
}

export interface ActorParts {
  system: Record<string, unknown>;
  items: ItemSource[];
}

type Thing = Pick<ItemSource, "name" | "type" | "system"> & { icon: string };

function everyRuleset(block: (conversion: Conversion<Types>) => unknown): [string, unknown][] {
  return Object.entries(CONVERSIONS).map(([id, conversion]) => [id, block(conversion)]);
}

/** A ruleset that has no figures for a type of item stores no block on it. */
function itemBlocks(block: (conversion: Conversion<Types>) => unknown): Record<string, unknown> {
  return Object.fromEntries(
    everyRuleset(block).flatMap(([id, figures]) => (isBranch(figures) ? [[id, { defined: true, ...figures }]] : [])),
  );
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function weapon(monster: Monster, { name, icon, range = 0, use, stowed, ...attack }: NamedAttack): Thing {
  const system = {
    range,
    equipped: !stowed,
    ...(use && { use }),
    ...itemBlocks((each) => each.weapon(monster, attack)),
  };
  return { name, type: "weapon", icon: icon ?? weaponIcon(attack.skill), system };
}

function armor({ monster, naturalArmor: natural, armorName }: Design): Thing[] {
  if (monster.armorClass <= UNARMORED) return [];
  const system = { natural, ...itemBlocks((each) => each.armor(monster)) };
  return [{ name: armorName ?? (natural ? "Hide" : "Armour"), type: "armor", icon: armorIcon(natural), system }];
}

function skill(monster: Monster, key: string): Thing {
  const system = itemBlocks((each) => each.skill(monster, key));
  return {
    name: capitalised(key.replace(/-(?=[a-z]+$)/, " ")),
    type: "skill",
    icon: skillIcon(key),
    system: { key, ...system },
  };
}

/** An item's id follows from the monster's name, its own type and name, and how many namesakes come before it. */
function withIds(owner: string, things: Thing[], { format, picture }: Edition): ItemSource[] {
  return things.map(({ name, type, icon, system }, index) => {
    const earlier = things.slice(0, index).filter((other) => other.type === type && other.name === name).length;
    return {
      _id: bytesToHex(sha256(utf8ToBytes(JSON.stringify([owner, type, name, earlier])))).slice(0, 16),
      name,
      type,
      img: picture(icon),
      effects: [],
      system: { version: format, key: slug(name), equipped: true, ...system },
    };
  });
}

/** The figures and items of an actor that can fight under every ruleset. */
export function actorParts(design: Design, edition: Edition): ActorParts {
  const { name, monster, attacks, uses = [], speed } = design;
  const skills = new Set([...attacks.map((attack) => attack.skill), "athletics"]);
  const things = [
    ...attacks.map((attack) => weapon(monster, attack)),
    ...armor(design),
    ...uses.map(({ name, icon, use }): Thing => ({ name, type: "trait", icon, system: { use } })),
    ...[...skills].map((key) => skill(monster, key)),
  ];
  const blocks = Object.fromEntries(everyRuleset((each) => each.stats(monster)));
  return {
    system: { version: edition.format, creature: { ...monster.creature }, speed, ...blocks },
    items: withIds(name, things, edition),
  };
}

/** A hostile token whose bars show to its owner, and whose name shows to anyone who points at it. */
export function foeToken(name: string, img: string, size: Size): Record<string, unknown> {
  return {
    name,
    texture: { src: img },
    width: TOKEN_WIDTHS[size],
    height: TOKEN_WIDTHS[size],
    actorLink: false,
    disposition: -1,
    appendNumber: true,
    sight: { enabled: false },
    displayBars: 40,
    displayName: 30,
  };
}
