import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { asData, asText } from "../../table/shared/json.ts";
import { BadArgument } from "../rules/core/odds-query.ts";
import { readJsonFile } from "./json-file.ts";
import { complain, messageOf } from "./messages.ts";

export interface Machine {
  platform: string;
  home: string;
  env: Record<string, string | undefined>;
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function usualFolders({ platform, home, env }: Machine): string[] {
  if (platform === "win32") return [join(env["LOCALAPPDATA"] ?? join(home, "AppData", "Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library", "Application Support", "FoundryVTT")];
  return [
    join(env["XDG_DATA_HOME"] ?? join(home, ".local", "share"), "FoundryVTT"),
    join(home, "FoundryVTT"),
    join(home, "foundrydata"),
    "/local/FoundryVTT",
  ];
}

/**
 * A user who has moved their data leaves a pointer to it in the usual place. One that can't be followed earns only a
 * warning, because a Foundry in a container records a path that exists only inside it.
 */
function movedTo(folder: string): string[] {
  const file = join(folder, "Config", "options.json");
  try {
    const path = existsSync(file) ? asText(asData(readJsonFile(file))["dataPath"]) : "";
    if (path && !systemsIn(path)) complain(`${file} points to ${path}, which is not a Foundry data folder.`);
    return path ? [path] : [];
  } catch (error) {
    complain(`Foundry's options could not be read, so its data may be elsewhere. ${messageOf(error)}`);
    return [];
  }
}

/** Takes Foundry's user data folder, its `Data`, or `Data/systems` itself. */
function systemsIn(folder: string): string | undefined {
  const data = [join(folder, "Data"), folder, resolve(folder, "..")].find(
    (each) => basename(each) === "Data" && isFolder(each),
  );
  const inside = data && (data !== resolve(folder, "..") || basename(folder) === "systems");
  return inside && isFolder(folder) ? join(data, "systems") : undefined;
}

export function findSystemsFolder(
  given: string | undefined,
  machine: Machine = { platform: process.platform, home: homedir(), env: process.env },
): string {
  const chosen = given ?? machine.env["FOUNDRY_VTT_DATA_PATH"];
  const candidates =
    chosen === undefined ? usualFolders(machine).flatMap((folder) => [...movedTo(folder), folder]) : [resolve(chosen)];
  const found = candidates.map(systemsIn).find((systems) => systems !== undefined);
  if (found) return found;
  const where =
    chosen === undefined
      ? `No Foundry data folder was found in ${candidates.join(" or ")}.`
      : `${candidates[0]} is not a Foundry data folder: it has no Data folder in it.`;
  throw new BadArgument(
    `${where} Give --data the "User Data Path" from Foundry's configuration screen. Nothing was changed.`,
  );
}
