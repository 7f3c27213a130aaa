import { BadArgument } from "../rules/core/odds-query.ts";
import { ODDS_QUERIES } from "../rules/index.ts";
import { readFlags, wholeNumber } from "./arguments.ts";

const BAR_WIDTH = 40;

export function oddsHelp(): string {
  return Object.entries(ODDS_QUERIES)
    .flatMap(([id, { flags }]) => [
      `  ${id}`,
      ...Object.entries(flags).map(
        ([flag, { help, fallback }]) =>
          `    --${flag.padEnd(16)}${help}${fallback === undefined ? "" : ` (default ${fallback})`}`,
      ),
    ])
    .join("\n");
}

function chart(odds: Record<string, number>): string {
  const width = Math.max(...Object.keys(odds).map(({ length }) => length));
  return Object.entries(odds)
    .map(([outcome, chance]) =>
      `${outcome.padEnd(width)} ${(chance * 100).toFixed(1).padStart(5)}% ${"█".repeat(Math.round(chance * BAR_WIDTH))}`.trimEnd(),
    )
    .join("\n");
}

export function odds([id = "", ...args]: string[]): string {
  const query = Object.entries(ODDS_QUERIES).find(([name]) => name === id.toLowerCase())?.[1];
  if (!query) throw new BadArgument(`Name a ruleset first: ${Object.keys(ODDS_QUERIES).join(", ")}.`);
  const flags = readFlags(args, Object.keys(query.flags), ["json"]);
  const text = (flag: string): string => {
    const value = flags[flag] ?? query.flags[flag]?.fallback;
    if (typeof value !== "string") throw new BadArgument(`--${flag} is needed: ${query.flags[flag]?.help}.`);
    return value;
  };
  const chances = query.odds({ text, whole: (flag, min, max) => wholeNumber(flag, text(flag), min, max) });
  return flags["json"] ? JSON.stringify(chances) : chart(chances);
}
