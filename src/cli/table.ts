import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import * as v from "valibot";
import { openTable } from "../../table/server/server.ts";
import { setUpWorld, type Setup } from "../../table/server/setup.ts";
import type { World } from "../../table/shared/world.ts";
import { BadArgument } from "../rules/core/odds-query.ts";
import { readFlags, rulesetNamed, wholeNumber } from "./arguments.ts";

/** Clear of 30000, where a real Foundry may be running. */
const DEFAULT_PORT = 30013;

/** Flagged as the sample fight, so that the welcome card can set it up again. */
const FIGHT: Setup = {
  players: ["Player 1", "Player 2"],
  cast: [
    { from: "Master Swordsman", player: "Player 1" },
    { from: "Shieldmaiden", player: "Player 2" },
    { from: "Hammer Knight" },
    { from: "Bandit" },
    { from: "Bandit Archer" },
  ].map((casting) => ({ ...casting, changes: { flags: { "blow-by-blow": { sample: casting.from } } } })),
};

const Saved = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.record(v.string(), v.array(v.looseObject({ _id: v.string() }))),
  v.check((world) => (world["users"]?.length ?? 0) > 0),
);

function load(file: string): World {
  const saved = v.safeParse(Saved, readFileSync(file, "utf8"));
  if (!saved.success)
    throw new BadArgument(`${file} is not a world saved by the practice table. It has been left as it is.`);
  return saved.output;
}

function save(file: string, world: World): void {
  writeFileSync(`${file}.part`, JSON.stringify(world));
  renameSync(`${file}.part`, file);
}

export async function table(args: string[], systemDir: string, publicDir: string): Promise<string> {
  const { flags } = readFlags(args, ["port", "foundry", "ruleset", "world"], []);
  const port = wholeNumber("port", String(flags["port"] ?? DEFAULT_PORT), 0, 65535);
  const generation = wholeNumber("foundry", String(flags["foundry"] ?? 14), 13, 14) === 13 ? 13 : 14;
  const ruleset = rulesetNamed(flags["ruleset"]).rules.id;
  const file = typeof flags["world"] === "string" ? flags["world"] : undefined;
  const saved = file !== undefined && existsSync(file) ? load(file) : undefined;

  const { url, world } = await openTable({
    systemDir,
    publicDir,
    port,
    generation,
    world(packs) {
      const opened = saved ?? setUpWorld(packs, { ...FIGHT, settings: { "blow-by-blow.ruleset": ruleset } });
      if (file !== undefined) save(file, opened);
      return opened;
    },
    onChange: (changed) => file !== undefined && save(file, changed),
  }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE" ? new BadArgument(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  const links = (world["users"] ?? []).map(
    ({ _id, name }) => `  ${String(name).padEnd(11)} ${url}game?user=${String(_id)}`,
  );
  return [
    "The practice table is open. Give each seat a tab of its own:",
    ...links,
    'As the GM, press "Begin the fight". The GM plays anyone whose player is away. Ctrl+C closes the table.',
  ].join("\n");
}
