import { isMet, progressTo, type Goal } from "../../../rules/core/crew.ts";
import { sidesStanding } from "../../../rules/core/ending.ts";
import { evenFight } from "../../../rules/core/even-fight.ts";
import { isSpread } from "../../../rules/core/ground/distance.ts";
import { MOST_ROUNDS } from "../../../rules/core/simulate.ts";
import type { BoundScene } from "../../fight/bound-scene.ts";
import type { LiveFight } from "../../fight/live.ts";
import { inBackground, t, warn } from "../../lib/words.ts";
import { activeView } from "../../rulesets/index.ts";
import { PatchedWindow } from "../drawing/patched-window.ts";
import { draw } from "../drawing/templates.ts";
import { columnsFor, type Column } from "./columns.ts";
import { browserCrew } from "./players.ts";
import { reportOf } from "./report.ts";

const REDRAW_MS = 250;
const COLUMN_WIDTH = 250;

/** In points. A forecast stops at the first, and each refinement goes on to the next. */
const MARGINS = [2, 1, 0.5];

function goalOf(points: number): Goal {
  return { fights: Infinity, margin: points / 100 };
}

/** Shows how an encounter is likely to go. It works on copies, and writes nothing. */
class ForecastWindow extends PatchedWindow {
  static override DEFAULT_OPTIONS = {
    id: "bbb-forecast",
    window: { title: "BBB.forecast.title" },
    position: { height: "auto" as const, top: 30 },
    actions: { cancel: ForecastWindow.#onCancel, refine: ForecastWindow.#onRefine },
  };

  readonly #bound: BoundScene;
  readonly #columns: Column[];
  #crew = browserCrew();
  /** What the odds are being worked out to, while they are. */
  #goal: Goal | null = null;

  constructor(bound: BoundScene, columns: Column[]) {
    super({ position: { width: Math.max(420, columns.length * COLUMN_WIDTH) } });
    this.#bound = bound;
    this.#columns = columns;
  }

  get #nextMargin(): number | undefined {
    return MARGINS.find((points) => !this.#columns.every(({ tally }) => isMet(tally, goalOf(points))));
  }

  /** Works the odds out to the next margin, and then looks for an even fight. */
  async play(): Promise<void> {
    const points = this.#nextMargin;
    if (this.#goal || points === undefined) return;
    this.#crew.dismiss();
    const [crew, goal] = [(this.#crew = browserCrew()), (this.#goal = goalOf(points))];
    const odds = Promise.all(this.#columns.map(({ trial, tally }) => crew.run(trial, goal, tally)));
    const redraws = setInterval(() => this.#redraw(), REDRAW_MS);
    try {
      await Promise.all([this.render({ force: true }), odds.finally(() => (this.#goal = null))]);
      clearInterval(redraws);
      this.#redraw();
      await Promise.all(
        this.#columns.map(async (column) => {
          const { rules, trial, tally, foe } = column;
          const even = column.even ?? (foe && (await evenFight(crew, rules, trial, tally, foe)));
          if (even && !crew.isDismissed) column.even = even;
          this.#redraw();
        }),
      );
    } finally {
      clearInterval(redraws);
      crew.dismiss();
      this.#redraw();
    }
  }

  #redraw(): void {
    if (this.rendered) inBackground(this.render());
  }

  protected override _renderHTML(): Promise<string> {
    const [goal, points] = [this.#goal, this.#nextMargin];
    return draw("forecast", {
      running: goal !== null,
      progress: goal && Math.min(...this.#columns.map(({ tally }) => progressTo(tally, goal))),
      refine: points !== undefined && t("forecast.refine", { points }),
      columns: this.#columns.map((column) => ({
        ...reportOf(column, this.#bound),
        seeking: column.foe && !this.#crew.isDismissed,
      })),
      assumes: t("forecast.assumes", { rounds: MOST_ROUNDS }),
      fromWhere: isSpread(this.#bound.scene) && t(`forecast.from.${this.#bound.scene.fight.ground.way}`),
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#crew.dismiss();
  }

  static #onCancel(this: ForecastWindow): void {
    this.#crew.dismiss();
  }

  static #onRefine(this: ForecastWindow): void {
    inBackground(this.play());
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
