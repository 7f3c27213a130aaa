import { addDirectoryButton } from "../drawing/directory-button.ts";
import { t } from "../../lib/words.ts";

export async function showParty(): Promise<void> {
  await (await import("./window.ts")).showParty();
}

export function addPartyButton(directory: HTMLElement): void {
  addDirectoryButton(directory, "bbb-party-button", t("party.title"), showParty);
}
