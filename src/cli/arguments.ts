import { parseArgs } from "node:util";
import { BadArgument } from "../rules/core/odds-query.ts";

export type Flags = Record<string, string | boolean | undefined>;

/** Reads `--name value` and `--switch`. A value may be negative, which Node would take for another flag. */
export function readFlags(args: string[], valued: string[], switches: string[]): Flags {
  const options = Object.fromEntries([
    ...valued.map((name) => [name, { type: "string" as const }]),
    ...switches.map((name) => [name, { type: "boolean" as const }]),
  ]);
  const { values, positionals } = parseArgs({ args, options, strict: false, allowPositionals: true });
  const known = [...valued, ...switches].map((name) => `--${name}`).join(", ");
  for (const [name, value] of Object.entries(values)) {
    if (!(name in options)) throw new BadArgument(`There is no option --${name}. The options are ${known}.`);
    if (valued.includes(name) && (typeof value !== "string" || value.startsWith("--")))
      throw new BadArgument(`--${name} needs a value.`);
    if (switches.includes(name) && value !== true) throw new BadArgument(`--${name} takes no value.`);
  }
  if (positionals.length > 0) throw new BadArgument(`"${positionals[0]}" is not an option. The options are ${known}.`);
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, typeof value === "string" ? value : true]),
  );
}

export function wholeNumber(flag: string, text: string, min: number, max: number): number {
  const number = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (!(number >= min && number <= max))
    throw new BadArgument(`--${flag} must be a whole number from ${min} to ${max}, not "${text}".`);
  return number;
}
