import { join } from "node:path";
import { filesIn, read, ROOT, type Files } from "./files.ts";

const SET: { icons: Record<string, { body: string } | undefined> } = JSON.parse(
  read("node_modules/@iconify-json/game-icons/icons.json"),
);

function shape(name: string, fill: string): string {
  const icon = SET.icons[name];
  if (!icon) throw new Error(`game-icons has no icon called "${name}"`);
  return icon.body.replaceAll("currentColor", fill);
}

function svg(content: string, width = 512): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="512" viewBox="0 0 ${width} 512">${content}</svg>`;
}

/** The names that the source and templates pass to a pattern's one group. */
function mentioned(...patterns: RegExp[]): string[] {
  const texts = ["src/foundry", "src/monsters", "templates"].flatMap((folder) =>
    filesIn(join(ROOT, folder)).map((file) => read(folder, file)),
  );
  const names = texts.flatMap((text) =>
    patterns.flatMap((pattern) => [...text.matchAll(pattern)].map(([, name = ""]) => name)),
  );
  return [...new Set(names)].toSorted();
}

export function mentionedPictures(): string[] {
  return mentioned(/\b(?:picture|icon)\("([a-z0-9-]+)"\)/g);
}

/** Pictures bring their own ground, so that they show on a token, a dark sheet and a light card alike. */
export function pictures(names: string[]): Files {
  const tile = (name: string): string =>
    `<path fill="#2f2823" d="M0 0h512v512H0z"/><g transform="translate(56 56) scale(.78125)">${shape(name, "#f0e6d0")}</g>`;
  return Object.fromEntries(names.map((name) => [`system/icons/${name}.svg`, svg(tile(name))]));
}

/** The picture for Foundry's setup screen. The emblem is in the middle, so that it survives being cropped. */
export function setupArt(): string {
  const ground = '<path fill="#2f2823" d="M0 0h1024v512H0z"/><circle cx="512" cy="256" r="200" fill="#8e1b17"/>';
  return svg(`${ground}<g transform="translate(368 112) scale(.5625)">${shape("crossed-swords", "#f0e6d0")}</g>`, 1024);
}

/** Glyphs are masks, and inline because a mask from another origin is blocked. */
export function glyphStyles(): string {
  return mentioned(/\bglyph\("([a-z0-9-]+)"\)/g, /\bbbb-g-([a-z0-9-]+)/g)
    .map((name) => {
      const image = svg(shape(name, "#000")).replaceAll('"', "'").replace(/[<>#]/g, encodeURIComponent);
      return `.bbb .bbb-g-${name} { --bbb-glyph: url("data:image/svg+xml,${image}"); }`;
    })
    .join("\n");
}
