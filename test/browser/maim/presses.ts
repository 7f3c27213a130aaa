import { expect } from "../fixtures.ts";
import type { Forms } from "../seat.ts";

/** Takes back every Press that the form opened with, and then picks these. */
export async function spendPresses({ root }: Forms, ...picks: string[]) {
  const slots = root.locator(".bbb-slot");
  await expect(root.getByRole("group", { name: "Presses" })).toBeVisible();
  for (let left = await slots.count(); left > 0; left = await slots.count()) {
    const before = await slots.evaluateAll((all) => all.map((each) => each.ariaLabel).join());
    await slots.first().click();
    await expect.poll(() => slots.evaluateAll((all) => all.map((each) => each.ariaLabel).join())).not.toBe(before);
  }
  for (const [place, name] of picks.entries()) {
    await root.getByRole("button", { name, exact: true }).click();
    await expect(slots).toHaveCount(place + 1);
  }
}
