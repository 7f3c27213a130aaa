import { clash } from "../../../rules/clash/index.ts";
import { UNHURT } from "../../../rules/clash/sheet.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import { template } from "../../lib/system.ts";
import type { RulesetView } from "../../views/view.ts";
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
import { cardText } from "./words.ts";

export const view: RulesetView<Clash> = {
  rules: clash,
  unhurt: (stats) => ({ ...stats, ...UNHURT }),
  templates: [template("clash/panel")],
  panel,
  itemLine,
  roll,
  declare,
  commands: COMMANDS,
  field: fieldForm,
  prompt: promptForm,
  draftOf: (context, { fighter }, answer) => draftOf(context, fighter, answer),
  sealed: (context, { fighter }, answer) => (answer.type === "card" ? cardText(context, fighter, answer.card) : ""),
  tracker,
  trackerRow,
  caption: (_names, event) => caption(event),
  ties,
  describe,
  sections: SECTIONS,
  statusRuling,
  receive: (event) => (event.type === "strike" ? receiveForm(event.blow) : null),
};
