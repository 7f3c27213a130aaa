import { inBackground, t } from "../../lib/words.ts";
import { reportFailedLoad } from "../drawing/loading.ts";

const CLASS = "bbb-import-button";

async function open(): Promise<void> {
  const loading = import("./window.ts");
  await reportFailedLoad(loading);
  await (await loading.catch(() => null))?.showImporter();
}

/** The Actors tab is drawn again at every change to it, sometimes with its old footer and sometimes with a new one. */
export function addImportButton(directory: HTMLElement): void {
  if (!game.user.isGM || directory.querySelector(`.${CLASS}`)) return;
  const button = directory.ownerDocument.createElement("button");
  Object.assign(button, { type: "button", className: CLASS, textContent: t("importer.title") });
  button.addEventListener("click", () => inBackground(open()));
  (directory.querySelector(".directory-footer") ?? directory).append(button);
}
