import { paragraph, t } from "../../lib/words.ts";

/** A browser remembers a script that it failed to fetch until the page is loaded again, so only a reload can help. */
export async function reportFailedLoad(loading: Promise<unknown>): Promise<void> {
  try {
    await loading;
  } catch (error) {
    console.error(error);
    const question = { window: { title: "BBB.loading.title" }, content: paragraph(t("loading.failed")) };
    if (await foundry.applications.api.DialogV2.confirm(question)) location.reload();
  }
}
