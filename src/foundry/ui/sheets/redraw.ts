import morphdom from "morphdom";
import { asElement, elementsIn, isBeingTypedIn, isControl } from "../../lib/dom.ts";
import type { Edits } from "./saving.ts";

const EDITOR = "prose-mirror";

/** For each part with a rich text editor: the editor's markup when it was drawn. */
const drawnEditors = new WeakMap<Element, string>();

/**
 * Core replaces each part of a sheet whole, which loses half-typed text, the selection that Tab made, an open list and
 * a half-made click. This changes the parts in place instead, and returns those that are left for core to put in.
 */
export function redrawInPlace(content: HTMLElement, parts: unknown, edits: Edits): Record<string, HTMLElement> {
  const left: Record<string, HTMLElement> = {};
  for (const [id, fresh] of Object.entries(elementsIn(parts))) {
    const shown = content.querySelector(`[data-application-part="${id}"]`);
    const editor = fresh.querySelector(EDITOR)?.outerHTML;
    if (editor !== undefined) drawnEditors.set(fresh, editor);
    if (shown && editor === undefined) morph(shown, fresh, edits);
    else if (!shown || !keepsEditor(shown, editor)) left[id] = fresh;
  }
  return left;
}

/** An editor builds its own insides, so it is kept whole or replaced whole. It may hold a draft even without the focus. */
function keepsEditor(shown: Element, markup: string | undefined): boolean {
  const { activeElement } = shown.ownerDocument;
  if (shown.contains(activeElement) && isBeingTypedIn(activeElement)) return true;
  return drawnEditors.get(shown) === markup && !shown.querySelector(`${EDITOR}[disabled]`);
}

function keyOf(node: Node): string | undefined {
  const element = asElement(node);
  return (
    element?.getAttribute("name") ||
    element?.getAttribute("id") ||
    element?.dataset["itemId"] ||
    element?.dataset["key"]
  );
}

function morph(shown: Element, fresh: HTMLElement, edits: Edits): void {
  const { activeElement } = shown.ownerDocument;
  const focused = shown.contains(activeElement) ? asElement(activeElement) : null;
  const before = isControl(focused) && focused.value;
  // A browser takes the moving of an input for the end of an edit, and half a word would be saved.
  for (const type of ["change", "focusout"]) focused?.addEventListener(type, stop);
  morphdom(shown, fresh, {
    getNodeKey: keyOf,
    onBeforeElUpdated(old, next) {
      if (!next.hasAttribute("disabled")) return !edits.isUnsaved(old);
      edits.discard(old);
      return true;
    },
  });
  for (const type of ["change", "focusout"]) focused?.removeEventListener(type, stop);
  if (focused?.isConnected && focused !== shown.ownerDocument.activeElement) focused.focus({ preventScroll: true });
  // A value that changes under the cursor is selected, so that typing replaces it and does not add to it.
  if (isControl(focused) && isBeingTypedIn(focused) && focused.value !== before) focused.select();
}

function stop(event: Event): void {
  event.stopPropagation();
}
