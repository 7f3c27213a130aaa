import { giveLikelyAnswer, showPrompts } from "./prompt-window.ts";
import { SYSTEM_ID } from "../../lib/system.ts";
import { inBackground } from "../../lib/words.ts";

export function registerKeys(): void {
  const { SHIFT } = foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;
  game.keybindings.register(SYSTEM_ID, "showPrompt", {
    name: "BBB.keys.showPrompt",
    editable: [{ key: "KeyP", modifiers: [SHIFT] }],
    onDown() {
      inBackground(showPrompts());
      return true;
    },
  });
  game.keybindings.register(SYSTEM_ID, "giveLikelyAnswer", {
    name: "BBB.keys.giveLikelyAnswer",
    editable: [{ key: "Enter", modifiers: [SHIFT] }],
    onDown: giveLikelyAnswer,
  });
}
