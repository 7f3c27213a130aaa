import { endsInShot } from "../../../rules/margin/declarations.ts";
import { unhurt } from "../../../rules/margin/figures.ts";
import { margin } from "../../../rules/margin/index.ts";
import type { Margin } from "../../../rules/margin/types.ts";
import { template } from "../../lib/system.ts";
import type { RulesetView } from "../../views/view.ts";
import { COMMANDS } from "./commands.ts";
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
import { declarationText } from "./words.ts";

export const view: RulesetView<Margin> = {
  rules: margin,
  unhurt,
  templates: [template("margin/panel")],
  panel,
  itemLine,
  roll,
  declare,
  commands: COMMANDS,
  prompt: promptForm,
  draftOf: (context, { fighter }, answer) => draftOf(context, fighter, answer),
  sealed: (context, { fighter }, answer) =>
    answer.type === "declare"
      ? declarationText(context, fighter, answer.declaration, endsInShot(context.scene, fighter, answer.declaration))
      : "",
  tracker,
  trackerRow,
  caption,
  ties,
  describe,
  sections: SECTIONS,
  statusRuling,
  receive: (event) => (event.type === "strike" ? receiveForm(event.blow) : null),
};
