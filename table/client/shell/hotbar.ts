import { asText, getPath } from "../../shared/json.ts";
import { getDragEventData, h } from "../apps/html.ts";
import { notifications } from "../apps/notifications.ts";
import { observers } from "../documents/database.ts";
import { Macro } from "../documents/macros.ts";
import { worldCollection } from "../documents/registry.ts";
import { currentUser } from "../documents/users.ts";
import { Hooks } from "../game/hooks.ts";

const SLOTS = [1, 2, 3, 4, 5];

/** Core looks at the lock only after the hook has had its say. */
const bar = { locked: false };

function slot(number: number): HTMLElement {
  const found = worldCollection("Macro").get(asText(getPath(currentUser()._source, `hotbar.${number}`)));
  const macro = found instanceof Macro ? found : null;
  const ariaLabel = macro?.name ?? `Hotbar slot ${number}`;
  const button = h(
    "button",
    { ariaLabel, title: ariaLabel },
    macro ? h("img", { src: macro.img, alt: "" }) : String(number),
  );
  button.onclick = () => void macro?.execute().catch((error: Error) => notifications.error(error.message));
  button.ondragover = (event) => event.preventDefault();
  button.ondrop = (event) => {
    event.preventDefault();
    // Core reads the slot from the page, as text.
    if (Hooks.call("hotbarDrop", bar, getDragEventData(event), String(number)) && !bar.locked)
      notifications.warn("Foundry would make a macro that opens this. The practice table does not.");
  };
  return button;
}

export function hotbar(): HTMLElement {
  const lock = h("label", {}, h("input", { type: "checkbox", onchange: () => (bar.locked = !bar.locked) }), "Lock");
  const element = h("nav", { id: "hotbar", ariaLabel: "Hotbar" }, ...SLOTS.map(slot), lock);
  observers.push(({ type }) => type === "User" && element.replaceChildren(...SLOTS.map(slot), lock));
  return element;
}
