import { fighterOf } from "../../../rules/core/scene.ts";
import { best } from "../../../rules/core/values.ts";
import type { Ruling } from "../../../rules/margin/answers.ts";
import { poolOf } from "../../../rules/margin/checks.ts";
import { isAiling, isUp } from "../../../rules/margin/fighter.ts";
import { averageOf } from "../../../rules/margin/odds.ts";
import { isFailing, TREATMENT } from "../../../rules/margin/recovery.ts";
import type { Fighter, Margin } from "../../../rules/margin/types.ts";
import { glyph } from "../../system.ts";
import { t } from "../../words.ts";
import { atOnce } from "../common-commands.ts";
import { fighterOptions } from "../options.ts";
import type { Deed, Setting } from "../view.ts";
import { treatBar } from "./odds.ts";

/** A button on the sheet for looking after a fighter or their armour between fights. */
function care(
  id: Ruling["type"],
  icon: string,
  suits: (fighter: Fighter) => boolean,
  form: Deed<Margin>["form"],
): Deed<Margin> {
  const offered = (setting: Setting<Margin>, fighter: string): boolean => suits(fighterOf(setting.scene, fighter));
  return { id, icon, places: ["sheet"], makes: id, offered, form };
}

/** It is on the patient's sheet, since only their owner can change them. */
const treat = care("treat", glyph("bandage-roll"), isAiling, (setting, target, ask) => {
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

const wait = care("wait", glyph("hourglass"), isFailing, (_setting, fighter) =>
  atOnce({ type: "wait", fighter, rounds: 1 }),
);

const isWeary = ({ stats }: Fighter): boolean => stats.stunLost > 0 || stats.unconscious;
const rest = care("rest", glyph("campfire"), isWeary, (_setting, fighter) => atOnce({ type: "rest", fighter }));

const worn = ({ items }: Fighter): Fighter["items"]["armor"] => items.armor.filter(({ stats }) => stats.wear > 0);

const repair = care(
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

export const CARE = [treat, wait, rest, repair];
