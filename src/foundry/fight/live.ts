import * as v from "valibot";
import { checkAuthority, type Order } from "../../rules/core/authority.ts";
import { openCall } from "../../rules/core/ending.ts";
import { awaiting, openPrompts, promptId } from "../../rules/core/engine.ts";
import { CommonRuling, type Call } from "../../rules/core/fight.ts";
import type { Prompt, Types } from "../../rules/core/ruleset.ts";
import type { Refusal } from "../../rules/core/values.ts";
import { isFighter } from "../bridge/read.ts";
import { Stage } from "../bridge/stage.ts";
import { activeView } from "../rulesets/index.ts";
import { loadFight, type StoredFight } from "./stored.ts";

export interface OpenPrompt {
  id: string;
  prompt: Prompt;
  seal: StoredFight["seals"][string] | undefined;
}

/** A fight at this moment: what is stored, and a copy of it on a stage with every sheet read afresh. */
export class LiveFight {
  readonly combat: Combat.Stored;
  readonly stored: StoredFight;
  readonly stage: Stage;

  static of(combat: Combat.Stored | null | undefined): LiveFight | null {
    const stored = combat && loadFight(combat);
    return combat && stored ? new LiveFight(combat, stored) : null;
  }

  static pendingIn(combat: Combat.Stored): StoredFight["pending"] {
    return loadFight(combat)?.pending ?? null;
  }

  static at(stage: StoredFight["fight"]["stage"]): LiveFight[] {
    return game.combats.contents
      .flatMap((combat) => LiveFight.of(combat) ?? [])
      .filter(({ stored }) => stored.fight.stage === stage);
  }

  static running(): LiveFight[] {
    return LiveFight.at("running");
  }

  /** The first of these fights that this actor is in, and their id in it. */
  static around(actor: Actor, among = LiveFight.running()): { live: LiveFight; id: string } | null {
    for (const live of among) {
      const id = live.stage.idOf(actor);
      if (id !== undefined) return { live, id };
    }
    return null;
  }

  /** Whether this actor is in a running fight. It is cheap to ask, since it builds no scene. */
  static involves({ uuid }: Actor): boolean {
    return game.combats.some(
      (combat) =>
        combat.combatants.some((combatant) => combatant.actor?.uuid === uuid && !hasLostToken(combatant)) &&
        loadFight(combat)?.fight.stage === "running",
    );
  }

  constructor(combat: Combat.Stored, stored: StoredFight) {
    this.combat = combat;
    this.stored = stored;
    const roles = combat.combatants.contents.flatMap((combatant) =>
      isFighter(combatant.actor) && !hasLostToken(combatant) ? [{ actor: combatant.actor, combatant }] : [],
    );
    // Browsers may hold combatants in different orders, and all must see the same scene.
    roles.sort((a, b) => byName(a.combatant, b.combatant));
    this.stage = new Stage(roles, structuredClone(stored.fight));
  }

  get isRunning(): boolean {
    return this.stored.fight.stage === "running";
  }

  get prompts(): OpenPrompt[] {
    return openPrompts(activeView().rules, this.stage.scene).map((prompt) => {
      const id = promptId(this.stage.scene, prompt);
      return { id, prompt, seal: this.stored.seals[id] };
    });
  }

  /** The open prompt that is not sealed, if there is one and this user may answer it. */
  get question(): OpenPrompt | undefined {
    return this.prompts.find(({ prompt }) => !prompt.sealed && this.mayAnswer(game.user, prompt));
  }

  get call(): Call | null {
    return openCall(activeView().rules, this.stage.scene);
  }

  get awaiting(): ReturnType<typeof awaiting> {
    return awaiting(activeView().rules, this.stage.scene);
  }

  get allSealed(): boolean {
    return this.awaiting === "reveal" && this.prompts.every(({ seal }) => seal);
  }

  owns(user: User, fighter: string): boolean {
    return this.stage.roles.get(fighter)?.actor.testUserPermission(user, "OWNER") ?? false;
  }

  mayAnswer(user: User, prompt: Prompt): boolean {
    return user.isGM || (prompt.to === "owner" && this.owns(user, prompt.fighter));
  }

  /** Why this user may not make this ruling now, if they may not. */
  checkAuthority(user: User, order: Order<Types>): Refusal | null {
    const maker = { gm: user.isGM, owns: (fighter: string) => this.owns(user, fighter) };
    return checkAuthority(activeView().rules, this.stage.scene, order, maker);
  }

  /** The same as a yes or no. No ruleset has a ruling with the type of a common one, so it takes either kind. */
  mayRule(user: User, ruling: Types["ruling"]): boolean {
    const common = v.safeParse(CommonRuling, ruling);
    return !this.checkAuthority(
      user,
      common.success ? { type: "common", ruling: common.output } : { type: "ruling", ruling },
    );
  }

  /** The connected players to whom a prompt goes. With none, it goes to the GM. */
  playersFor(prompt: Prompt): User[] {
    return game.users.filter((user) => user.active && !user.isGM && this.mayAnswer(user, prompt));
  }
}

export function byName(a: Combatant, b: Combatant): number {
  return (a.name ?? "").localeCompare(b.name ?? "", "en", { numeric: true }) || ((a.id ?? "") < (b.id ?? "") ? -1 : 1);
}

/** Core falls back on the actor that an unlinked token was copied from, whom the fight must not wound. */
function hasLostToken({ tokenId, token, actor }: Combatant): boolean {
  return tokenId !== null && !token && !actor?.prototypeToken.actorLink;
}
