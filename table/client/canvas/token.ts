import type { Actor } from "../documents/actors.ts";
import { isGameMaster } from "../documents/registry.ts";
import { tokensOf, viewedScene, type Point, type TokenDocument } from "../documents/scenes.ts";
import { currentUser, targets } from "../documents/users.ts";
import { Hooks } from "../game/hooks.ts";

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

  constructor(document: TokenDocument) {
    this.document = document;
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
