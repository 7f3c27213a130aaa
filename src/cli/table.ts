import { openTable } from "../../table/server/server.ts";
import { setUpWorld, type Setup } from "../../table/server/setup.ts";
import type { World } from "../../table/shared/world.ts";
import { BadArgument } from "../rules/core/odds-query.ts";
import { RULESETS } from "../rules/index.ts";
import { readFlags, rulesetNamed, wholeNumber } from "./arguments.ts";
import { loadWorld, saveWorld } from "./kept-world.ts";
import { complain, messageOf } from "./messages.ts";

/** Clear of 30000, where a real Foundry may be running. */
const DEFAULT_PORT = 30013;

/** The world starts empty, and the system sets up its own sample fight when the GM arrives. */
const FIGHT: Setup = { players: ["Player 1", "Player 2"], opening: "await game.system.api.sampleFight();" };

const RULESET_SETTING = "blow-by-blow.ruleset";

/** A setting is stored as JSON text. A world that has not stored this one plays the default ruleset. */
function rulesetOf({ settings = [] }: World): string {
  const stored = settings.find(({ key }) => key === RULESET_SETTING)?.["value"];
  return (RULESETS.find(({ rules }) => JSON.stringify(rules.id) === stored) ?? rulesetNamed(undefined)).rules.id;
}

/** A save that fails in mid-game is reported, and the next change tries again. */
function saveOrSay(file: string, world: World): void {
  try {
    saveWorld(file, world);
  } catch (error) {
    complain(messageOf(error));
  }
}

export async function table(args: string[], systemDir: string, publicDir: string): Promise<string> {
  const { flags } = readFlags(args, ["port", "foundry", "ruleset", "world"], []);
  const port = wholeNumber("port", String(flags["port"] ?? DEFAULT_PORT), 0, 65535);
  const generation = wholeNumber("foundry", String(flags["foundry"] ?? 14), 13, 14) === 13 ? 13 : 14;
  const ruleset = rulesetNamed(flags["ruleset"]).rules.id;
  const file = typeof flags["world"] === "string" ? flags["world"] : undefined;
  const saved = file === undefined ? undefined : loadWorld(file);
  if (saved && flags["ruleset"] !== undefined && rulesetOf(saved) !== ruleset)
    throw new BadArgument(
      `The world in ${file} is played under ${rulesetOf(saved)}, not ${ruleset}. Leave out --ruleset, or give --world a new file.`,
    );

  const { url, world } = await openTable({
    systemDir,
    publicDir,
    port,
    generation,
    world(packs) {
      const opened = saved ?? setUpWorld(packs, { ...FIGHT, settings: { [RULESET_SETTING]: ruleset } });
      if (file !== undefined) saveWorld(file, opened);
      return opened;
    },
    onChange: (changed) => file !== undefined && saveOrSay(file, changed),
  }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE" ? new BadArgument(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  const links = (world["users"] ?? []).map(
    ({ _id, name }) => `  ${String(name).padEnd(11)} ${url}game?user=${String(_id)}`,
  );
  return [
    "The practice table is open. Give each seat a tab of its own, starting with the GM's:",
    ...links,
    'As the GM, press "Begin the fight". The GM plays anyone whose player is away. Ctrl+C closes the table.',
  ].join("\n");
}
