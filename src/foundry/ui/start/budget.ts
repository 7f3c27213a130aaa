import { sharedBudget } from "../../../rules/core/budget.ts";
import { sum } from "../../../rules/core/dice.ts";
import { SYSTEM_ID } from "../../lib/system.ts";
import { paragraph, t } from "../../lib/words.ts";
import { activeManifest } from "../../rulesets/index.ts";
import { actorBasics, itemBasics, readFighter } from "../../store/fighters.ts";
import { thingsOf } from "../../store/holdings.ts";

/** The suggested budget that a new character's sheet shows. */
export async function budgetOf(actor: Actor): Promise<object[]> {
  const { id } = activeManifest();
  const { campaign } = await activeManifest().loadCampaign();
  const prices = thingsOf(actor).map((item) => itemBasics(item).price * itemBasics(item).quantity);
  const powers = actor.items.filter(({ type }) => type === "spell" || type === "trait").length;
  const lines = [
    ...campaign.budget(readFighter(actor)).map((line) => ({ ...line, key: `${id}.budget.${line.name}` })),
    ...sharedBudget(powers, actorBasics(actor).coin + sum(prices)).map((line) => ({
      ...line,
      key: `start.budget.${line.name}`,
    })),
  ];
  return lines.map(({ key, spent, suggested }) => ({
    label: t(`${key}.label`),
    hint: t(`${key}.hint`),
    figure: t(spent > suggested ? "start.over" : "start.within", { spent, suggested }),
    over: spent > suggested,
  }));
}

export async function hideBudget(actor: Actor): Promise<void> {
  const flags: object = { [SYSTEM_ID]: { budget: false } };
  await actor.update({ flags });
}

/** Takes away all that a character has, so that another kit can be chosen. */
export async function startOver(actor: Actor): Promise<void> {
  const content = paragraph(t("start.againSure", { name: actor.name }));
  if (!(await foundry.applications.api.DialogV2.confirm({ window: { title: "BBB.start.again" }, content }))) return;
  await actor.deleteEmbeddedDocuments(
    "Item",
    actor.items.contents.map(({ id }) => id ?? ""),
  );
  await (await import("./window.ts")).offerStart(actor);
}
