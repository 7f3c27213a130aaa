import { escapeHTML } from "../../shared/json.ts";
import { closest, h } from "../apps/html.ts";
import { observers } from "../documents/database.ts";
import { ChatMessage } from "../documents/messages.ts";
import { classFor, worldCollection } from "../documents/registry.ts";
import { MODE, settings } from "../game/settings.ts";
import { detached } from "../strict.ts";

/** The log is light whatever the theme, as Foundry's is. */
export function chatPanel(): HTMLElement {
  const log = h("ol", { className: "chat-log themed theme-light" });
  log.onclick = (event) => {
    const id =
      closest(event, "[data-action=deleteMessage]") && closest(event, "[data-message-id]")?.dataset["messageId"];
    if (id) detached(worldCollection("ChatMessage").get(id)?.delete());
  };

  let turn = Promise.resolve();
  const show = (message: unknown): void => {
    if (!(message instanceof ChatMessage)) return;
    const draw = async (): Promise<void> => {
      const old = log.querySelector(`[data-message-id="${message.id}"]`);
      if (!message.visible || !worldCollection("ChatMessage").has(message.id ?? "")) return old?.remove();
      const html = await message.renderHTML();
      if (old) old.replaceWith(html);
      else log.append(html);
      log.scrollTop = log.scrollHeight;
    };
    turn = turn.then(draw).catch((error: unknown) => console.error(error));
  };
  for (const message of worldCollection("ChatMessage")) show(message);
  observers.push((_operation, documents) => documents.forEach(show));

  const mode = h(
    "select",
    { ariaLabel: "Who sees your rolls" },
    ...Object.entries(MODE.choices).map(([value, label]) => h("option", { value }, label)),
  );
  mode.value = String(settings.get("core", MODE.key));
  mode.onchange = () => detached(settings.set("core", MODE.key, mode.value));
  const input = h("input", { ariaLabel: "Chat message", placeholder: "Say something" });
  const form = h("form", {}, input, mode);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) detached(classFor("ChatMessage").create({ content: escapeHTML(input.value) }));
    input.value = "";
  };
  return h("section", { id: "chat", ariaLabel: "Chat" }, log, form);
}
