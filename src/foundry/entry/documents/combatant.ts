import { hasRoom } from "../../store/guards.ts";
import { noteMove } from "../../store/moved.ts";
import { standInFor } from "../../store/stand-ins.ts";
import { takeOverFighter } from "../../store/tokens.ts";

export class FightCombatant<S extends Combatant.SubType = Combatant.SubType> extends Combatant<S> {
  /** Core matches combatants by token, and would add a second fighter for an actor who is there without one. */
  protected override async _preCreate(
    data: Combatant.CreateData,
    options: Combatant.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (user.isGM && this.parent && this.token?.actorLink && (await takeOverFighter(this.token, [this.parent])))
      return false;
    return super._preCreate(data, options, user);
  }

  protected override async _preUpdate(
    changes: Combatant.UpdateData,
    options: Combatant.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    noteMove(this, changes);
    return super._preUpdate(changes, options, user);
  }

  /** The whole batch is counted at once, since none of it is in the encounter yet. Only then are stand-ins made. */
  protected static override async _preCreateOperation(
    documents: Combatant.Implementation[],
    operation: Parameters<(typeof Combatant)["_preCreateOperation"]>[1],
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (!hasRoom(documents[0]?.parent ?? null, documents.length)) return false;
    for (const combatant of user.isGM ? documents : []) combatant.updateSource((await standInFor(combatant)) ?? {});
    return super._preCreateOperation(documents, operation, user);
  }
}
