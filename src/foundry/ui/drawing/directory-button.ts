import { inBackground } from "../../lib/words.ts";

/** The Actors tab is drawn again at every change to it, sometimes with its old footer and sometimes with a new one. */
export function addDirectoryButton(
  directory: HTMLElement,
  className: string,
  label: string,
  open: () => Promise<void>,
): void {
  if (directory.querySelector(`.${className}`)) return;
  const button = directory.ownerDocument.createElement("button");
  Object.assign(button, { type: "button", className, textContent: label });
  button.addEventListener("click", () => inBackground(open()));
  (directory.querySelector(".directory-footer") ?? directory).append(button);
}
