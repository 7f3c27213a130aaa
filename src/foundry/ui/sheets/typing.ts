import { asElement, isBeingTypedIn, isControl } from "../../lib/dom.ts";

/**
 * Core replaces each part of a sheet whole, which loses half-typed text whenever anyone changes the document. This
 * wraps that replacement: text in an input is carried over, and a part with an open editor is left as it is.
 */
export function keepingDraft(content: HTMLElement, parts: unknown, replace: () => void): void {
  const focused = content.ownerDocument.activeElement;
  if (!focused || !content.contains(focused) || !isBeingTypedIn(focused)) return replace();
  if (!isControl(focused)) {
    const part = focused.closest("[data-application-part]")?.getAttribute("data-application-part") ?? "";
    if (parts instanceof Object) Reflect.deleteProperty(parts, part);
    return replace();
  }
  const { value, defaultValue, selectionStart, selectionEnd, name, id } = focused;
  // Some browsers take the removal of an input for the end of an edit, and would save half a word.
  focused.addEventListener("change", stop);
  replace();
  focused.removeEventListener("change", stop);
  const fresh = [...content.querySelectorAll("input")].find((input) =>
    id ? input.id === id : name !== "" && input.name === name,
  );
  if (!fresh || fresh === focused) return;
  if (value !== defaultValue && focused.dataset["saved"] !== value) {
    fresh.value = value;
    // A value set from code does not count as an edit, so leaving the field would not save it.
    fresh.addEventListener(
      "blur",
      () => fresh.isConnected && fresh.value === value && fresh.dispatchEvent(new Event("change", { bubbles: true })),
      { once: true },
    );
  }
  if (selectionStart !== null) fresh.setSelectionRange(selectionStart, selectionEnd);
}

function stop(event: Event): void {
  event.stopPropagation();
}

/** Marks what an input held when it was submitted, which is then no draft to carry over. */
export function noteSaved(event: Event): void {
  const control = asElement(event.target);
  if (isControl(control)) control.dataset["saved"] = control.value;
}
