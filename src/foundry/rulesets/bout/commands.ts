import type { Effect } from "../../../rules/bout/answers.ts";
import { areFighting, isStanding } from "../../../rules/bout/battlefield.ts";
import { initiativePool, isUp } from "../../../rules/bout/fighter.ts";
import { bout } from "../../../rules/bout/index.ts";
import { holdsInitiative } from "../../../rules/bout/initiative.ts";
import { fullPool, poolLeft, reserveLeft } from "../../../rules/bout/pools.ts";
import { isClosed } from "../../../rules/bout/reach.ts";
import type { Bout } from "../../../rules/bout/types.ts";
import { fighterOf, footingOf, isRunning } from "../../../rules/core/scene.ts";
import type { Ask } from "../../views/ask.ts";
import { applying } from "../../views/form.ts";
import { glyph } from "../../lib/system.ts";
import { t } from "../../lib/words.ts";
import {
  contestCommand,
  effectCommand,
  skillCheckCommand,
  strikeCommand,
  type Asked,
} from "../../views/common-commands.ts";
import { fighterOptions, NONE } from "../../views/options.ts";
import { permitsType } from "../../views/permitted.ts";
import type { Command, ViewContext } from "../../views/view.ts";
import { CARE } from "./care.ts";
import { askCheck, askContest, askEffect, askEffectKind } from "./fields.ts";
import { strikeForm } from "./out-of-fight-attack.ts";

type Offered = NonNullable<Command<Bout>["offered"]>;

const standing: Offered = ({ scene }, id) => isStanding(scene, id);

/** `cares` are offered after `harms`, and only to those who may heal this fighter now. */
function askingEffect(harms: readonly Effect["kind"][], cares: readonly Effect["kind"][]) {
  return (context: ViewContext<Bout>, ask: Ask, fighter: string): Asked<{ effect: Effect }> => {
    const kinds = permitsType(bout, context, fighter, "effect") ? [...harms, ...cares] : harms;
    return { terms: { effect: askEffect(context, ask, askEffectKind(ask, kinds), fighter) } };
  };
}

function signal(id: string, icon: string, wantsTurn: boolean): Command<Bout> {
  return {
    id,
    icon,
    places: ["sheet", "tracker"],
    makes: "signal",
    offered: (context, fighter) =>
      isRunning(context.scene) &&
      standing(context, fighter) &&
      footingOf(context.scene, fighter).wantsTurn !== wantsTurn,
    form: (_setting, fighter) => ({
      sentence: t(`bout.ask.${id}`),
      choices: applying({ type: "signal", fighter, wantsTurn }),
    }),
  };
}

const dice: Command<Bout> = {
  id: "dice",
  icon: glyph("rolling-dices"),
  places: ["tracker"],
  makes: "dice",
  offered: standing,
  form({ scene }, fighter, ask) {
    const mostReserve = initiativePool(fighterOf(scene, fighter));
    const pool = ask.slider("pool", t("bout.pool"), 0, fullPool(scene, fighter), poolLeft(scene, fighter));
    const reserve = ask.slider("reserve", t("bout.reserve"), 0, mostReserve, reserveLeft(scene, fighter));
    return { sentence: t("bout.ask.dice"), choices: applying({ type: "dice", fighter, pool, reserve }) };
  },
};

const pair: Command<Bout> = {
  id: "pair",
  icon: glyph("sword-clash"),
  places: ["tracker"],
  makes: "pair",
  offered: standing,
  form(context, fighter, ask) {
    const { scene } = context;
    const foes = fighterOptions(context, (id) => areFighting(scene, fighter, id));
    const foe = ask.select("foe", t("form.against"), foes, context.target);
    if (foe === null) return { sentence: t("bout.ask.noFoe"), choices: [] };
    const holders = [
      { value: NONE, label: t("form.nobody") },
      ...fighterOptions(context, (id) => id === fighter || id === foe),
    ];
    const now = holdsInitiative(scene, fighter, foe) ? fighter : holdsInitiative(scene, foe, fighter) ? foe : NONE;
    const holder = ask.select(`holder-${foe}`, t("bout.form.holder"), holders, now);
    const wasClosed = isClosed(scene, fighter, foe);
    const closed = scene.options.reach ? ask.toggle(`closed-${foe}`, t("bout.form.closed"), wasClosed) : wasClosed;
    return {
      sentence: t("bout.ask.pair"),
      choices: applying({
        type: "pair",
        fighter,
        foe,
        holder: holder === NONE ? null : holder,
        closed,
      }),
    };
  },
};

export const COMMANDS: readonly Command<Bout>[] = [
  strikeCommand(glyph("katana"), isUp, strikeForm),
  skillCheckCommand("bout", glyph("d10"), askCheck),
  contestCommand("bout", askContest),
  dice,
  pair,
  effectCommand("bout", askingEffect(["hit", "wound", "condition", "kill"], ["treat", "heal"])),
  effectCommand("bout", askingEffect(["wound", "hit"], ["treat", "heal"]), { id: "body", places: ["panel"] }),
  signal("signal", glyph("hand"), true),
  signal("unsignal", glyph("cancel"), false),
  ...CARE,
];
