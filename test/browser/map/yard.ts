import { expect } from "../fixtures.ts";
import { playAlong } from "../play.ts";
import type { Seat } from "../seat.ts";

/** Changes the scene of a table before anyone joins. Tokens are given by name, and walls as Foundry stores them. */
export function layOut({ tokens = {}, walls = [], ...changes }) {
  return ({ scenes: [scene] }) => {
    Object.assign(scene, changes);
    for (const token of scene.tokens) Object.assign(token, tokens[token.name]);
    scene.walls = walls.map((wall, index) => ({ _id: `wall${String(index).padStart(12, "0")}`, ...wall }));
  };
}

/** Where a token has been sent, whichever scene is in view. */
export function spotOf({ page }: Seat, name: string) {
  return page.evaluate((wanted) => {
    const { x, y, elevation } = game.scenes.contents.flatMap(({ tokens }) => tokens.getName(wanted) ?? [])[0]._source;
    return [x, y, elevation];
  }, name);
}

/** Where the fight has a fighter, once no step is under way. */
export function spotInFight({ page }: Seat, name: string) {
  return page.evaluate((wanted) => {
    const { combatants, system } = game.combats.contents[0];
    if (JSON.parse(system.papers || "{}").pending) return "pending";
    return JSON.parse(system.fight || "{}").ground?.spots[combatants.getName(wanted).id];
  }, name);
}

export async function expectAt(seat: Seat, name: string, spot: number[]) {
  await expect.poll(() => spotOf(seat, name)).toEqual(spot);
  await expect.poll(() => spotInFight(seat, name)).toEqual(spot);
}

/** The point of the window at which a point of the scene is drawn. */
export function onScreen({ page }: Seat, point: [number, number]): Promise<[number, number]> {
  return page.evaluate(([x, y]) => {
    const { pivot, scale } = canvas.stage;
    return [innerWidth / 2 + (x - pivot.x) * scale.x, innerHeight / 2 + (y - pivot.y) * scale.y];
  }, point);
}

/** Takes hold of a token and pulls its middle to a point of the scene. It is still held afterwards. */
export async function pull(seat: Seat, name: string, to: [number, number]) {
  await seat.token(name).locator(".face").hover();
  await seat.page.mouse.down();
  await seat.page.mouse.move(...(await onScreen(seat, to)), { steps: 3 });
}

export async function drag(seat: Seat, name: string, to: [number, number]) {
  await pull(seat, name, to);
  await seat.page.mouse.up();
}

/** Plays on, an exchange at a time, until `done`. */
export function playUntil({ gm, player }, done) {
  return playAlong([gm, player], async () => {
    if (await done()) return true;
    if (!(await gm.stored()).pending)
      await gm.page.evaluate(() => document.querySelector("#combat-popout [data-action=nextStep]")?.click());
    await gm.page.waitForTimeout(150);
    return false;
  });
}
