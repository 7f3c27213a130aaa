import { property } from "../data/shape.ts";
import type { Stage } from "../bridge/stage.ts";
import { SYSTEM_ID } from "../system.ts";
import { t } from "../words.ts";
import { eventsOf, stringsIn, tell, type Story } from "./story.ts";

/** Who a card is about, what they used and on whom, for modules and macros. */
export interface Source {
  fighter: string | null;
  token: TokenDocument | null;
  item: Item | null;
  targets: TokenDocument[];
}

export function sourceOf(story: Story, stage: Stage): Source {
  const [fighter = null, ...others] = tell(story, true).parties.map((party) => party.fighter);
  const actor = stage.roles.get(fighter ?? "")?.actor;
  const mentioned = stringsIn(eventsOf(story));
  const [item = null] = mentioned.flatMap((id) => actor?.items.get(id) ?? []);
  const targets = [...new Set([...others, ...mentioned])].filter((id) => id !== fighter);
  return { fighter, token: stage.token(fighter ?? ""), item, targets: targets.flatMap((id) => stage.token(id) ?? []) };
}

export function speakerFor(stage: Stage, fighter: string | null): ChatMessage.SpeakerData | { alias: string } {
  const role = stage.roles.get(fighter ?? "");
  if (fighter === null || !role) return { alias: t("card.speaker") };
  return ChatMessage.getSpeaker({ actor: role.actor, token: stage.token(fighter), alias: stage.trueName(fighter) });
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
