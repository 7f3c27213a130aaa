import { clash } from "../../../rules/clash/index.ts";
import { UNHURT } from "../../../rules/clash/sheet.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import { template } from "../../system.ts";
import type { RulesetView } from "../view.ts";
import { DEEDS, fieldForm } from "./commands.ts";
import { draftOf } from "./draft.ts";
import { declare, itemLine, roll } from "./items.ts";
import { receiveForm } from "./out-of-fight-attack.ts";
import { panel } from "./panel.ts";
import { promptForm } from "./prompts.ts";
import { SECTIONS } from "./sections.ts";
import { mark } from "./statuses.ts";
import { tell } from "./tell.ts";
import { tracker, trackerRow } from "./tracker.ts";
import { cardText } from "./words.ts";

export const view: RulesetView<Clash> = {
  rules: clash,
  unhurt: (stats) => ({ ...stats, ...UNHURT }),
  templates: [template("clash/panel")],
  panel,
  itemLine,
  roll,
  declare,
  deeds: DEEDS,
  field: fieldForm,
  prompt: promptForm,
  draftOf: (_setting, _prompt, answer) => draftOf(answer),
  sealed: (setting, { fighter }, answer) => (answer.type === "card" ? cardText(setting, fighter, answer.card) : ""),
  tracker,
  trackerRow,
  tell,
  sections: SECTIONS,
  mark,
  receive: (event) => (event.type === "strike" ? receiveForm(event.blow) : null),
};
