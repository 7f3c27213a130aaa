import { subjectOf, type TaggedRuling } from "./authority.ts";
import { checkAnyRuling, makeCommonRuling } from "./common-rulings.ts";
import type { Rolling } from "./dice.ts";
import { openGmQuestion, sidesStanding } from "./ending.ts";
import { newFight, type Fight } from "./fight.ts";
import type { Fighter } from "./fighter.ts";
import type { BattleMap } from "./ground/map.ts";
import { survey } from "./ground/rulings.ts";
import { noteIfStuck } from "./ground/stuck.ts";
import { turnRound } from "./magic/rounds.ts";
import type { Opened, Prompt, Ruleset, Scene, Types } from "./ruleset.ts";
import { emit, everyone, fighterOf, isOnRoster, openCard, rosterEntryOf } from "./scene.ts";
import { splitRulings } from "./several.ts";
import { refuse, type Refusal } from "./values.ts";

export type Input<T extends Types> =
  | { type: "begin" }
  | { type: "proceed" }
  | { type: "answer"; prompt: string; answer: T["answer"] }
  | { type: "reveal"; answers: Readonly<Record<string, T["answer"]>> }
  | TaggedRuling<T>;

/** Builds a scene, seating fighters that the fight has not met and dropping those who are gone. It owns what it is given. */
export function setScene<T extends Types>(
  ruleset: Ruleset<T>,
  fighters: readonly Fighter<T>[],
  options: T["options"],
  fight: Fight<T["state"]> = newFight(ruleset.newState()),
  map?: BattleMap,
  time?: number,
): Scene<T> {
  const scene: Scene<T> = {
    fight,
    fighters: Object.fromEntries(fighters.map((each) => [each.id, each])),
    options,
    map,
    time,
    log: [],
  };
  const gone = everyone(scene).filter((id) => !Object.hasOwn(scene.fighters, id));
  for (const id of gone) delete fight.roster[id];
  for (const id of gone) ruleset.leave(scene, id);
  const arrivals = fighters.filter(({ id }) => !isOnRoster(scene, id));
  for (const { id, disposition } of arrivals) fight.roster[id] = { side: disposition, presence: "present", edge: 0 };
  for (const { id } of arrivals) ruleset.join(scene, id);
  survey(scene);
  ruleset.tidy(scene);
  return scene;
}

export function promptId<T extends Types>({ fight }: Scene<T>, prompt: Prompt): string {
  return `${prompt.sealed ? `s${fight.reveals}` : fight.beat}-${prompt.kind}-${prompt.fighter}`;
}

export function openPrompts<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>): T["prompt"][] {
  if (scene.fight.stage !== "running") return [];
  const call = openGmQuestion(ruleset, scene);
  if (call?.kind === "ending") return [];
  const prompts = ruleset.prompts(scene);
  // Cards can still be written while the GM weighs a death.
  return call ? prompts.filter((prompt) => prompt.sealed) : prompts;
}

/** What the fight needs next: a person's answer, the sealed answers, a `proceed`, or nothing. */
export function awaiting<T extends Types>(
  ruleset: Ruleset<T>,
  scene: Scene<T>,
): "answer" | "reveal" | "proceed" | "nothing" {
  if (scene.fight.stage !== "running") return "nothing";
  if (openGmQuestion(ruleset, scene)) return "answer";
  const prompts = ruleset.prompts(scene);
  if (prompts.length === 0) return "proceed";
  return prompts.every((prompt) => prompt.sealed) ? "reveal" : "answer";
}

export function statusesOf<T extends Types>(ruleset: Ruleset<T>, fighter: Fighter<T>): string[] {
  return fighter.life === "dead" ? ["dead"] : ruleset.lastingStatuses(fighter);
}

export function fightStatusesOf<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>, id: string): string[] {
  if (scene.fight.stage === "over" || fighterOf(scene, id).life === "dead") return [];
  const { presence } = rosterEntryOf(scene, id);
  if (presence === "waiting") return [];
  return presence === "present" ? ruleset.fightStatuses(scene, id) : [presence];
}

/** Moves the fight on by one input, in place, adding to the scene's log. A refused input changes nothing. */
export function* step<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>, input: Input<T>): Rolling<Refusal | null> {
  const { round, stage } = scene.fight;
  const refusal = yield* take(ruleset, scene, input);
  if (refusal) return refusal;
  if (stage === "running" && scene.fight.round > round) yield* turnRound(ruleset.magic, scene);
  ruleset.tidy(scene);
  if (scene.fight.playingOn && sidesStanding(ruleset, scene).length > 1) scene.fight.playingOn = false;
  return null;
}

function* take<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>, input: Input<T>): Rolling<Refusal | null> {
  const { fight } = scene;
  switch (input.type) {
    case "begin":
      if (fight.stage !== "muster") return refuse("alreadyBegun");
      if (sidesStanding(ruleset, scene).length < 2) return refuse("needTwoSides");
      fight.stage = "running";
      fight.round = 1;
      yield* ruleset.begin(scene);
      return null;
    case "proceed":
      if (fight.stage !== "running") return refuse("notRunning");
      if (awaiting(ruleset, scene) !== "proceed") return refuse("waiting");
      fight.beat++;
      yield* ruleset.proceed(scene);
      return null;
    case "answer":
      return yield* answer(ruleset, scene, input.prompt, input.answer);
    case "reveal":
      return yield* reveal(ruleset, scene, input.answers);
    case "ruling":
    case "common":
      return yield* rule(ruleset, scene, input);
  }
}

function* answer<T extends Types>(
  ruleset: Ruleset<T>,
  scene: Scene<T>,
  id: string,
  given: T["answer"],
): Rolling<Refusal | null> {
  const prompt = openPrompts(ruleset, scene).find((each) => !each.sealed && promptId(scene, each) === id);
  if (!prompt) return refuse("promptClosed");
  const refusal = ruleset.checkAnswer(scene, prompt, given);
  if (refusal) return refusal;
  scene.fight.beat++;
  noteIfStuck(ruleset, scene, prompt);
  yield* ruleset.answer(scene, prompt, given);
  return null;
}

function* reveal<T extends Types>(
  ruleset: Ruleset<T>,
  scene: Scene<T>,
  answers: Readonly<Record<string, T["answer"]>>,
): Rolling<Refusal | null> {
  if (awaiting(ruleset, scene) !== "reveal") return refuse("promptClosed");
  const opened: Opened<T>[] = [];
  for (const prompt of ruleset.prompts(scene)) {
    const given = answers[promptId(scene, prompt)];
    if (given === undefined) return refuse("waiting");
    const refusal = ruleset.checkAnswer(scene, prompt, given);
    if (refusal) return refusal;
    opened.push({ prompt, answer: given });
  }
  scene.fight.beat++;
  scene.fight.reveals++;
  for (const { prompt } of opened) noteIfStuck(ruleset, scene, prompt);
  yield* revealTo(ruleset, scene, opened);
  return null;
}

/** Hands the sealed answers to the ruleset that asked for them. */
export function revealTo<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>, opened: Opened<T>[]): Rolling {
  if (!ruleset.reveal) throw new Error(`The ruleset "${ruleset.id}" has sealed prompts and no way to reveal them`);
  return ruleset.reveal(scene, opened);
}

function* rule<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>, input: TaggedRuling<T>): Rolling<Refusal | null> {
  const refusal = checkAnyRuling(ruleset, scene, input);
  if (refusal) return refusal;
  // A ruling gets a card of its own, and an exchange that it interrupts carries on in the card it had.
  const interrupted = ruleset.midExchange(scene) ? scene.fight.card : null;
  if (input.type === "ruling") {
    openCard(scene);
    const told = scene.log.length;
    yield* ruleset.rule(scene, input.ruling);
    if (scene.log.length === told && scene.fight.stage === "running")
      emit(scene, { type: "ruled", fighter: subjectOf(input.ruling) });
  } else if (input.ruling.type === "several") {
    // A ruling that an earlier one has made void is passed over.
    for (const part of splitRulings(ruleset, input.ruling) ?? []) {
      yield* rule(ruleset, scene, part);
      ruleset.tidy(scene);
    }
  } else yield* makeCommonRuling(ruleset, scene, input.ruling);
  if (interrupted !== null && ruleset.midExchange(scene)) scene.fight.card = interrupted;
  return null;
}
