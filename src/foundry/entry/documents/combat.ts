import { askReferee, connection } from "../../fight/connection.ts";
import { LiveFight } from "../../fight/live.ts";
import { playStartSound } from "../../lib/compat.ts";
import { explain, asExtra, t, warn } from "../../lib/words.ts";
import { activeManifest, loadView } from "../../rulesets/index.ts";
import { hasRoom } from "../../store/guards.ts";
import { byName } from "../../store/roles.ts";
import { isScratch } from "../../store/scratch.ts";
import { standInFor } from "../../store/stand-ins.ts";
import { waitingFor } from "../../ui/tracker/summary.ts";

/** Core's controls, turned into requests to the referee or an explanation. The fight alone moves round and turn. */
export class FightCombat<S extends Combat.SubType = Combat.SubType> extends Combat<S> {
  override async startCombat(): Promise<this> {
    // An encounter that was made with its combatants, or by an earlier version, may still hold a template.
    for (const combatant of game.user.isGM && this.round === 0 ? this.combatants.contents : []) {
      const change = await standInFor(combatant);
      if (change) await combatant.update(change);
    }
    if (await askReferee(this.id ?? "", { type: "begin" }))
      asExtra("play the starting sound", () => playStartSound(this));
    return this;
  }

  override async delete(...args: Parameters<Combat["delete"]>): Promise<this | undefined> {
    const deleted = await super.delete(...args);
    if (deleted && game.user.isGM && !isScratch(this))
      asExtra("offer to tidy the sidebar", async () => (await import("../../ui/tracker/tidy.ts")).offerToTidy());
    return deleted;
  }

  protected override async _preCreate(
    data: Combat.CreateData,
    options: Combat.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return hasRoom(null, this.combatants.size) && super._preCreate(data, options, user);
  }

  override async nextTurn(): Promise<this> {
    const view = await loadView();
    const live = LiveFight.of(game.combats.get(this.id ?? ""));
    const open = live?.question;
    const answer = (open && view.endTurn?.(open.prompt)) ?? null;
    if (open && answer !== null)
      await askReferee(this.id ?? "", { type: "answer", prompt: open.id, answer: JSON.stringify(answer) });
    else if (live?.isRunning && live.awaiting !== "proceed") warn(waitingFor(live));
    else await this.#proceed();
    return this;
  }

  /** By the time the referee hears of it, the fight may have come to a question, and the user is told whose it is. */
  async #proceed(): Promise<void> {
    const refusal = await connection().client.request(this.id ?? "", { type: "next" });
    const live = LiveFight.of(game.combats.get(this.id ?? ""));
    if (refusal) warn(refusal.reason === "waiting" && live ? waitingFor(live) : explain(refusal, activeManifest().id));
  }

  override nextRound(): Promise<this> {
    return decline(this, "nextRound");
  }

  override async previousTurn(): Promise<this> {
    await loadView();
    const live = LiveFight.of(game.combats.get(this.id ?? ""));
    if (live && game.user.isGM) (await import("../../ui/tracker/overrule.ts")).undoCard(live);
    else warn(t("refusal.gmOnly"));
    return this;
  }

  override previousRound(): Promise<this> {
    return decline(this, "previousRound");
  }

  override rollInitiative(): Promise<this> {
    return decline(this, "initiative");
  }

  override resetAll(): Promise<this> {
    return decline(this, "initiative");
  }

  override async setInitiative(): Promise<void> {
    await decline(this, "initiative");
  }

  protected override _canChangeRound(user: User.Implementation): boolean {
    return user.isGM;
  }

  protected override _canChangeTurn(user: User.Implementation): boolean {
    return user.isGM;
  }

  /** Core calls this unbound. Those with no initiative are listed by name rather than by id. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return (b.initiative ?? -1e9) - (a.initiative ?? -1e9) || byName(a, b);
  }
}

async function decline<T>(combat: T, control: string): Promise<T> {
  warn(t(`tracker.declined.${control}`));
  return combat;
}
