import type { Power } from "../../../rules/core/fighter.ts";
import { changesOf, isOn, modifierIn } from "../../../rules/core/magic/from-effects.ts";
import type { MagicRuling } from "../../../rules/core/magic/events.ts";
import { isWorking, tiredItems } from "../../../rules/core/magic/powers.ts";
import type { ModifierEntry } from "../../../rules/core/magic/terms.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import type { BoundScene } from "../../fight/bound-scene.ts";
import { ruleFor } from "../../fight/rulings.ts";
import { picture } from "../../lib/system.ts";
import { capitalised, list, series, t } from "../../lib/words.ts";
import { effectText, impactText, modifierText, outcomeText, timeLeftText } from "../../views/magic-words.ts";
import { hasOwnClick } from "./actions.ts";

/** What an actor's sheet shows of modifiers, effects and uses. It is fetched only for an actor who has some. */

interface InForce {
  name: string;
  img: string;
  text: string;
  /** Says what has no effect here. */
  flag: string;
  /** The key of an effect that this user may dismiss. */
  dismiss?: { key: string; label: string } | undefined;
}

/** What an item's line gains from its use. */
export interface UseLine {
  summary: string;
  hint: string;
  left: string;
  /** The label of a button of its own, for an item whose click does something else. */
  button: string;
}

export interface SheetMagic {
  inForce: InForce[];
  mayRegain: boolean;
  uses: Map<string, UseLine>;
}

function idleText({ rules }: BoundScene, modifiers: readonly ModifierEntry[]): string {
  const idle = rules.magic.idle.filter((target) => modifiers.some((each) => each.target === target));
  const targets = list(idle.map((target) => t(`magic.target.${target}`)));
  return idle.length > 0 ? t("sheet.magic.idle", { targets, ruleset: t(`${rules.id}.name`) }) : "";
}

/** The effects that change the actor's own figures, or a modifier in a way that the rules don't follow. */
function ignoredEffects({ cast }: BoundScene, id: string): InForce[] {
  const { effects = [], items = [] } = cast.get(id)?.actor ?? {};
  const passedOn = items.flatMap((item) => item.effects).filter(({ transfer }) => transfer !== false);
  return [...effects, ...passedOn].filter(isOn).flatMap((record) => {
    const keys = changesOf(record)
      .filter((change) => change.key.startsWith("system.") && !modifierIn(change))
      .map(({ key }) => key);
    const flag = t("sheet.magic.ignored", { keys: list([...new Set(keys)]) });
    return keys.length > 0 ? [{ name: record.name, img: record.img ?? "", text: "", flag }] : [];
  });
}

function useLine({ name, type, use }: Power, used: number): UseLine {
  const { when, perRest, success } = use;
  const [does, isAction] = [series(success.map(outcomeText)), when === "action"];
  return {
    summary: isAction ? capitalised(does) : t(`sheet.magic.when.${when}`, { does }),
    hint: impactText(use),
    left: perRest > 0 ? t("sheet.magic.left", { left: Math.max(0, perRest - used), most: perRest }) : "",
    button: isAction && hasOwnClick(type) ? t("sheet.magic.useOf", { name }) : "",
  };
}

export function sheetMagicOf(actor: Actor, bound: BoundScene, id: string): SheetMagic {
  const { scene, cast } = bound;
  const fighter = fighterOf(scene, id);
  const { powers = [], effects = {} } = fighter;
  const may = (ruling: MagicRuling): boolean => actor.isOwner && !ruleFor(actor, { type: "common", ruling }).objection;
  const fromItems = powers
    .filter((power) => power.modifiers.length > 0 && isWorking(fighter, power))
    .map(({ name, img, modifiers }) => ({
      name,
      img,
      text: list(modifiers.map(modifierText)),
      flag: idleText(bound, modifiers),
    }));
  const fromEffects = Object.entries(effects).map(([key, effect]) => ({
    name: effect.name,
    img: effect.img,
    text: t("sheet.magic.lasting", { does: effectText(effect), duration: timeLeftText(effect.ends, scene.time ?? 0) }),
    flag: idleText(bound, effect.modifiers),
    dismiss: may({ type: "dismiss", fighter: id, effect: key })
      ? { key, label: t("sheet.magic.dismiss", { name: effect.name }) }
      : undefined,
  }));
  const usedOf = (item: string): number => cast.get(id)?.actor.items.find(({ _id }) => _id === item)?.system.used ?? 0;
  return {
    inForce: [...fromEffects, ...fromItems, ...ignoredEffects(bound, id)].map((each) => ({
      ...each,
      img: each.img || picture("magic-swirl"),
    })),
    mayRegain: tiredItems(fighter).length > 0 && may({ type: "regain", fighter: id }),
    uses: new Map(
      powers.filter(({ use }) => use.when !== "never").map((power) => [power.id, useLine(power, usedOf(power.id))]),
    ),
  };
}
