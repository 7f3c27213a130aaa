import { t } from "../lib/words.ts";
import { isFighter, sheetOf, sideFor } from "./fighters.ts";
import type { FighterRecord } from "./world.ts";

/** The documents behind one fighter. */
export interface Role {
  actor: Actor;
  combatant?: Combatant;
}

/** By fighter id: a combatant's id in a fight, and an actor's UUID outside one. */
export type Roles = ReadonlyMap<string, Role>;

export function byName(a: Combatant, b: Combatant): number {
  return (a.name ?? "").localeCompare(b.name ?? "", "en", { numeric: true }) || ((a.id ?? "") < (b.id ?? "") ? -1 : 1);
}

/** Core falls back on the actor that an unlinked token was copied from, whom the fight must not wound. */
function hasLostToken({ tokenId, token, actor }: Combatant): boolean {
  return tokenId !== null && !token && !actor?.prototypeToken.actorLink;
}

/** Browsers may hold combatants in different orders, and all must see the same scene, so these are sorted. */
export function rolesIn(combat: Combat | undefined): Roles {
  const combatants = combat?.combatants.contents.toSorted(byName) ?? [];
  return new Map(
    combatants.flatMap((combatant) =>
      isFighter(combatant.actor) && !hasLostToken(combatant)
        ? [[combatant.id ?? "", { actor: combatant.actor, combatant }] as const]
        : [],
    ),
  );
}

export function rolesOf(actors: Actor[]): Roles {
  return new Map(actors.map((actor) => [actor.uuid, { actor }]));
}

/** An unlinked token's actor knows its token. Any other actor goes by its linked token on the scene in view. */
export function tokenOf({ actor, combatant }: Role): TokenDocument | null {
  const linked = (): TokenDocument | undefined =>
    canvas.scene?.tokens.find(({ actorId, actorLink }) => actorLink && actorId === actor.id);
  return combatant?.token ?? actor.token ?? linked() ?? null;
}

export function nameOf(role: Role | undefined): string {
  return role?.combatant?.name ?? role?.actor.token?.name ?? role?.actor.name ?? t("someone");
}

export function recordsOf(roles: Roles): FighterRecord[] {
  return [...roles].map(([id, role]) => {
    const { actor, combatant } = role;
    return {
      id,
      uuid: actor.uuid,
      name: nameOf(role),
      portrait: actor.img ?? "",
      hidden: combatant?.hidden ?? actor.token?.hidden ?? false,
      disposition: sideFor(combatant?.token?.disposition ?? actor.prototypeToken.disposition),
      sidelined: combatant?.defeated ?? false,
      sheet: JSON.stringify(sheetOf(actor)),
    };
  });
}
