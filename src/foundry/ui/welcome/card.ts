import { isReferee } from "../../fight/connection.ts";
import { gmIds, offerReload, showChat } from "../../lib/compat.ts";
import { dataOf, isSecondClick } from "../../lib/dom.ts";
import { property } from "../../lib/property.ts";
import { SYSTEM_ID } from "../../lib/system.ts";
import { asExtra, inBackground, paragraph, t } from "../../lib/words.ts";
import { activeManifest, MANIFESTS } from "../../rulesets/index.ts";
import { mayPlay } from "../../store/guards.ts";
import { worldFormat } from "../../store/migration.ts";
import { charactersOf, isBlank } from "../../store/party.ts";
import { FORMAT } from "../../store/upgrade.ts";
import { draw } from "../drawing/templates.ts";

let begun = false;

/** Puts the card at the foot of the chat, and takes away any earlier one. */
async function postWelcome(): Promise<void> {
  for (const old of game.messages.filter(({ type }) => type === "welcome")) await old.delete();
  const content = paragraph(t("welcome.title"));
  await ChatMessage.create({ type: "welcome", content, whisper: gmIds(), speaker: { alias: game.system.title } });
}

/** Posts the card once in a world's life. */
export async function welcomeOnce(): Promise<void> {
  if (begun || !isReferee() || worldFormat() > FORMAT || game.settings.get(SYSTEM_ID, "welcomed")) return;
  begun = true;
  await postWelcome();
  asExtra("show the chat", showChat);
  await game.settings.set(SYSTEM_ID, "welcomed", true);
}

/** A player is greeted once, and not at all if they come to a character who is ready. */
export function needsGreeting(): boolean {
  const isGreeted = property(property(game.user.flags, SYSTEM_ID), "greeted") === true;
  return !isGreeted && charactersOf(game.user).every(isBlank);
}

/** Changing the ruleset from the card reloads the page, which folds the sidebar away with the card still to be used. */
export function showWaitingWelcome(): void {
  const latest = game.messages.contents.findLast(({ visible }) => visible);
  if (game.user.isGM && latest?.type === "welcome") asExtra("show the chat", showChat);
}

/** Only a GM who asks for the sample fight fetches it. */
export async function setUpSampleFight(): Promise<void> {
  await (await import("./sample-fight.ts")).setUpSampleFight();
}

async function switchTo(ruleset: string): Promise<void> {
  if (!mayPlay(ruleset)) return;
  await game.settings.set(SYSTEM_ID, "ruleset", ruleset);
  if (ruleset === activeManifest().id) return;
  await postWelcome();
  await offerReload();
}

export async function drawWelcome(content: HTMLElement): Promise<void> {
  const active = activeManifest().id;
  content.innerHTML = await draw("chat/welcome", {
    rulesets: MANIFESTS.map(({ id }) => ({
      id,
      name: t(`${id}.name`),
      pitch: t(`${id}.pitch`),
      chosen: id === active,
    })),
    rules: [
      { chapter: "running", label: t("welcome.guide") },
      { chapter: "playing", label: t("welcome.playing") },
      { chapter: active, label: t("welcome.rules", { ruleset: t(`${active}.name`) }) },
    ],
  });
  content.querySelector("[data-tour]")?.addEventListener("click", (event) => {
    if (game.user.isGM && !isSecondClick(event)) inBackground(import("./tour.ts").then(({ startTour }) => startTour()));
  });
  for (const button of content.querySelectorAll<HTMLElement>("[data-ruleset], [data-sample]")) {
    button.addEventListener("click", (event) => {
      const ruleset = dataOf(button, "ruleset");
      if (game.user.isGM && !isSecondClick(event)) inBackground(ruleset ? switchTo(ruleset) : setUpSampleFight());
    });
  }
}
