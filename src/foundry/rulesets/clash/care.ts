import { isDying, isUp } from "../../../rules/clash/fighter.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import { glyph } from "../../lib/system.ts";
import { atOnce } from "../../views/common-commands.ts";
import type { Command } from "../../views/view.ts";

const dying: Command<Clash>["offered"] = ({ scene }, id) => isDying(fighterOf(scene, id));

export const CARE: readonly Command<Clash>[] = [
  {
    id: "stabilise",
    icon: glyph("bandage-roll"),
    places: ["sheet"],
    makes: "stabilise",
    offered: dying,
    form: (_setting, fighter) => atOnce({ type: "stabilise", fighter }),
  },
  {
    id: "wait",
    icon: glyph("hourglass"),
    places: ["sheet"],
    makes: "wait",
    offered: dying,
    form: (_setting, fighter) => atOnce({ type: "wait", fighter, seconds: 60 }),
  },
  {
    id: "heal",
    icon: glyph("healing"),
    places: ["sheet"],
    makes: "effect",
    offered: ({ scene }, id) => !isUp(fighterOf(scene, id)) || fighterOf(scene, id).stats.wounds > 0,
    form: (_setting, fighter) => atOnce({ type: "effect", fighter, effect: "heal", by: null, modifier: 0 }),
  },
];
