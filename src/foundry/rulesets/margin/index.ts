import { maxStun, maxWounds, stunLeft, woundsLeft } from "../../../rules/margin/fighter.ts";
import { margin } from "../../../rules/margin/index.ts";
import type { Margin } from "../../../rules/margin/types.ts";
import { picture, template } from "../../system.ts";
import type { RulesetView } from "../view.ts";
import { DEEDS } from "./deeds.ts";
import { panel } from "./panel.ts";
import { receiveForm } from "./peacetime.ts";
import { promptForm } from "./prompts.ts";
import { declare, itemLine, roll } from "./sheet.ts";
import { tell } from "./tell.ts";
import { tracker, trackerRow } from "./tracker.ts";
import { declarationText } from "./words.ts";

function unhurt({ attributes, attackWith }: Pick<Margin["stats"], "attributes" | "attackWith">): Margin["stats"] {
  const health = { stunLost: 0, woundsLost: 0, bleeds: 0, unconscious: false, stable: false };
  return { attributes, attackWith, ...health, injuries: [], suggestedInjuries: [] };
}

export const marginView: RulesetView<Margin> = {
  rules: margin,
  initial: {
    stats: unhurt({
      attributes: { strength: 6, agility: 6, vitality: 6, alertness: 6, willpower: 6, intelligence: 6 },
      attackWith: "strength",
    }),
    items: {
      weapon: { skill: "swords", kind: "melee", damage: { count: 1, sides: 6 }, twoHanded: false, parrying: false },
      armor: { bonus: 2, penalty: 0, weight: "light", wear: 0 },
      shield: { die: 8, penalty: 1 },
      skill: { die: 6 },
      spell: { attribute: "willpower", skill: "sorcery", difficulty: 0 },
      trait: null,
      gear: null,
    },
  },
  skillFields: ["skill"],
  statuses: {
    lasting: {
      wounded: picture("bleeding-wound"),
      bleeding: picture("drop"),
      reeling: picture("star-swirl"),
      crippled: picture("broken-bone"),
      dying: picture("heart-minus"),
      unconscious: picture("knocked-out-stars"),
    },
    fight: { prone: picture("falling"), unaware: picture("sight-disabled"), helpless: picture("manacles") },
  },
  bars: (fighter) => ({
    primary: { value: fighter.life === "alive" ? Math.max(0, woundsLeft(fighter)) : 0, max: maxWounds(fighter) },
    secondary: { value: stunLeft(fighter), max: maxStun(fighter) },
  }),
  unhurt,
  templates: [template("margin/panel")],
  panel,
  itemLine,
  roll,
  declare,
  deeds: DEEDS,
  prompt: promptForm,
  sealed: (setting, { fighter }, answer) =>
    answer.type === "declare" ? declarationText(setting, fighter, answer.declaration) : "",
  tracker,
  trackerRow,
  tell,
  receive: (event) => (event.type === "strike" ? receiveForm(event.blow) : null),
};
