import type { Seat } from "../seat.ts";

/** Starts to count the clicks that a person makes in these seats, and returns the way to read the count. */
export async function countClicks(...seats: Seat[]) {
  for (const { page } of seats)
    await page.evaluate(() => {
      window.counted = 0;
      addEventListener("click", ({ isTrusted }) => (window.counted += Number(isTrusted)), { capture: true });
    });
  return async () => (await Promise.all(seats.map(({ page }) => page.evaluate(() => counted)))).reduce((a, b) => a + b);
}
