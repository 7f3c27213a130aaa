import * as v from "valibot";
import { dangerOf, describeDanger, YARDSTICK } from "../../../monsters/danger.ts";
import type { Draft } from "../../../monsters/guess.ts";
import { setScene } from "../../../rules/core/engine.ts";
import type { Side } from "../../../rules/core/fighter.ts";
import { Forecast } from "../../../rules/core/forecast.ts";
import { ActorRecord, fighterFrom } from "../../../rules/core/from-actor.ts";
import { slug } from "../../../rules/core/values.ts";
import { packEntryId } from "../../lib/pack-ids.ts";
import { SYSTEM_ID } from "../../lib/system.ts";
import { percent, t } from "../../lib/words.ts";
import { loadView } from "../../rulesets/index.ts";
import { optionsOf } from "../../store/settings.ts";
import { playInSlices } from "../forecast/players.ts";
import { actorOf, type Row } from "./rows.ts";

const DUELS = 200;

/** The same for all, so that a change in a rating comes from a change in the monster. */
const SEED = 1;

export interface Rating {
  danger: string;
  label: string;
  hint: string;
}

async function yardstick(): Promise<unknown> {
  const hero = await fromUuid(`Compendium.${SYSTEM_ID}.cast.Actor.${packEntryId("cast", slug(YARDSTICK))}`);
  if (!(hero instanceof Actor)) throw new Error(`The compendium has no "${YARDSTICK}"`);
  return hero.toObject();
}

/** The monster's share of the duels that are decided, or null if the work stopped being wanted. */
async function shareOfWins(row: Row, hero: unknown, isWanted: () => boolean): Promise<number | null> {
  const { rules } = await loadView();
  const enlist = (actor: unknown, disposition: Side): ReturnType<typeof fighterFrom> =>
    fighterFrom(rules, v.parse(ActorRecord, actor), { id: disposition, disposition, sidelined: false });
  const scene = setScene(rules, [enlist(hero, "friendly"), enlist(actorOf(row), "hostile")], optionsOf(rules));
  const forecast = new Forecast(rules, scene, SEED);
  await playInSlices(forecast, DUELS, isWanted);
  if (!isWanted()) return null;
  const { sides, undecided } = forecast.outlook;
  return (sides.find(({ side }) => side === "hostile")?.chance ?? 0) / (1 - undecided) || 0;
}

/** Rates monsters against the yardstick under the world's ruleset, one after another, in slices that keep the page live. */
export class Duels {
  readonly #ratings = new WeakMap<Draft, Rating>();
  readonly #rows: () => Row[];
  readonly #onRated: (row: Row, rating: Rating) => void;
  #isBusy = false;

  /** `rows` gives those that are on show. */
  constructor(rows: () => Row[], onRated: (row: Row, rating: Rating) => void) {
    this.#rows = rows;
    this.#onRated = onRated;
  }

  ratingOf({ draft }: Row): Rating {
    return this.#ratings.get(draft) ?? { danger: "", label: t("importer.rating"), hint: "" };
  }

  /** A monster that is being adjusted goes first. */
  #next(): Row | undefined {
    const waiting = this.#rows().filter(({ draft }) => !this.#ratings.has(draft));
    return waiting.find(({ isOpen }) => isOpen) ?? waiting[0];
  }

  async play(): Promise<void> {
    if (this.#isBusy || !this.#next()) return;
    this.#isBusy = true;
    try {
      const hero = await yardstick();
      for (let row = this.#next(); row; row = this.#next()) await this.#rate(row, hero);
    } finally {
      this.#isBusy = false;
    }
  }

  async #rate(row: Row, hero: unknown): Promise<void> {
    const { draft } = row;
    const share = await shareOfWins(row, hero, () => row.draft === draft && this.#rows().includes(row));
    if (share === null) return;
    const danger = dangerOf(share);
    const label = t("importer.rated", { danger: t(`danger.${danger}.name`), wins: percent(share) });
    const rating = { danger, label, hint: describeDanger(danger, t) };
    this.#ratings.set(draft, rating);
    this.#onRated(row, rating);
  }
}
