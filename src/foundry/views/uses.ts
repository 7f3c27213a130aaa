import type { Power } from "../../rules/core/fighter.ts";
import { bodyOf, placeOf } from "../../rules/core/ground/distance.ts";
import { checkTarget, coversArea, targetsOf } from "../../rules/core/magic/aiming.ts";
import type { Magic } from "../../rules/core/magic/contract.ts";
import { sharesOf, type Means } from "../../rules/core/magic/modifiers.ts";
import { chanceOfImpact } from "../../rules/core/magic/outcomes.ts";
import { impactOf, usesLeft } from "../../rules/core/magic/powers.ts";
import { planUse, worthOn } from "../../rules/core/magic/tactics.ts";
import type { Aim, ModifierTarget } from "../../rules/core/magic/terms.ts";
import { powersBehind } from "../../rules/core/magic/uses.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { areFoes, fighterOf, isPresent } from "../../rules/core/scene.ts";
import { counted, list, t } from "../lib/words.ts";
import { pointText, type Ask, type Draft } from "./ask.ts";
import type { OddsBar } from "./form.ts";
import { nearestFirst } from "./ground.ts";
import { barInWords } from "./in-words.ts";
import { impactText, sharesText } from "./magic-words.ts";
import type { Names } from "./names.ts";
import { fighterOptions } from "./options.ts";
import type { ViewContext } from "./view.ts";

/** The parts of a prompt that are about uses and modifiers. For a fighter who has none, they add nothing. */

const SPOT = "spot";

/** A prompt has room for this many targets' odds. */
const MOST_BARS = 4;

function chooseAim<T extends Types>(
  context: ViewContext<T>,
  magic: Magic<T>,
  ask: Ask,
  id: string,
  power: Power,
  name: string,
): Aim {
  const { scene } = context;
  const { use } = power;
  if (use.targets === "self") return { targets: [] };
  const present = fighterOptions(context, (other) => isPresent(scene, other));
  const options = nearestFirst(context, id, present, (other) => checkTarget(scene, id, use, other));
  const planned = planUse(magic, scene, id, power).aim.targets.filter((other) => context.visible(other));
  const likely = context.target ?? planned[0];
  if (coversArea(scene, id, use) && !bodyOf(scene, id)) {
    const places = scene.fight.ground.places.map((place) => ({ value: place, label: place }));
    const place = ask.select(`${name}Place`, t("magic.form.place"), places, placeOf(scene, likely ?? id));
    return { targets: [], ...(place === null ? {} : { place }) };
  }
  if (coversArea(scene, id, use)) {
    const centres = [...options, { value: SPOT, label: t("ground.aSpot") }];
    const centre = ask.select(name, t("magic.form.centre"), centres, ask.hasSpot(`${name}Spot`) ? SPOT : likely);
    const spot = ask.spot(`${name}Spot`, t("ground.spot"), { sets: { [name]: SPOT }, inUse: centre === SPOT });
    return centre === SPOT || centre === null ? { targets: [], ...(spot ? { spot } : {}) } : { targets: [centre] };
  }
  if (use.targets === "one") {
    const target = ask.select(name, t("form.target"), options, likely);
    return { targets: target === null ? [] : [target] };
  }
  const wanted = context.target === undefined || planned.includes(context.target) ? planned : [context.target];
  return { targets: ask.several(`${name}s`, counted("magic.form.upTo", use.most), options, wanted, use.most) };
}

export interface AskedAim {
  aim: Aim;
  notes: string[];
  warnings: string[];
  odds: OddsBar[];
}

/**
 * Asks whom a use is for, starting from the best choice, under field names that start with `name`. It says what the use
 * does, whom an area would catch, and how likely it is to work on each. `modifier` is to a roll to cast it.
 */
export function askAim<T extends Types>(
  context: ViewContext<T>,
  magic: Magic<T>,
  ask: Ask,
  id: string,
  power: Power,
  { name = "target", modifier = 0 } = {},
): AskedAim {
  const { scene } = context;
  const aim = chooseAim(context, magic, ask, id, power, name);
  const [impact, spell] = [impactOf(power), power.type === "spell"];
  const caught = targetsOf(scene, id, power, aim).filter((other) => context.visible(other));
  const named = (ids: string[]): string => list(ids.map((other) => context.name(other)));
  const left = usesLeft(fighterOf(scene, id), power);
  const notes = [impactText(impact)];
  if (coversArea(scene, id, power.use))
    notes.push(caught.length > 0 ? t("magic.form.catches", { names: named(caught) }) : t("magic.form.catchesNobody"));
  if (Number.isFinite(left)) notes.push(counted("magic.left", left));
  const hurt = caught.filter((other) => !areFoes(scene, id, other) && worthOn(magic, scene, id, power, other) < 0);
  const cast = spell ? (magic.chanceToCast?.(scene, id, power, modifier) ?? 1) : 1;
  const shown = impact.resist === "nothing" ? caught.slice(0, cast < 1 ? 1 : 0) : caught.slice(0, MOST_BARS);
  const odds = shown.map((other): OddsBar => {
    const works = cast * chanceOfImpact(magic, scene, other, impact, { fighter: id, spell });
    const parts: OddsBar["parts"] = [
      { label: t("magic.odds.works"), chance: works, tone: "good" },
      { label: t("magic.odds.resisted"), chance: cast - works, tone: "even" },
      { label: t("magic.odds.fails"), chance: 1 - cast, tone: "bad" },
    ];
    const label = impact.resist === "nothing" ? power.name : context.name(other);
    const bar = { label, parts: parts.filter(({ chance }) => chance > 1e-9) };
    return context.exact(other) || impact.resist === "nothing" ? bar : barInWords(bar);
  });
  return { aim, notes, odds, warnings: hurt.length > 0 ? [t("magic.form.hurtsFriends", { names: named(hurt) })] : [] };
}

/** The draft with which `askAim` gives this aim. */
export function aimDraft<T extends Types>(
  { scene }: ViewContext<T>,
  { targets, spot, place }: Aim,
  name = "target",
): Draft {
  const [first] = targets;
  const there = place ?? (first === undefined ? undefined : placeOf(scene, first));
  return {
    ...(spot ? { [name]: SPOT, [`${name}Spot`]: pointText(spot) } : first === undefined ? {} : { [name]: first }),
    ...(there === undefined ? {} : { [`${name}Place`]: there }),
    [`${name}s`]: targets.join(),
  };
}

/** Whom a use is aimed at, as the words that follow "on". Blank for a use on oneself. */
export function aimText(names: Names, { targets, spot, place }: Aim): string {
  return (
    place ?? (spot ? t("magic.aSpot") : list(targets.filter((id) => names.visible(id)).map((id) => names.name(id))))
  );
}

/** A note for each of these figures that a modifier changes. A foe who is given in words gets none. */
export function modifierNotes<T extends Types>(
  context: ViewContext<T>,
  id: string,
  targets: readonly ModifierTarget[],
  means: Means = {},
): string[] {
  if (!context.visible(id) || !context.exact(id)) return [];
  return targets.flatMap((target) => {
    const shares = sharesOf(fighterOf(context.scene, id), target, means);
    const fill = { name: context.name(id), target: t(`magic.target.${target}`), shares: sharesText(shares) };
    return shares.length > 0 ? [t("magic.card.modified", fill)] : [];
  });
}

/** A note for each use that an attack with this weapon may set off. The odds of the attack leave these out. */
export function riderNotes<T extends Types>({ scene }: ViewContext<T>, id: string, weapon: string | null): string[] {
  return powersBehind(scene, id, weapon).map(({ name, use }) =>
    t(`magic.form.after.${use.when}`, { source: name, does: impactText(use) }),
  );
}
