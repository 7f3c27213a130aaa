import { changesFight, checkAuthority, type TaggedRuling } from "../../rules/core/authority.ts";
import { checkCommonRuling } from "../../rules/core/common-rulings.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { refuse } from "../../rules/core/values.ts";
import { rollMode } from "../lib/compat.ts";
import { Queue } from "../lib/queue.ts";
import { explain, t, warn } from "../lib/words.ts";
import { inherit } from "../store/audience.ts";
import { extend, newCard } from "../store/card-data.ts";
import { postCard, showDice } from "../store/cards.ts";
import { appliedTo, noteApplied } from "../store/edits.ts";
import { isFighter } from "../store/fighters.ts";
import { FOUNDRY_WORLD } from "../store/foundry-world.ts";
import { syncIcons } from "../store/icons.ts";
import { knownAs, rolesIn, selectedTokens, type Role } from "../store/roles.ts";
import { gathered, storedRoll } from "../store/rolls.ts";
import { actorAt, actorsIn, writeEdits } from "../store/sheets.ts";
import { isTemplate } from "../store/stand-ins.ts";
import { audienceFor } from "../store/world.ts";
import type { ButtonAction } from "../views/form.ts";
import { BoundScene } from "./bound-scene.ts";
import { askReferee } from "./connection.ts";
import { LiveFight } from "./live.ts";

export type AnyRuling = TaggedRuling<Types>;

/** An actor with their combatant, if they are in a running fight. */
export function roleOf(actor: Actor): Role {
  const roles = [...rolesIn(LiveFight.combatOf(actor)).values()].filter((role) => role.actor.uuid === actor.uuid);
  const selected = selectedTokens();
  return roles.find(({ combatant }) => selected.some((token) => token === combatant?.token)) ?? roles[0] ?? { actor };
}

/** The actors that this user can name outside a fight: those of tokens in sight, and those in their sidebar that have none here. */
export function actorsInReach(): Actor[] {
  const tokens = canvas.scene?.tokens.contents ?? [];
  const placed = new Set(tokens.map(({ actorId }) => actorId));
  // With no map, the fighters of an encounter that has yet to begin, or is over, are all that a player has in sight.
  const mapless =
    game.combat?.combatants.filter(({ tokenId, hidden }) => !tokenId && (game.user.isGM || !hidden)) ?? [];
  const actors = [
    ...[...tokens, ...mapless].map(({ actor }) => actor),
    ...game.actors.filter(({ id, visible }) => visible && !placed.has(id)),
  ]
    .filter(isFighter)
    .filter((actor) => knownAs({ actor }).seen);
  return [...new Map(actors.map((actor) => [actor.uuid, actor])).values()];
}

/** The scene of the actor's running fight if they are in one, or else a scene of their own with `others` in it. */
export function sceneAround(
  actor: Actor,
  others: () => Actor[] = () => [],
): { bound: BoundScene; id: string; live?: LiveFight } {
  const fighting = LiveFight.around(actor);
  if (fighting) return { ...fighting, bound: fighting.live.bound };
  return { bound: BoundScene.of([actor, ...others().filter(({ uuid }) => uuid !== actor.uuid)]), id: actor.uuid };
}

function objectionTo({ rules, scene, roles }: BoundScene, tagged: AnyRuling): string | undefined {
  const maker = { gm: game.user.isGM, owns: (id: string) => roles.get(id)?.actor.isOwner === true };
  const refusal =
    checkAuthority(rules, scene, tagged, maker) ??
    (tagged.type === "common"
      ? checkCommonRuling(rules, scene, tagged.ruling)
      : rules.checkRuling(scene, tagged.ruling));
  return refusal ? explain(refusal, rules.id) : undefined;
}

/** A ruling for the referee to make. The ruleset's own rulings are shown to whomever this user's roll mode says. */
export function refer(
  { id, bound }: LiveFight,
  tagged: AnyRuling,
  applies?: { card: string; fighter: string },
): ButtonAction {
  const make = (): Promise<boolean> =>
    askReferee(
      id,
      tagged.type === "common"
        ? { ...tagged, applies }
        : { type: "ruling", ruling: JSON.stringify(tagged.ruling), mode: rollMode(), applies },
    );
  return { objection: objectionTo(bound, tagged), make };
}

const queue = new Queue();

/** The others that a ruling names, which are all that its scene needs. */
function named({ ruling }: AnyRuling): Actor[] {
  const text = JSON.stringify(ruling);
  return actorsInReach().filter(({ uuid }) => text.includes(`"${uuid}"`));
}

/** Two users may press Apply at the same moment, so the referee, if there is one, says which of them goes on. */
async function reserve(actor: Actor, card: string): Promise<boolean> {
  if (game.users.activeGM) return askReferee("", { type: "reserve", card, actor: actor.uuid });
  const spent = appliedTo(actor._source.system).includes(card);
  if (spent) warn(explain(refuse("alreadyApplied"), ""));
  else await writeEdits([noteApplied(actor.uuid, actor._source.system, card)]);
  return !spent;
}

/** Makes a ruling in this browser. It can change the actors that this user owns, but never a fight. */
async function ruleHere(actor: Actor, tagged: AnyRuling, applies: string | undefined): Promise<boolean> {
  const { runLocalStep } = await import("./local-step.ts");
  const { bound, outcome } = await runLocalStep(() => sceneAround(actor, () => named(tagged)), tagged);
  const { rules, cast, roles } = bound;
  if ("reason" in outcome) {
    warn(explain(outcome, rules.id));
    return false;
  }
  const template = actorsIn(outcome.edits).find(isTemplate);
  if (template) warn(t("refusal.template", { name: knownAs({ actor: template }).name }));
  if (template || (applies !== undefined && !(await reserve(actor, applies)))) return false;

  const targets = [...game.user.targets].flatMap((token) => token.actor?.uuid ?? []);
  const cards = outcome.updates.map(({ events, rolls }) => ({
    dice: rolls,
    data: extend(newCard(rules.id, targets), cast, { id: "", events, link: null }),
    rolls: gathered(rolls).map(storedRoll),
    ...inherit(FOUNDRY_WORLD.card(applies ?? ""), audienceFor(FOUNDRY_WORLD, rollMode())),
  }));
  await Promise.all(cards.map((card) => showDice(roles, card, card.dice)));
  const edits = outcome.edits.filter(({ uuid }) => actorAt(uuid)?.isOwner);
  await writeEdits(edits);
  for (const changed of actorsIn(edits)) await syncIcons(changed);
  for (const card of cards) await postCard(roles, card);
  return true;
}

/**
 * What a sheet, a card or a token does with a ruling. In a running fight it goes to the referee. With no GM connected,
 * only a mere roll can be made there. `applies` is the id of the card that the ruling applies, if it does.
 */
export function ruleFor(actor: Actor, tagged: AnyRuling, applies?: string): ButtonAction {
  const { bound, id, live } = sceneAround(actor, () => named(tagged));
  if (live && (game.users.activeGM || changesFight(bound.rules, tagged)))
    return refer(live, tagged, applies === undefined ? undefined : { card: applies, fighter: id });
  return { objection: objectionTo(bound, tagged), make: () => queue.run(() => ruleHere(actor, tagged, applies)) };
}
