import { ITEM_TYPES } from "../../../src/rules/core/fighter.ts";
import { expect, GM, test } from "../fixtures.ts";
import { RULESETS, tagged } from "../play.ts";
import { slowLine } from "./slow-line.ts";

const DELAY = 120;
const FIELDS = ":is(input, select)[name]:enabled";

/** Runs in the page: what to press in the focused control so that it holds something new, and what that should store. */
function plan(turn: number) {
  const control = document.activeElement;
  const { name, type, value, min, max, options, selectedIndex, checked, dataset } = control;
  if (!control.matches(":is(input, select)[name]")) return null;
  // Unticking this one would hide the fields that follow it.
  if (name.endsWith(".defined")) return { name, stored: true };
  if (type === "checkbox") return { name, key: "Space", stored: !checked };
  if (type === "text") return { name, text: `Ælf ${turn}`, stored: `Ælf ${turn}` };
  if (type === "number") {
    const stored = [12, 3, Number(max), Number(min)].find((n) => n >= min && n <= max && String(n) !== value);
    return { name, text: String(stored), stored };
  }
  const step = selectedIndex + 1 < options.length ? 1 : -1;
  const next = options[selectedIndex + step].value;
  return { name, key: step > 0 ? "ArrowDown" : "ArrowUp", stored: dataset.dtype === "Number" ? Number(next) : next };
}

const namesNotIn = (entered, fields) =>
  fields.evaluateAll((all, seen) => all.map(({ name }) => name).filter((name) => !(name in seen)), entered);

/** Types through a sheet's first tab and any fields on its Notes tab, and returns what it entered, by path. */
async function typeThrough(page, sheet) {
  const entered = {};
  await typeThroughTab(page, sheet, entered);
  if ((await sheet.locator(".bbb-notes").locator(FIELDS).count()) > 0) {
    await sheet.getByRole("button", { name: "Notes" }).click();
    await typeThroughTab(page, sheet, entered);
    // What was entered there may have brought a field to the first tab.
    await sheet.getByRole("button", { name: "Fight", exact: true }).click();
    await typeThroughTab(page, sheet, entered);
  }
  expect(await namesNotIn(entered, sheet.locator(FIELDS)), "fields that Tab never reached").toEqual([]);
  return entered;
}

/** Goes from the name to the last field in view by Tab alone. */
async function typeThroughTab(page, sheet, entered) {
  await sheet.locator("[name=name]").selectText();
  const unvisited = () => namesNotIn(entered, sheet.locator(FIELDS).filter({ visible: true }));
  for (let turn = 0; turn < 150; turn++) {
    const entry = await page.evaluate(plan, turn);
    // A field that appears late takes a second lap, on which a change to the others might take it away again.
    if (entry && !(entry.name in entered)) {
      // The answers to earlier fields arrive before, between and after the keys of this one.
      await page.waitForTimeout([0, DELAY * 1.5, DELAY / 2][Object.keys(entered).length % 3]);
      if (entry.key) await page.keyboard.press(entry.key);
      if (entry.text) await page.keyboard.type(entry.text, { delay: 25 });
      entered[entry.name] = entry.stored;
    }
    await page.keyboard.press("Tab");
    if (entry && (await unvisited()).length === 0) break;
  }
}

for (const ruleset of RULESETS) {
  test(
    `${ruleset}: every field of every sheet stores what is typed, on a slow line`,
    tagged(ruleset),
    async ({ open }) => {
      const table = await open({ ruleset });
      const { page } = await table.sit(GM, { before: slowLine(DELAY).before, untouched: true });
      const uuids = await page.evaluate(async (types) => {
        const actors = await Actor.createDocuments(["character", "npc"].map((type) => ({ type, name: type })));
        // Each item has a bearer of its own, since a maiming or a two-handed weapon would leave no hand free for it.
        const bearers = await Actor.createDocuments(types.map((name) => ({ type: "character", name })));
        const items = await Promise.all(
          types.map((type, index) => Item.create({ type, name: type }, { parent: bearers[index] })),
        );
        return [...actors, ...items].map(({ uuid }) => uuid);
      }, ITEM_TYPES);
      for (const uuid of uuids) {
        await page.evaluate(
          (id) =>
            fromUuidSync(id)
              .sheet.render({ force: true })
              .then(() => {}),
          uuid,
        );
        const entered = await typeThrough(page, page.locator(".bbb-sheet"));
        const stored = () =>
          page.evaluate(
            ([id, paths]) =>
              Object.fromEntries(
                paths.map((path) => [path, foundry.utils.getProperty(fromUuidSync(id)._source, path)]),
              ),
            [uuid, Object.keys(entered)],
          );
        await expect.poll(stored).toEqual(entered);
        // Nothing that was still on its way may undo any of it.
        await page.waitForTimeout(2 * DELAY);
        expect(await stored()).toEqual(entered);
        await page.evaluate(
          (id) =>
            fromUuidSync(id)
              .sheet.close()
              .then(() => {}),
          uuid,
        );
      }
      await expect(page.locator("#notifications")).toBeEmpty();
    },
  );
}
