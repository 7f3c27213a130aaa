import { hasHands } from "../../../rules/core/creatures/body-plans.ts";
import { tiredItems } from "../../../rules/core/magic/powers.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import { best } from "../../../rules/core/values.ts";
import type { Ruling } from "../../../rules/margin/answers.ts";
import { isStanding } from "../../../rules/margin/battlefield.ts";
import { poolOf } from "../../../rules/margin/checks.ts";
import { isAiling } from "../../../rules/margin/fighter.ts";
import { averageOf } from "../../../rules/margin/odds.ts";
import { isFailing, TREATMENT } from "../../../rules/margin/recovery.ts";
import type { Fighter, Margin } from "../../../rules/margin/types.ts";
import { glyph } from "../../lib/system.ts";
import { t } from "../../lib/words.ts";
import { atOnce } from "../../views/common-commands.ts";
import { fighterOptions } from "../../views/options.ts";
import type { Command, ViewContext } from "../../views/view.ts";
import { treatBar } from "./odds.ts";

/** A button on the sheet for looking after a fighter or their gear between fights. */
function care(
  id: Ruling["type"],
  icon: string,
  suits: (fighter: Fighter) => boolean,
  form: Command<Margin>["form"],
): Command<Margin> {
  const offered = (context: ViewContext<Margin>, fighter: string): boolean => suits(fighterOf(context.scene, fighter));
  return { id, icon, places: ["sheet"], makes: id, offered, form };
}

/** It is on the patient's sheet, since only their owner can change them. */
const treat = care("treat", glyph("bandage-roll"), isAiling, (context, target, ask) => {
  const { scene } = context;
  // Outside a fight the scene holds every actor that this user can name, most of whom are nowhere near.
  const atHand = (id: string): boolean => id === target || id === context.target || fighterOf(scene, id).pc;
  const healers = fighterOptions(
    context,
    (id) => atHand(id) && isStanding(scene, id) && hasHands(fighterOf(scene, id)),
  );
  const friends = healers.filter(({ value }) => fighterOf(scene, value).pc === fighterOf(scene, target).pc);
  const ablest = best(friends, ({ value }) => averageOf(poolOf(scene, value, TREATMENT)));
  const fighter = ask.select(
    "healer",
    t("margin.form.healer"),
    healers,
    healers.find(({ value }) => value === context.target && value !== target)?.value ?? ablest?.value,
  );
  if (fighter === null) return { sentence: "", warnings: [t("margin.form.noHealer")], choices: [] };
  const modifier = ask.modifier();
  return {
    sentence: t("margin.ask.treat"),
    notes: [t("margin.form.otherHealer")],
    odds: [treatBar(context, fighter, modifier)],
    choices: [{ label: t("form.roll"), answer: { type: "treat", fighter, target, modifier } }],
  };
});

const wait = care("wait", glyph("hourglass"), isFailing, (_setting, fighter) =>
  atOnce({ type: "wait", fighter, rounds: 1 }),
);

const canRest = (fighter: Fighter): boolean =>
  (fighter.stats.stunLost > 0 || fighter.stats.unconscious || tiredItems(fighter).length > 0) && !isAiling(fighter);
const rest = care("rest", glyph("campfire"), canRest, (_setting, fighter) => atOnce({ type: "rest", fighter }));

const worn = ({ items }: Fighter): { id: string }[] => [
  ...items.armor.filter(({ natural, stats }) => !natural && stats.wear > 0),
  ...items.weapon.filter(({ stats }) => stats.broken),
];

const repair = care(
  "repair",
  glyph("anvil"),
  (fighter) => worn(fighter).length > 0,
  (context, fighter) => ({
    sentence: t("margin.ask.repair"),
    choices: worn(fighterOf(context.scene, fighter)).map(({ id }) => ({
      label: context.item(fighter, id),
      answer: { type: "repair", fighter, item: id },
    })),
  }),
);

export const CARE = [treat, wait, rest, repair];
