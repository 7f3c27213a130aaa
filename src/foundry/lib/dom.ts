import morphdom from "morphdom";

/** `instanceof` fails for nodes in a detached window, so these look at the node itself. */

export function asElement(target: unknown): HTMLElement | null {
  return isElement(target) ? target : null;
}

function isElement(target: unknown): target is HTMLElement {
  return typeof target === "object" && target !== null && "closest" in target && "dataset" in target;
}

/** The rendered parts of a window, which the types describe only as unknown. */
export function elementsIn(parts: unknown): Record<string, HTMLElement> {
  return Object.fromEntries(
    Object.entries(parts ?? {}).filter((entry): entry is [string, HTMLElement] => isElement(entry[1])),
  );
}

export function isControl(element: Element | null): element is HTMLInputElement {
  return element !== null && ["INPUT", "SELECT", "TEXTAREA"].includes(element.tagName);
}

export function isBeingTypedIn(element: Element | null): boolean {
  if (asElement(element)?.isContentEditable) return true;
  return isControl(element) && !["checkbox", "radio", "button", "range", "select-one"].includes(element.type);
}

export function dataOf(element: HTMLElement, attribute: string): string | undefined {
  return element.closest(`[data-${attribute}]`)?.getAttribute(`data-${attribute}`) ?? undefined;
}

/** The second half of a double click, which may land on whatever has taken the place of the first one's button. */
export function isSecondClick(event: Event): boolean {
  return "detail" in event && Number(event.detail) > 1;
}

/** Outside a form, Foundry takes Tab to cycle tokens and Space to pause, even from a focused button. */
export function keepKeys(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const ours = event.key === "Tab" || (!event.shiftKey && (event.key === " " || event.key === "Enter"));
    if (ours && asElement(event.target)?.closest(".bbb")) event.stopPropagation();
  });
}

/** A portrait or a part of a body diagram acts as a button, but does not answer to the keyboard by itself. */
export function pressByKeys(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const target = asElement(event.target);
    if (!target?.matches("[role=button][data-action]") || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    event.stopPropagation();
    target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });
}

/** Changes what a window shows in place, so that focus, scroll, typing and a half-made click all survive. */
export function patch(content: HTMLElement, html: string): void {
  const shown = content.firstElementChild;
  if (!shown) return content.insertAdjacentHTML("afterbegin", html);
  morphdom(shown, html.trim(), {
    getNodeKey: (node) => asElement(node)?.dataset["key"],
    onBeforeElUpdated: (element) => !(element === content.ownerDocument.activeElement && isBeingTypedIn(element)),
  });
}
