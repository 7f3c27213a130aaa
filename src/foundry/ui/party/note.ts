import { askReferee } from "../../fight/connection.ts";
import { reversalOf } from "../../fight/downtime-undo.ts";
import { isSecondClick } from "../../lib/dom.ts";
import { inBackground, list, series, t } from "../../lib/words.ts";
import { noteOf, stateOf, type DowntimeNote } from "../../store/notes.ts";
import { actorsIn } from "../../store/sheets.ts";
import { downtimeText, handoverText } from "../../views/note-words.ts";
import { draw } from "../drawing/templates.ts";
import { startCommand } from "../forms/command-window.ts";

/** Asks the GM what to do with any value that has been changed since. */
export async function undoNote(message: ChatMessage): Promise<void> {
  const note = noteOf(message);
  const undo = (edited: "keep" | "overwrite" | null): Promise<boolean> =>
    askReferee("", { type: "undoNote", note: message.id ?? "", edited });
  const changed = note?.kind === "downtime" ? actorsIn(reversalOf(note).changed) : [];
  if (changed.length === 0) return inBackground(undo(null));
  startCommand({
    key: `undo ${message.id}`,
    build: () => ({
      sentence: t("party.changedSince", { names: list(changed.map(({ name }) => name)) }),
      choices: (["keep", "overwrite"] as const).map((edited) => ({
        label: t(`party.undoing.${edited}`),
        answer: { make: () => undo(edited) },
      })),
    }),
  });
}

function rowsOf({ rows, downtime }: DowntimeNote): object[] {
  return rows.map(({ name, before, after, repaired, reason }) => ({
    name,
    now: series(after),
    was: series(before) !== series(after) && t("party.was", { state: series(before) }),
    repaired: repaired.length > 0 && t("party.repaired", { things: list(repaired) }),
    missed: reason !== null && t(`party.missed.${downtime.activity}`, { why: t(`party.why.${reason}`) }),
  }));
}

export async function drawNote(message: ChatMessage, content: HTMLElement): Promise<void> {
  const note = noteOf(message);
  if (!note) return;
  if (note.kind === "greeting") return (await import("../welcome/greeting.ts")).drawGreeting(content);
  const undone = stateOf(message) === "undone";
  content.innerHTML = await draw("party/note", {
    ...(note.kind === "downtime"
      ? { title: downtimeText(note.downtime), rows: rowsOf(note) }
      : { line: handoverText(note) }),
    undone,
    undoes: game.user.isGM && !undone,
  });
  content.querySelector("[data-undo]")?.addEventListener("click", (event) => {
    if (!isSecondClick(event)) inBackground(undoNote(message));
  });
}
