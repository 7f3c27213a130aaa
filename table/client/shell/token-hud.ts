import { showDialog } from "../apps/dialog.ts";
import { h } from "../apps/html.ts";
import type { Actor } from "../documents/actors.ts";
import { Combat, combatsInView } from "../documents/combats.ts";
import type { TokenDocument } from "../documents/scenes.ts";
import { CONFIG } from "../game/config.ts";
import { i18n } from "../game/i18n.ts";

/** Core matches combatants by token, so it adds a second fighter for an actor who is in the encounter without one. */
export async function toggleCombat(token: TokenDocument): Promise<void> {
  const sceneId = token.parent?.id;
  const combat =
    combatsInView().find(({ active }) => active) ?? (await Combat.create({ scene: sceneId, active: true }));
  const { id: tokenId, actorId, hidden } = token;
  await combat?.createEmbeddedDocuments("Combatant", [{ tokenId, sceneId, actorId, hidden }]);
}

/** As on Foundry's token HUD, a signed number is a change and a plain one is the new value. */
export async function showHud(token: TokenDocument, actor: Actor): Promise<void> {
  const bars = ["bar1", "bar2"].flatMap((name) => token.getBarAttribute(name) ?? []);
  const inputs = bars.map(({ value, editable }) => h("input", { value: String(value), disabled: !editable }));
  const boxes = CONFIG.statusEffects.map(({ id }) =>
    h("input", { type: "checkbox", value: id, checked: actor.statuses.has(id) }),
  );
  const elevation = h("input", { type: "number", value: String(token.elevation) });
  const before = new Set(actor.statuses);
  const fields = [
    ...bars.map(({ max }, index) => h("label", {}, `Bar ${index + 1}, of ${max}`, inputs[index])),
    h("label", {}, "Elevation", elevation),
    h(
      "div",
      { className: "statuses" },
      ...CONFIG.statusEffects.map(({ name }, index) => h("label", {}, boxes[index], i18n.localize(name))),
    ),
  ];
  if ((await showDialog(token.name, fields, ["Apply", "Cancel"])) !== "Apply") return;
  await token.update({ elevation: Number(elevation.value) });
  for (const [index, { attribute, value }] of bars.entries()) {
    const typed = inputs[index]?.value.trim() ?? "";
    if (typed !== String(value)) await actor.modifyTokenAttribute(attribute, Number(typed), /^[+-]/.test(typed));
  }
  for (const { value: id, checked } of boxes)
    if (checked !== before.has(id)) await actor.toggleStatusEffect(id, { active: checked });
}
