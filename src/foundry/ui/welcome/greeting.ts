import { askReferee } from "../../fight/connection.ts";
import { showChat } from "../../lib/compat.ts";
import { isSecondClick } from "../../lib/dom.ts";
import { SYSTEM_ID } from "../../lib/system.ts";
import { asExtra, inBackground, paragraph, t } from "../../lib/words.ts";
import { activeManifest } from "../../rulesets/index.ts";
import { charactersOf, isBlank } from "../../store/party.ts";
import { openSheet } from "../drawing/open-sheet.ts";
import { draw } from "../drawing/templates.ts";

/** A player's own welcome, which they whisper to themselves. */

export async function greet(): Promise<void> {
  const flags: object = { [SYSTEM_ID]: { greeted: true } };
  await game.user.update({ flags });
  await ChatMessage.create({
    type: "note",
    content: paragraph(t("greeting.title")),
    system: { story: JSON.stringify({ kind: "greeting" }), state: "done" },
    whisper: [game.user.id],
    speaker: { alias: game.system.title },
  });
  asExtra("show the chat", showChat);
}

async function openCharacter(): Promise<void> {
  if (charactersOf(game.user).length === 0 && !(await askReferee("", { type: "newCharacter" }))) return;
  const own = charactersOf(game.user);
  const blank = own.find(isBlank);
  if (blank) await (await import("../start/window.ts")).offerStart(blank);
  else if (own[0]) await openSheet(own[0]);
}

export async function drawGreeting(content: HTMLElement): Promise<void> {
  const { id } = activeManifest();
  content.innerHTML = await draw("chat/greeting", {
    plays: t("greeting.plays", { ruleset: t(`${id}.name`), pitch: t(`${id}.pitch`) }),
    rules: [
      { chapter: "characters", label: t("greeting.guide") },
      { chapter: "playing", label: t("welcome.playing") },
      { chapter: id, label: t("welcome.rules", { ruleset: t(`${id}.name`) }) },
    ],
  });
  content.querySelector("[data-character]")?.addEventListener("click", (event) => {
    if (!isSecondClick(event)) inBackground(openCharacter());
  });
}
