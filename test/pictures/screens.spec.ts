import { test } from "../browser/fixtures.ts";
import { RULESETS } from "../browser/play.ts";
import { walkThroughScreens } from "../browser/screens.ts";

/** These check nothing. They put a picture of every screen in test-results/screens, for a person to look at. */
for (const ruleset of RULESETS)
  test(`${ruleset}: pictures of every screen`, async ({ open }) => {
    test.slow();
    const visit = async (screen, { page }) => {
      for (const theme of ["dark", "light"]) {
        await page.evaluate(
          (name) => document.body.classList.replace(`theme-${name === "dark" ? "light" : "dark"}`, `theme-${name}`),
          theme,
        );
        await page.screenshot({
          path: `test-results/screens/${ruleset}-${screen}-${theme}.png`,
          animations: "disabled",
        });
      }
    };
    await walkThroughScreens(open, { ruleset, visit });
  });
