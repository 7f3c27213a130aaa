import * as v from "valibot";
import { sidesStanding } from "../../../rules/core/ending.ts";
import type { Presence } from "../../../rules/core/fight.ts";
import type { Side } from "../../../rules/core/fighter.ts";
import type { Outlook } from "../../../rules/core/outlook.ts";
import { rosterEntryOf } from "../../../rules/core/scene.ts";
import { Modifier } from "../../../rules/core/values.ts";
import { isFighter } from "../../store/fighters.ts";
import { postItem } from "../../ui/chat/item-card.ts";
import { LiveFight } from "../../fight/live.ts";
import type { Omission } from "../../ui/forecast/left-out.ts";
import { openManual } from "../../ui/drawing/manual-links.ts";
import { showPrompts } from "../../ui/prompt/prompt-window.ts";
import { activeManifest, loadView } from "../../rulesets/index.ts";
import { useItem } from "../../ui/sheets/actions.ts";
import { setUpSampleFight } from "../../ui/welcome/card.ts";
import { t } from "../../lib/words.ts";

/** `game.system.api`. Whatever it has offered in a release must keep working, so it shows none of the stored format. */

export interface FightSummary {
  stage: "muster" | "running" | "over";
  round: number;
  fighters: { id: string; actor: Actor; side: Side; presence: Presence; awaited: boolean; sealed: boolean }[];
}

const UseOptions = v.strictObject({ modifier: v.optional(Modifier, 0), use: v.optional(v.boolean(), false) });

function optionsFrom<T>(schema: v.GenericSchema<unknown, T>, given: unknown): T {
  if (Array.isArray(given)) throw new Error(t("api.badOptions", { problem: t("api.listGiven") }));
  const parsed = v.safeParse(schema, given);
  if (!parsed.success) throw new Error(t("api.badOptions", { problem: v.summarize(parsed.issues) }));
  return parsed.output;
}

async function itemFrom(given: unknown): Promise<Item> {
  if (typeof given !== "string" && !(given instanceof Item)) throw new Error(t("api.notAnItem"));
  const item = typeof given === "string" ? await fromUuid(given).catch(() => null) : given;
  if (!(item instanceof Item)) throw new Error(t("api.noItem"));
  return item;
}

/** Null stands for no encounter, as it does in `game.combat`. */
async function fightIn(given: unknown): Promise<LiveFight | null> {
  if (given === null || given === undefined) return null;
  const combat = typeof given === "string" ? game.combats.get(given) : given;
  if (!(combat instanceof Combat)) throw new Error(t("api.noCombat"));
  await loadView();
  return LiveFight.of(combat);
}

export const API = Object.freeze({
  get ruleset(): string {
    return activeManifest().id;
  },

  async useItem(given: Item | string, options: unknown = {}): Promise<void> {
    const [item, { modifier, use }] = [await itemFrom(given), optionsFrom(UseOptions, options)];
    if (!isFighter(item.actor) || !item.isOwner || item.pack) throw new Error(t("api.notYourItem"));
    await loadView();
    if (!(await useItem(item.actor, item, modifier, use))) await postItem(item);
  },

  async postItem(given: Item | string): Promise<void> {
    await postItem(await itemFrom(given));
  },

  async fight(combat: unknown = game.combat): Promise<FightSummary | null> {
    const live = await fightIn(combat);
    if (!live) return null;
    const { bound, prompts } = live;
    const fighters = [...bound.roles]
      .filter(([id]) => bound.visible(id))
      .map(([id, { actor }]) => {
        const { side, presence } = rosterEntryOf(bound.scene, id);
        const own = prompts.filter(({ prompt }) => prompt.fighter === id);
        return {
          id,
          actor,
          side,
          presence,
          awaited: own.some(({ seal }) => !seal),
          sealed: own.some(({ seal }) => seal),
        };
      });
    return { stage: live.scene.fight.stage, round: bound.scene.fight.round, fighters };
  },

  async forecast(combat: unknown = game.combat, options: unknown = {}): Promise<Outlook & { leftOut: Omission[] }> {
    if (!game.user.isGM) throw new Error(t("refusal.gmOnly"));
    const { ForecastOptions, forecastOf } = await import("./forecast.ts");
    const [{ rules }, live, { fights, seed }] = [
      await loadView(),
      await fightIn(combat),
      optionsFrom(ForecastOptions, options),
    ];
    if (!live || live.stored.fight.stage === "over") throw new Error(t("refusal.noFight"));
    if (sidesStanding(rules, live.bound.scene).length < 2) throw new Error(t("refusal.needTwoSides"));
    return forecastOf(live, fights, seed);
  },

  async sampleFight(): Promise<void> {
    if (!game.user.isGM) throw new Error(t("refusal.gmOnly"));
    await setUpSampleFight();
  },

  showPrompt: showPrompts,

  async openManual(chapter: unknown = activeManifest().id, heading: unknown = ""): Promise<void> {
    if (typeof chapter !== "string" || typeof heading !== "string") throw new Error(t("api.notText"));
    await openManual(chapter, heading);
  },
});
