import { fileURLToPath } from "node:url";
import { BadArgument } from "../rules/core/odds-query.ts";
import { complain } from "./messages.ts";
import { odds, oddsHelp } from "./odds.ts";

const HELP = `Usage: blow-by-blow <command>

install [--data DIR] [--link]
  Puts the system in Foundry's Data/systems. --link links to this copy instead.

table [--port N] [--ruleset ID] [--foundry 13|14] [--world FILE]
  Serves the practice table on this machine, with a fight ready to play.
  --world keeps the world in a file from one run to the next.

forecast --side LIST --side LIST [--ruleset ID] [--apart FEET]
         [--fights N] [--margin POINTS] [--even] [--seed N] [--json]
  Plays a fight many times, and prints each side's chance to win. A LIST is such as
  "3 Bandit, Wolf": names from the compendium, files exported from Foundry, or files of
  stat lines. --apart starts the sides that far from each other on open ground.
  --margin stops once each chance is known to within so many points, such as 2.
  --even also finds how many of the commonest foe would make an even fight.

import FILE [--json]
  Reads the old-school stat lines in a text file, and prints what it made of each.
  With --json, each comes with an actor for Foundry's Import Data.

odds <ruleset> [options] [--json]
  Prints the exact odds of one exchange.
${oddsHelp()}`;

/** This file is bundled into dist/, beside the built system and table. */
const built = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

async function run([command, ...args]: string[]): Promise<string> {
  if (
    command === undefined ||
    command === "help" ||
    [command, ...args].some((each) => each === "--help" || each === "-h")
  )
    return HELP;
  if (command === "odds") return odds(args);
  if (command === "install") return (await import("./install.ts")).install(args, built("system"));
  if (command === "import") return (await import("./import.ts")).importMonsters(args);
  if (command === "forecast")
    return (await import("./forecast.ts")).forecast(args, built("system"), built("cli-worker.mjs"));
  if (command === "table") return (await import("./table.ts")).table(args, built("system"), built("table"));
  throw new BadArgument(`There is no command "${command}".\n\n${HELP}`);
}

try {
  console.log(await run(process.argv.slice(2)));
} catch (error) {
  const fromSystem = error instanceof Error && "syscall" in error;
  if (!(error instanceof BadArgument || fromSystem)) throw error;
  complain(error.message);
  process.exitCode = 1;
}
