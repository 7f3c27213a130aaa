import { setScene } from "../../rules/core/engine.ts";
import type { Fight } from "../../rules/core/fight.ts";
import type { Scene, Types } from "../../rules/core/ruleset.ts";
import { activeView } from "../rulesets/index.ts";
import { optionsOf } from "../settings.ts";
import { skillName, type Names } from "./names.ts";
import { keyOf, readFighter } from "./read.ts";
import { t } from "../words.ts";

export interface Role {
  actor: Actor;
  combatant?: Combatant;
}

/** An unlinked token's actor knows its token. Any other actor goes by its linked token on the scene in view. */
export function tokenOfActor(actor: Actor): TokenDocument | null {
  return (
    actor.token ?? canvas.scene?.tokens.find(({ actorId, actorLink }) => actorLink && actorId === actor.id) ?? null
  );
}

/** A scene for the rules, with the documents and names behind its ids, as this user may see them. */
export class Stage implements Names {
  readonly scene: Scene<Types>;
  readonly roles: ReadonlyMap<string, Role>;

  constructor(roles: Role[], fight?: Fight<unknown>) {
    const view = activeView();
    this.roles = new Map(roles.map((role) => [role.combatant?.id ?? role.actor.uuid, role]));
    this.scene = setScene(
      view.rules,
      roles.map(({ actor, combatant }) => readFighter(actor, combatant)),
      optionsOf(view.rules),
      fight,
    );
  }

  /** The first fighter played by this actor. */
  idOf(actor: Actor | null | undefined): string | undefined {
    return [...this.roles].find(([, role]) => role.actor.uuid === actor?.uuid)?.[0];
  }

  /** The fighter whose token this user has targeted. */
  get target(): string | undefined {
    return [...game.user.targets].map((token) => this.idOf(token.actor)).find((id) => id !== undefined);
  }

  get gm(): boolean {
    return game.user.isGM;
  }

  /** Not the combatant's own `visible`, which some modules use to keep a foe off their display until it has acted. */
  visible(id: string): boolean {
    const combatant = this.roles.get(id)?.combatant;
    return !combatant?.hidden || combatant.isOwner;
  }

  token(id: string): TokenDocument | null {
    const role = this.roles.get(id);
    return role ? (role.combatant?.token ?? tokenOfActor(role.actor)) : null;
  }

  trueName(id: string): string {
    const role = this.roles.get(id);
    return role?.combatant?.name ?? role?.actor.token?.name ?? role?.actor.name ?? t("someone");
  }

  name(id: string): string {
    return this.visible(id) ? this.trueName(id) : t("unseen");
  }

  portrait(id: string): string {
    return this.roles.get(id)?.actor.img ?? "";
  }

  item(fighter: string, item: string): string {
    return this.roles.get(fighter)?.actor.items.get(item)?.name ?? t("something");
  }

  skill(fighter: string, key: string): string {
    const owned = this.roles.get(fighter)?.actor.items.find((item) => item.type === "skill" && keyOf(item) === key);
    return owned?.name ?? skillName(key);
  }
}
