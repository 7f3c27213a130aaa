import type { Ruleset, Scene, Types } from "../../rules/core/ruleset.ts";
import { t } from "../lib/words.ts";
import { activeView } from "../rulesets/index.ts";
import { castOf, isFoe, sceneOf, type Cast } from "../store/cast.ts";
import { keyOf } from "../store/fighters.ts";
import { nameOf, recordsOf, rolesOf, type Roles } from "../store/roles.ts";
import { foesInWords, optionsOf } from "../store/settings.ts";
import { skillName } from "../views/names.ts";
import type { ViewContext } from "../views/view.ts";

/** A scene for the rules, bound to the documents and names behind its ids, as this user may see them. */
export class BoundScene implements ViewContext<Types> {
  readonly roles: Roles;
  readonly rules: Ruleset<Types>;
  readonly cast: Cast;
  readonly scene: Scene<Types>;

  /** The scene of a roll that these actors make outside a fight. */
  static of(actors: Actor[]): BoundScene {
    const [{ rules }, roles] = [activeView(), rolesOf(actors)];
    const cast = castOf(rules, recordsOf(roles));
    return new BoundScene(roles, { rules, cast, scene: sceneOf(rules, cast, optionsOf(rules)) });
  }

  constructor(roles: Roles, { rules, cast, scene }: Pick<BoundScene, "rules" | "cast" | "scene">) {
    this.roles = roles;
    this.rules = rules;
    this.cast = cast;
    this.scene = scene;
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

  exact(id: string): boolean {
    const member = this.cast.get(id);
    return this.gm || !foesInWords() || !member || !isFoe(member) || this.roles.get(id)?.actor.isOwner === true;
  }

  name(id: string): string {
    return this.visible(id) ? nameOf(this.roles.get(id)) : t("unseen");
  }

  portrait(id: string): string {
    return this.cast.get(id)?.portrait ?? "";
  }

  item(fighter: string, item: string): string {
    return this.roles.get(fighter)?.actor.items.get(item)?.name ?? t("something");
  }

  skill(fighter: string, key: string): string {
    const owned = this.roles.get(fighter)?.actor.items.find((item) => item.type === "skill" && keyOf(item) === key);
    return owned?.name ?? skillName(key);
  }
}
