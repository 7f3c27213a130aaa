import { expect } from "../fixtures.ts";
import { Forms, type Seat } from "../seat.ts";
import { spendPresses } from "../maim/presses.ts";

/** Plays any ruleset by clicks from the GM's seat, with loaded dice. Whoever has no part to play stands idle. */

export type Move = (row: Forms) => Promise<unknown>;

/** Every die of each of the next rolls shows that roll's face, or its highest if it has no such face. Later dice show `rest`. */
export function load({ page }: Seat, rolls: number[], rest = 2) {
  return page.evaluate(
    (loaded) => {
      if (!window.loaded) {
        const { evaluate } = Roll.prototype;
        Roll.prototype.evaluate = function () {
          const [{ number, faces }] = this.dice;
          if (faces <= 100) {
            const face = Math.min(faces, window.loaded.rolls.shift() ?? window.loaded.rest);
            table.dice.scripted.push(...Array.from({ length: number }, () => face));
          }
          return evaluate.call(this);
        };
      }
      window.loaded = loaded;
    },
    { rolls, rest },
  );
}

async function chip(row: Forms, name: string, group = "Action") {
  const button = row.root.getByRole("group", { name: group, exact: true }).getByRole("button", { name, exact: true });
  await button.click();
  await expect(button).toHaveAttribute("aria-pressed", "true");
}

/** Margin has two actions in a round, and the second is spent waiting. */
async function choose(row: Forms, name: string) {
  const has = (group: string) => row.root.getByRole("group", { name: group, exact: true }).isVisible();
  if (await has("Extra action")) return chip(row, name, "Extra action");
  if (!(await has("First action"))) return chip(row, name);
  await chip(row, name, "First action");
  await chip(row, "Pass", "Second action");
}

const IDLE = { clash: "Guard", maim: "Pass", margin: "Pass", bout: "Pass" };

export function attack(target: string, { presses, ...fields } = {}): Move {
  return async (row) => {
    await choose(row, "Attack");
    await row.set({ Target: target, ...fields });
    if (presses) await spendPresses(row, ...presses);
  };
}

export function cast(ruleset: string, targets: string[]): Move {
  return async (row) => {
    await choose(row, ruleset === "bout" ? "Use" : "Cast");
    for (const name of targets) {
      const button = row.root.getByRole("group", { name: /^On up to/ }).getByRole("button", { name });
      if ((await button.getAttribute("aria-pressed")) === "false") await button.click();
      await expect(button).toHaveAttribute("aria-pressed", "true");
    }
  };
}

/** The fight as stored, once it is waiting for someone to answer and the prompt has caught up. */
async function atRest(gm: Seat) {
  await gm.page.waitForFunction(() => {
    const [{ beat, reveals }, { pending, locked }] = ["fight", "papers"].map((key) =>
      JSON.parse(game.combat.system[key] || "{}"),
    );
    const rows = [...document.querySelectorAll("#bbb-prompt .bbb-row:not(.bbb-settled)")];
    const isCurrent = ({ dataset }) => [String(beat), `s${reveals}`].includes(dataset.row.split("-")[1]);
    return !pending && !locked && rows.length > 0 && rows.every(isCurrent);
  });
  return gm.stored();
}

/** Answers prompts until `done`. Each fighter in `moves` makes theirs at their first chance. Returns all that the prompts said. */
export async function play(gm: Seat, ruleset: string, moves: Record<string, Move>, done: (fight) => unknown) {
  const [left, asked] = [{ ...moves }, []];
  const open = gm.prompt.root.locator(".bbb-row:not(.bbb-settled)");
  for (let answers = 0; answers < 60; answers++) {
    const { fight } = await atRest(gm);
    if (await done(fight)) {
      expect(Object.keys(left), "moves that were never made").toEqual([]);
      return asked.join(" ").replace(/\s+/g, " ");
    }
    for (const name of await open.evaluateAll((rows) => rows.map((row) => row.ariaLabel))) {
      const row = await gm.prompt.row(name);
      // Only a fighter's own turn or card offers to do nothing. Any other question gets its likely answer.
      if ((await row.root.getByRole("button", { name: IDLE[ruleset], exact: true }).count()) > 0) {
        await (left[name] ?? ((form) => choose(form, IDLE[ruleset])))(row);
        delete left[name];
      }
      asked.push(await row.root.innerText());
    }
    await gm.prompt.root.locator(".bbb-primary").last().click();
    await expect.poll(async () => (await gm.stored()).fight.beat).toBeGreaterThan(fight.beat);
  }
  throw new Error("The fight never got there");
}
