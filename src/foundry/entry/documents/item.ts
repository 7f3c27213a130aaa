import type { ItemType } from "../../../rules/core/fighter.ts";
import { newKey } from "../../../rules/core/from-actor.ts";
import { slug } from "../../../rules/core/values.ts";
import { property } from "../../lib/property.ts";
import { picture } from "../../lib/system.ts";
import { activeManifest, MANIFESTS } from "../../rulesets/index.ts";
import { itemBasics, keyOnRenaming, typeOf } from "../../store/fighters.ts";
import { mayWrite } from "../../store/migration.ts";

const PICTURES: Record<ItemType, string> = {
  weapon: picture("broadsword"),
  armor: picture("breastplate"),
  shield: picture("round-shield"),
  skill: picture("skills"),
  trait: picture("laurels"),
  spell: picture("magic-swirl"),
  gear: picture("swap-bag"),
};

export class ThingItem<S extends Item.SubType = Item.SubType> extends Item<S> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: Object.entries(PICTURES).find(([type]) => type === data?.type)?.[1] ?? PICTURES.gear };
  }

  /** An item made from nothing is meant for the world's ruleset. */
  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { id } = activeManifest();
    const { key, description } = typeOf(this) ? itemBasics(this) : { key: "", description: "" };
    const blank =
      !key && !description && !MANIFESTS.some((rules) => property(property(this.system, rules.id), "defined"));
    if (blank && property(this.system, id)) this.updateSource({ system: { [id]: { defined: true } } });
    if (blank && typeOf(this) === "skill" && newKey(this.name) !== slug(this.name))
      this.updateSource({ system: { key: newKey(this.name) } });
  }

  /** Renaming a skill or trait stores its key, unless the same update gives it another. */
  protected override async _preUpdate(
    changes: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (changes.system && !mayWrite(this, options)) return false;
    const keyed = typeOf(this) === "skill" || typeOf(this) === "trait";
    const key = property(changes.system, "key");
    if (keyed && changes.name && changes.name !== this.name && (!key || key === itemBasics(this).key))
      foundry.utils.setProperty(changes, "system.key", keyOnRenaming(this, changes.name));
    return super._preUpdate(changes, options, user);
  }
}
