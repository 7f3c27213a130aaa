import { isMidStep, LiveFight } from "../../fight/live.ts";
import { SYSTEM_ID } from "../../lib/system.ts";
import { asExtra } from "../../lib/words.ts";
import { activeView } from "../../rulesets/index.ts";
import { isScratch } from "../../store/scratch.ts";
import type { Tie } from "../../views/view.ts";
import { noteAllowances } from "./paces.ts";
import { discOf, Pen } from "./pen.ts";
import { drawPlan, type Plan } from "./plans.ts";

export { floatCaptions } from "./captions.ts";
export { paceOf } from "./paces.ts";

const COLOURS = { attacks: 0xf0483c, engaged: 0xffffff };

let ties: { from: TokenDocument; to: TokenDocument; kind: Tie["kind"] }[] = [];
const plans = new Map<object, Plan[]>();
let graphics: PIXI.Graphics | undefined;
let due = false;

function tiesIn({ scene, bound }: LiveFight): typeof ties {
  const tokenOf = (id: string): TokenDocument | null | undefined =>
    bound.visible(id) ? bound.roles.get(id)?.combatant?.token : null;
  return activeView()
    .ties(scene)
    .flatMap((tie) => {
      const [from, to] = [tokenOf(tie.from), tokenOf(tie.to)];
      return from && to ? [{ from, to, kind: tie.kind }] : [];
    });
}

function draw(): void {
  const planned = [...plans.values()].flat();
  if (!canvas.ready || !canvas.scene || !canvas.interface || (!graphics && ties.length + planned.length === 0)) return;
  // Core destroys it whenever a scene is drawn.
  if (!graphics || graphics.destroyed || !graphics.parent) {
    graphics = canvas.interface.addChild(new PIXI.Graphics());
    graphics.eventMode = "none";
  }
  const pen = new Pen(graphics.clear(), canvas.scene.grid.size);
  for (const plan of planned) drawPlan(pen, plan);
  for (const { kind, ...ends } of ties) {
    const [from, to] = [discOf(ends.from), discOf(ends.to)];
    if (from && to) pen[kind === "attacks" ? "arrow" : "line"](from, to, COLOURS[kind]);
  }
}

let broken = false;

/** Draws once for each burst. After a failure it waits for the fight to change, and does not fail again in every frame. */
function redraw(): void {
  if (due || broken) return;
  due = true;
  asExtra("draw on the map", async () => {
    await Promise.resolve();
    [due, broken] = [false, true];
    draw();
    broken = false;
  });
}

/** Reads the fights that have a token on the scene in view. Halfway through a step, their dice may still be rolling. */
export function followFights(): void {
  const combats = LiveFight.combatsAt("running").filter(
    (combat) => !isScratch(combat) && combat.combatants.some(({ token }) => Boolean(token?.object)),
  );
  if (combats.some(isMidStep)) return;
  [ties, broken] = [[], false];
  redraw();
  const fights = combats.flatMap((combat) => LiveFight.of(combat) ?? []);
  asExtra("colour the ruler", () => noteAllowances(fights));
  if (game.settings.get(SYSTEM_ID, "mapMarks")) ties = fights.flatMap(tiesIn);
}

export function showPlans(window: object, held: Plan[]): void {
  plans.set(window, held);
  redraw();
}

// A token is refreshed in each frame of a move, and when it comes into sight or leaves it.
Hooks.on("refreshToken", redraw);
