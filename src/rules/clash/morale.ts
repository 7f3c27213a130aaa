import { roll, sum, type Rolling } from "../core/dice.ts";
import { tellModifiers } from "../core/magic/modifiers.ts";
import { areFoes, emit, everyone, fighterOf, footingOf, isWaiting, rosterEntryOf, sideOf } from "../core/scene.ts";
import { best } from "../core/values.ts";
import { isStanding, standing } from "./battlefield.ts";
import type { Event } from "./events.ts";
import { checksMorale, moraleScore } from "./fighter.ts";
import { TRIGGERS, type GroupRecord, type Trigger } from "./state.ts";
import type { Scene } from "./types.ts";

type Causes = Extract<Event, { type: "morale" }>["causes"];

/** Those of the fighters whose nerve can fail. */
function fearful(scene: Scene, fighters: string[]): string[] {
  return fighters.filter((id) => checksMorale(fighterOf(scene, id)));
}

/** The standing leader's score, or else the commonest. The braver settles a tie. */
export function moraleOf(scene: Scene, fighters: string[]): number {
  const leaders = fighters.filter((id) => footingOf(scene, id).leader);
  const scores = (leaders.length > 0 ? leaders : fearful(scene, fighters)).map((id) =>
    moraleScore(fighterOf(scene, id)),
  );
  if (leaders.length > 0) return Math.max(...scores);
  return best(scores, (score) => scores.filter((other) => other === score).length * 100 + score) ?? 0;
}

/** One roll for all of `group` but the fearless. The modifier is added to the score, so a bonus steadies them. */
export function* rollMorale(scene: Scene, group: string[], causes: Causes, modifier = 0): Rolling {
  const fighters = fearful(scene, group);
  const [fighter] = fighters;
  if (fighter === undefined) return;
  const score = moraleOf(scene, group);
  for (const id of fighters) tellModifiers(scene, id, "morale");
  const dice = yield* roll(2, 6, fighter, "morale");
  const holds = sum(dice) <= score + modifier;
  emit(scene, { type: "morale", fighters, causes, dice, modifier, score, holds });
  if (!holds && scene.fight.stage === "running") scene.fight.state.matters.push({ kind: "broken", fighter, fighters });
}

function groupKey(scene: Scene, id: string): string | null {
  if (fighterOf(scene, id).pc) return null;
  const { group } = footingOf(scene, id);
  const { side, presence } = rosterEntryOf(scene, id);
  if (group === null || presence === "waiting") return null;
  return group === "" ? side : `${side}:${group}`;
}

/** The standing NPCs who share this one's group, itself included. */
export function groupOf(scene: Scene, id: string): string[] {
  const key = groupKey(scene, id);
  return key === null ? [id] : standing(scene).filter((other) => groupKey(scene, other) === key);
}

function isOutnumbered(scene: Scene, id: string): boolean {
  const all = standing(scene);
  const side = sideOf(scene, id);
  return all.filter((other) => sideOf(scene, other) !== side).length * 2 > all.length;
}

/** Brings each group's roll call up to date: latecomers add to its strength, and those moved elsewhere come off it. */
export function musterGroups(scene: Scene, atStart: boolean): void {
  const { groups } = scene.fight.state;
  for (const id of everyone(scene)) {
    const key = groupKey(scene, id);
    for (const other of groups) {
      if (other.key === key || !other.mustered.includes(id)) continue;
      other.mustered = other.mustered.filter((each) => each !== id);
      if (isWaiting(scene, id) && footingOf(scene, id).leader) other.led = hasLeader(scene, other);
    }
    if (key === null) continue;
    let record = groups.find((group) => group.key === key);
    const isNoted = record?.mustered.includes(id) && (record.led || !footingOf(scene, id).leader);
    if (isNoted || !isStanding(scene, id)) continue;
    if (!record) {
      record = { key, mustered: [], led: false, outnumberedAtStart: atStart && isOutnumbered(scene, id), fired: [] };
      groups.push(record);
    }
    if (!record.mustered.includes(id)) record.mustered.push(id);
    record.led ||= footingOf(scene, id).leader;
  }
}

/** For when the GM changes who leads: a leader who steps down has not been defeated. */
export function recountLeaders(scene: Scene): void {
  for (const record of scene.fight.state.groups) record.led = hasLeader(scene, record);
}

function hasLeader(scene: Scene, { mustered }: GroupRecord): boolean {
  return mustered.some((id) => scene.fight.state.footings[id]?.leader);
}

function triggersFor(scene: Scene, record: GroupRecord, left: string[], roundOver: boolean): Trigger[] {
  const [someone] = left;
  if (someone === undefined) return [];
  const triggers: Trigger[] = [];
  if (!record.fired.includes("outnumbered") && (record.outnumberedAtStart ? roundOver : isOutnumbered(scene, someone)))
    triggers.push("outnumbered");
  if (left.length * 2 <= record.mustered.length) triggers.push("halved");
  if (record.led && !left.some((id) => footingOf(scene, id).leader)) triggers.push("leaderless");
  return triggers.filter((trigger) => !record.fired.includes(trigger));
}

/** Each trigger fires once, and those that fall together share a roll. */
export function* rollGroupMorale(scene: Scene, roundOver: boolean): Rolling {
  if (scene.fight.stage !== "running") return;
  musterGroups(scene, false);
  for (const record of scene.fight.state.groups) {
    if (record.mustered.length < 2 || record.fired.length === TRIGGERS.length) continue;
    const left = record.mustered.filter((id) => isStanding(scene, id));
    const triggers = triggersFor(scene, record, left, roundOver);
    if (triggers.length === 0 || !standing(scene).some((id) => left.some((own) => areFoes(scene, own, id)))) continue;
    record.fired.push(...triggers);
    yield* rollMorale(scene, left, triggers);
  }
}
