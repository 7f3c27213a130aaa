import { socket } from "../game/session.ts";
import { showDialog } from "./dialog.ts";
import { h } from "./html.ts";

export const SettingsConfig = {
  /** Setting a value from code reloads nothing, whatever its `requiresReload`. */
  async reloadConfirm({ world = false } = {}): Promise<void> {
    const question = h("p", {}, "That change needs a reload. Reload now?");
    if ((await showDialog("Reload", [question], ["Yes", "No"])) !== "Yes") return;
    if (world) socket.emit("reload");
    setTimeout(() => location.reload(), 250);
  },
};
