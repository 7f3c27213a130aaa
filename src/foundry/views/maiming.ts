import type { PartName } from "../../rules/core/creatures/body-plans.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { glyph } from "../lib/system.ts";
import { t } from "../lib/words.ts";
import { applying, type Form } from "./form.ts";
import { partLabel } from "./names.ts";
import type { Ask } from "./ask.ts";
import type { Command, ViewContext } from "./view.ts";

interface MaimingCommand<T extends Types, Part> extends Omit<Command<T>, "makes" | "form"> {
  makes: "oldMaiming";
  form(context: ViewContext<T>, fighter: string, ask: Ask): Form<{ type: "oldMaiming"; fighter: string; part: Part }>;
}

/** Takes away one of the `limbs` that a fighter still has, as a loss from long ago. */
export function oldMaimingCommand<T extends Types, Part extends PartName>(
  ruleset: string,
  limbs: (context: ViewContext<T>, fighter: string) => Part[],
): MaimingCommand<T, Part> {
  return {
    id: "oldMaiming",
    icon: glyph("amputation"),
    places: ["notes"],
    makes: "oldMaiming",
    offered: (context, fighter) => limbs(context, fighter).length > 0,
    form(context, fighter, ask) {
      const options = limbs(context, fighter).map((value) => ({
        value,
        label: partLabel(context.bodyPlan(fighter), value),
      }));
      const part = ask.select("part", t("form.lostLimb"), options);
      return {
        sentence: t(`${ruleset}.ask.oldMaiming`),
        choices: part ? applying({ type: "oldMaiming", fighter, part }) : [],
      };
    },
  };
}
