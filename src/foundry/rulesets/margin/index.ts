import { maxStun, maxWounds, stunLeft, woundsLeft } from "../../../rules/margin/fighter.ts";
import { margin } from "../../../rules/margin/index.ts";
import { unhurt } from "../../../rules/margin/initial.ts";
import type { Margin } from "../../../rules/margin/types.ts";
import { picture, template } from "../../system.ts";
import type { RulesetView } from "../view.ts";
import { DEEDS } from "./deeds.ts";
import { draftOf } from "./draft.ts";
import { panel } from "./panel.ts";
import { receiveForm } from "./peacetime.ts";
import { promptForm } from "./prompts.ts";
import { declare, itemLine, roll } from "./sheet.ts";
import { tell } from "./tell.ts";
import { tracker, trackerRow } from "./tracker.ts";
import { declarationText } from "./words.ts";

export const marginView: RulesetView<Margin> = {
  rules: margin,
  skillFields: ["skill"],
  statuses: {
    lasting: {
      wounded: picture("bleeding-wound"),
      bleeding: picture("drop"),
      reeling: picture("star-swirl"),
      crippled: picture("broken-bone"),
      dying: picture("heart-minus"),
      unconscious: picture("knocked-out-stars"),
    },
    fight: { prone: picture("falling"), unaware: picture("sight-disabled"), helpless: picture("manacles") },
  },
  bars: (fighter) => ({
    primary: { value: fighter.life === "alive" ? Math.max(0, woundsLeft(fighter)) : 0, max: maxWounds(fighter) },
    secondary: { value: stunLeft(fighter), max: maxStun(fighter) },
  }),
  unhurt,
  templates: [template("margin/panel")],
  panel,
  itemLine,
  roll,
  declare,
  deeds: DEEDS,
  prompt: promptForm,
  draftOf: (_setting, _prompt, answer) => draftOf(answer),
  sealed: (setting, { fighter }, answer) =>
    answer.type === "declare" ? declarationText(setting, fighter, answer.declaration) : "",
  tracker,
  trackerRow,
  tell,
  receive: (event) => (event.type === "strike" ? receiveForm(event.blow) : null),
};
