import { distance } from "fastest-levenshtein";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { readPacks } from "../../table/server/packs.ts";
import { BadArgument } from "../rules/core/odds-query.ts";
import { LIMITS } from "../rules/core/values.ts";
import { ActorRecord } from "../rules/core/from-actor.ts";
import { readFighters } from "./fighter-file.ts";

export async function readBestiary(systemDir: string): Promise<ActorRecord[]> {
  const packs = await readPacks(systemDir, JSON.parse(readFileSync(join(systemDir, "system.json"), "utf8")), 14);
  return v.parse(
    v.array(ActorRecord),
    packs.flatMap(({ type, documents }) => (type === "Actor" ? documents : [])),
  );
}

function fold(name: string): string {
  return name.toLowerCase().replace(/\s+/g, " ");
}

function find(bestiary: ActorRecord[], wanted: string): ActorRecord[] {
  const named = bestiary.find(({ name }) => fold(name) === fold(wanted));
  if (named) return [named];
  if (existsSync(wanted)) return readFighters(wanted);
  if (/[\\/]|\.(?:json|txt|md)$/i.test(wanted)) throw new BadArgument(`There is no file ${wanted}.`);
  const remoteness = (name: string): number =>
    distance(fold(name), fold(wanted)) - (fold(name).includes(fold(wanted)) ? name.length : 0);
  const nearest = bestiary.map(({ name }) => name).toSorted((a, b) => remoteness(a) - remoteness(b));
  throw new BadArgument(`There is no fighter called "${wanted}". The nearest are: ${nearest.slice(0, 3).join(", ")}.`);
}

/** Reads a list such as "3 Bandit, Wolf, heroes/aldis.json". */
export function readSide(bestiary: ActorRecord[], list: string): ActorRecord[] {
  // A path may itself hold a comma, or start with a number.
  const entries = existsSync(list)
    ? [list]
    : list
        .split(",")
        .map((entry) => entry.trim())
        .filter(Boolean);
  if (entries.length === 0) throw new BadArgument("A --side needs at least one fighter.");
  return entries.flatMap((entry) => {
    const [, digits = "1", wanted = entry] = (!existsSync(entry) && /^(\d+)\s*[x×]?\s+(.+)$/.exec(entry)) || [];
    const count = Number(digits);
    if (count < 1 || count > LIMITS.fighters)
      throw new BadArgument(`The number in "${entry}" must be from 1 to ${LIMITS.fighters}.`);
    return Array<ActorRecord[]>(count).fill(find(bestiary, wanted)).flat();
  });
}
