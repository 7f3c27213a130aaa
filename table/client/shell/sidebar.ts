import { h } from "../apps/html.ts";
import { Hooks } from "../game/hooks.ts";

/** Each tab's label, and the path of its icon in a 24 px square. */
const TABS = {
  chat: ["Chat", "M3 4h18v12H10l-5 4v-4H3z"],
  combat: ["Combat", "M4 4l13 13m-3 2l5-5m-2 3l3 3M20 4L7 17m3 2l-5-5m2 3l-3 3"],
  scenes: ["Scenes", "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14m6-12v14"],
  actors: ["Actors", "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21a8 7 0 0 1 16 0z"],
  items: ["Items", "M3 8h18v12H3zM9 8V4h6v4"],
  compendium: ["Packs", "M5 3h14v18H5zM5 17h14M9 7h6"],
  settings: ["Settings", "M4 7h16M4 17h16M9 4v6m6 4v6"],
} as const;

export type TabName = keyof typeof TABS;

function icon(path: string): HTMLElement {
  return h("span", { innerHTML: `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>` });
}

const element = h("aside", { id: "sidebar" });

function draw(): void {
  element.classList.toggle("expanded", sidebar.expanded);
  for (const tab of element.querySelectorAll<HTMLElement>("[role=tab]"))
    tab.ariaSelected = String(sidebar.expanded && tab.dataset["tab"] === sidebar.tabGroups.primary);
  element.dataset["tab"] = sidebar.expanded ? sidebar.tabGroups.primary : "";
}

function fold(folded: boolean): void {
  sidebar.expanded = !folded;
  draw();
  Hooks.callAll("collapseSidebar", sidebar, folded);
}

/** As in Foundry, the sidebar starts folded and shows one tab at a time. Changing the tab does not unfold it. */
export const sidebar = {
  element,
  expanded: false,
  tabGroups: { primary: "chat" },
  expand: (): void => fold(false),
  collapse: (): void => fold(true),
  changeTab(tab: string, group: string): void {
    if (group !== "primary" || !(tab in TABS)) throw new Error(`No tab "${tab}" in group "${group}"`);
    sidebar.tabGroups.primary = tab;
    draw();
    Hooks.callAll("changeSidebarTab");
  },
};

export function isShowing(tab: TabName): boolean {
  return sidebar.expanded && sidebar.tabGroups.primary === tab;
}

export function buildSidebar(panels: Record<TabName, HTMLElement>): HTMLElement {
  const tabs = Object.entries(TABS).map(([name, [label, path]]) => {
    const tab = h("button", { role: "tab", ariaLabel: label, title: label }, icon(path));
    tab.dataset["tab"] = name;
    tab.onclick = () => {
      sidebar.changeTab(name, "primary");
      sidebar.expand();
    };
    return tab;
  });
  const toggle = h(
    "button",
    { className: "fold", ariaLabel: "Fold or unfold the sidebar", onclick: () => fold(sidebar.expanded) },
    icon("M15 5l-7 7 7 7"),
  );
  for (const [id, panel] of Object.entries(panels)) panel.id = id;
  element.append(
    h("nav", {}, h("div", { role: "tablist" }, ...tabs), toggle),
    h("div", { id: "sidebar-content" }, ...Object.values(panels)),
  );
  draw();
  return element;
}
