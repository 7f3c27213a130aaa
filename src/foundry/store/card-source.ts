import { property } from "../lib/property.ts";
import { SYSTEM_ID } from "../lib/system.ts";
import { t } from "../lib/words.ts";
import { eventsOf, stringsIn, type CardData } from "./card-data.ts";
import { describe } from "./card-text.ts";
import { appearanceOf, tokenOf, type Role, type Roles } from "./roles.ts";

/** Who a card is about, what they used and on whom, for modules and macros. */
export interface Source {
  fighter: string | null;
  token: TokenDocument | null;
  item: Item | null;
  targets: TokenDocument[];
}

/** Players may come to read any card, so its speaker, flags and animation never point to a hidden fighter. */
function inSight(roles: Roles, fighter: string | null): Role | undefined {
  const role = roles.get(fighter ?? "");
  return role && !appearanceOf(role).hidden ? role : undefined;
}

export function sourceOf(card: CardData, roles: Roles): Source {
  const [fighter = null, ...others] = describe(card, true).parties.map((party) => party.fighter);
  const [role, mentioned] = [inSight(roles, fighter), stringsIn(eventsOf(card))];
  const [item = null] = mentioned.flatMap((id) => role?.actor.items.get(id) ?? []);
  const targets = [...new Set([...others, ...mentioned])].flatMap((id) =>
    id === fighter ? [] : (inSight(roles, id) ?? []),
  );
  return { fighter, token: role ? tokenOf(role) : null, item, targets: targets.flatMap((each) => tokenOf(each) ?? []) };
}

export function speakerFor(roles: Roles, fighter: string | null): ChatMessage.SpeakerData | { alias: string } {
  const role = inSight(roles, fighter);
  if (!role) return { alias: t("card.speaker") };
  return ChatMessage.getSpeaker({ actor: role.actor, token: tokenOf(role), alias: appearanceOf(role).name });
}

/**
 * Modules look for `itemUuid` among a message's flags, and take the author's targets for the item's. A fight's cards are
 * all written by the GM, so there the same flags are kept one level down, under `fight`.
 */
export function flagsFor({ token, item }: Source, inFight: boolean): object {
  const uuids = { ...(token ? { tokenUuid: token.uuid } : {}), ...(item ? { itemUuid: item.uuid } : {}) };
  return { [SYSTEM_ID]: inFight ? { fight: uuids } : uuids };
}

/** The token and item in a card's flags, if they still exist. */
export function flaggedOn({ flags }: ChatMessage): Pick<Source, "token" | "item"> {
  const ours = property(flags, SYSTEM_ID);
  const [token, item] = ["tokenUuid", "itemUuid"].map((key) => {
    const uuid = property(property(ours, "fight") ?? ours, key);
    return typeof uuid === "string" ? fromUuidSync(uuid, { strict: false }) : null;
  });
  return { token: token instanceof TokenDocument ? token : null, item: item instanceof Item ? item : null };
}
