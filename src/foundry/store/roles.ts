import { picture } from "../lib/system.ts";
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

/** The tokens that this user has selected on the map. */
export function selectedTokens(): TokenDocument[] {
  return canvas.scene ? (canvas.tokens?.controlled.map(({ document }) => document) ?? []) : [];
}

/** Of an actor's linked tokens on the scene in view, or else on the players' scene: the selected one, or one in sight. */
function linkedToken({ id }: Actor): TokenDocument | undefined {
  const [tokens = []] = [canvas.scene, game.scenes.active]
    .map((scene) => scene?.tokens.filter(({ actorId, actorLink }) => actorLink && actorId === id) ?? [])
    .filter(({ length }) => length > 0);
  return tokens.find((token) => selectedTokens().includes(token)) ?? tokens.find(({ hidden }) => !hidden) ?? tokens[0];
}

/** A combatant and an unlinked token's actor know their token. Any other actor goes by a linked one. */
export function tokenOf({ actor, combatant }: Role): TokenDocument | null {
  return combatant?.token ?? actor.token ?? linkedToken(actor) ?? null;
}

export interface Appearance {
  name: string;
  portrait: string;
  /** Hidden from every player who does not own them. */
  hidden: boolean;
}

/** A token's art may be a video or a wildcard, which an `img` can't show. */
const NO_PICTURE = /\.(webm|mp4|m4v|ogv)(\?|$)|\*/i;

/** The name and art that an actor's tokens would have. A character with no token goes by their sheet. */
function unplaced({ type, name, img, prototypeToken }: Actor): { name: string; art: string | null | undefined } {
  if (type !== "npc") return { name, art: img };
  const { src } = prototypeToken.texture;
  const chosen = src && src !== picture("hood") && !src.endsWith("mystery-man.svg") && !NO_PICTURE.test(src);
  return { name: prototypeToken.name || name, art: chosen ? src : img };
}

/**
 * Who a fighter is at the table, in a fight or out of one. Players know a fighter by their token, so the name and portrait
 * on their sheet may be a secret. What the GM has set on a combatant comes first, as it does in core's tracker.
 */
export function appearanceOf(role: Role): Appearance {
  const { actor, combatant } = role;
  // Every browser must agree about a fight, so there the scene in view has no say.
  const token = combatant ? combatant.token : tokenOf(role);
  const { name, art } = token ? { name: token.name, art: token.texture.src } : unplaced(actor);
  const portrait = combatant?._source.img || art || "";
  return {
    name: combatant?._source.name || name || t("someone"),
    portrait: NO_PICTURE.test(portrait) ? (actor.type === "npc" ? picture("hood") : (actor.img ?? "")) : portrait,
    hidden: combatant?.hidden === true || token?.hidden === true,
  };
}

/**
 * Who a fighter is to this user. It does not ask for the combatant's own `visible`, which some modules use to keep a foe
 * off their display until it has acted.
 */
export function knownAs(role: Role | undefined): { name: string; portrait: string; seen: boolean } {
  if (!role) return { name: t("someone"), portrait: "", seen: true };
  const { name, portrait, hidden } = appearanceOf(role);
  return hidden && !role.actor.isOwner
    ? { name: t("unseen"), portrait: "", seen: false }
    : { name, portrait, seen: true };
}

export function recordsOf(roles: Roles): FighterRecord[] {
  return [...roles].map(([id, role]) => {
    const { actor, combatant } = role;
    return {
      id,
      uuid: actor.uuid,
      ...appearanceOf(role),
      disposition: sideFor(
        (combatant ? combatant.token : tokenOf(role))?.disposition ?? actor.prototypeToken.disposition,
      ),
      sidelined: combatant?.defeated ?? false,
      sheet: JSON.stringify(sheetOf(actor)),
    };
  });
}
