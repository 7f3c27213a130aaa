/** `instanceof` fails for nodes in a detached window, so these look at the node itself. */

export function asElement(target: EventTarget | null): HTMLElement | null {
  return isElement(target) ? target : null;
}

function isElement(target: EventTarget | null): target is HTMLElement {
  return target !== null && "closest" in target && "dataset" in target;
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
