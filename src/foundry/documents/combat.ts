import { playStartSound } from "../compat.ts";
import { byName, LiveFight } from "../fight/live.ts";
import { hasRoom } from "../guards.ts";
import { isReferee } from "../referee/seat.ts";
import { ask } from "../referee/wire.ts";
import { loadView } from "../rulesets/index.ts";
import { undoCard } from "../tracker/overrule.ts";
import { waitingFor } from "../tracker/summary.ts";
import { asExtra, t, warn } from "../words.ts";

/** Core's controls, turned into requests to the referee or an explanation. The fight alone moves round and turn. */
export class FightCombat<S extends Combat.SubType = Combat.SubType> extends Combat<S> {
  override async startCombat(): Promise<this> {
    if (await ask(this.id ?? "", { type: "begin" })) asExtra("play the starting sound", () => playStartSound(this));
    return this;
  }

  protected override async _preCreate(
    data: Combat.CreateData,
    options: Combat.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return hasRoom(null, this.combatants.size) && super._preCreate(data, options, user);
  }

  /** From a GM's other tab this always asks, so that it takes over if the referee's tab is gone. */
  override async nextTurn(): Promise<this> {
    const view = await loadView();
    const live = LiveFight.of(game.combats.get(this.id ?? ""));
    const open = live?.question;
    const answer = (open && view.endTurn?.(open.prompt)) ?? null;
    if (open && answer !== null)
      await ask(this.id ?? "", { type: "answer", prompt: open.id, answer: JSON.stringify(answer) });
    else if (live?.isRunning && live.awaiting !== "proceed" && (!game.user.isGM || isReferee())) warn(waitingFor(live));
    else await ask(this.id ?? "", { type: "next" });
    return this;
  }

  override nextRound(): Promise<this> {
    return decline(this, "nextRound");
  }

  override async previousTurn(): Promise<this> {
    await loadView();
    const live = LiveFight.of(game.combats.get(this.id ?? ""));
    if (live && game.user.isGM) undoCard(live);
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
