import type { Margin } from "../../../rules/margin/types.ts";
import type { Sections } from "../../views/view.ts";

export const SECTIONS: Sections<Margin> = {
  prompts: {
    declare: "The round",
    retarget: "The round",
    difficulty: "Casting",
    injury: "Something horrible",
    verdict: "Off-script moves and rolls outside a fight",
  },
  chips: {
    attack: "Attack and defence",
    parry: "Shields and two weapons",
    cast: "Casting",
    treat: "Falling, dying and recovering",
  },
  events: {
    revealed: "The round",
    lapsed: "The round",
    attack: "Attack and defence",
    strike: "Attack and defence",
    defended: "Attack and defence",
    cast: "Casting",
    resistance: "Magic",
    extraAction: "Magic",
    broke: "Magic",
    damage: "Damage",
    bleeding: "Damage",
    bled: "Damage",
    horrible: "Something horrible",
    injured: "Something horrible",
    fell: "Falling, dying and recovering",
    sinking: "Falling, dying and recovering",
    stabilised: "Falling, dying and recovering",
    knockedOut: "Falling, dying and recovering",
    stanched: "Falling, dying and recovering",
    rested: "Falling, dying and recovering",
    check: "Off-script moves and rolls outside a fight",
    contest: "Off-script moves and rolls outside a fight",
    told: "Off-script moves and rolls outside a fight",
  },
};
