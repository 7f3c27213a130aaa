import { asText } from "../../shared/json.ts";
import { h } from "../apps/html.ts";
import { DISPLAY_MODES } from "../documents/actors.ts";
import { combats } from "../documents/combats.ts";
import type { TokenDocument } from "../documents/scenes.ts";
import { showHud, toggleCombat } from "../shell/token-hud.ts";
import { detached } from "../strict.ts";
import { pointAt } from "./canvas.ts";
import { controlled, type Token } from "./token.ts";

/** The class that shows a token's name or bars always, only under the pointer, or never. */
function display(token: Token, mode: number): "always" | "hovered" | null {
  const { CONTROL, OWNER_HOVER, HOVER, OWNER, ALWAYS } = DISPLAY_MODES;
  const { isOwner } = token.document;
  if (mode === ALWAYS || (mode === OWNER && isOwner) || (mode === CONTROL && controlled.has(token))) return "always";
  return mode === HOVER || (mode === OWNER_HOVER && isOwner) ? "hovered" : null;
}

function bars(token: Token): HTMLElement | null {
  const shown = display(token, token.document.displayBars);
  const meters = ["bar1", "bar2"].map((name) => {
    const { value = 0, max = 0 } = token.document.getBarAttribute(name) ?? {};
    return max > 0 && h("progress", { className: name, max, value, ariaLabel: `${value} of ${max}` });
  });
  return shown && h("span", { className: `token-bars ${shown}` }, ...meters);
}

/** While a token is in a fight that has begun, Foundry keeps the path that it has taken. */
function moveTo(document: TokenDocument, to: { x: number; y: number }): Promise<unknown> {
  const fighting = combats().some(({ round, turns }) => round > 0 && turns.some(({ token }) => token === document));
  return document.update({ ...to, ...(fighting ? { _movementHistory: [...document.movementHistory, to] } : {}) });
}

/** A click selects a token of one's own, and a drag moves it to the space where it is dropped, or as far as a wall. */
function followPointer(face: HTMLElement, figure: HTMLElement, token: Token): void {
  const { document } = token;
  face.onclick = (event) => token.control({ releaseOthers: !event.shiftKey });
  face.onpointerdown = (start) => {
    if (start.button !== 0 || !document.isOwner) return;
    const from = pointAt(start);
    const landing = (event: PointerEvent): { x: number; y: number } => {
      const [{ x, y }, at] = [pointAt(event), document.settled];
      if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < 5) return at;
      return document.constrained(document.getSnappedPosition({ x: at.x + x - from.x, y: at.y + y - from.y }));
    };
    const dragging = new AbortController();
    const { signal } = dragging;
    const preview = (event: PointerEvent): void => {
      const { x, y } = landing(event);
      Object.assign(figure.style, { left: `${x}px`, top: `${y}px` });
      if (x === document.settled.x && y === document.settled.y) token.ruler.hide();
      else token.ruler.show({ x, y });
    };
    const drop = (event: PointerEvent): void => {
      dragging.abort();
      token.ruler.hide();
      const to = landing(event);
      if (to.x !== document.settled.x || to.y !== document.settled.y) detached(moveTo(document, to));
    };
    addEventListener("pointermove", preview, { signal });
    addEventListener("pointerup", drop, { signal });
  };
}

/** Buttons for what Foundry does by key or double click, which appear under the pointer or the keyboard's focus. */
function tools(token: Token, openSheet: () => void): HTMLElement {
  const { document, actor, isTargeted } = token;
  const tool = (className: string, ariaLabel: string, mark: string, onclick: () => void): HTMLElement =>
    h("button", { className, ariaLabel, title: ariaLabel, onclick }, mark);
  const target = tool("target", `Target ${document.name}`, "◎", () => token.setTarget(!token.isTargeted));
  target.ariaPressed = String(isTargeted);
  const fighting = combats().some(({ turns }) => turns.some((combatant) => combatant.token === document));
  return h(
    "span",
    { className: "token-tools" },
    target,
    actor?.visible && tool("sheet", `Sheet of ${document.name}`, "☰", openSheet),
    document.isOwner && !fighting && tool("join", "Join the fight", "⚔", () => detached(toggleCombat(document))),
  );
}

/** One token, drawn at its place on the map. */
export function piece(token: Token): HTMLElement {
  const { document, actor } = token;
  const openSheet = (): void => detached(actor?.visible && actor.sheet.render({ force: true }));
  const face = h(
    "button",
    { className: "face", ariaLabel: `Token of ${document.name}`, ondblclick: openSheet },
    h("img", { src: document.texture.src, alt: "", draggable: false }),
  );
  const icons = (actor?.shownEffects ?? []).map(({ img, name }) =>
    h("img", { src: asText(img), alt: asText(name), title: asText(name) }),
  );
  const named = display(token, document.displayName);
  const figure = h(
    "figure",
    { className: `token disposition${document.disposition}` },
    face,
    h("span", { className: "token-statuses" }, ...icons),
    document.elevation !== 0 &&
      h("span", { className: "token-elevation" }, `${document.elevation} ${token.grid.units}`),
    bars(token),
    named && h("figcaption", { className: named }, document.name),
    tools(token, openSheet),
  );
  figure.dataset["tokenId"] = document.id ?? "";
  figure.classList.toggle("controlled", controlled.has(token));
  figure.classList.toggle("targeted", token.isTargeted);
  figure.classList.toggle("unseen", document.hidden);
  Object.assign(figure.style, {
    left: `${document.x}px`,
    top: `${document.y}px`,
    width: `${token.w}px`,
    height: `${token.h}px`,
  });
  figure.oncontextmenu = () => detached(actor?.isOwner && showHud(document, actor));
  followPointer(face, figure, token);
  return figure;
}
