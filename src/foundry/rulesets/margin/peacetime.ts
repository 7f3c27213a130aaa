import { fighterOf } from "../../../rules/core/scene.ts";
import { best } from "../../../rules/core/values.ts";
import type { Blow, Defence, Ruling } from "../../../rules/margin/answers.ts";
import { attackPool } from "../../../rules/margin/attack.ts";
import { spellOf } from "../../../rules/margin/casting.ts";
import { poolOf, USUAL_DIFFICULTY } from "../../../rules/margin/checks.ts";
import { defencePool, isDefenceless } from "../../../rules/margin/defence.ts";
import { isAiling, isUp } from "../../../rules/margin/fighter.ts";
import { averageOf, blowOdds } from "../../../rules/margin/odds.ts";
import { isFailing, TREATMENT } from "../../../rules/margin/recovery.ts";
import type { Fighter, Margin } from "../../../rules/margin/types.ts";
import { glyph } from "../../system.ts";
import { percent, t } from "../../words.ts";
import { atOnce, strikeDeed } from "../common-deeds.ts";
import { fighterOptions, wordOptions } from "../options.ts";
import type { Deed, Setting } from "../view.ts";
import { askDifficulty, askWeapon, optionsFor } from "./fields.ts";
import { parriers } from "./likely.ts";
import { castBar, treatBar } from "./odds.ts";
import { poolText } from "./words.ts";

/** A button on the sheet for something that in a fight would take an action, or time. */
function peacetime(
  id: Ruling["type"],
  icon: string,
  suits: (fighter: Fighter) => boolean,
  form: Deed<Margin>["form"],
): Deed<Margin> {
  const offered = (setting: Setting<Margin>, fighter: string): boolean => suits(fighterOf(setting.scene, fighter));
  return { id, icon, places: ["sheet"], makes: id, offered, form };
}

const strike = strikeDeed<Margin>(glyph("crossed-swords"), isUp, (setting, fighter, ask) => {
  const styles = wordOptions("margin.manoeuvre", ["single", "precise", "allOut"]);
  const style = ask.chips("style", t("margin.deeds.strike"), styles) ?? "single";
  const weapon = askWeapon(setting, ask, "weapon", fighter);
  const twoWeapons = style !== "precise" && ask.toggle("twoWeapons", t("margin.form.twoWeapons"));
  const answer = { type: "strike", fighter, weapon, style, twoWeapons, modifier: ask.modifier() } as const;
  return {
    sentence: t("margin.ask.strike"),
    notes: [poolText(setting, attackPool(setting.scene, fighter, answer, answer.modifier))],
    choices: [{ label: t("form.roll"), answer }],
  };
});

const canCast = (fighter: Fighter): boolean => isUp(fighter) && fighter.items.spell.length > 0;

const cast = peacetime("cast", glyph("magic-swirl"), canCast, (setting, fighter, ask) => {
  const caster = fighterOf(setting.scene, fighter);
  const chosen = ask.select("spell", t("margin.form.spell"), optionsFor(setting, fighter, caster.items.spell));
  const spell = spellOf(caster, chosen ?? "");
  if (!spell) return { sentence: t("refusal.nothingToUse"), choices: [] };
  const [modifier, difficulty] = [ask.modifier(), askDifficulty(ask, spell.stats.difficulty || USUAL_DIFFICULTY)];
  return {
    sentence: t("margin.ask.check"),
    odds: [castBar(setting, fighter, spell, difficulty, modifier)],
    choices: [{ label: t("form.roll"), answer: { type: "cast", fighter, spell: spell.id, difficulty, modifier } }],
  };
});

/** It is on the patient's sheet, since only their owner can change them. */
const treat = peacetime("treat", glyph("bandage-roll"), isAiling, (setting, target, ask) => {
  const { scene } = setting;
  const healers = fighterOptions(setting, (id) => fighterOf(scene, id).life === "alive" && isUp(fighterOf(scene, id)));
  const friends = healers.filter(({ value }) => fighterOf(scene, value).pc === fighterOf(scene, target).pc);
  const ablest = best(friends, ({ value }) => averageOf(poolOf(scene, value, TREATMENT)));
  const fighter = ask.select("healer", t("margin.form.healer"), healers, ablest?.value);
  if (fighter === null) return { sentence: "", warnings: [t("margin.form.noHealer")], choices: [] };
  const modifier = ask.modifier();
  return {
    sentence: t("margin.ask.treat"),
    odds: [treatBar(setting, fighter, modifier)],
    choices: [{ label: t("form.roll"), answer: { type: "treat", fighter, target, modifier } }],
  };
});

const wait = peacetime("wait", glyph("hourglass"), isFailing, (_setting, fighter) =>
  atOnce({ type: "wait", fighter, rounds: 1 }),
);

const isWeary = ({ stats }: Fighter): boolean => stats.stunLost > 0 || stats.unconscious;
const rest = peacetime("rest", glyph("campfire"), isWeary, (_setting, fighter) => atOnce({ type: "rest", fighter }));

const worn = ({ items }: Fighter): Fighter["items"]["armor"] => items.armor.filter(({ stats }) => stats.wear > 0);

const repair = peacetime(
  "repair",
  glyph("anvil"),
  (fighter) => worn(fighter).length > 0,
  (setting, fighter) => ({
    sentence: t("margin.ask.repair"),
    choices: worn(fighterOf(setting.scene, fighter)).map(({ id }) => ({
      label: setting.item(fighter, id),
      answer: { type: "repair", fighter, item: id },
    })),
  }),
);

export const PEACETIME_DEEDS = [strike, cast, treat, wait, rest, repair];

export function receiveForm(blow: Blow): Deed<Margin>["form"] {
  return (setting, fighter, ask) => {
    const { scene } = setting;
    const modifier = ask.modifier();
    const parries = parriers(scene, fighter, blow.missile).map((item): Defence => ({ stance: "parry", item }));
    const defences: Defence[] = isDefenceless(scene, fighter)
      ? []
      : [{ stance: "dodge" }, ...parries, { stance: "totalDefence" }, { stance: "undefended" }];
    return {
      sentence: t("margin.ask.receive", { name: setting.name(fighter), total: blow.total }),
      choices: [...defences, { stance: "helpless" } as const].map((defence) => ({
        label: t(`margin.defence.${defence.stance}`, {
          item: "item" in defence ? setting.item(fighter, defence.item) : "",
        }),
        hint: t("margin.form.hitChance", {
          chance: percent(1 - blowOdds(blow.total, defencePool(scene, fighter, defence, modifier)).miss),
        }),
        answer: { type: "receive", fighter, blow, defence, modifier },
      })),
    };
  };
}
