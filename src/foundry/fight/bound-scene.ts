import type { BodyPlan } from "../../rules/core/creatures/creature.ts";
import type { Ruleset, Scene, Types } from "../../rules/core/ruleset.ts";
import { t } from "../lib/words.ts";
import { activeView } from "../rulesets/index.ts";
import { castOf, isFoe, sceneOf, type Cast } from "../store/cast.ts";
import { keyOf } from "../store/fighters.ts";
import { knownAs, recordsOf, rolesOf, selectedTokens, type Roles } from "../store/roles.ts";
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
    const scene = sceneOf(rules, cast, optionsOf(rules), undefined, undefined, game.time.worldTime);
    return new BoundScene(roles, { rules, cast, scene });
  }

  constructor(roles: Roles, { rules, cast, scene }: Pick<BoundScene, "rules" | "cast" | "scene">) {
    this.roles = roles;
    this.rules = rules;
    this.cast = cast;
    this.scene = scene;
  }

  /** The fighter played by this actor. Linked tokens may share an actor, and then it is the one among `tokens`. */
  idOf(actor: Actor | null | undefined, tokens = selectedTokens()): string | undefined {
    const played = [...this.roles].filter(([, role]) => role.actor.uuid === actor?.uuid);
    return (played.find(([, { combatant }]) => tokens.some((token) => token === combatant?.token)) ?? played[0])?.[0];
  }

  /** The fighter whose token this user has targeted. */
  get target(): string | undefined {
    return [...game.user.targets]
      .map(({ actor, document }) => this.idOf(actor, [document]))
      .find((id) => id !== undefined && this.visible(id));
  }

  get gm(): boolean {
    return game.user.isGM;
  }

  visible(id: string): boolean {
    return knownAs(this.roles.get(id)).seen;
  }

  exact(id: string): boolean {
    const member = this.cast.get(id);
    return this.gm || !foesInWords() || !member || !isFoe(member) || this.roles.get(id)?.actor.isOwner === true;
  }

  name(id: string): string {
    return knownAs(this.roles.get(id)).name;
  }

  portrait(id: string): string {
    return knownAs(this.roles.get(id)).portrait;
  }

  item(fighter: string, item: string): string {
    return (this.visible(fighter) && this.roles.get(fighter)?.actor.items.get(item)?.name) || t("something");
  }

  bodyPlan(fighter: string): BodyPlan {
    return this.scene.fighters[fighter]?.creature?.body ?? "humanoid";
  }

  skill(fighter: string, key: string): string {
    const owned = this.roles.get(fighter)?.actor.items.find((item) => item.type === "skill" && keyOf(item) === key);
    return (this.visible(fighter) && owned?.name) || skillName(key);
  }
}
