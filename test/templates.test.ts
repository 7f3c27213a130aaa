import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, read, ROOT } from "../scripts/build/files.ts";

/** Handlebars helpers are global and win over the context, so any module with a helper called `max` would take over `{{max}}`. */
const bareLookups = (template: string) => template.match(/\{\{[{~]?\s*(?!this\b|else\b)[\w-]+\s*~?\}\}/g) ?? [];

test("no template looks up a bare word, which a module's helper could take over", () => {
  expect(bareLookups("{{max}} {{{html}}} {{this.max}} {{else}} {{a.b}} {{localize a}}")).toHaveLength(2);
  const found = filesIn(join(ROOT, "templates")).flatMap((file) =>
    bareLookups(read("templates", file)).map((lookup) => `${file}: ${lookup}`),
  );
  expect(found).toEqual([]);
});
