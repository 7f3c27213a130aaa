import { parseArgs } from "node:util";
import { BadArgument } from "../rules/core/odds-query.ts";
import { RULESETS, type Registered } from "../rules/index.ts";

export interface Given {
  /** The last value of each flag. */
  flags: Record<string, string | true | undefined>;
  repeated(flag: string): string[];
}

/** Reads `--name value` and `--switch`. A value may be negative, which Node would take for another flag. */
export function readFlags(args: string[], valued: string[], switches: string[]): Given {
  const options = Object.fromEntries([
    ...valued.map((name) => [name, { type: "string" as const }]),
    ...switches.map((name) => [name, { type: "boolean" as const }]),
  ]);
  const { tokens } = parseArgs({ args, options, strict: false, allowPositionals: true, tokens: true });
  const known = [...valued, ...switches].map((name) => `--${name}`).join(", ");
  const given = tokens.flatMap((token) => {
    if (token.kind === "option-terminator") return [];
    if (token.kind === "positional")
      throw new BadArgument(`"${token.value}" is not an option. The options are ${known}.`);
    const { name, value } = token;
    if (!Object.hasOwn(options, name)) throw new BadArgument(`There is no option --${name}. The options are ${known}.`);
    if (valued.includes(name) && (!value || value.startsWith("--"))) throw new BadArgument(`--${name} needs a value.`);
    if (switches.includes(name) && value !== undefined) throw new BadArgument(`--${name} takes no value.`);
    return [[name, value ?? true] as const];
  });
  return {
    flags: Object.fromEntries(given),
    repeated: (flag) => given.flatMap(([name, value]) => (name === flag ? [String(value)] : [])),
  };
}

/** With no name, the first. */
export function rulesetNamed(name: string | true | undefined): Registered {
  const found = RULESETS.find(({ rules }) => name === undefined || rules.id === String(name).toLowerCase());
  if (!found)
    throw new BadArgument(`"${name}" is no ruleset. Name one of: ${RULESETS.map(({ rules }) => rules.id).join(", ")}.`);
  return found;
}

export function wholeNumber(flag: string, text: string, min: number, max: number): number {
  const number = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (!(number >= min && number <= max))
    throw new BadArgument(`--${flag} must be a whole number from ${min} to ${max}, not "${text}".`);
  return number;
}
