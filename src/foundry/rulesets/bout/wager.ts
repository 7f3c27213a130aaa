import { poolLeft, reserveLeft } from "../../../rules/bout/pools.ts";
import type { Scene } from "../../../rules/bout/types.ts";
import type { Ask, Draft } from "../../views/ask.ts";
import { t } from "../../lib/words.ts";
import { diceText } from "./words.ts";

/** Dice laid out for a roll or a bid, its cost included. */
export interface Wager {
  total: number;
  /** How many of them the reserve gives. */
  reserve: number;
}

/** A slider for each of pool and reserve that has dice in it. Forms with another `name` keep their own positions. */
export function askWager(scene: Scene, ask: Ask, id: string, name: string, likely: Wager): Wager {
  const from = (source: "pool" | "reserve", left: number, count: number): number =>
    left > 0 ? ask.slider(`${name}-${source}`, t(`bout.form.from.${source}`), 0, left, count) : 0;
  const pool = from("pool", poolLeft(scene, id), likely.total - likely.reserve);
  const reserve = from("reserve", reserveLeft(scene, id), likely.reserve);
  return { total: pool + reserve, reserve };
}

/** The draft with which `askWager` gives this wager. */
export function wagerDraft(name: string, { total, reserve }: Wager): Draft {
  return { [`${name}-pool`]: total - reserve, [`${name}-reserve`]: reserve };
}

/** What a wager costs and what it leaves. */
export function outlay(scene: Scene, id: string, wager: Wager): { notes: string[]; warnings: string[] } {
  const pool = poolLeft(scene, id) - (wager.total - wager.reserve);
  const reserve = reserveLeft(scene, id) - wager.reserve;
  const { bout } = scene.fight.state;
  const notes = [t(`bout.form.leaves.${bout}`, { dice: diceText(wager.total), pool, reserve })];
  if (wager.total === 0 || pool > 0) return { notes, warnings: [] };
  if (reserve === 0) return { notes, warnings: [t("bout.form.everything")] };
  return { notes, warnings: bout === 1 ? [t("bout.form.wholePool")] : [] };
}
