import { partsOf } from "../../../rules/core/creatures/body-plans.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import { NO_PRESSES, type Presses } from "../../../rules/maim/answers.ts";
import { canCallShots, isSevered } from "../../../rules/maim/fighter.ts";
import { checkPresses, DAMAGE_PER_PRESS } from "../../../rules/maim/presses.ts";
import { PARTS, type Part } from "../../../rules/maim/sheet.ts";
import type { Fighter, Maim, Scene } from "../../../rules/maim/types.ts";
import { exposedWeapons, type Profile } from "../../../rules/maim/weapons.ts";
import { signed, t } from "../../lib/words.ts";
import type { Ask, Draft } from "../../views/ask.ts";
import { partLabel } from "../../views/names.ts";
import { NONE } from "../../views/options.ts";
import { askPicks, picksText, type Pickable } from "../../views/picks.ts";
import type { ViewContext } from "../../views/view.ts";
import { askPart } from "./fields.ts";
import { PRESS_FLAGS } from "./words.ts";

/** An attack's Presses are picked one by one. The first ones are free, if any are, and each of the rest takes a Hit Die. */

const FIELD = "presses";
const CONTROL = "control:";

function pressesOf(picks: readonly string[], part: Part | null): Presses {
  const times = (press: string): number => picks.filter((each) => each === press).length;
  const control = picks.find((each) => each.startsWith(CONTROL))?.slice(CONTROL.length) ?? null;
  const presses = { ...NO_PRESSES, part, control, damage: times("damage"), sunder: times("sunder") };
  for (const flag of PRESS_FLAGS) presses[flag] = picks.includes(flag);
  return presses;
}

/** The draft with which the form gives these Presses. */
export function pressesDraft(presses: Presses): Draft {
  const repeated = (press: "damage" | "sunder"): string[] => Array.from({ length: presses[press] }, () => press);
  const picks = [
    ...PRESS_FLAGS.filter((flag) => presses[flag]),
    ...(presses.control === null ? [] : [CONTROL + presses.control]),
    ...repeated("sunder"),
    ...repeated("damage"),
  ];
  return { part: presses.part ?? NONE, [FIELD]: picksText(picks) };
}

/** What can pay for Presses: those that are free, and the Hit Dice that the attack has no other use for. */
interface Purse {
  free: number;
  dice: number;
}

interface Terms extends Purse {
  /** The location that has been chosen, which is the first Press. */
  called: { part: Part; label: string } | null;
  /** What can be bought besides damage and sundering. */
  tactics: Pickable[];
  allows(presses: Presses): boolean;
}

function askPresses(ask: Ask, { free, dice, called, tactics, allows }: Terms): Presses {
  const part = called?.part ?? null;
  const picks = askPicks(ask, FIELD, t("maim.press.title"), {
    offers: [
      { value: "damage", label: t("maim.press.damage", { bonus: signed(DAMAGE_PER_PRESS) }), repeats: true },
      { value: "sunder", label: t("maim.press.sunder"), repeats: true },
      ...tactics,
    ],
    free,
    dice,
    filler: "damage",
    leading: called ? [{ label: called.label, field: "part", value: NONE }] : [],
    allows: (each) => each.filter((press) => press.startsWith(CONTROL)).length < 2 && allows(pressesOf(each, part)),
    die: t("maim.press.die"),
  });
  return pressesOf(picks, part);
}

function flagOffers(flags: readonly (typeof PRESS_FLAGS)[number][]): Pickable[] {
  return flags.map((value) => ({ value, label: t(`maim.press.${value}`) }));
}

/** Only what the rules would allow against this target is offered, in the `scene` from which the attack is made. */
export function askPressesOn(
  context: ViewContext<Maim>,
  ask: Ask,
  { scene, id, target, profile }: { scene: Scene; id: string; target: string; profile: Profile },
  { free, dice }: Purse,
): Presses {
  const [fighter, foe, plan] = [fighterOf(scene, id), fighterOf(scene, target), context.bodyPlan(target)];
  if (free + dice === 0) return NO_PRESSES;
  const parts = partsOf(foe, PARTS).filter((part) => !isSevered(foe, part));
  const part = canCallShots(fighter) ? askPart(ask, t("maim.form.rolled"), plan, parts) : null;
  const controls = exposedWeapons(scene, target).map((weapon) => ({
    value: CONTROL + weapon.id,
    label: t("maim.press.control", { weapon: context.item(target, weapon.id) }),
  }));
  return askPresses(ask, {
    free,
    dice,
    called: part && { part, label: partLabel(plan, part) },
    tactics: [...flagOffers(PRESS_FLAGS), ...controls],
    allows: (presses) => !checkPresses(scene, id, target, profile, presses),
  });
}

/** Outside a fight there is no target yet, so nothing can be done to one's footing. */
export function askLonePresses(ask: Ask, fighter: Fighter, { free, dice }: Purse): Presses {
  if (free + dice === 0) return NO_PRESSES;
  const part = canCallShots(fighter) ? askPart(ask, t("maim.form.rolled"), "humanoid", PARTS) : null;
  return askPresses(ask, {
    free,
    dice,
    called: part && { part, label: partLabel("humanoid", part) },
    tactics: flagOffers(["bypass"]),
    allows: () => true,
  });
}
