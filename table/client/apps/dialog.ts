import { i18n } from "../game/i18n.ts";
import { h } from "./html.ts";

/** Resolves to the label of the button pressed, or to null if the dialog was dismissed. */
export function showDialog(title: string, content: Node[], buttons: string[]): Promise<string | null> {
  const footer = h("footer", {}, ...buttons.map((label) => h("button", { value: label }, label)));
  const dialog = h(
    "dialog",
    { className: "table-dialog", ariaLabel: title },
    h("form", { method: "dialog" }, h("h2", {}, title), ...content, footer),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue || null);
    };
  });
}

export async function confirm({
  window,
  content,
}: {
  window: { title: string };
  content: string;
}): Promise<boolean | null> {
  const pressed = await showDialog(i18n.localize(window.title), [h("div", { innerHTML: content })], ["Yes", "No"]);
  return pressed === null ? null : pressed === "Yes";
}

export async function askText(title: string, label: string, value: string): Promise<string | null> {
  const input = h("input", { value });
  return (await showDialog(title, [h("label", {}, label, input)], ["Save", "Cancel"])) === "Save" ? input.value : null;
}
