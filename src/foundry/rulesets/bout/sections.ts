import type { Bout } from "../../../rules/bout/types.ts";
import type { Sections } from "../../views/view.ts";

export const SECTIONS: Sections<Bout> = {
  prompts: {
    bid: "Bidding for initiative",
    turn: "Attack and defence",
    defend: "Attack and defence",
    outbid: "Seizing the initiative",
    counter: "Seizing the initiative",
    verdict: "Other things to do with a turn",
  },
  chips: {
    seize: "Seizing the initiative",
    move: "On a map",
    draw: "Other things to do with a turn",
    help: "Other things to do with a turn",
    flee: "Other things to do with a turn",
  },
  events: {
    bids: "Bidding for initiative",
    refreshed: "Bouts",
    lull: "Bouts",
    attack: "Attack and defence",
    defence: "Attack and defence",
    strike: "Attack and defence",
    received: "Attack and defence",
    seize: "Seizing the initiative",
    outbid: "Seizing the initiative",
    seized: "Seizing the initiative",
    closed: "Reach",
    heldOff: "Reach",
    wounded: "Wounds",
    fell: "Wounds",
    bled: "Wounds",
    treated: "Wounds",
    waited: "Wounds",
    rested: "Wounds",
    acted: "Other things to do with a turn",
    check: "Other things to do with a turn",
    contest: "Other things to do with a turn",
    told: "Other things to do with a turn",
  },
};
