import { unhurt } from "../../../rules/margin/figures.ts";
import { margin } from "../../../rules/margin/index.ts";
import type { Margin } from "../../../rules/margin/types.ts";
import { template } from "../../system.ts";
import type { RulesetView } from "../view.ts";
import { DEEDS } from "./commands.ts";
import { draftOf } from "./draft.ts";
import { declare, itemLine, roll } from "./items.ts";
import { receiveForm } from "./out-of-fight-attack.ts";
import { panel } from "./panel.ts";
import { promptForm } from "./prompts.ts";
import { SECTIONS } from "./sections.ts";
import { mark } from "./statuses.ts";
import { tell } from "./tell.ts";
import { tracker, trackerRow } from "./tracker.ts";
import { declarationText } from "./words.ts";

export const view: RulesetView<Margin> = {
  rules: margin,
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
  sections: SECTIONS,
  mark,
  receive: (event) => (event.type === "strike" ? receiveForm(event.blow) : null),
};
