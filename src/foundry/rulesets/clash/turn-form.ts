import { ACTIONS, STUNTS, type Action, type Answer, type Card } from "../../../rules/clash/answers.ts";
import { isMeleeCard, isStanding, meleeWeapon, standing, weaponsInHand } from "../../../rules/clash/battlefield.ts";
import { checkCard, isAttack, usables } from "../../../rules/clash/cards.ts";
import { isDying, isMelee, isRanged } from "../../../rules/clash/fighter.ts";
import type { Clash, Prompt, Scene } from "../../../rules/clash/types.ts";
import { areFoes, everyone, fighterOf, footingOf, isPresent } from "../../../rules/core/scene.ts";
import type { Ask, Option } from "../../views/ask.ts";
import type { Form } from "../../views/form.ts";
import { glyph } from "../../lib/system.ts";
import { explain, t } from "../../lib/words.ts";
import { fighterOptions, itemOptions, NONE, shareOfFoes, wordOptions } from "../../views/options.ts";
import type { ViewContext } from "../../views/view.ts";
import { meleeOutlook, shotOutlook } from "./odds.ts";

const ICONS: Record<Action, string> = {
  melee: glyph("crossed-swords"),
  shoot: glyph("high-shot"),
  stunt: glyph("sword-break"),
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
function isRelevant({ scene }: ViewContext<Clash>, id: string, action: Action): boolean {
  const footing = footingOf(scene, id);
  switch (action) {
    case "shoot":
      return weaponsInHand(scene, id).some(isRanged);
    case "cast":
    case "item":
      return usables(scene, id, action).length > 0;
    case "free":
      return footing.stuck.length > 0;
    case "recover":
      return footing.dropped.length > 0;
    case "rise":
      return footing.prone;
    case "help":
      return everyone(scene).some((other) => isPresent(scene, other) && isDying(fighterOf(scene, other)));
    default:
      return true;
  }
}

function likelyAction({ scene }: ViewContext<Clash>, id: string): Action {
  const { stuck, dropped, engaged } = footingOf(scene, id);
  const weapons = weaponsInHand(scene, id);
  if (engaged.length === 0 && weapons.some(({ stats }) => stats.kind === "missile")) return "shoot";
  if (weapons.some(isMelee)) return "melee";
  if (dropped.length > 0) return "recover";
  if (stuck.length > 0) return "free";
  if (sidearm(scene, id)) return "item";
  return engaged.length === 0 && usables(scene, id, "cast").length > 0 ? "cast" : "melee";
}

/** A stowed melee weapon, for someone with none in hand. */
function sidearm(scene: Scene, id: string): string | undefined {
  const stowed = meleeWeapon(scene, id) ? [] : usables(scene, id, "item");
  return fighterOf(scene, id).items.weapon.find((weapon) => isMelee(weapon) && stowed.includes(weapon.id))?.id;
}

/** The targeted token, or whoever they are already fighting; failing that, each of a side takes a different foe. */
function likelyFoe(context: ViewContext<Clash>, id: string, foes: string[], shooting: boolean): string | undefined {
  const { scene, target } = context;
  const up = foes.filter((foe) => isStanding(scene, foe));
  const clear = shooting ? up.filter((foe) => footingOf(scene, foe).engaged.length === 0) : [];
  const pool = clear.length > 0 ? clear : up;
  return [target, ...footingOf(scene, id).engaged, shareOfFoes(context, id, standing(scene), pool)].find(
    (each) => each !== undefined && foes.includes(each),
  );
}

function askAttack(
  context: ViewContext<Clash>,
  id: string,
  action: "melee" | "shoot" | "stunt",
  ask: Ask,
  old: Card | undefined,
): Card | null {
  const { scene } = context;
  const isFoe = (other: string): boolean => isPresent(scene, other) && areFoes(scene, id, other);
  const foes = fighterOptions(
    context,
    (other) => isFoe(other) && !(old && isAttack(old) && checkCard(scene, id, { ...old, target: other })),
  );
  const options = foes.map((foe) =>
    isStanding(scene, foe.value) ? foe : { ...foe, label: t("clash.form.downed", { name: foe.label }) },
  );
  const stunt =
    action === "stunt" &&
    ask.chips(
      "stunt",
      t("clash.form.stunt"),
      STUNTS.map((value) => ({ value, label: t(`clash.stunt.${value}`), hint: t(`clash.stuntHint.${value}`) })),
      old && "stunt" in old ? old.stunt : null,
    );
  const target = ask.select(
    "target",
    t("form.target"),
    options,
    likelyFoe(
      context,
      id,
      foes.map(({ value }) => value),
      action === "shoot",
    ),
  );

  // Weapons that are not in hand stay in the list, so that choosing one explains why it can't be used.
  const ready = weaponsInHand(scene, id).filter(action === "shoot" ? isRanged : isMelee);
  const owned = fighterOf(scene, id).items.weapon.filter(action === "shoot" ? isRanged : isMelee);
  const fists: Option[] = action === "shoot" ? [] : [{ value: NONE, label: t("clash.fists") }];
  const usual = action === "shoot" ? (ready.find((each) => !isMelee(each)) ?? ready[0]) : meleeWeapon(scene, id);
  const weapon = ask.select(
    "weapon",
    t("form.weapon"),
    [
      ...itemOptions(
        context,
        id,
        owned.map((each) => each.id),
      ),
      ...fists,
    ],
    (old && "weapon" in old ? old.weapon : usual?.id) ?? NONE,
  );
  if (target === null || weapon === null) return null;
  const written = askWritten(ask, old);
  if (action === "shoot") return { action, target, weapon, ...written };
  const held = weapon === NONE ? null : weapon;
  return stunt
    ? { action: "stunt", stunt, target, weapon: held, ...written }
    : { action: "melee", target, weapon: held, ...written };
}

function askWritten(ask: Ask, old?: Card): Pick<Card, "note" | "modifier"> {
  return { modifier: ask.modifier(old?.modifier), note: ask.text("note", t("clash.form.note"), old?.note) };
}

function askCard(
  context: ViewContext<Clash>,
  id: string,
  action: Action,
  ask: Ask,
  old: Card | undefined,
): Card | null {
  const { scene } = context;
  const anyone = (): string | null => {
    const options = [
      { value: NONE, label: t("form.nobody") },
      ...fighterOptions(context, (other) => isPresent(scene, other)),
    ];
    const chosen = ask.select("on", t("form.target"), options, context.target);
    return chosen === NONE ? null : chosen;
  };
  switch (action) {
    case "melee":
    case "shoot":
    case "stunt":
      return askAttack(context, id, action, ask, old);
    case "cast":
    case "item": {
      const item = ask.select(
        "item",
        t(`clash.form.${action}`),
        itemOptions(context, id, usables(scene, id, action)),
        sidearm(scene, id),
      );
      return item === null ? null : { action, item, target: anyone(), ...askWritten(ask) };
    }
    case "free":
    case "recover": {
      const ids = footingOf(scene, id)[action === "free" ? "stuck" : "dropped"];
      const weapon = ask.select("weapon", t("form.weapon"), itemOptions(context, id, ids));
      return weapon === null ? null : { action, weapon, ...askWritten(ask) };
    }
    case "help": {
      const dying = fighterOptions(context, (other) => isPresent(scene, other) && isDying(fighterOf(scene, other)));
      const target = ask.select(
        "patient",
        t("form.target"),
        dying,
        dying.find(({ value }) => !areFoes(scene, id, value))?.value,
      );
      return target === null ? null : { action, target, ...askWritten(ask) };
    }
    case "other":
      return { action, target: anyone(), ...askWritten(ask) };
    default:
      return { action, ...askWritten(ask) };
  }
}

export function cardForm(
  context: ViewContext<Clash>,
  prompt: Prompt & { kind: "card" | "recard" },
  ask: Ask,
): Form<Answer> {
  const { scene } = context;
  const id = prompt.fighter;
  const old = prompt.kind === "recard" && prompt.retarget ? footingOf(scene, id).play?.card : undefined;
  const actions = old ? [old.action, "guard" as const] : ACTIONS.filter((action) => isRelevant(context, id, action));
  const options = wordOptions("clash.action", actions).map((option) => ({ ...option, icon: ICONS[option.value] }));
  const action = ask.chips("action", t("form.action"), options, old?.action ?? likelyAction(context, id)) ?? "guard";
  const card = askCard(context, id, action, ask, old);
  const sentence =
    prompt.kind === "card"
      ? t("clash.ask.card", { round: scene.fight.round })
      : t(prompt.retarget ? "clash.ask.retarget" : "clash.ask.recard", { why: explain(prompt, "clash") });
  if (!card) return { sentence, warnings: [t("clash.form.noTarget")], choices: [] };

  const legal = !checkCard(scene, id, card);
  const outlook = !legal
    ? {}
    : isMeleeCard(card)
      ? meleeOutlook(context, id, card)
      : card.action === "shoot"
        ? shotOutlook(context, id, card)
        : { notes: [t(`clash.actionHint.${action}`)] };
  return {
    sentence,
    ...outlook,
    choices: [{ label: t(prompt.sealed ? "clash.form.seal" : "clash.form.play"), answer: { type: "card", card } }],
  };
}
