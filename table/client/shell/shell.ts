import { asText } from "../../shared/json.ts";
import { closest, h } from "../apps/html.ts";
import { currentUser, users } from "../documents/users.ts";
import { Hooks } from "../game/hooks.ts";
import { session, socket } from "../game/session.ts";
import { board } from "./board.ts";
import { chatPanel } from "./chat.ts";
import { compendiums, directory } from "./directories.ts";
import { hotbar } from "./hotbar.ts";
import { applyTheme, settingsPanel } from "./settings-panel.ts";

function library(): HTMLElement {
  const panels = Object.entries({
    Actors: directory("Actor"),
    Items: directory("Item"),
    Packs: compendiums(),
    Settings: settingsPanel(),
  });
  const select = (chosen: number): void =>
    panels.forEach(([, panel], index) => {
      panel.hidden = index !== chosen;
      tabs[index]?.setAttribute("aria-selected", String(index === chosen));
    });
  const tabs = panels.map(([label], index) => h("button", { role: "tab", onclick: () => select(index) }, label));
  select(0);
  return h("aside", { id: "library" }, h("nav", { role: "tablist" }, ...tabs), ...panels.map(([, panel]) => panel));
}

function banner(): HTMLElement {
  const present = h("span");
  const list = (): void =>
    present.replaceChildren(
      `At the table: ${users()
        .filter(({ active }) => active)
        .map(({ name }) => name)
        .join(", ")}`,
    );
  Hooks.on("userConnected", list);
  socket.on("disconnect", () => present.replaceChildren("The table has closed. Start it again and reload."));
  list();
  const title = `${asText(session.manifest["title"])} practice table, in v${session.generation} mode`;
  return h("header", { id: "banner" }, h("b", {}, currentUser().name), h("span", {}, title), present);
}

/** `data-tooltip` is HTML, as in Foundry, and `data-tooltip-text` is not. */
function tooltip(): HTMLElement {
  const tip = h("div", { id: "tooltip", role: "tooltip", hidden: true });
  document.addEventListener("pointerover", (event) => {
    const target = closest(event, "[data-tooltip], [data-tooltip-text]");
    tip.hidden = !target;
    if (!target) return;
    if (target.dataset["tooltip"]) tip.innerHTML = target.dataset["tooltip"];
    else tip.textContent = target.dataset["tooltipText"] ?? "";
    const { left, bottom } = target.getBoundingClientRect();
    Object.assign(tip.style, { left: `${Math.min(left, innerWidth - 270)}px`, top: `${bottom + 4}px` });
  });
  document.addEventListener("pointerdown", () => (tip.hidden = true));
  return tip;
}

/** Unlike Foundry's sidebar, the table shows the tracker and the chat at once. */
export function buildShell(): void {
  applyTheme();
  document.body.append(
    banner(),
    library(),
    board(),
    h("section", { id: "combat" }),
    chatPanel(),
    hotbar(),
    h("ol", { id: "notifications" }),
    tooltip(),
  );
}
