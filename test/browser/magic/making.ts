import { expect, type Locator } from "@playwright/test";
import { Forms, type Seat } from "../seat.ts";

/** Makes magic as a GM would, by clicks alone. */

/** An item's open sheet. */
export class Editor extends Forms {
  /** The line of the use's sentence that starts with this field, such as the second "And". */
  line(label: string, index = 0) {
    const has = this.root.page().getByText(label, { exact: true }).and(this.root.page().locator(".bbb-label"));
    return new Forms(this.root.locator(".bbb-clause", { has }).nth(index));
  }

  modifier(index: number) {
    return new Forms(this.root.getByRole("group", { name: "Modifier", exact: true }).nth(index));
  }

  async rename(name: string) {
    await this.root.locator("[name=name]").fill(name);
    await this.root.locator("[name=name]").press("Tab");
  }

  async addModifier(values) {
    const count = await this.root.getByRole("group", { name: "Modifier", exact: true }).count();
    await this.press("Add a modifier");
    await this.modifier(count).set(values);
  }
}

export async function editorOf(seat: Seat) {
  const root = seat.page.locator(".bbb-item").last();
  await expect(root).toBeVisible();
  return new Editor(root);
}

/** Opens the sheet of one of the items on an actor's open sheet. */
export async function editItem(seat: Seat, sheet: Locator, name: string) {
  await sheet.locator(".bbb-line", { hasText: name }).first().locator("[data-action=editItem]").click();
  return editorOf(seat);
}

export async function newItem(seat: Seat, sheet: Locator, type: string) {
  await sheet.locator(`[data-action=addItem][data-type=${type}]`).click();
  await seat.page.getByRole("button", { name: "Make a blank one" }).click();
  return editorOf(seat);
}

/** Edits an item of a fighter in the tracker, waits until it is `stored` as expected, and closes both sheets. */
async function make(gm: Seat, owner: string, name: string, open, edit: (editor: Editor) => Promise<unknown>, stored) {
  const sheet = await gm.sheet(owner);
  const editor: Editor = await open(sheet);
  await editor.rename(name);
  await edit(editor);
  await editor.root.locator("[name=name]").focus();
  await expect.poll(async () => (await gm.fighter(owner)).items[name]).toMatchObject(stored);
  await gm.close(editor.root);
  await expect(gm.page.locator(".bbb-item")).toHaveCount(0);
  await gm.close(sheet);
  await expect(gm.page.locator(".bbb-actor")).toHaveCount(0);
}

/** Turns a fighter's `weapon` into the Flaming sword: +1 to attack and damage, and light harm on a hit. */
export function makeFlamingSword(gm: Seat, owner: string, weapon: string) {
  const edit = async (editor: Editor) => {
    await editor.addModifier({ Amount: 1, To: "attack" });
    await editor.addModifier({ Amount: 1, To: "damage" });
    await editor.press("Add a use");
    await editor.set({ When: "When it hits", "It brings": "harm", "How much": "light", "ignoring armour": true });
  };
  return make(gm, owner, "Flaming sword", (sheet) => editItem(gm, sheet, weapon), edit, {
    modifiers: [
      { target: "attack", amount: 1 },
      { target: "damage", amount: 1 },
    ],
    use: { when: "hit", success: [{ kind: "harm", level: 2, pierces: true }] },
  });
}

/** Gives a fighter the spell Battle blessing: +1 to attack and defence for three rounds, on up to six. */
export function makeBlessing(gm: Seat, owner: string) {
  const edit = async (editor: Editor) => {
    await editor.press("Add a use");
    await editor.set({ "Falls on": "several targets", "Most targets": 6, "It brings": "a modifier" });
    await editor.line("It brings").set({ Amount: 1, To: "attack", For: "rounds", Rounds: 3 });
    await editor.line("And").set({ And: "a modifier" });
    await editor.line("And").set({ Amount: 1, To: "defence", For: "rounds", Rounds: 3 });
  };
  const timed = { kind: "modifier", amount: 1, lasts: "rounds", count: 3 };
  return make(gm, owner, "Battle blessing", (sheet) => newItem(gm, sheet, "spell"), edit, {
    use: {
      when: "action",
      targets: "several",
      most: 6,
      success: [
        { ...timed, target: "attack" },
        { ...timed, target: "defence" },
      ],
    },
  });
}

/** Gives a fighter the trait Cleave: blows that fell anyone, and another action when they do. */
export function makeCleave(gm: Seat, owner: string) {
  const edit = async (editor: Editor) => {
    await editor.addModifier({ Amount: 20, To: "damage" });
    await editor.press("Add a use");
    await editor.set({ When: "When its owner fells someone", "Falls on": "its owner", "It brings": "another action" });
  };
  return make(gm, owner, "Cleave", (sheet) => newItem(gm, sheet, "trait"), edit, {
    modifiers: [{ target: "damage", amount: 20 }],
    use: { when: "fell", targets: "self", success: [{ kind: "extraAction" }] },
  });
}

/** Turns a fighter's `weapon` into the Poisoned bite: a wound brings slight harm for two rounds, unless it is resisted. */
export function makePoisonedBite(gm: Seat, owner: string, weapon: string) {
  const edit = async (editor: Editor) => {
    await editor.press("Add a use");
    await editor.set({ When: "When it wounds", "It brings": "harm each round", "How much": "slight", Rounds: 2 });
    await editor.set({ "Resisted by": "a check", Of: "toughness" });
  };
  return make(gm, owner, "Poisoned bite", (sheet) => editItem(gm, sheet, weapon), edit, {
    use: {
      when: "wound",
      resist: "check",
      resistWith: "body",
      success: [{ kind: "harmEachRound", level: 1, count: 2 }],
    },
  });
}
