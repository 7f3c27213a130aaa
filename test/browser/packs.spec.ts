import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { expect, GM, test } from "./fixtures.ts";

const SOURCES = new URL("../../packs/", import.meta.url);

function sourceNames(pack: string) {
  const files = readdirSync(new URL(pack, SOURCES)).map((file) =>
    parse(readFileSync(new URL(`${pack}/${file}`, SOURCES), "utf8")),
  );
  return files.flatMap(({ entries }) => Object.values(entries).map(({ name }) => name));
}

test("every compiled entry loads through its data model with nothing dropped or coerced, and has its picture", async ({
  open,
}) => {
  const table = await open({ generation: 13 });
  const { page } = await table.sit(GM);
  const packs = await page.evaluate(() =>
    Promise.all(
      game.packs
        .filter(({ pack }) => pack.type !== "JournalEntry")
        .map(async (compendium) => ({
          name: compendium.pack.name,
          compiled: compendium.pack.documents,
          loaded: (await compendium.getDocuments()).map((document) => document.toObject()),
        })),
    ),
  );
  expect(new Set([...packs.map(({ name }) => name), "figures"])).toEqual(new Set(readdirSync(SOURCES)));
  for (const { name, compiled, loaded } of packs) {
    expect(new Set(loaded.map((entry) => entry.name))).toEqual(new Set(sourceNames(name)));
    const written = compiled.map(({ system, items }) => ({
      system,
      ...(items ? { items: items.map((item) => ({ system: item.system })) } : {}),
    }));
    expect(loaded).toMatchObject(written);
    for (const img of new Set(loaded.map((entry) => entry.img)))
      expect((await page.request.get(table.url + img)).ok(), img).toBe(true);
  }
});

test("every type of actor and item opens a sheet, read-only in a pack", async ({ open }) => {
  const gm = await (await open()).sit(GM);
  const opened = await gm.page.evaluate(async () => {
    const titles = [];
    for (const documentClass of [Actor, Item]) {
      for (const type of Object.keys(game.system.documentTypes[documentClass.documentName])) {
        const { sheet } = await documentClass.create({ name: type, type });
        await sheet.render({ force: true });
        titles.push(sheet.element.querySelector(".bbb-name").value);
        await sheet.close();
      }
    }
    return titles;
  });
  expect(opened).toEqual(["character", "npc", "weapon", "armor", "shield", "skill", "trait", "spell", "gear"]);
  await (await gm.entry("Ranger", "Heroes and foes")).click();
  const sheet = gm.page.locator(".bbb-actor");
  await expect(sheet.getByRole("button", { name: "Add a weapon" })).toBeDisabled();
  await sheet.getByRole("button", { name: "Notes" }).click();
  await expect(sheet.getByText("Deadly at thirty paces")).toBeVisible();
});
