import { randomInt } from "node:crypto";
import * as v from "valibot";
import { FORMAT } from "../foundry/store/upgrade.ts";
import { progressTo, type Goal } from "../rules/core/crew.ts";
import { sidesStanding } from "../rules/core/ending.ts";
import { setScene } from "../rules/core/engine.ts";
import { commonestFoes, evenFight, type EvenFight } from "../rules/core/even-fight.ts";
import { SIDES, type Fighter, type Side } from "../rules/core/fighter.ts";
import { FIGHTS } from "../rules/core/forecast.ts";
import { fighterFrom, type ActorRecord } from "../rules/core/from-actor.ts";
import { REACH } from "../rules/core/ground/bodies.ts";
import { MOST_FEET } from "../rules/core/ground/ground.ts";
import { openField } from "../rules/core/ground/open-field.ts";
import { BadArgument } from "../rules/core/odds-query.ts";
import { emptyTally, marginOf, outlookOf, type Outlook } from "../rules/core/outlook.ts";
import type { Ruleset, Scene, Types } from "../rules/core/ruleset.ts";
import { FATES } from "../rules/core/tactics.ts";
import { LIMITS } from "../rules/core/values.ts";
import { readFlags, rulesetNamed, wholeNumber, type Given } from "./arguments.ts";
import { readBestiary, readSide } from "./bestiary.ts";
import { describeIssue } from "./fighter-file.ts";
import { describeLeftOut } from "./left-out.ts";
import { showingProgress } from "./progress.ts";
import { threadCrew } from "./threads.ts";

const MOST_FIGHTS = 1_000_000;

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
function idsOf(sides: ActorRecord[][]): string[] {
  const names = sides.flat().map(({ name }) => name);
  // Fighters are kept in an object by id, so a name that every object already has as a key needs a number too.
  const isUnique = (name: string): boolean => names.indexOf(name) === names.lastIndexOf(name) && !(name in {});
  const taken = new Set(names.filter(isUnique));
  return names.map((name) => {
    if (isUnique(name)) return name;
    let number = 1;
    while (taken.has(`${name} ${number}`)) number++;
    taken.add(`${name} ${number}`);
    return `${name} ${number}`;
  });
}

/** With `apart`, the sides start that many feet from each other on a bare map. Without it, they are all together. */
export function sceneOf(ruleset: Ruleset<Types>, sides: ActorRecord[][], apart?: number): Scene<Types> {
  const all = SIDES.flatMap((side, index) => (sides[index] ?? []).map((actor) => ({ side, actor })));
  if (all.length > LIMITS.fighters) throw new BadArgument(`A fight holds at most ${LIMITS.fighters} fighters.`);
  const ids = idsOf(sides);
  const fighters = all.map(({ actor, side }, index) => enlist(ruleset, actor, ids[index] ?? actor.name, side));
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

function evenInWords({ foe, change, chance, found }: EvenFight & { foe: string }): string {
  const odds = `the first side wins about ${Math.round(chance * 100)}% of decided fights`;
  if (change === 0)
    return found ? "No other number of foes makes this more even." : `No foe can be added or spared: ${odds}.`;
  const changed = `${Math.abs(change)} ${change > 0 ? "more" : "fewer"} of ${foe}`;
  return found ? `For an even fight, use ${changed}: ${odds}.` : `Even with ${changed}, ${odds}.`;
}

/** With a margin, `--fights` is the most that will be played. */
function goalOf({ fights, margin }: Given["flags"]): Goal {
  const usual = margin === undefined ? FIGHTS : MOST_FIGHTS;
  const points = Number(/^\s*±?(\d*[.,]?\d+)\s*%?\s*$/.exec(String(margin))?.[1]?.replace(",", "."));
  if (margin !== undefined && !(points >= 0.1 && points <= 50))
    throw new BadArgument(`--margin must be a number of points from 0.1 to 50, such as 2, not "${margin}".`);
  return { fights: wholeNumber("fights", String(fights ?? usual), 1, MOST_FIGHTS), margin: points / 100 || 0 };
}

/** `workerScript` is the file that each thread runs. */
export async function forecast(args: string[], systemDir: string, workerScript: string): Promise<string> {
  const { flags, repeated } = readFlags(
    args,
    ["ruleset", "side", "fights", "margin", "seed", "apart"],
    ["json", "even"],
  );
  const { rules } = rulesetNamed(flags["ruleset"]);
  const goal = goalOf(flags);
  const seed = wholeNumber("seed", String(flags["seed"] ?? randomInt(2 ** 31)), 0, 2 ** 32 - 1);
  const apart =
    flags["apart"] === undefined ? undefined : wholeNumber("apart", String(flags["apart"]), REACH, MOST_FEET);
  const lists = repeated("side");
  if (lists.length < 2 || lists.length > SIDES.length)
    throw new BadArgument(`Give --side from 2 to ${SIDES.length} times, such as --side Knight --side "3 Bandit".`);
  const bestiary = await readBestiary(systemDir);
  const actors = lists.map((list) => readSide(bestiary, list));
  const scene = sceneOf(rules, actors, apart);
  const leftOut = [...new Set(actors.flat().flatMap((actor) => describeLeftOut(rules, actor)))].join("\n");

  const [crew, trial, tally] = [threadCrew(workerScript), { ruleset: rules.id, scene, seed }, emptyTally()];
  const progress = (): string =>
    `${Math.floor(100 * progressTo(tally, goal))}%: ${tally.fights} fights, ±${(100 * marginOf(tally)).toFixed(1)}`;
  const findEven = async (): Promise<(EvenFight & { foe: string }) | undefined> => {
    const actorOf = (id: string): ActorRecord | undefined => actors.flat()[idsOf(actors).indexOf(id)];
    const ids = commonestFoes(rules, scene, actorOf);
    const model = scene.fighters[ids[0] ?? ""];
    return (
      model && { foe: actorOf(model.id)?.name ?? "", ...(await evenFight(crew, rules, trial, tally, { ids, model })) }
    );
  };
  const started = performance.now();
  await showingProgress(crew.run(trial, goal, tally), progress);
  const seconds = (performance.now() - started) / 1000;
  const even = flags["even"] && (await showingProgress(findEven(), () => "Looking for an even fight"));
  crew.dismiss();
  const outlook = outlookOf(scene, tally);
  if (!flags["json"])
    return [inWords(outlook, lists, seed), even && evenInWords(even), leftOut].filter(Boolean).join("\n\n");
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
    even,
  });
}
