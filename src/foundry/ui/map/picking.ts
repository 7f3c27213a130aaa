import type { Point } from "../../../rules/core/ground/map.ts";
import { asElement } from "../../lib/dom.ts";

const PICKING = "bbb-picking";

function isOnMap({ target }: Event): boolean {
  return Boolean(asElement(target)?.closest("#board"));
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The press that picks a spot ends in a click, which must do nothing either. */
function swallowClick(): void {
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  addEventListener("click", (event) => isOnMap(event) && swallow(event), options);
  for (const type of ["click", "pointerdown", "keydown"]) addEventListener(type, () => done.abort(), options);
  setTimeout(() => done.abort(), 2000);
}

/**
 * Waits for a click on the map, which Foundry never hears of, so that it selects and moves nothing. The map can still be
 * panned and zoomed. It gives null on Escape, on a change of scene, or when `cancel` is aborted.
 */
export function pickSpot(from: HTMLElement, cancel: AbortController): Promise<Point | null> {
  const { signal } = cancel;
  const options = { capture: true, signal };
  return new Promise((resolve, reject) => {
    const stop = (): void => cancel.abort();
    Hooks.on("canvasReady", stop);
    document.body.classList.add(PICKING);
    signal.addEventListener("abort", () => {
      Hooks.off("canvasReady", stop);
      document.body.classList.remove(PICKING);
      resolve(null);
    });
    const onPress = (event: PointerEvent): void => {
      if (event.button !== 0 || !isOnMap(event)) return;
      swallow(event);
      swallowClick();
      try {
        resolve(canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY }));
      } catch (error) {
        reject(error);
      }
      cancel.abort();
    };
    // Escape would also close every window.
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      swallow(event);
      cancel.abort();
    };
    addEventListener("pointerdown", onPress, options);
    // On v14 the form may be in a browser window of its own.
    for (const view of [window, from.ownerDocument.defaultView]) view?.addEventListener("keydown", onKey, options);
  });
}
