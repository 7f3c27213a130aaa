import type { ItemType } from "../../../rules/core/fighter.ts";
import { powerOf } from "../../../rules/core/magic/powers.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import type { BoundScene } from "../../fight/bound-scene.ts";
import { askReferee } from "../../fight/connection.ts";
import type { LiveFight } from "../../fight/live.ts";
import { actorsInReach, roleOf, ruleFor, sceneAround, type AnyRuling } from "../../fight/rulings.ts";
import { inBackground, t, warn } from "../../lib/words.ts";
import { activeView } from "../../rulesets/index.ts";
import { readItem, typeOf } from "../../store/fighters.ts";
import { knownAs } from "../../store/roles.ts";
import { onSelectedToken } from "../../store/stand-ins.ts";
import type { Ask, Draft } from "../../views/ask.ts";
import { mapAnswers, type Form } from "../../views/form.ts";
import { startCommand } from "../forms/command-window.ts";
import { deathForm } from "../prompt/gm-questions.ts";
import { summonPrompt } from "../prompt/prompt-window.ts";

/** A click on one of these attacks, parries or makes a check, so its use needs a button of its own. */
export function hasOwnClick(type: ItemType): boolean {
  return type === "weapon" || type === "shield" || type === "skill";
}

/**
 * A click on an item: declares it in a fight, and otherwise uses or rolls it. `forUse` asks for its use whatever its type.
 * A template's item is used by its selected token. Returns false if there is nothing to do.
 */
export async function useItem(owner: Actor, clicked: Item, modifier: number, forUse = false): Promise<boolean> {
  const item = onSelectedToken(clicked);
  const actor = item.actor ?? owner;
  const view = activeView();
  const type = typeOf(item);
  if (!type || !item.id) return false;
  const { bound, id, live } = sceneAround(actor);
  const power = powerOf(fighterOf(bound.scene, id), item.id);
  if (power?.use.when === "action" && (forUse || !hasOwnClick(type))) {
    if (!live) await (await import("./uses.ts")).useOutsideFight(actor, item.id, modifier);
    else if (!declare(live, id, item.id, type === "spell" ? type : "gear", modifier)) warn(t("refusal.notNow"));
    return true;
  }
  if (forUse) {
    warn(t("refusal.noUse"));
    return true;
  }
  if (!readItem(item)) {
    if (!power) warn(t("sheet.noFigures", { ruleset: t(`${view.rules.id}.name`) }));
    return false;
  }
  if (live && type !== "skill" && declare(live, id, item.id, type, modifier)) return true;
  const ruling = view.roll(bound, id, type, item.id, modifier);
  if (ruling === null) return false;
  if (live && type !== "skill") {
    warn(t("refusal.notNow"));
    return true;
  }
  await makeRuling(actor, { type: "ruling", ruling });
  return true;
}

async function makeRuling(actor: Actor, ruling: AnyRuling): Promise<void> {
  const move = ruleFor(actor, ruling);
  if (move.objection) warn(move.objection);
  else await move.make();
}

export function dismissEffect(actor: Actor, effect: string): Promise<void> {
  return makeRuling(actor, { type: "common", ruling: { type: "dismiss", fighter: sceneAround(actor).id, effect } });
}

export function regainUses(actor: Actor): Promise<void> {
  return makeRuling(actor, { type: "common", ruling: { type: "regain", fighter: sceneAround(actor).id } });
}

function declare(live: LiveFight, fighter: string, item: string, type: ItemType, modifier: number): boolean {
  const open = live.prompts.find(({ prompt }) => prompt.fighter === fighter && prompt.to === "owner");
  const draft = open && activeView().declare(live.bound, open.prompt, type, item, modifier);
  if (!draft) return false;
  summonPrompt(live, open, draft);
  if (open.seal) inBackground(askReferee(live.combat.id, { type: "unseal", prompt: open.id, hash: open.seal.hash }));
  return true;
}

function startFor(
  actor: Actor,
  build: (bound: BoundScene, id: string, ask: Ask) => Form<AnyRuling>,
  draft?: Draft,
): void {
  const { name, portrait } = knownAs(roleOf(actor));
  startCommand(
    {
      key: actor.uuid,
      name,
      portrait,
      build(ask) {
        const { bound, id } = sceneAround(actor, actorsInReach);
        return mapAnswers(build(bound, id, ask), (order) => ruleFor(actor, order));
      },
    },
    draft,
  );
}

export function runCommand(actor: Actor, deedId: string, draft: Draft): void {
  const command = activeView().commands.find(
    ({ id, places }) => id === deedId && places.some((place) => place !== "tracker"),
  );
  if (command)
    startFor(
      actor,
      (bound, id, ask) => mapAnswers(command.form(bound, id, ask), (ruling) => ({ type: "ruling", ruling })),
      draft,
    );
}

export function weighDeath(actor: Actor): void {
  startFor(actor, (bound, id) => mapAnswers(deathForm(bound, id), (ruling) => ({ type: "common", ruling })));
}
