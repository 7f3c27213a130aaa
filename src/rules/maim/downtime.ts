import { brokenAmong, type Damaged, type Recovery } from "../core/downtime.ts";
import { fighterOf } from "../core/scene.ts";
import { refuse } from "../core/values.ts";
import { wearsMetal } from "./armor.ts";
import { bleed, losesBlood, treat } from "./bleeding.ts";
import { isUp, limbAtStake, tollOf } from "./fighter.ts";
import { maim } from "./index.ts";
import { rest } from "./rest.ts";
import { PARTS, SHIELD_HP } from "./sheet.ts";
import type { Fighter, Maim } from "./types.ts";
import { mend } from "./wounds.ts";

const SECONDS_PER_TURN = 6;

/** A broken shield takes no hand, so one that is repaired is put away, in case that hand has found other work. */
function damaged({ items }: Fighter): Damaged[] {
  const armor = items.armor.filter(({ stats }) => PARTS.some((part) => stats.sundered[part] > 0));
  const shields = items.shield.filter(({ stats }) => stats.hp < SHIELD_HP || stats.sundered > 0);
  return [
    ...brokenAmong(items.weapon, "broken"),
    ...armor.map((item) => ({
      item,
      repair(): void {
        for (const part of PARTS) item.stats.sundered[part] = 0;
      },
    })),
    ...shields.map((item) => ({
      item,
      repair(): void {
        item.equipped &&= item.stats.hp > 0;
        Object.assign(item.stats, { hp: SHIELD_HP, sundered: 0 });
      },
    })),
  ];
}

export const recovery: Recovery<Maim> = {
  rules: maim,
  comforts: ["fed", "unarmored"],
  nightsToHeal: 1,
  isHurt: (fighter) => tollOf(fighter) > 0,
  isWeary: ({ stats }) => stats.exhausted > 0,
  checkRest(fighter, { fed, unarmored }) {
    if (limbAtStake(fighter)) return refuse("awaitsLimb");
    if (!unarmored && wearsMetal(fighter)) return refuse("metalArmor");
    return fed ? null : refuse("poorMeal");
  },
  *treat(scene, patients) {
    for (const id of patients) treat(scene, id);
  },
  *bleed(scene, id, seconds) {
    for (let left = seconds; left >= SECONDS_PER_TURN && losesBlood(scene, id); left -= SECONDS_PER_TURN)
      yield* bleed(scene, id);
  },
  heal: mend,
  rest(scene, id) {
    if (isUp(fighterOf(scene, id))) rest(scene, id);
  },
  damaged,
};
