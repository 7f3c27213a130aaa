import { isUp, timeLeft } from "../../../rules/clash/fighter.ts";
import { clash } from "../../../rules/clash/index.ts";
import { UNHURT, WOUNDS_TO_FALL } from "../../../rules/clash/sheet.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import { picture, template } from "../../system.ts";
import type { RulesetView } from "../view.ts";
import { cardDraft } from "./card-form.ts";
import { DEEDS, fieldForm, receiveForm } from "./deeds.ts";
import { promptForm } from "./prompts.ts";
import { declare, itemLine, panel, roll } from "./sheet.ts";
import { tell } from "./tell.ts";
import { tracker, trackerRow } from "./tracker.ts";
import { cardText } from "./words.ts";

const LONGEST_DYING = 6 * 60;

export const clashView: RulesetView<Clash> = {
  rules: clash,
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
    secondary: { value: timeLeft(fighter), max: LONGEST_DYING },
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
  draftOf: (_setting, _prompt, answer) => (answer.type === "card" ? cardDraft(answer.card) : {}),
  sealed: (setting, { fighter }, answer) => (answer.type === "card" ? cardText(setting, fighter, answer.card) : ""),
  tracker,
  trackerRow,
  tell,
  receive: (event) => (event.type === "strike" ? receiveForm(event.blow) : null),
};
