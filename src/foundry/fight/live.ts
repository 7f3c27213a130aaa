import { fights } from "./connection.ts";
import { rolesIn } from "../store/roles.ts";
import type { StoredFight } from "../store/stored-fight.ts";
import { BoundScene } from "./bound-scene.ts";
import { Snapshot, type OpenPrompt } from "./snapshot.ts";

/** The encounter in this user's tracker, then an active one, and then the one that had something to tell most lately. */
function beingPlayedFirst(a: Combat.Stored, b: Combat.Stored): number {
  const rank = ({ id, active }: Combat.Stored): number => (id === game.combat?.id ? 2 : Number(active));
  const toldAt = ({ id }: Combat.Stored): number => fights().snapshots.stored(id)?.toldAt ?? 0;
  return rank(b) - rank(a) || toldAt(b) - toldAt(a);
}

/** A snapshot of a fight together with Foundry's documents, for the interface. */
export class LiveFight extends Snapshot {
  readonly combat: Combat.Stored;
  readonly bound: BoundScene;

  static of(given: { id: string | null } | null | undefined): LiveFight | null {
    const combat = game.combats.get(given?.id ?? "");
    const snapshot = combat && fights().snapshots.of(combat.id);
    return combat && snapshot ? new LiveFight(combat, snapshot) : null;
  }

  /** The encounters that are at this stage. Finding them builds no scene. */
  static combatsAt(stage: StoredFight["fight"]["stage"]): Combat.Stored[] {
    return game.combats.filter(({ id }) => fights().snapshots.stored(id)?.fight.stage === stage);
  }

  /** The encounters, at any stage, that have a step waiting for someone's own dice. */
  static combatsPaused(): Combat.Stored[] {
    return game.combats.filter(({ id }) => Boolean(fights().snapshots.stored(id)?.paused.length));
  }

  /** Of these encounters, the one that this actor is in. They may also be in an old one that nobody ended. */
  static combatOf({ uuid }: Actor, among = LiveFight.combatsAt("running")): Combat.Stored | undefined {
    return among
      .toSorted(beingPlayedFirst)
      .find((combat) => [...rolesIn(combat).values()].some(({ actor }) => actor.uuid === uuid));
  }

  /** The fight of that encounter, and the actor's id in it. */
  static around(actor: Actor, among?: Combat.Stored[]): { live: LiveFight; id: string } | null {
    const live = LiveFight.of(LiveFight.combatOf(actor, among));
    const id = live?.bound.idOf(actor);
    return live && id !== undefined ? { live, id } : null;
  }

  private constructor(combat: Combat.Stored, snapshot: Snapshot) {
    super(snapshot);
    this.combat = combat;
    this.bound = new BoundScene(rolesIn(combat), snapshot);
  }

  /** All that is being asked: first the dice that this user may know of, and then the rules' own prompts. */
  override get prompts(): OpenPrompt[] {
    const { isGM, id } = game.user;
    const dice = this.dicePrompts.filter(({ prompt }) => {
      const { readers } = prompt.step;
      return isGM || readers.length === 0 || readers.includes(id);
    });
    return [...dice, ...super.prompts];
  }

  /** The rules' open prompt that is not sealed, if there is one and this user may answer it. */
  get question(): OpenPrompt | undefined {
    return super.prompts.find(({ prompt }) => !prompt.sealed && this.mayAnswer(game.user, prompt));
  }
}

/** Whether a referee is still writing a step of this encounter, whose dice may still be rolling, or is about to run one again. */
export function isMidStep({ id }: Combat): boolean {
  const stored = fights().snapshots.stored(id ?? "");
  const resumes = stored?.paused.some(({ kind, asks }) => kind !== "reveal" && asks.length === 0);
  return Boolean(stored?.pending || resumes) && !stored?.stuck && Boolean(game.users.activeGM);
}
