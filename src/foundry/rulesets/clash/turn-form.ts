import { ACTIONS, STUNTS, type Action, type Answer, type Card } from "../../../rules/clash/answers.ts";
import {
  isAtHand,
  isMeleeCard,
  isStanding,
  knownFoes,
  meleeWeapon,
  weaponsInHand,
} from "../../../rules/clash/battlefield.ts";
import { aimedAt, checkAction, checkCard, isAttack, PLAIN } from "../../../rules/clash/cards.ts";
import { isDying, isMelee, isRanged, isUp } from "../../../rules/clash/fighter.ts";
import { checkPosition, isPinned, tripOf } from "../../../rules/clash/position.ts";
import { feetToClose, planClosing } from "../../../rules/clash/speed.ts";
import type { Clash, Prompt } from "../../../rules/clash/types.ts";
import { hasHands } from "../../../rules/core/creatures/body-plans.ts";
import { bodyOf, placeOf } from "../../../rules/core/ground/distance.ts";
import { areFoes, everyone, fighterOf, footingOf, isPresent } from "../../../rules/core/scene.ts";
import type { Ask, Option } from "../../views/ask.ts";
import type { Form } from "../../views/form.ts";
import { askDestination, askVia, nearestFirst, withTrip } from "../../views/ground.ts";
import { glyph } from "../../lib/system.ts";
import { explain, t } from "../../lib/words.ts";
import { fighterOptions, itemOptions, NONE, wordOptions } from "../../views/options.ts";
import type { AskedAim } from "../../views/uses.ts";
import type { ViewContext } from "../../views/view.ts";
import { askItem, itemChoices } from "./item-form.ts";
import { hindranceOnFoot, likelyAction, likelyFoe, type Hindrance } from "./likely.ts";
import { askNextTargets } from "./next-targets.ts";
import { breakAwayOdds, meleeOutlook, shotOutlook, type Outlook } from "./odds.ts";
import { weaponName } from "./words.ts";

const ICONS: Record<Action, string> = {
  melee: glyph("crossed-swords"),
  shoot: glyph("high-shot"),
  stunt: glyph("sword-break"),
  move: glyph("boot-prints"),
  guard: glyph("shield"),
  cast: glyph("magic-swirl"),
  item: glyph("swap-bag"),
  free: glyph("axe-in-stump"),
  recover: glyph("grab"),
  rise: glyph("upgrade"),
  help: glyph("bandage-roll"),
  flee: glyph("run"),
  surrender: glyph("flying-flag"),
  other: glyph("quill-ink"),
};

/** Actions that mean nothing for this fighter are left out. One that is only illegal for now stays, and says why. */
function isRelevant({ scene }: ViewContext<Clash>, id: string, action: Action, ask: Ask): boolean {
  const footing = footingOf(scene, id);
  switch (action) {
    case "shoot":
      return weaponsInHand(scene, id).some(isRanged);
    case "cast":
    case "item":
      return itemChoices(scene, id, action, ask).length > 0;
    case "free":
      return footing.stuck.length > 0;
    case "recover":
      return footing.dropped.length > 0;
    case "move":
      return placeOf(scene, id) !== undefined || bodyOf(scene, id) !== undefined;
    case "rise":
      return footing.prone;
    case "help":
      return (
        hasHands(fighterOf(scene, id)) &&
        everyone(scene).some((other) => isPresent(scene, other) && isDying(fighterOf(scene, other)))
      );
    default:
      return true;
  }
}

/** A point to go by, for someone who has to walk to their target and can't go straight. */
function askWayTo(context: ViewContext<Clash>, ask: Ask, id: string, target: string): ReturnType<typeof askVia> {
  const { scene } = context;
  if (isAtHand(scene, id, target) || isPinned(scene, id)) return {};
  return askVia(context, ask, id, planClosing(scene, id, target, feetToClose(scene, id)));
}

/** Weapons that are not in hand stay in the list, so that choosing one explains why it can't be used. */
function weaponChoice(
  context: ViewContext<Clash>,
  id: string,
  shooting: boolean,
  old?: Card,
): [Option[], likely: string] {
  const { scene } = context;
  const ready = weaponsInHand(scene, id).filter(isRanged);
  const owned = fighterOf(scene, id).items.weapon.filter(shooting ? isRanged : isMelee);
  const fists: Option[] = shooting ? [] : [{ value: NONE, label: weaponName(context, id, null) }];
  const usual = shooting ? (ready.find((each) => !isMelee(each)) ?? ready[0]) : meleeWeapon(scene, id);
  const ids = owned.map((each) => each.id);
  return [[...itemOptions(context, id, ids), ...fists], (old && "weapon" in old ? old.weapon : usual?.id) ?? NONE];
}

function askAttack(
  context: ViewContext<Clash>,
  id: string,
  action: "melee" | "shoot" | "stunt",
  ask: Ask,
  old: Card | undefined,
): Card | null {
  const { scene } = context;
  const shooting = action === "shoot";
  const isFoe = (other: string): boolean => isPresent(scene, other) && areFoes(scene, id, other);
  const foes = fighterOptions(
    context,
    (other) => isFoe(other) && !(old && isAttack(old) && checkAction(scene, id, aimedAt(old, other))),
  );
  const options = foes.map((foe) =>
    isStanding(scene, foe.value)
      ? foe
      : {
          ...foe,
          label: t(isUp(fighterOf(scene, foe.value)) ? "clash.form.sleeping" : "form.downed", {
            name: foe.label,
          }),
        },
  );
  const stunt =
    action === "stunt" &&
    ask.chips(
      "stunt",
      t("clash.form.stunt"),
      STUNTS.map((value) => ({ value, label: t(`clash.stunt.${value}`), hint: t(`clash.stuntHint.${value}`) })),
      old && "stunt" in old ? old.stunt : null,
    );
  const [weapons, usual] = weaponChoice(context, id, shooting, old);
  const aimedWith = weapons.find(({ value }) => value === ask.drafted("weapon"))?.value ?? usual;
  const why: Hindrance = shooting
    ? (target) => checkPosition(scene, id, { action, target, weapon: aimedWith, ...PLAIN })
    : hindranceOnFoot(scene, id);
  const ids = foes.map(({ value }) => value);
  const likely = likelyFoe(context, id, ids, shooting, why);
  const target = ask.select("target", t("form.target"), nearestFirst(context, id, options, why), likely);
  const weapon = ask.select("weapon", t("form.weapon"), weapons, usual);
  if (target === null || weapon === null) return null;
  const next = stunt ? {} : askNextTargets(context, ask, id, target);
  if (shooting) return { action, target, weapon, ...next, ...askWritten(ask, old) };
  const blow = {
    target,
    weapon: weapon === NONE ? null : weapon,
    ...next,
    ...askWayTo(context, ask, id, target),
    ...askWritten(ask, old),
  };
  return stunt ? { action: "stunt", stunt, ...blow } : { action: "melee", ...blow };
}

function askWritten(ask: Ask, old?: Card): Pick<Card, "note" | "modifier"> {
  return { modifier: ask.modifier(old?.modifier), note: ask.text("note", t("form.note"), old?.note) };
}

function askAnyone(context: ViewContext<Clash>, ask: Ask, id: string): string | null {
  const present = fighterOptions(context, (other) => isPresent(context.scene, other));
  const options = [{ value: NONE, label: t("form.nobody") }, ...nearestFirst(context, id, present)];
  const chosen = ask.select("on", t("form.target"), options, context.target);
  return chosen === NONE ? null : chosen;
}

/** A card, with what the form should say of the use that it sets off. */
interface Drafted {
  card: Card | null;
  use?: AskedAim;
}

function askItemCard(context: ViewContext<Clash>, id: string, action: "cast" | "item", ask: Ask): Drafted {
  const asked = askItem(context, ask, id, action);
  if (!asked) return { card: null };
  const { item, use } = asked;
  if (use) return { card: { action, item, target: null, aim: use.aim, ...askWritten(ask) }, use };
  return { card: { action, item, target: askAnyone(context, ask, id), ...askWritten(ask) } };
}

function askCard(
  context: ViewContext<Clash>,
  id: string,
  action: Exclude<Action, "cast" | "item">,
  ask: Ask,
  old: Card | undefined,
): Card | null {
  const { scene } = context;
  switch (action) {
    case "melee":
    case "shoot":
    case "stunt":
      return askAttack(context, id, action, ask, old);
    case "free":
    case "recover": {
      const ids = footingOf(scene, id)[action === "free" ? "stuck" : "dropped"];
      const weapon = ask.select("weapon", t("form.weapon"), itemOptions(context, id, ids));
      return weapon === null ? null : { action, weapon, ...askWritten(ask) };
    }
    case "help": {
      const everyDying = fighterOptions(
        context,
        (other) => isPresent(scene, other) && isDying(fighterOf(scene, other)),
      );
      const dying = nearestFirst(context, id, everyDying, hindranceOnFoot(scene, id));
      const target = ask.select(
        "patient",
        t("form.target"),
        dying,
        dying.find(({ value }) => !areFoes(scene, id, value))?.value,
      );
      return target === null ? null : { action, target, ...askWayTo(context, ask, id, target), ...askWritten(ask) };
    }
    case "move": {
      const fighter = likelyFoe(context, id, knownFoes(scene, id), false, hindranceOnFoot(scene, id));
      const to = askDestination(
        context,
        ask,
        id,
        "to",
        fighter === undefined ? undefined : { kind: "toward", fighter },
      );
      return to && { action, to, ...askWritten(ask) };
    }
    case "other":
      return { action, target: askAnyone(context, ask, id), ...askWritten(ask) };
    default:
      return { action, ...askWritten(ask) };
  }
}

function outlookOf(context: ViewContext<Clash>, id: string, card: Card, use?: AskedAim): Partial<Outlook> {
  if (isMeleeCard(card)) return meleeOutlook(context, id, card);
  if (card.action === "shoot") return shotOutlook(context, id, card);
  if (!use) return { notes: [t(`clash.actionHint.${card.action}`)], odds: breakAwayOdds(context, id, card) };
  const { notes, warnings, odds } = use;
  const sealed = context.scene.fight.state.phase === "declare";
  return { notes: sealed ? [...notes, t("clash.form.interruptible")] : notes, warnings, odds };
}

export function cardForm(
  context: ViewContext<Clash>,
  prompt: Prompt & { kind: "card" | "recard" },
  ask: Ask,
): Form<Answer> {
  const { scene } = context;
  const id = prompt.fighter;
  const old = prompt.kind === "recard" && prompt.retarget ? footingOf(scene, id).play?.card : undefined;
  const actions = old
    ? [old.action, "guard" as const]
    : ACTIONS.filter((action) => isRelevant(context, id, action, ask));
  const options = wordOptions("clash.action", actions).map((option) => ({ ...option, icon: ICONS[option.value] }));
  const action = ask.chips("action", t("form.action"), options, old?.action ?? likelyAction(context, id)) ?? "guard";
  const { card, use }: Drafted =
    action === "cast" || action === "item"
      ? askItemCard(context, id, action, ask)
      : { card: askCard(context, id, action, ask, old) };
  const sentence =
    prompt.kind === "card"
      ? t("clash.ask.card", { round: scene.fight.round })
      : t(prompt.retarget ? "clash.ask.retarget" : "clash.ask.recard", { why: explain(prompt, "clash") });
  if (!card)
    return { sentence, warnings: [t(action === "move" ? "clash.form.noSpot" : "clash.form.noTarget")], choices: [] };

  const legal = !checkCard(scene, id, card);
  const form: Form<Answer> = {
    sentence,
    ...(legal ? outlookOf(context, id, card, use) : {}),
    choices: [{ label: t(prompt.sealed ? "clash.form.seal" : "form.doIt"), answer: { type: "card", card } }],
  };
  const trip = legal && tripOf(scene, id, card);
  return trip ? withTrip(scene, form, trip) : form;
}
