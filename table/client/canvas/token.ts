import type { Actor } from "../documents/actors.ts";
import { isGameMaster } from "../documents/registry.ts";
import type { Grid } from "../documents/grid.ts";
import { gridUnder, tokensOf, viewedScene, type Point, type TokenDocument } from "../documents/scenes.ts";
import { currentUser, targets } from "../documents/users.ts";
import { CONFIG } from "../game/config.ts";
import { Hooks } from "../game/hooks.ts";
import { TokenRuler } from "./ruler.ts";

const WALK_MS = 250;

export const controlled = new Set<Token>();

/** On a scene with token vision, a player who owns no token with sight has a black map. */
export function isBlind(): boolean {
  const scene = viewedScene();
  if (!scene?.tokenVision || isGameMaster()) return false;
  return !tokensOf(scene).some((token) => token.isOwner && token.sight.enabled && !token.hidden);
}

/** A token as it stands on this browser's map. */
export class Token {
  readonly document: TokenDocument;
  readonly ruler: TokenRuler;
  #walk: { from: Point; to: Point; began: number };

  constructor(document: TokenDocument) {
    this.document = document;
    const ruler: unknown = Reflect.construct(Object(CONFIG.Token.rulerClass), [this]);
    if (!(ruler instanceof TokenRuler)) throw new Error("CONFIG.Token.rulerClass must extend TokenRuler");
    this.ruler = ruler;
    this.#walk = { from: document.settled, to: document.settled, began: -Infinity };
  }

  #shownAt(): Point {
    const { from, to, began } = this.#walk;
    const share = Math.min(1, (performance.now() - began) / WALK_MS);
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }

  /** The table's own. A token is seen to walk to a new position, and until it arrives its document has where it is seen. */
  refresh(): void {
    const to = this.document.settled;
    if (to.x !== this.#walk.to.x || to.y !== this.#walk.to.y) {
      const walk = (this.#walk = { from: this.#shownAt(), to, began: performance.now() });
      const frame = (): void => {
        if (walk !== this.#walk || this.document.object !== this) return;
        if (performance.now() - walk.began < WALK_MS) requestAnimationFrame(frame);
        this.refresh();
        Hooks.callAll("refreshToken", this, {});
      };
      requestAnimationFrame(frame);
    }
    Object.assign(this.document, this.#shownAt());
  }

  get grid(): Grid {
    return gridUnder(this.document);
  }

  get w(): number {
    return this.grid.box(this.document.width, this.document.height).x;
  }

  get h(): number {
    return this.grid.box(this.document.width, this.document.height).y;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get visible(): boolean {
    return isGameMaster() || (!this.document.hidden && (this.document.isOwner || !isBlind()));
  }

  get center(): Point {
    return this.document.getCenterPoint();
  }

  get isTargeted(): boolean {
    return targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.document.isOwner) return false;
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    controlled.add(this);
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(): void {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
  }

  setTarget(on = true, { releaseOthers = true } = {}): void {
    if (releaseOthers) targets.clear();
    if (on) targets.add(this);
    else targets.delete(this);
    Hooks.callAll("targetToken", currentUser(), this, on);
  }
}
