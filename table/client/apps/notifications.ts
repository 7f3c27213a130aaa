import { h } from "./html.ts";

const SHOWN_MS = 6000;

/** The message is HTML, so whoever passes a user's text must escape it. */
function notify(kind: string, message: string): void {
  const note = h("li", { className: `notification ${kind}`, role: "alert", innerHTML: message });
  document.getElementById("notifications")?.append(note);
  setTimeout(() => note.remove(), SHOWN_MS);
}

export const notifications = {
  info: (message: string): void => notify("info", message),
  warn: (message: string): void => notify("warning", message),
  error(message: string): void {
    console.error(message);
    notify("error", message);
  },
};
