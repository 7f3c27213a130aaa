import { checkAuthority, type TaggedRuling } from "../../rules/core/authority.ts";
import { openGmQuestion } from "../../rules/core/ending.ts";
import { awaiting, openPrompts, promptId } from "../../rules/core/engine.ts";
import type { GmQuestion } from "../../rules/core/fight.ts";
import type { BattleMap } from "../../rules/core/ground/map.ts";
import type { Prompt, Ruleset, Scene, Types } from "../../rules/core/ruleset.ts";
import type { Refusal } from "../../rules/core/values.ts";
import { same } from "../lib/diff.ts";
import { castOf, sceneOf, type Cast } from "../store/cast.ts";
import { loadFight, trueCopy, type DiceAsk, type PausedStep, type StoredFight } from "../store/stored-fight.ts";
import type { UserRecord, World } from "../store/world.ts";

export interface OpenPrompt {
  id: string;
  prompt: Prompt;
  seal: StoredFight["seals"][string] | undefined;
}

/** A handful of dice that someone is asked for. The referee asks it and not the rules, so no ruleset has a form for it. */
export interface DicePrompt extends Prompt {
  kind: "ownDice";
  ask: DiceAsk;
  step: PausedStep;
}

export function isDicePrompt(prompt: Prompt): prompt is DicePrompt {
  return prompt.kind === "ownDice";
}

type Person = Pick<UserRecord, "id" | "isGM">;

export interface SnapshotParts {
  world: World;
  rules: Ruleset<Types>;
  /** The id of the encounter. */
  id: string;
  stored: StoredFight;
  cast: Cast;
  scene: Scene<Types>;
}

/** A fight at one moment: what is stored, and the scene that follows from that and the sheets. It is shared, so nothing may change it. */
export class Snapshot implements SnapshotParts {
  readonly world: World;
  readonly rules: Ruleset<Types>;
  readonly id: string;
  readonly stored: StoredFight;
  readonly cast: Cast;
  readonly scene: Scene<Types>;

  constructor({ world, rules, id, stored, cast, scene }: SnapshotParts) {
    this.world = world;
    this.rules = rules;
    this.id = id;
    this.stored = stored;
    this.cast = cast;
    this.scene = scene;
  }

  /** The same moment, with changes to the referee's papers. */
  with(papers: Partial<Omit<StoredFight, "fight">>): Snapshot {
    const { world, rules, id, cast, scene } = this;
    return new Snapshot({ world, rules, id, cast, scene, stored: { ...this.stored, ...papers } });
  }

  get isRunning(): boolean {
    return this.stored.fight.stage === "running";
  }

  /** Whether a step that changes the fight is waiting for dice. Meanwhile answers can be sealed, but nobody else acts. */
  get isHeldUp(): boolean {
    return this.stored.paused.some(({ kind }) => kind === "move");
  }

  get prompts(): OpenPrompt[] {
    const { isHeldUp } = this;
    return openPrompts(this.rules, this.scene)
      .filter(({ sealed }) => sealed || !isHeldUp)
      .map((prompt) => {
        const id = promptId(this.scene, prompt);
        return { id, prompt, seal: this.stored.seals[id] };
      });
  }

  get dicePrompts(): (OpenPrompt & { prompt: DicePrompt })[] {
    return this.stored.paused.flatMap((step) =>
      step.asks
        .filter(({ fighter }) => this.cast.has(fighter))
        .map((ask) => {
          const to = this.world.users().some(({ id, isGM }) => isGM && id === ask.user) ? "gm" : "owner";
          const prompt = { kind: "ownDice", fighter: ask.fighter, to, sealed: false, ask, step } as const;
          return { id: ask.id, prompt, seal: undefined };
        }),
    );
  }

  get gmQuestion(): GmQuestion | null {
    return openGmQuestion(this.rules, this.scene);
  }

  get awaiting(): ReturnType<typeof awaiting> {
    return this.isHeldUp ? "answer" : awaiting(this.rules, this.scene);
  }

  get allSealed(): boolean {
    return awaiting(this.rules, this.scene) === "reveal" && this.prompts.every(({ seal }) => seal);
  }

  owns(user: Person, fighter: string): boolean {
    const member = this.cast.get(fighter);
    return member !== undefined && this.world.owns(user.id, member.uuid);
  }

  mayAnswer(user: Person, prompt: Prompt): boolean {
    if (isDicePrompt(prompt)) return user.isGM || user.id === prompt.ask.user;
    return user.isGM || (prompt.to === "owner" && this.owns(user, prompt.fighter));
  }

  /** Why this user may not make this ruling now, if they may not. */
  checkAuthority(user: Person, ruling: TaggedRuling<Types>): Refusal | null {
    return checkAuthority(this.rules, this.scene, ruling, { gm: user.isGM, owns: (id) => this.owns(user, id) });
  }

  /** The connected players to whom a prompt goes. With none, it goes to the GM. */
  playersFor(prompt: Prompt): UserRecord[] {
    return this.world.users().filter((user) => user.active && !user.isGM && this.mayAnswer(user, prompt));
  }
}

interface Kept {
  fight: string;
  papers: string;
  stored: StoredFight | null;
  built?: { fight: string; options: string; cast: Cast; scene: Scene<Types> } | undefined;
}

function sameFighters(a: Cast, b: Cast): boolean {
  const others = [...b.values()];
  return a.size === b.size && [...a.values()].every(({ fighter }, index) => fighter === others[index]?.fighter);
}

function sameMap(a: BattleMap | undefined, b: BattleMap | undefined): boolean {
  return a?.walls === b?.walls && same({ ...a, walls: null }, { ...b, walls: null });
}

/** Gives snapshots of the world's fights. A scene is built again only when the fight, a sheet, the map, a setting or the time has changed. */
export class Snapshots {
  readonly #world: World;
  readonly #rules: Ruleset<Types>;
  readonly #kept = new Map<string, Kept>();

  constructor(world: World, rules: Ruleset<Types>) {
    this.#world = world;
    this.#rules = rules;
  }

  #read(id: string): Kept | null {
    const [fields, old] = [this.#world.fields(id), this.#kept.get(id)];
    if (!fields) {
      this.#kept.delete(id);
      return null;
    }
    const { fight, papers } = trueCopy(fields);
    if (old?.fight === fight && old.papers === papers) return old;
    const kept = { fight, papers, stored: loadFight(this.#rules, fields), built: old?.built };
    this.#kept.set(id, kept);
    return kept;
  }

  /** What an encounter stores, which takes no scene to tell. Null if it is gone, or can't be read. */
  stored(id: string): StoredFight | null {
    return this.#read(id)?.stored ?? null;
  }

  of(id: string): Snapshot | null {
    const [world, rules, kept] = [this.#world, this.#rules, this.#read(id)];
    if (!kept?.stored) return null;
    const { built, fight, stored } = kept;
    const [cast, settings] = [castOf(rules, world.fighters(id), built?.cast), world.options()];
    const options = JSON.stringify(settings);
    const [map, time] = [world.map(id), world.time()];
    const unchanged =
      built?.fight === fight &&
      built.options === options &&
      built.scene.time === time &&
      sameFighters(cast, built.cast) &&
      sameMap(map, built.scene.map);
    const scene = unchanged ? built.scene : sceneOf(rules, cast, settings, stored.fight, map, time);
    kept.built = { fight, options, cast, scene };
    return new Snapshot({ world, rules, id, stored, cast, scene });
  }

  /** The ids of the encounters whose stored fight passes a test. */
  where(test: (stored: StoredFight) => boolean): string[] {
    return this.#world.encounters().filter((id) => {
      const stored = this.stored(id);
      return stored !== null && test(stored);
    });
  }

  /** The running fights that are not in the middle of a step, when the sheets would lag behind them. */
  atRest(): Snapshot[] {
    return this.where(({ fight, pending }) => fight.stage === "running" && !pending).flatMap((id) => this.of(id) ?? []);
  }
}
