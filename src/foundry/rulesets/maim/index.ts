import { maim } from "../../../rules/maim/index.ts";
import { newStats } from "../../../rules/maim/sheet.ts";
import type { Maim } from "../../../rules/maim/types.ts";
import { template } from "../../lib/system.ts";
import type { RulesetView } from "../../views/view.ts";
import { dropOn } from "./body.ts";
import { COMMANDS, fieldForm } from "./commands.ts";
import { draftOf } from "./draft.ts";
import { declare, itemLine, roll } from "./items.ts";
import { caption, ties } from "./map.ts";
import { receiveForm } from "./out-of-fight-attack.ts";
import { panel } from "./panel.ts";
import { promptForm } from "./prompts.ts";
import { SECTIONS } from "./sections.ts";
import { statusRuling } from "./statuses.ts";
import { describe } from "./describe.ts";
import { tracker, trackerRow } from "./tracker.ts";
import { END_TURN } from "./turn-form.ts";

export const view: RulesetView<Maim> = {
  rules: maim,
  unhurt: ({ con, hitDice, damageModifier, orders }) => ({ ...newStats(), con, hitDice, damageModifier, orders }),
  templates: [template("maim/panel")],
  panel,
  itemLine,
  dropOn,
  roll,
  declare,
  commands: COMMANDS,
  field: fieldForm,
  prompt: promptForm,
  draftOf: (context, prompt, answer) => draftOf(context, prompt.fighter, answer),
  // Nothing in Maim is sealed.
  sealed: () => "",
  endTurn: ({ kind }) => (kind === "turn" ? END_TURN : null),
  tracker,
  trackerRow,
  caption: (_names, event) => caption(event),
  ties,
  describe,
  sections: SECTIONS,
  statusRuling,
  receive: (event) => (event.type === "strike" ? receiveForm(event.blow) : null),
};
