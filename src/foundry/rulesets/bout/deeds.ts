import type { Effect, Ruling } from "../../../rules/bout/answers.ts";
import { areFighting, isStanding } from "../../../rules/bout/field.ts";
import { initiativePool, isBleeding, isUp } from "../../../rules/bout/fighter.ts";
import { bout } from "../../../rules/bout/index.ts";
import { holdsInitiative } from "../../../rules/bout/initiative.ts";
import { fullPool, poolLeft, reserveLeft } from "../../../rules/bout/pools.ts";
import { isClosed } from "../../../rules/bout/reach.ts";
import type { Bout } from "../../../rules/bout/types.ts";
import { fighterOf, footingOf, isRunning } from "../../../rules/core/scene.ts";
import type { Ask } from "../../forms/ask.ts";
import { applying, type Form } from "../../forms/form.ts";
import { glyph } from "../../system.ts";
import { t } from "../../words.ts";
import { atOnce, checkDeed, contestDeed, effectDeed, strikeDeed, type Asked } from "../common-deeds.ts";
import { fighterOptions, NONE } from "../options.ts";
import { permitsType } from "../permitted.ts";
import type { Deed, Setting } from "../view.ts";
import { askCheck, askContest, askEffect, askEffectKind } from "./fields.ts";
import { strikeForm } from "./lone-blows.ts";

type Offered = NonNullable<Deed<Bout>["offered"]>;

const standing: Offered = ({ scene }, id) => isStanding(scene, id);
const bleeding: Offered = ({ scene }, id) => isBleeding(fighterOf(scene, id));

/** `cares` are offered after `harms`, and only to those who may heal this fighter now. */
function askingEffect(harms: readonly Effect["kind"][], cares: readonly Effect["kind"][]) {
  return (setting: Setting<Bout>, ask: Ask, fighter: string): Asked<{ effect: Effect }> => {
    const kinds = permitsType(bout, setting, fighter, "effect") ? [...harms, ...cares] : harms;
    return { terms: { effect: askEffect(setting, ask, askEffectKind(ask, kinds), fighter) } };
  };
}

function signal(id: string, icon: string, wantsTurn: boolean): Deed<Bout> {
  return {
    id,
    icon,
    places: ["sheet", "tracker"],
    makes: "signal",
    offered: (setting, fighter) =>
      isRunning(setting.scene) &&
      standing(setting, fighter) &&
      footingOf(setting.scene, fighter).wantsTurn !== wantsTurn,
    form: (_setting, fighter) => ({
      sentence: t(`bout.ask.${id}`),
      choices: applying({ type: "signal", fighter, wantsTurn }),
    }),
  };
}

const dice: Deed<Bout> = {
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

const pair: Deed<Bout> = {
  id: "pair",
  icon: glyph("sword-clash"),
  places: ["tracker"],
  makes: "pair",
  offered: standing,
  form(setting, fighter, ask) {
    const { scene } = setting;
    const foes = fighterOptions(setting, (id) => areFighting(scene, fighter, id));
    const foe = ask.select("foe", t("form.against"), foes, setting.target);
    if (foe === null) return { sentence: t("bout.ask.noFoe"), choices: [] };
    const holders = [
      { value: NONE, label: t("form.nobody") },
      ...fighterOptions(setting, (id) => id === fighter || id === foe),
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

const rest: Deed<Bout> = {
  id: "rest",
  icon: glyph("bed"),
  places: ["sheet"],
  makes: "rest",
  offered(setting, id) {
    const { wounds, bloodLoss } = fighterOf(setting.scene, id).stats;
    return !bleeding(setting, id) && (wounds.length > 0 || bloodLoss > 0);
  },
  form: (_setting, fighter, ask) => ({
    sentence: t("bout.ask.rest"),
    choices: applying({ type: "rest", fighter, weeks: ask.number("weeks", t("bout.form.weeks"), 1, 52, 1) }),
  }),
};

export const DEEDS: readonly Deed<Bout>[] = [
  strikeDeed(glyph("katana"), isUp, strikeForm),
  checkDeed("bout", glyph("d10"), askCheck),
  contestDeed("bout", askContest),
  dice,
  pair,
  effectDeed("bout", askingEffect(["hit", "wound", "condition", "kill"], ["treat", "heal"])),
  effectDeed("bout", askingEffect(["wound", "hit"], ["treat", "heal"]), { id: "body", places: ["panel"] }),
  signal("signal", glyph("hand"), true),
  signal("unsignal", glyph("cancel"), false),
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
    form: (setting, fighter, ask) => ({
      sentence: t("bout.ask.heal"),
      choices: applying({ type: "effect", fighter, effect: askEffect(setting, ask, "heal", fighter) }),
    }),
  },
  rest,
];

export function fieldForm({ scene }: Setting<Bout>, ask: Ask): Form<Ruling> {
  const practice = ask.toggle("practice", t("bout.form.practice"), scene.fight.state.practice);
  return { sentence: t("bout.ask.field"), choices: applying({ type: "field", practice }) };
}
