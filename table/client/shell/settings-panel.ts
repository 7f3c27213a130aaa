import { h } from "../apps/html.ts";
import { notifications } from "../apps/notifications.ts";
import { SettingsConfig } from "../apps/settings-config.ts";
import { tourWatchers } from "../apps/tour.ts";
import { isGameMaster } from "../documents/registry.ts";
import { i18n } from "../game/i18n.ts";
import { menus, registered, settings, type SettingConfig } from "../game/settings.ts";
import { detached } from "../strict.ts";

const THEME = "table.theme";

export function applyTheme(): void {
  const dark =
    (localStorage.getItem(THEME) ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light")) === "dark";
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
}

function field(fullKey: string, { name = "", hint = "", choices, type, requiresReload }: SettingConfig): HTMLElement {
  const [namespace = "", key = ""] = fullKey.split(".");
  const options = Object.entries(choices ?? {}).map(([value, label]) => h("option", { value }, i18n.localize(label)));
  const control = choices ? h("select", {}, ...options) : h("input", { type: type === Boolean ? "checkbox" : "text" });
  const show = (): unknown =>
    Object.assign(control, { [control.type === "checkbox" ? "checked" : "value"]: settings.get(namespace, key) });
  const save = async (value: unknown): Promise<void> => {
    await settings.set(namespace, key, value).catch((error: Error) => notifications.error(error.message));
    show();
    if (requiresReload && settings.get(namespace, key) === value) await SettingsConfig.reloadConfirm({ world: true });
  };
  control.onchange = () => {
    const value = control instanceof HTMLInputElement && control.type === "checkbox" ? control.checked : control.value;
    detached(save(value));
  };
  show();
  return h(
    "div",
    { className: "setting" },
    h("label", {}, i18n.localize(name), control),
    h("small", {}, i18n.localize(hint)),
  );
}

export function settingsPanel(): HTMLElement {
  const theme = h("button", {}, "Switch between light and dark");
  theme.onclick = () => {
    localStorage.setItem(THEME, document.body.classList.contains("theme-dark") ? "light" : "dark");
    applyTheme();
  };
  const shown = [...registered].filter(([, { config, scope }]) => config && (scope !== "world" || isGameMaster()));
  const buttons = menus
    .filter(({ restricted }) => !restricted || isGameMaster())
    .map(({ label, hint, type: Menu }) =>
      h(
        "button",
        { title: i18n.localize(hint), onclick: () => detached(new Menu().render({ force: true })) },
        i18n.localize(label),
      ),
    );
  tourWatchers.push((tour) => {
    if (tour.config.display && (!tour.config.restricted || isGameMaster()))
      theme.after(h("button", { onclick: () => detached(tour.start()) }, `Tour: ${tour.title}`));
  });
  return h("section", {}, theme, ...buttons, ...shown.map(([key, config]) => field(key, config)));
}
