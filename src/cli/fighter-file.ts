import * as v from "valibot";
import { SYSTEM_ID } from "../foundry/lib/system.ts";
import { ActorRecord } from "../rules/core/from-actor.ts";
import { BadArgument } from "../rules/core/odds-query.ts";
import { isBranch, LIMITS, whole } from "../rules/core/values.ts";
import { jsonIn } from "./json-file.ts";
import { importText } from "./stat-lines.ts";
import { readTextFile } from "./text-file.ts";

/** An actor that `import` made from a line such as "3 Mire Hounds: AC 6". */
const Counted = v.object({ flags: v.object({ [SYSTEM_ID]: v.object({ appearing: whole(1, 999) }) }) });

export function describeIssue(issue: v.BaseIssue<unknown>): string {
  return `${v.getDotPath(issue) ?? "the whole"}: ${issue.message}`;
}

function actorFrom(path: string, json: unknown): ActorRecord {
  const parsed = v.safeParse(ActorRecord, json);
  if (!parsed.success)
    throw new BadArgument(`${path} is not an actor exported from Blow by Blow. ${describeIssue(parsed.issues[0])}`);
  const actor = parsed.output;
  if (actor.name.trim() === "") throw new BadArgument(`The actor in ${path} has no name.`);
  const ids = new Set<string>();
  for (const { _id } of actor.items) {
    if (ids.has(_id)) throw new BadArgument(`The actor in ${path} has two items with the id "${_id}".`);
    ids.add(_id);
  }
  return actor;
}

function entriesOfStatLines(path: string, text: string): unknown[] {
  const { monsters, problems } = importText(path, text);
  if (problems.length > 0) throw new BadArgument(problems.join("\n"));
  return monsters.map(({ entry }) => entry);
}

/** The fighters in a file: an exported actor, stat lines, or what `import --json` printed for them. */
export function readFighters(path: string): ActorRecord[] {
  const text = readTextFile(path);
  const isJson = /\.json$/i.test(path) || /^(?:\{|\[\s*[{\]])/.test(text.trimStart().slice(0, 100));
  const json = isJson ? jsonIn(path, text) : entriesOfStatLines(path, text);
  const entries = Array.isArray(json) ? json : [json];
  const fighters = entries.slice(0, LIMITS.fighters + 1).flatMap((entry: unknown) => {
    if (!isBranch(entry) || !("actor" in entry)) return [actorFrom(path, entry)];
    const count = v.is(Counted, entry["actor"]) ? entry["actor"].flags[SYSTEM_ID].appearing : 1;
    return Array<ActorRecord>(count).fill(actorFrom(path, entry["actor"]));
  });
  if (fighters.length === 0) throw new BadArgument(`${path} holds no fighters.`);
  if (fighters.length > LIMITS.fighters)
    throw new BadArgument(`${path} holds more than the ${LIMITS.fighters} fighters that a fight can.`);
  return fighters;
}
