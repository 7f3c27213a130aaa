import { isUp } from "../../../rules/clash/fighter.ts";
import { clash } from "../../../rules/clash/index.ts";
import { WOUNDS_TO_FALL } from "../../../rules/clash/sheet.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import { picture, template } from "../../system.ts";
import type { RulesetView } from "../view.ts";
import { DEEDS, fieldForm, receiveForm } from "./deeds.ts";
import { promptForm } from "./prompts.ts";
import { declare, itemLine, panel, roll } from "./sheet.ts";
import { tell } from "./tell.ts";
import { tracker, trackerRow } from "./tracker.ts";
import { cardText } from "./words.ts";

const UNHURT = { wounds: 0, condition: "up", secondsLeft: 0 } as const;
const LONGEST_DYING = 6 * 60;

export const clashView: RulesetView<Clash> = {
  rules: clash,
  initial: {
    stats: { ...UNHURT, morale: 7 },
    items: {
      weapon: { skill: "swords", kind: "melee", twoHanded: false, destroyed: false },
      armor: { ac: 1 },
      skill: { rank: 2, weaponSkill: false },
      shield: null,
      trait: null,
      spell: null,
      gear: null,
    },
  },
  skillFields: ["skill"],
  statuses: {
    lasting: {
      wounded: picture("bleeding-wound"),
      dying: picture("heart-minus"),
      unconscious: picture("knocked-out-stars"),
    },
    fight: {
      prone: picture("falling"),
      unaware: picture("sight-disabled"),
      grappled: picture("grab"),
      stuck: picture("axe-in-stump"),
      disarmed: picture("drop-weapon"),
    },
  },
  bars: (fighter) => ({
    primary: {
      value: fighter.life === "alive" && isUp(fighter) ? WOUNDS_TO_FALL - fighter.stats.wounds : 0,
      max: WOUNDS_TO_FALL,
    },
    secondary: { value: fighter.stats.secondsLeft, max: LONGEST_DYING },
  }),
  unhurt: (stats) => ({ ...stats, ...UNHURT }),
  templates: [template("clash/panel")],
  panel,
  itemLine,
  roll,
  declare,
  deeds: DEEDS,
  field: fieldForm,
  prompt: promptForm,
  sealed: (setting, { fighter }, answer) => (answer.type === "card" ? cardText(setting, fighter, answer.card) : ""),
  tracker,
  trackerRow,
  tell,
  receive: (event) => (event.type === "strike" ? receiveForm(event.blow) : null),
};
