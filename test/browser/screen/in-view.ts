import type { Locator } from "@playwright/test";

export const LAPTOP = { width: 1366, height: 768 };

/** Whether an element's middle is on the screen, with nothing lying over it. It runs in the page. */
export function isOnTop(element: Element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return width > 0 && element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}

/** Whether there is at least one such element, and the user can see them all without scrolling or moving a window. */
export async function allInView(elements: Locator) {
  const seen = await Promise.all((await elements.all()).map((each) => each.evaluate(isOnTop)));
  return seen.length > 0 && seen.every(Boolean);
}
