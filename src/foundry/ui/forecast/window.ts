import { sidesStanding } from "../../../rules/core/ending.ts";
import { isSpread } from "../../../rules/core/ground/distance.ts";
import { MOST_ROUNDS } from "../../../rules/core/simulate.ts";
import type { BoundScene } from "../../fight/bound-scene.ts";
import { patch } from "../../lib/dom.ts";
import type { LiveFight } from "../../fight/live.ts";
import { activeView } from "../../rulesets/index.ts";
import { draw } from "../drawing/templates.ts";
import { t, warn } from "../../lib/words.ts";
import { reportOf } from "./report.ts";
import { columnsFor, playSlice, progressOf, type Column } from "./run.ts";

const REDRAW_MS = 250;
const COLUMN_WIDTH = 250;

/** Shows how an encounter is likely to go. It works on copies, and writes nothing. */
class ForecastWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "bbb-forecast",
    classes: ["bbb"],
    window: { title: "BBB.forecast.title" },
    position: { height: "auto" as const, top: 70 },
    actions: { cancel: ForecastWindow.#onCancel },
  };

  readonly #bound: BoundScene;
  readonly #columns: Column[];
  #running = true;

  constructor(bound: BoundScene, columns: Column[]) {
    super({ position: { width: Math.max(420, columns.length * COLUMN_WIDTH) } });
    this.#bound = bound;
    this.#columns = columns;
  }

  /** Closing the window stops the work. */
  async play(): Promise<void> {
    await playSlice(this.#columns);
    await this.render({ force: true });
    for (let drawn = performance.now(); this.#running && this.rendered;) {
      await playSlice(this.#columns);
      this.#running &&= progressOf(this.#columns) < 1;
      if (this.#running && performance.now() - drawn < REDRAW_MS) continue;
      await this.render();
      drawn = performance.now();
    }
  }

  protected override _renderHTML(): Promise<string> {
    return draw("forecast", {
      running: this.#running,
      progress: progressOf(this.#columns),
      columns: this.#columns.map((column) => reportOf(column, this.#bound)),
      assumes: t("forecast.assumes", { rounds: MOST_ROUNDS }),
      fromWhere: isSpread(this.#bound.scene) && t(`forecast.from.${this.#bound.scene.fight.ground.way}`),
    });
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    patch(content, html);
  }

  static #onCancel(this: ForecastWindow): void {
    this.#running = false;
  }
}

let window: ForecastWindow | undefined;

export async function showForecast(live: LiveFight): Promise<void> {
  if (!game.user.isGM) return warn(t("refusal.gmOnly"));
  if (sidesStanding(activeView().rules, live.bound.scene).length < 2) return warn(t("refusal.needTwoSides"));
  const columns = await columnsFor(live);
  await window?.close({ animate: false });
  window = new ForecastWindow(live.bound, columns);
  await window.play();
}
