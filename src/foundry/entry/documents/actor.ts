import { askReferee } from "../../fight/connection.ts";
import { LiveFight } from "../../fight/live.ts";
import { barAt, editBar, ruleByIcon } from "../../fight/token-hud.ts";
import { property } from "../../lib/property.ts";
import { picture } from "../../lib/system.ts";
import { TAB_ID } from "../../lib/tab.ts";
import { inBackground } from "../../lib/words.ts";
import { loadView } from "../../rulesets/index.ts";
import { actorBasics, isFighter } from "../../store/fighters.ts";
import { syncIcons } from "../../store/icons.ts";
import { mayWrite } from "../../store/migration.ts";
import { fitTokens, isResizing, tokenSizeOf } from "../../store/token-size.ts";

export class FighterActor<S extends Actor.SubType = Actor.SubType> extends Actor<S> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = data?.type === "npc" ? picture("hood") : picture("visored-helm");
    return { img, texture: { src: img } };
  }

  /** A new actor's token shows its bars to its owner. A character's is also linked, on the party's side, and can see. */
  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!isFighter(this)) return;
    const { TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } = CONST;
    const shown = { displayBars: TOKEN_DISPLAY_MODES.OWNER, displayName: TOKEN_DISPLAY_MODES.HOVER };
    const hero = { actorLink: true, disposition: TOKEN_DISPOSITIONS.FRIENDLY, sight: { enabled: true } };
    // Whatever the new actor was given, as a copy or an import is, stays as it was given.
    const defaults = Object.entries({ ...shown, ...tokenSizeOf(this), ...(this.type === "character" ? hero : {}) });
    const missing = defaults.filter(([key]) => property(data.prototypeToken, key) === undefined);
    this.updateSource({ prototypeToken: Object.fromEntries(missing) });
  }

  /** An icon on the token HUD is a ruling, and the skull is life and death. */
  override async toggleStatusEffect(
    id: string,
    options?: Actor.ToggleStatusEffectOptions,
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    const on = options?.active ?? !this.statuses.has(id);
    if (isFighter(this) && this.isOwner && (await ruleByIcon(this, id, on))) return this.statuses.has(id);
    const result = await super.toggleStatusEffect(id, { ...options, active: on });
    if (id !== "dead" || !isFighter(this)) return result;
    const dead = this.statuses.has(id);
    if (dead !== (actorBasics(this).life === "dead")) await this.update({ system: { life: dead ? "dead" : "alive" } });
    return result;
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta?: boolean,
    isBar?: boolean,
  ): Promise<this | undefined> {
    const bar = barAt(attribute);
    if (!bar || !isFighter(this)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await editBar(this, bar, value, isDelta === true);
    return this;
  }

  /** `_onUpdate` runs in every tab of every user, so the one that asked marks the request as its own. */
  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (changes.system && !mayWrite(this, options)) return false;
    // An NPC with no token goes by its prototype's name, which follows a renaming unless it is a disguise.
    if (changes.name && !this.token && this.prototypeToken.name === this.name && !changes.prototypeToken)
      changes.prototypeToken = { name: changes.name };
    if (!property(options, "bbbIconsFollow")) {
      Object.assign(options, { bbbTab: TAB_ID, bbbResized: isResizing(this, changes) });
      await referLife(this, changes.system);
    }
    return super._preUpdate(changes, options, user);
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    if (!changed.system || property(options, "bbbTab") !== TAB_ID || !isFighter(this)) return;
    inBackground(syncIcons(this));
    if (property(options, "bbbResized")) inBackground(fitTokens(this));
    if (property(changed.system, "life") === "alive") inBackground(clearDefeat(this));
  }
}

/** In a running fight, life and death are the referee's, so such a change is taken out of an update and made a ruling. */
async function referLife(actor: Actor, system: unknown): Promise<void> {
  const life = property(system, "life");
  if ((life !== "alive" && life !== "dead") || !isFighter(actor) || life === actorBasics(actor).life) return;
  await loadView();
  const fight = LiveFight.around(actor);
  if (!fight) return;
  Reflect.deleteProperty(Object(system), "life");
  await askReferee(fight.live.id, { type: "common", ruling: { type: "life", fighter: fight.id, life } });
}

/** Someone who is alive again would otherwise be kept out of their encounters by core's defeated mark. */
async function clearDefeat({ uuid }: Actor): Promise<void> {
  for (const { combatants } of game.combats)
    for (const combatant of combatants.filter(({ defeated, actor }) => defeated && actor?.uuid === uuid))
      await combatant.update({ defeated: false });
}
