import { asList, asText, escapeHTML, type Data } from "../shared/json.ts";

const LAYERS = "reset, variables, elements, blocks, applications, compatibility, layouts, system, modules, exceptions";

function page(title: string, styles: string[], body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${escapeHTML(title)}</title>
<link rel="icon" href="data:,">
<style>
@layer ${LAYERS};
@import url("table.css") layer(applications);
${styles.map((path) => `@import url("${path}") layer(system);`).join("\n")}
</style>
</head>
${body}
</html>`;
}

export function gamePage(manifest: Data): string {
  const paths = Array.isArray(manifest["styles"]) ? manifest["styles"] : [];
  const styles = paths.map((path) => `systems/${asText(manifest["id"])}/${path}`);
  return page(
    `${asText(manifest["title"])}: practice table`,
    styles,
    `<body class="game"><script type="module" src="table.js"></script></body>`,
  );
}

export function joinPage(manifest: Data, users: unknown): string {
  const links = asList(users).map(
    ({ _id, name }) => `<li><a href="game?user=${asText(_id)}">${escapeHTML(asText(name))}</a></li>`,
  );
  const title = escapeHTML(asText(manifest["title"]));
  const body = `<body class="join theme-dark"><main><h1>${title}</h1><p>A practice table. Take a seat:</p><ul>${links.join("")}</ul></main></body>`;
  return page("Join the practice table", [], body);
}
