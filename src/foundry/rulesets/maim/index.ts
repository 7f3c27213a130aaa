import { maim } from "../../../rules/maim/index.ts";
import { newStats } from "../../../rules/maim/sheet.ts";
import type { Maim } from "../../../rules/maim/types.ts";
import { template } from "../../system.ts";
import type { RulesetView } from "../view.ts";
import { DEEDS, fieldForm } from "./deeds.ts";
import { receiveForm } from "./defence-form.ts";
import { dropOn } from "./diagram.ts";
import { draftOf } from "./draft.ts";
import { mark } from "./marks.ts";
import { promptForm } from "./prompts.ts";
import { SECTIONS } from "./sections.ts";
import { declare, itemLine, panel, roll } from "./sheet.ts";
import { tell } from "./tell.ts";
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
  sections: SECTIONS,
  mark,
  receive: (event) => (event.type === "strike" ? receiveForm(event.blow) : null),
};
