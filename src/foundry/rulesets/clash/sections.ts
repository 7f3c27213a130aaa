import type { Clash } from "../../../rules/clash/types.ts";
import type { Sections } from "../../views/view.ts";

export const SECTIONS: Sections<Clash> = {
  prompts: {
    card: "The round",
    recard: "The round",
    verdict: "The round",
    defend: "Shots, items and spells",
    grip: "Stunts",
    stakes: "Stunts",
    accept: "Stunts",
    cost: "Stunts",
    flourish: "Stunts",
    nerve: "Morale",
    broken: "Morale",
  },
  chips: {
    melee: "Melee",
    stunt: "Stunts",
    shoot: "Shots, items and spells",
    cast: "Shots, items and spells",
    item: "Shots, items and spells",
    help: "Damage",
  },
  events: {
    revealed: "The round",
    check: "Checks and contests",
    contest: "Melee",
    unopposed: "Melee",
    strayed: "Shots, items and spells",
    interrupted: "Shots, items and spells",
    damage: "Damage",
    fell: "Damage",
    stabilised: "Damage",
    waited: "Damage",
    stunt: "Stunts",
    letGo: "Stunts",
    brokeFree: "Stunts",
    cost: "Stunts",
    declined: "Stunts",
    morale: "Morale",
  },
};
