import { margin } from "../../../rules/margin/index.ts";
import { unhurt } from "../../../rules/margin/figures.ts";
import type { Margin } from "../../../rules/margin/types.ts";
import { template } from "../../system.ts";
import type { RulesetView } from "../view.ts";
import { DEEDS } from "./deeds.ts";
import { draftOf } from "./draft.ts";
import { mark } from "./marks.ts";
import { panel } from "./panel.ts";
import { receiveForm } from "./peacetime.ts";
import { promptForm } from "./prompts.ts";
import { SECTIONS } from "./sections.ts";
import { declare, itemLine, roll } from "./sheet.ts";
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
