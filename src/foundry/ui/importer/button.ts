import { t } from "../../lib/words.ts";
import { addDirectoryButton } from "../drawing/directory-button.ts";
import { reportFailedLoad } from "../drawing/loading.ts";

async function open(): Promise<void> {
  const loading = import("./window.ts");
  await reportFailedLoad(loading);
  await (await loading.catch(() => null))?.showImporter();
}

export function addImportButton(directory: HTMLElement): void {
  if (game.user.isGM) addDirectoryButton(directory, "bbb-import-button", t("importer.title"), open);
}
