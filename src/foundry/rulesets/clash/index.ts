import { clash } from "../../../rules/clash/index.ts";
import { UNHURT } from "../../../rules/clash/sheet.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import { template } from "../../system.ts";
import type { RulesetView } from "../view.ts";
import { cardDraft } from "./card-form.ts";
import { DEEDS, fieldForm } from "./deeds.ts";
import { receiveForm } from "./lone-blows.ts";
import { mark } from "./marks.ts";
import { promptForm } from "./prompts.ts";
import { SECTIONS } from "./sections.ts";
import { declare, itemLine, panel, roll } from "./sheet.ts";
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
  draftOf: (_setting, _prompt, answer) => (answer.type === "card" ? cardDraft(answer.card) : {}),
  sealed: (setting, { fighter }, answer) => (answer.type === "card" ? cardText(setting, fighter, answer.card) : ""),
  tracker,
  trackerRow,
  tell,
  sections: SECTIONS,
  mark,
  receive: (event) => (event.type === "strike" ? receiveForm(event.blow) : null),
};
