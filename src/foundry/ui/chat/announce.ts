import { series, t } from "../../lib/words.ts";
import type { CardData } from "../../store/card-data.ts";
import { describeHere } from "../../store/card-text.ts";
import { layOut } from "../../views/card-layout.ts";

const LINES_KEPT = 20;

let log: HTMLElement | undefined;

/** Screen readers speak only what is added to a region that was already there. */
export function openAnnouncements(): void {
  log = Object.assign(document.createElement("div"), { className: "bbb bbb-announcements" });
  log.setAttribute("role", "log");
  log.setAttribute("aria-label", t("card.announcements"));
  document.body.append(log);
}

function sentencesOf(card: CardData): string[] {
  const builder = describeHere(card);
  const [{ title, parties, rows, lines, names }, { lead }] = [builder, layOut(builder)];
  return [
    title,
    ...(lead === null ? [] : [lead]),
    ...parties.map(({ fighter, caption, total }) =>
      series([names.name(fighter), caption, String(total ?? "")].filter((part) => part !== "")),
    ),
    ...rows.map(({ fighter, text, aside = "" }) => `${names.name(fighter)}: ${text} ${aside}`.trim()),
    ...lines.map(({ text }) => text),
  ];
}

/** Says what a card's latest step has added to it. */
export function announce(card: CardData): void {
  const said = card.steps.length > 1 ? sentencesOf({ ...card, steps: card.steps.slice(0, -1) }) : [];
  const sentences = sentencesOf(card);
  const news = card.steps.at(-1)?.undone
    ? [`${sentences[0]} (${t("undo.done")})`]
    : sentences.filter((sentence) => !said.includes(sentence));
  log?.append(...news.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
  while (log && log.childElementCount > Math.max(LINES_KEPT, news.length)) log.firstElementChild?.remove();
}
