import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import { filesIn, read, readFolder, readBytes, ROOT, type Files } from "./files.ts";
import { glyphStyles, mentionedPictures, pictures, setupArt } from "./icons.ts";
import { manifestFor } from "./manifest.ts";

export interface Part {
  /** Makes the part's files in memory. */
  make(): Files | Promise<Files>;
  /** A folder of dist/ that only this part writes to, so that any other file in it is out of date. */
  folder?: string;
}

const FONT = "node_modules/@fontsource/cinzel";

function manifest(): Files {
  return {
    "system/system.json": JSON.stringify(manifestFor(process.env), null, 2),
    ...Object.fromEntries(["LICENSE", "README.md", "CREDITS.md"].map((file) => [`system/${file}`, read(file)])),
    "system/art/setup.svg": setupArt(),
  };
}

function styles(): Files {
  const sheets = filesIn(join(ROOT, "styles")).map((file) => read("styles", file));
  return {
    "system/styles/blow-by-blow.css": [...sheets, glyphStyles()].join("\n"),
    "system/fonts/cinzel.woff2": readBytes(FONT, "files/cinzel-latin-600-normal.woff2"),
    "system/fonts/LICENSE": read(FONT, "LICENSE"),
  };
}

function language(): Files {
  for (const file of filesIn(join(ROOT, "lang"))) {
    const { issues } = v.safeParse(v.pipe(v.string(), v.parseJson()), read("lang", file));
    if (issues) throw new Error(`lang/${file} is not JSON. ${issues[0].message}`);
  }
  return readFolder(join(ROOT, "lang"), "system/lang");
}

async function packs(): Promise<Files> {
  const { buildPacks } = await import("./packs.ts");
  const scratch = mkdtempSync(join(tmpdir(), "bbb-packs-"));
  try {
    const used = await buildPacks(manifestFor(process.env), scratch);
    // A database's LOG is dated. Without it, the same documents always compile to the same bytes.
    const compiled = Object.entries(readFolder(scratch, "system")).filter(([path]) => !path.endsWith("/LOG"));
    return { ...Object.fromEntries(compiled), ...pictures(used) };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** The bundler is slow to load, so a build of styles or templates alone does without it. */
const bundler = (): Promise<typeof import("./bundle.ts")> => import("./bundle.ts");

/** The parts that can be built alone. scripts/prepare.mjs lists what each is made from. */
export const PARTS: Record<string, Part> = {
  manifest: { make: manifest },
  styles: { make: styles },
  templates: { make: () => readFolder(join(ROOT, "templates"), "system/templates"), folder: "system/templates" },
  language: { make: language, folder: "system/lang" },
  pictures: { make: () => pictures(mentionedPictures()) },
  script: { make: async () => (await bundler()).bundleSystem(), folder: "system/code" },
  packs: { make: packs },
  table: {
    make: async () => ({
      ...readFolder(join(ROOT, "table/public"), "table"),
      ...(await (await bundler()).bundleTable()),
    }),
    folder: "table",
  },
  cli: { make: async () => (await bundler()).bundleCommandLine() },
};
