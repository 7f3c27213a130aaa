import { describeRead } from "../monsters/words.ts";
import { CREATURE_TRAITS } from "../rules/core/creatures/creature.ts";
import { BadArgument } from "../rules/core/odds-query.ts";
import { readFlags } from "./arguments.ts";
import { complain } from "./messages.ts";
import { importText, type Imported } from "./stat-lines.ts";
import { english } from "./strings.ts";
import { readTextFile } from "./text-file.ts";

function inWords({ line, draft: { name, hitDice, armorClass, morale, creature } }: Imported): string {
  const made = [
    `HD ${hitDice}, AC ${armorClass}, morale ${morale}`,
    creature.size,
    creature.body.replace("Legged", "-legged"),
    ...(creature.attacks > 1 ? [`${creature.attacks} attacks a round`] : []),
    ...CREATURE_TRAITS.filter((trait) => creature[trait]),
  ];
  return [
    name,
    `  Read:     ${describeRead(line, english)}`,
    `  Guessed:  ${made.join(", ")}`,
    ...line.unread.map((words) => `  Not read: ${words}`),
  ].join("\n");
}

/** Prints the monsters that can be read, and fails if there are any that can't. */
export function importMonsters(args: string[]): string {
  const [path, another] = args.filter((each) => !each.startsWith("--"));
  const { flags } = readFlags(
    args.filter((each) => each.startsWith("--")),
    [],
    ["json"],
  );
  if (path === undefined || another !== undefined)
    throw new BadArgument("Give one file of stat lines, such as: import monsters.txt");
  const { monsters, problems } = importText(path, readTextFile(path, 1));
  if (monsters.length === 0) throw new BadArgument(problems.join("\n"));
  for (const problem of problems) complain(problem);
  if (problems.length > 0) process.exitCode = 1;
  return flags["json"] ? JSON.stringify(monsters.map(({ entry }) => entry)) : monsters.map(inWords).join("\n\n");
}
