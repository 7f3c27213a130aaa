import { existsSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import * as v from "valibot";
import type { World } from "../../table/shared/world.ts";
import { BadArgument } from "../rules/core/odds-query.ts";
import { readJsonFile } from "./json-file.ts";
import { messageOf } from "./messages.ts";

const LARGEST_IN_MB = 50;

const Saved = v.pipe(
  v.record(v.string(), v.array(v.looseObject({ _id: v.string() }))),
  v.check(({ users = [] }) => users.length > 0 && users.every(({ name }) => typeof name === "string")),
);

/** The world that `--world` names, or undefined if the file has yet to be made. */
export function loadWorld(file: string): World | undefined {
  if (!existsSync(file)) return undefined;
  const saved = v.safeParse(Saved, readJsonFile(file, LARGEST_IN_MB));
  if (!saved.success)
    throw new BadArgument(`${file} is not a world saved by the practice table. It has been left as it is.`);
  return saved.output;
}

/** The world is written beside the file and then moved over it, so an interrupted save leaves the last one whole. */
export function saveWorld(file: string, world: World): void {
  try {
    writeFileSync(`${file}.part`, JSON.stringify(world));
    renameSync(`${file}.part`, file);
  } catch (error) {
    const cause = existsSync(dirname(file)) ? messageOf(error) : `there is no folder ${dirname(file)}`;
    throw new BadArgument(`The world can't be saved in ${file}: ${cause}.`);
  }
}
