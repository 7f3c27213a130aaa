import { readyDice, tollOf } from "../../../rules/maim/fighter.ts";
import { maim } from "../../../rules/maim/index.ts";
import { newStats } from "../../../rules/maim/sheet.ts";
import type { Maim } from "../../../rules/maim/types.ts";
import { picture, template } from "../../system.ts";
import type { RulesetView } from "../view.ts";
import { DEEDS, fieldForm } from "./deeds.ts";
import { receiveForm } from "./defence-form.ts";
import { dropOn } from "./diagram.ts";
import { draftOf } from "./draft.ts";
import { promptForm } from "./prompts.ts";
import { declare, itemLine, panel, roll } from "./sheet.ts";
import { tell } from "./tell.ts";
import { tracker, trackerRow } from "./tracker.ts";
import { END_TURN } from "./turn-form.ts";

export const maimView: RulesetView<Maim> = {
  rules: maim,
  skillFields: [],
  statuses: {
    lasting: {
      wounded: picture("bleeding-wound"),
      bleeding: picture("blood"),
      maimed: picture("broken-bone"),
      prone: picture("falling"),
      unconscious: picture("knocked-out-stars"),
      dying: picture("heart-minus"),
    },
    fight: {
      prone: picture("falling"),
      grappled: picture("grab"),
      controlled: picture("manacles"),
      disarmed: picture("drop-weapon"),
      flanked: picture("backstab"),
      disadvantaged: picture("achilles-heel"),
    },
  },
  bars: (fighter) => ({
    primary: {
      value: fighter.life === "alive" ? Math.max(0, fighter.stats.con - tollOf(fighter)) : 0,
      max: fighter.stats.con,
    },
    secondary: { value: readyDice(fighter), max: fighter.stats.hitDice },
  }),
  unhurt: ({ con, hitDice, damageModifier, orders }) => ({ ...newStats(), con, hitDice, damageModifier, orders }),
  templates: [template("maim/panel")],
  panel,
  itemLine,
  dropOn,
  roll,
  declare,
  deeds: DEEDS,
  field: fieldForm,
  prompt: promptForm,
  draftOf: (_setting, _prompt, answer) => draftOf(answer),
  // Nothing in Maim is sealed.
  sealed: () => "",
  endTurn: ({ kind }) => (kind === "turn" ? END_TURN : null),
  tracker,
  trackerRow,
  tell,
  receive: (event) => (event.type === "strike" ? receiveForm(event.blow) : null),
};
