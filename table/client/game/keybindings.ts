import { lifecycle } from "./session.ts";

interface Action {
  name: string;
  editable?: { key: string; modifiers?: string[] }[];
  onDown?(): unknown;
}

/** Core's own: Tab cycles the tokens, and Space pauses. Both are swallowed here, as they are there. */
const actions: Action[] = [{ name: "core", editable: [{ key: "Tab" }, { key: "Space" }], onDown: () => true }];

export const MODIFIER_KEYS = { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" };

export const keybindings = {
  register(_namespace: string, _id: string, action: Action): void {
    if (lifecycle.stage !== "init") throw new Error("You cannot register a Keybinding after the init hook");
    // Only the documented spelling is known to work on both versions.
    for (const modifier of action.editable?.flatMap(({ modifiers = [] }) => modifiers) ?? [])
      if (!Object.values(MODIFIER_KEYS).includes(modifier)) throw new Error(`"${modifier}" is not a modifier key`);
    actions.push(action);
  },
};

/** Keys are left alone in a field, and on a button only if it is in a form. */
function hasFocus({ activeElement: focused } = document): boolean {
  if (focused instanceof HTMLButtonElement) return focused.form !== null;
  return focused instanceof HTMLElement && (focused.isContentEditable || focused.matches("input, select, textarea"));
}

/** The table's own furniture keeps its keys, so that it can be used without a mouse. */
function isOnFurniture({ target }: Event): boolean {
  return !(target instanceof Element && target.closest(".application, .message-content, #combat .bbb, .token-name"));
}

export function listenForKeys(): void {
  addEventListener("keydown", (event) => {
    if (hasFocus()) return;
    const held = Object.entries({ ALT: event.altKey, CONTROL: event.ctrlKey || event.metaKey, SHIFT: event.shiftKey });
    const matches = ({ key, modifiers = [] }: { key: string; modifiers?: string[] }): boolean =>
      key === event.code &&
      held.every(([name, down]) => down === modifiers.some((each) => each.toUpperCase() === name));
    const bound = actions.filter(
      ({ name, editable }) => editable?.some(matches) && !(name === "core" && isOnFurniture(event)),
    );
    if (bound.some((action) => action.onDown?.())) event.preventDefault();
  });
}
