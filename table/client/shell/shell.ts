import { closest, h } from "../apps/html.ts";
import { users } from "../documents/users.ts";
import { Hooks } from "../game/hooks.ts";
import { session, socket } from "../game/session.ts";
import { board } from "../canvas/board.ts";
import { buildChat } from "./chat.ts";
import { compendiums, directory } from "./directories.ts";
import { hotbar } from "./hotbar.ts";
import { sceneControls, sceneDirectory } from "./scenes.ts";
import { applyTheme, settingsPanel } from "./settings-panel.ts";
import { buildSidebar } from "./sidebar.ts";

function players(): HTMLElement {
  const list = h("ul");
  const draw = (): void =>
    list.replaceChildren(
      ...users()
        .filter(({ active }) => active)
        .map(({ name, isSelf }) => h("li", { ariaCurrent: String(isSelf) }, name)),
    );
  Hooks.on("userConnected", draw);
  socket.on("disconnect", () => list.replaceChildren(h("li", {}, "The table has closed. Start it again and reload.")));
  draw();
  const title = h("small", {}, `Practice table, in v${session.generation} mode`);
  return h("aside", { id: "players", ariaLabel: "At the table" }, list, title);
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

/** Laid out as Foundry is: the map fills the window, and everything else lies over its edges. */
export function buildShell(): void {
  applyTheme();
  const chat = buildChat();
  const sidebar = buildSidebar({
    chat: chat.tab,
    combat: h("section"),
    scenes: sceneDirectory(),
    actors: directory("Actor"),
    items: directory("Item"),
    compendium: compendiums(),
    settings: settingsPanel(),
  });
  document.body.append(
    board(),
    sceneControls(),
    players(),
    hotbar(),
    h("div", { id: "ui-right" }, chat.corner, sidebar),
    h("ol", { id: "notifications" }),
    tooltip(),
  );
}
