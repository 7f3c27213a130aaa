import { clearArea } from "./places.ts";

/** Smaller than this, tokens can't be told apart, and the map is better left as the user has it. */
const LEAST_SCALE = 0.25;

/** Moves this user's view of the map so that the fighters whom they can see stand clear of our windows. */
export async function frameFighters(combat: Combat): Promise<void> {
  const tokens = combat.combatants.contents.flatMap(({ token }) => (token?.object?.visible ? [token] : []));
  const size = canvas.scene?.grid.size;
  if (tokens.length === 0 || !size) return;
  const margin = size / 4;
  const left = Math.min(...tokens.map(({ x }) => x)) - margin;
  const top = Math.min(...tokens.map(({ y }) => y)) - margin;
  const right = Math.max(...tokens.map(({ x, width }) => x + width * size)) + margin;
  const bottom = Math.max(...tokens.map(({ y, height }) => y + height * size)) + margin;
  const area = clearArea();
  const scale = Math.min(1, area.width / (right - left), area.height / (bottom - top));
  if (scale < LEAST_SCALE) return;
  // The canvas is aimed by the point of the scene that lies at the middle of the window.
  await canvas.animatePan({
    x: (left + right) / 2 + (innerWidth / 2 - (area.left + area.width / 2)) / scale,
    y: (top + bottom) / 2 + (innerHeight / 2 - (area.top + area.height / 2)) / scale,
    scale,
  });
}
