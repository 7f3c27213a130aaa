import { isBleeding } from "../../../rules/bout/fighter.ts";
import type { Bout } from "../../../rules/bout/types.ts";
import { needsRest } from "../../../rules/bout/wounds.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import { applying } from "../../views/form.ts";
import { glyph } from "../../lib/system.ts";
import { t } from "../../lib/words.ts";
import { atOnce } from "../../views/common-commands.ts";
import type { Command, ViewContext } from "../../views/view.ts";
import { askEffect } from "./fields.ts";

const bleeding = ({ scene }: ViewContext<Bout>, id: string): boolean => isBleeding(fighterOf(scene, id));

const rest: Command<Bout> = {
  id: "rest",
  icon: glyph("bed"),
  places: ["sheet"],
  makes: "rest",
  offered: (context, id) => !bleeding(context, id) && needsRest(fighterOf(context.scene, id)),
  form: (_setting, fighter, ask) => ({
    sentence: t("bout.ask.rest"),
    choices: applying({ type: "rest", fighter, weeks: ask.number("weeks", t("bout.form.weeks"), 1, 52, 1) }),
  }),
};

export const CARE: readonly Command<Bout>[] = [
  {
    id: "treat",
    icon: glyph("bandage-roll"),
    places: ["sheet"],
    makes: "effect",
    offered: bleeding,
    form: (_setting, fighter) => atOnce({ type: "effect", fighter, effect: { kind: "treat", wound: null } }),
  },
  {
    id: "wait",
    icon: glyph("hourglass"),
    places: ["sheet"],
    makes: "wait",
    offered: bleeding,
    form: (_setting, fighter) => atOnce({ type: "wait", fighter, seconds: 60 }),
  },
  {
    id: "heal",
    icon: glyph("healing"),
    places: ["sheet"],
    makes: "effect",
    offered: ({ scene }, id) => fighterOf(scene, id).stats.wounds.length > 0,
    form: (context, fighter, ask) => ({
      sentence: t("bout.ask.heal"),
      choices: applying({ type: "effect", fighter, effect: askEffect(context, ask, "heal", fighter) }),
    }),
  },
  rest,
];
