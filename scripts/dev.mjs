// Builds everything, and then rebuilds each part when one of its sources is saved.
import { setTimeout as sleep } from "node:timers/promises";
import { ensureInstalled, modified, SOURCES, SOURCES_BY_PART, tryToBuild } from "./prepare.mjs";

/** Polling sees a save however an editor makes it, on every platform, and the sources are few enough to allow it. */
const POLL_MS = 300;
const PARTS = Object.keys(SOURCES_BY_PART);

const timesOfChange = () => Object.fromEntries(SOURCES.map((path) => [path, modified(path)]));

/** Each build is a process of its own, so that it runs the latest source and an error in it can't end the watch. */
function rebuild(parts) {
  const succeeded = tryToBuild(parts);
  console.error(succeeded ? "Watching for changes." : "Watching for changes. The next save will try again.");
  return succeeded;
}

ensureInstalled();
let seen = timesOfChange();
let unfinished = rebuild([]) ? [] : PARTS;
for (;;) {
  await sleep(POLL_MS);
  const now = timesOfChange();
  const changed = PARTS.filter((part) => SOURCES_BY_PART[part].some((path) => now[path] !== seen[path]));
  seen = now;
  if (changed.length === 0) continue;
  const parts = [...new Set([...changed, ...unfinished])];
  console.error(`Building ${parts.join(", ")}.`);
  unfinished = rebuild(parts) ? [] : parts;
}
