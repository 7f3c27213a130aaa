#!/usr/bin/env node
import { existsSync } from "node:fs";

// A checkout builds itself when it must. An installed package comes built, and without its scripts.
const prepare = new URL("../scripts/prepare.mjs", import.meta.url);
if (existsSync(prepare)) (await import(prepare.href)).ensureBuilt();

await import("../dist/cli.mjs");
