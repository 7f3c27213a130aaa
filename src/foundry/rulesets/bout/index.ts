import { bloodLimit, pain, painLimit } from "../../../rules/bout/fighter.ts";
import { bout } from "../../../rules/bout/index.ts";
import type { Bout } from "../../../rules/bout/types.ts";
import { picture, template } from "../../system.ts";
import { t } from "../../words.ts";
import type { RulesetView } from "../view.ts";
import { DEEDS, fieldForm } from "./deeds.ts";
import { draftOf } from "./drafts.ts";
import { receiveForm } from "./lone-blows.ts";
import { panel } from "./panel.ts";
import { promptForm } from "./prompts.ts";
import { declare, dropOn, itemLine, roll } from "./sheet.ts";
import { tell } from "./tell.ts";
import { tracker, trackerRow } from "./tracker.ts";

const unhurt = () => ({ wounds: [], bloodLoss: 0, secondsBled: 0 });

export const boutView: RulesetView<Bout> = {
  rules: bout,
  skillFields: ["class"],
  statuses: {
    lasting: {
      wounded: picture("bleeding-wound"),
      bleeding: picture("drop"),
      dying: picture("heart-minus"),
      unconscious: picture("knocked-out-stars"),
    },
    fight: {
      prone: picture("falling"),
      unaware: picture("sight-disabled"),
      grappled: picture("grab"),
      disarmed: picture("drop-weapon"),
    },
  },
  bars(fighter) {
    const bar = (max: number, lost: number) => ({ value: fighter.life === "alive" ? Math.max(0, max - lost) : 0, max });
    return {
      primary: bar(painLimit(fighter), pain(fighter)),
      secondary: bar(bloodLimit(fighter), fighter.stats.bloodLoss),
    };
  },
  unhurt: (stats) => ({ ...stats, ...unhurt() }),
  templates: [template("bout/panel")],
  panel,
  itemLine,
  dropOn,
  roll,
  declare,
  deeds: DEEDS,
  field: fieldForm,
  prompt: promptForm,
  draftOf,
  sealed: (_setting, _prompt, answer) => (answer.type === "bid" ? t("bout.form.bid", { bid: answer.bid }) : ""),
  endTurn: ({ kind }) => (kind === "turn" ? { type: "turn", move: { action: "pass" } } : null),
  tracker,
  trackerRow,
  tell,
  receive: (event) => (event.type === "strike" && event.blow.successes > 0 ? receiveForm(event.blow) : null),
};
