import { escapeHTML } from "../../shared/json.ts";
import type { Operation } from "../../shared/world.ts";
import { closest, h } from "../apps/html.ts";
import { observers } from "../documents/database.ts";
import { ChatMessage } from "../documents/messages.ts";
import { classFor, worldCollection } from "../documents/registry.ts";
import { Hooks } from "../game/hooks.ts";
import { MODE, settings } from "../game/settings.ts";
import { detached, strict } from "../strict.ts";
import { isShowing } from "./sidebar.ts";

const POP_UP_MS = 5000;

/** The log and its pop-ups are light whatever the theme, as Foundry's are. */
const log = h("ol", { className: "chat-log themed theme-light" });
const popUps = h("ol", { className: "themed theme-light" });
const element = h("section", { ariaLabel: "Chat" }, log);

let atBottom = true;
let turn = Promise.resolve();

/** Messages are drawn one at a time, in the order of their changes. */
function inTurn(job: () => Promise<void>): void {
  turn = turn.then(job).catch((error: unknown) => console.error(error));
}

function drawingIn(list: HTMLElement, { id }: ChatMessage): Element | null {
  return list.querySelector(`[data-message-id="${id}"]`);
}

export const chat = strict("ui.chat", {
  element,

  /** Where the reader last scrolled to. A message that grows does not change it. */
  get isAtBottom(): boolean {
    return atBottom;
  },

  async scrollBottom(): Promise<void> {
    log.scrollTop = log.scrollHeight;
    atBottom = true;
  },

  async updateMessage(message: ChatMessage): Promise<void> {
    show(message, "update");
  },

  /** With the log out of view, shows a message as a pop-up that fades. */
  notify(message: ChatMessage): void {
    inTurn(async () => {
      if (isShowing("chat") || !message.visible) return;
      drawingIn(popUps, message)?.remove();
      const popUp = h("div", { className: "pop-up" }, await message.renderHTML());
      popUps.append(popUp);
      setTimeout(() => popUp.remove(), POP_UP_MS);
    });
  },
});

/**
 * A new message scrolls the log if the reader is at its foot or wrote the message. An update redraws the message where
 * it stands, and neither scrolls the log nor raises a pop-up.
 */
function show(message: ChatMessage, action: Operation["action"] | "load"): void {
  inTurn(async () => {
    const gone = !message.visible || !worldCollection("ChatMessage").has(message.id ?? "");
    if (gone) return [log, popUps].forEach((list) => drawingIn(list, message)?.remove());
    const [html, old] = [await message.renderHTML(), drawingIn(log, message)];
    if (old) old.replaceWith(html);
    else log.append(html);
    if (!old && (atBottom || message.isAuthor)) await chat.scrollBottom();
    if (action === "update") drawingIn(popUps, message)?.replaceWith(await message.renderHTML());
  });
  if (action === "create") chat.notify(message);
}

function chatForm(): HTMLElement {
  const mode = h(
    "select",
    { ariaLabel: "Who sees your rolls" },
    ...Object.entries(MODE.choices).map(([value, label]) => h("option", { value }, label)),
  );
  mode.value = String(settings.get("core", MODE.key));
  mode.onchange = () => detached(settings.set("core", MODE.key, mode.value));
  const input = h("input", { ariaLabel: "Chat message", placeholder: "Say something" });
  const form = h("form", { id: "chat-form" }, input, mode);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) detached(classFor("ChatMessage").create({ content: escapeHTML(input.value) }));
    input.value = "";
  };
  return form;
}

/** The sidebar's tab, and the corner of the map that holds the pop-ups and the input while that tab is out of view. */
export function buildChat(): { tab: HTMLElement; corner: HTMLElement } {
  const [form, corner] = [chatForm(), h("div", { id: "chat-notifications" }, popUps)];
  const moveForm = (): void => {
    (isShowing("chat") ? element : corner).append(form);
    if (!isShowing("chat")) return;
    popUps.replaceChildren();
    if (atBottom) detached(chat.scrollBottom());
  };
  for (const hook of ["collapseSidebar", "changeSidebarTab"]) Hooks.on(hook, moveForm);
  moveForm();

  let lastTop = 0;
  log.onscroll = () => {
    const nearFoot = log.scrollHeight - log.scrollTop - log.clientHeight < 8;
    if (nearFoot || log.scrollTop < lastTop) atBottom = nearFoot;
    lastTop = log.scrollTop;
  };
  log.onclick = (event) => {
    const id =
      closest(event, "[data-action=deleteMessage]") && closest(event, "[data-message-id]")?.dataset["messageId"];
    if (id) detached(worldCollection("ChatMessage").get(id)?.delete());
  };
  for (const message of worldCollection("ChatMessage")) if (message instanceof ChatMessage) show(message, "load");
  observers.push(({ action }, documents) => {
    for (const message of documents) if (message instanceof ChatMessage) show(message, action);
  });
  return { tab: element, corner };
}
