import { middleOf } from "../../../rules/core/ground/bodies.ts";
import { bodyOf } from "../../../rules/core/ground/distance.ts";
import { snap } from "../../../rules/core/ground/grid.ts";
import type { Point } from "../../../rules/core/ground/map.ts";
import type { BoundScene } from "../../fight/bound-scene.ts";
import type { Field } from "../../views/ask.ts";
import { discOf, type Disc, type Pen } from "./pen.ts";

/** What one fighter means to do, as the fields of a form in this browser have it. */
export interface Plan {
  bound: BoundScene;
  fighter: string;
  fields: Field[];
}

const PLANNED = 0xffd54a;

/** A picked point stands for the nearest place that is a whole number of spaces from the fighter. */
function landing({ bound: { scene }, fighter }: Plan, point: Point): Disc[] {
  const body = bodyOf(scene, fighter);
  if (!body || !scene.map) return [];
  const [{ grid }, from] = [scene.map, middleOf(body)];
  const { x, y } = snap(grid, point.x - from.x, point.y - from.y);
  return [{ x: from.x + x, y: from.y + y, radius: (body.token.size - 0.3) * (grid.size / 2) }];
}

/** How the names start of the fields that say whom an attack or a use is for: one fighter, or a list of them. */
const AIMING = /^(?:target|aim)/;

/** Marks the plan's targets, and the way to each spot that has been picked. */
export function drawPlan(pen: Pen, plan: Plan): void {
  const { bound, fighter, fields } = plan;
  const seen = (id: string): Disc | undefined =>
    bound.visible(id) ? discOf(bound.roles.get(id)?.combatant?.token) : undefined;
  const targets = fields.filter(({ name }) => AIMING.test(name)).flatMap(({ value }) => String(value).split(","));
  for (const target of targets.flatMap((id) => seen(id) ?? [])) pen.sights(target, PLANNED);
  let from = seen(fighter);
  if (!from) return;
  for (const spot of fields.flatMap(({ point }) => (point ? landing(plan, point) : []))) {
    pen.dashes(from, spot, PLANNED);
    pen.ring(spot, PLANNED);
    from = spot;
  }
}
