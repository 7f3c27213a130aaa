import { bout } from "../../../rules/bout/index.ts";
import type { Bout } from "../../../rules/bout/types.ts";
import { template } from "../../lib/system.ts";
import { t } from "../../lib/words.ts";
import type { RulesetView } from "../../views/view.ts";
import { COMMANDS } from "./commands.ts";
import { draftOf } from "./draft.ts";
import { declare, dropOn, itemLine, roll } from "./items.ts";
import { caption, ties } from "./map.ts";
import { receiveForm } from "./out-of-fight-attack.ts";
import { panel } from "./panel.ts";
import { promptForm } from "./prompts.ts";
import { SECTIONS } from "./sections.ts";
import { statusRuling } from "./statuses.ts";
import { describe } from "./describe.ts";
import { tracker, trackerRow } from "./tracker.ts";

const unhurt = () => ({ wounds: [], bloodLoss: 0, secondsBled: 0 });

export const view: RulesetView<Bout> = {
  rules: bout,
  unhurt: (stats) => ({ ...stats, ...unhurt() }),
  templates: [template("bout/panel")],
  panel,
  itemLine,
  dropOn,
  roll,
  declare,
  commands: COMMANDS,
  prompt: promptForm,
  draftOf,
  sealed: (_setting, _prompt, answer) => (answer.type === "bid" ? t("bout.form.bid", { bid: answer.bid }) : ""),
  endTurn: ({ kind }) => (kind === "turn" ? { type: "turn", move: { action: "pass" } } : null),
  tracker,
  trackerRow,
  caption,
  ties,
  describe,
  sections: SECTIONS,
  statusRuling,
  receive: (event) => (event.type === "strike" && event.blow.successes > 0 ? receiveForm(event.blow) : null),
};
