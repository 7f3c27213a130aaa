import type { ItemType } from "../../rules/core/fighter.ts";
import { readItem, typeOf } from "../bridge/read.ts";
import type { LiveFight } from "../fight/live.ts";
import type { Ask, Draft } from "../forms/ask.ts";
import { startDeed } from "../forms/deed-window.ts";
import { mapAnswers, type Form } from "../forms/form.ts";
import type { Stage } from "../bridge/stage.ts";
import { deathForm } from "../prompt/calls.ts";
import { summonPrompt } from "../prompt/prompt-window.ts";
import { ask as askReferee } from "../referee/wire.ts";
import { activeView } from "../rulesets/index.ts";
import { inBackground, t, warn } from "../words.ts";
import { actorsInReach, performFor, stageAround, type Order } from "./perform.ts";

/** A click on an item: declares it in a fight, and otherwise rolls it. Returns false if there is nothing to roll. */
export async function useItem(actor: Actor, item: Item, modifier: number): Promise<boolean> {
  const view = activeView();
  const type = typeOf(item);
  if (!type || !item.id) return false;
  if (!readItem(item)) {
    warn(t("sheet.noFigures", { ruleset: t(`${view.rules.id}.name`) }));
    return false;
  }
  const { stage, id, live } = stageAround(actor);
  if (live && type !== "skill" && declare(live, id, item.id, type, modifier)) return true;
  const ruling = view.roll(stage, id, type, item.id, modifier);
  if (ruling === null) return false;
  if (live && type !== "skill") {
    warn(t("refusal.notNow"));
    return true;
  }
  const move = performFor(actor, { type: "ruling", ruling });
  if (move.objection) warn(move.objection);
  else await move.make();
  return true;
}

function declare(live: LiveFight, fighter: string, item: string, type: ItemType, modifier: number): boolean {
  const open = live.prompts.find(({ prompt }) => prompt.fighter === fighter && prompt.to === "owner");
  const draft = open && activeView().declare(live.stage, open.prompt, type, item, modifier);
  if (!draft) return false;
  summonPrompt(live, open, draft);
  if (open.seal)
    inBackground(askReferee(live.combat.id, { type: "unseal", prompt: open.id, hash: open.seal.hash, lost: false }));
  return true;
}

function startFor(actor: Actor, build: (stage: Stage, id: string, ask: Ask) => Form<Order>, draft?: Draft): void {
  startDeed(
    {
      key: actor.uuid,
      name: actor.token?.name ?? actor.name,
      portrait: actor.img ?? "",
      build(ask) {
        const { stage, id } = stageAround(actor, actorsInReach);
        return mapAnswers(build(stage, id, ask), (order) => performFor(actor, order));
      },
    },
    draft,
  );
}

export function doDeed(actor: Actor, deedId: string, draft: Draft): void {
  const deed = activeView().deeds.find(
    ({ id, places }) => id === deedId && places.some((place) => place !== "tracker"),
  );
  if (deed)
    startFor(
      actor,
      (stage, id, ask) => mapAnswers(deed.form(stage, id, ask), (ruling) => ({ type: "ruling", ruling })),
      draft,
    );
}

export function weighDeath(actor: Actor): void {
  startFor(actor, (stage, id) => mapAnswers(deathForm(stage, id), (ruling) => ({ type: "common", ruling })));
}
