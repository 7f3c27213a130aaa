import { randomInt } from "node:crypto";
import * as v from "valibot";
import { FORMAT } from "../foundry/store/upgrade.ts";
import { sidesStanding } from "../rules/core/ending.ts";
import { setScene } from "../rules/core/engine.ts";
import { SIDES, type Fighter, type Side } from "../rules/core/fighter.ts";
import { FIGHTS, Forecast, type Outlook } from "../rules/core/forecast.ts";
import { fighterFrom, type ActorRecord } from "../rules/core/from-actor.ts";
import { REACH } from "../rules/core/ground/bodies.ts";
import { MOST_FEET } from "../rules/core/ground/ground.ts";
import { openField } from "../rules/core/ground/open-field.ts";
import { BadArgument } from "../rules/core/odds-query.ts";
import type { Ruleset, Scene, Types } from "../rules/core/ruleset.ts";
import { FATES } from "../rules/core/tactics.ts";
import { LIMITS } from "../rules/core/values.ts";
import { readFlags, rulesetNamed, wholeNumber } from "./arguments.ts";
import { readBestiary, readSide } from "./bestiary.ts";
import { describeIssue } from "./fighter-file.ts";
import { describeLeftOut } from "./left-out.ts";

function enlist(ruleset: Ruleset<Types>, actor: ActorRecord, id: string, disposition: Side): Fighter<Types> {
  if (Number(actor.system["version"]) > FORMAT)
    throw new BadArgument(`${actor.name} was saved by a newer version of Blow by Blow.`);
  if (!(ruleset.id in actor.system)) throw new BadArgument(`${actor.name} has no figures for ${ruleset.id}.`);
  try {
    return fighterFrom(ruleset, actor, { id, disposition, sidelined: false });
  } catch (error) {
    throw v.isValiError(error)
      ? new BadArgument(
          `${actor.name} has a ${ruleset.id} figure that can't be used. ${describeIssue(error.issues[0])}`,
        )
      : error;
  }
}

/** Gives each fighter an id. That is their name, with the first number that is free if the name is not theirs alone. */
function namer(names: string[]): (name: string) => string {
  // Fighters are kept in an object by id, so a name that every object already has as a key needs a number too.
  const isUnique = (name: string): boolean => names.indexOf(name) === names.lastIndexOf(name) && !(name in {});
  const taken = new Set(names.filter(isUnique));
  return (name) => {
    if (isUnique(name)) return name;
    let number = 1;
    while (taken.has(`${name} ${number}`)) number++;
    taken.add(`${name} ${number}`);
    return `${name} ${number}`;
  };
}

/** With `apart`, the sides start that many feet from each other on a bare map. Without it, they are all together. */
export function sceneOf(ruleset: Ruleset<Types>, sides: ActorRecord[][], apart?: number): Scene<Types> {
  const all = SIDES.flatMap((side, index) => (sides[index] ?? []).map((actor) => ({ side, actor })));
  if (all.length > LIMITS.fighters) throw new BadArgument(`A fight holds at most ${LIMITS.fighters} fighters.`);
  const idFor = namer(all.map(({ actor }) => actor.name));
  const fighters = all.map(({ actor, side }) => enlist(ruleset, actor, idFor(actor.name), side));
  const map = apart === undefined ? undefined : openField(fighters, apart);
  const scene = setScene(ruleset, fighters, v.parse(ruleset.schemas.options, {}), undefined, map);
  if (sidesStanding(ruleset, scene).length < 2)
    throw new BadArgument("At least two sides need someone who is fit to fight.");
  return scene;
}

function inWords({ fights, sides, undecided, fates }: Outlook, lists: string[], seed: number): string {
  const percent = (chance: number): string => `${(chance * 100).toFixed(1)}%`.padStart(7);
  const width = Math.max(...fates.map(({ fighter }) => fighter.length));
  return [
    `${fights} fights, seed ${seed}`,
    ...sides.map(({ chance, margin }, index) => `${percent(chance)} ±${(margin * 100).toFixed(1)}  ${lists[index]}`),
    `${percent(undecided)}       undecided`,
    "",
    [" ".repeat(width), ...FATES.map((fate) => fate.padStart(7))].join(" "),
    ...fates.map(({ fighter, chances }) =>
      [fighter.padEnd(width), ...FATES.map((fate) => percent(chances[fate]))].join(" "),
    ),
  ].join("\n");
}

export async function forecast(args: string[], systemDir: string): Promise<string> {
  const { flags, repeated } = readFlags(args, ["ruleset", "side", "fights", "seed", "apart"], ["json"]);
  const { rules } = rulesetNamed(flags["ruleset"]);
  const count = wholeNumber("fights", String(flags["fights"] ?? FIGHTS), 1, 1_000_000);
  const seed = wholeNumber("seed", String(flags["seed"] ?? randomInt(2 ** 31)), 0, 2 ** 32 - 1);
  const apart =
    flags["apart"] === undefined ? undefined : wholeNumber("apart", String(flags["apart"]), REACH, MOST_FEET);
  const lists = repeated("side");
  if (lists.length < 2 || lists.length > SIDES.length)
    throw new BadArgument(`Give --side from 2 to ${SIDES.length} times, such as --side Knight --side "3 Bandit".`);
  const bestiary = await readBestiary(systemDir);
  const actors = lists.map((list) => readSide(bestiary, list));
  const run = new Forecast(rules, sceneOf(rules, actors, apart), seed);
  const leftOut = [...new Set(actors.flat().flatMap((actor) => describeLeftOut(rules, actor)))].join("\n");

  const started = performance.now();
  while (run.fights < count) run.playOne();
  const seconds = (performance.now() - started) / 1000;
  const { outlook } = run;
  if (!flags["json"]) return [inWords(outlook, lists, seed), leftOut].filter(Boolean).join("\n\n");
  if (leftOut) console.error(leftOut);
  const { fights, sides, undecided, fates, lengths } = outlook;
  return JSON.stringify({
    fights,
    wins: sides.map(({ chance }) => chance),
    undecided,
    seconds,
    margins: sides.map(({ margin }) => margin),
    ruleset: rules.id,
    seed,
    fates: fates.map(({ fighter, chances }) => ({ fighter, ...chances })),
    lengths,
  });
}
