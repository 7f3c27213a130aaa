import type { Blow, Ruling } from "../../../rules/bout/answers.ts";
import { weaponInHand } from "../../../rules/bout/battlefield.ts";
import { modifiedTn } from "../../../rules/bout/checks.ts";
import { actionPool, equippedWeapons, meansOf, profileOf, strokeWith } from "../../../rules/bout/fighter.ts";
import { chanceToPass } from "../../../rules/bout/chances.ts";
import { fullPool } from "../../../rules/bout/pools.ts";
import { MELEE_STROKES, type Stroke } from "../../../rules/bout/sheet.ts";
import type { Bout, Fighter, Weapon } from "../../../rules/bout/types.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import type { Ask } from "../../views/ask.ts";
import type { Form } from "../../views/form.ts";
import { counted, percent, t } from "../../lib/words.ts";
import { NONE } from "../../views/options.ts";
import { modifierNotes, riderNotes } from "../../views/uses.ts";
import type { Command, ViewContext } from "../../views/view.ts";
import { defenceNotes, defencesFor } from "./defence-form.ts";
import { askStroke, askZone } from "./fields.ts";
import { passBar } from "./odds.ts";
import { guardName, handText, weaponName, zoneName } from "./words.ts";

/** A shot comes first, as the likely use of a weapon that has one. */
function strokesWith(weapon: Weapon | null): Stroke[] {
  return (["shot", ...MELEE_STROKES] as const).filter((stroke) => profileOf(weapon)[stroke].tn !== null);
}

/** One bout's share of the pool. */
function usualDice(fighter: Fighter, weapon: Weapon | null): number {
  return Math.max(1, Math.ceil(actionPool(fighter, weapon) / 2));
}

/** The attack that one click on a weapon rolls outside a fight. */
export function quickStrike(fighter: Fighter, weapon: Weapon, modifier: number): Ruling {
  const [stroke = "swing"] = strokesWith(weapon);
  const dice = usualDice(fighter, weapon);
  return {
    type: "strike",
    fighter: fighter.id,
    weapon: weapon.id,
    stroke,
    zone: "chest",
    dice,
    modifier,
    pulled: false,
  };
}

export function strikeForm(context: ViewContext<Bout>, id: string, ask: Ask): Form<Ruling> {
  const { scene } = context;
  const fighter = fighterOf(scene, id);
  const held = equippedWeapons(fighter);
  const options = [...held.map((each) => each.id), null].map((each) => ({
    value: each ?? NONE,
    label: weaponName(context, id, each),
  }));
  const chosen = ask.chips("weapon", t("form.weapon"), options, weaponInHand(scene, id)?.id);
  const weapon = held.find((each) => each.id === chosen) ?? null;
  const stroke = askStroke(ask, profileOf(weapon), strokesWith(weapon), strokesWith(weapon)[0] ?? "swing");
  const zone = askZone(ask, {});
  const modifier = ask.modifier();
  const most = Math.max(1, actionPool(fighter, weapon));
  const dice = ask.slider("dice", t("bout.form.from.pool"), 1, most, usualDice(fighter, weapon));
  const pulled = ask.toggle("pulled", t("bout.form.pulled"));
  const { tn } = strokeWith(fighter, weapon, profileOf(weapon)[stroke]);
  return {
    sentence: t("bout.ask.strike"),
    notes: [
      ...modifierNotes(context, id, ["attack", "damage"], meansOf(weapon)),
      ...riderNotes(context, id, weapon?.id ?? null),
    ],
    odds: tn === null ? [] : [passBar({ dice, tn: modifiedTn(scene, id, tn, modifier) }, 1)],
    choices: [
      {
        label: t("form.roll"),
        answer: { type: "strike", fighter: id, weapon: weapon?.id ?? null, stroke, zone, dice, modifier, pulled },
      },
    ],
  };
}

export function receiveForm(blow: Blow): Command<Bout>["form"] {
  return (context, fighter, ask) => {
    const { scene } = context;
    const pool = scene.fight.stage === "running" ? 0 : fullPool(scene, fighter);
    const total = pool > 0 ? ask.slider("dice", t("bout.form.from.pool"), 1, pool, Math.ceil(pool / 2)) : 0;
    const modifier = pool > 0 ? ask.modifier() : 0;
    const open = defencesFor(scene, fighter, total, modifier, blow.shot === true);
    const defences = open.map((defence) => ({
      label: guardName(context, fighter, defence.guard, blow.shot),
      hint: t("bout.form.handAndChance", {
        hand: handText(defence),
        chance: percent(1 - chanceToPass(defence, blow.successes)),
      }),
      answer: {
        type: "receive",
        fighter,
        blow,
        defence: { guard: defence.guard, dice: defence.dice, modifier },
      } as const,
    }));
    return {
      sentence: t("bout.ask.receive", {
        name: context.name(fighter),
        zone: zoneName(context, fighter, blow.zone),
        successes: counted("bout.successes", blow.successes),
      }),
      notes: defenceNotes(context, fighter, open),
      choices: [
        ...defences,
        { label: t("bout.guard.nothing"), answer: { type: "receive", fighter, blow, defence: null } },
      ],
    };
  };
}
