import { connection } from "../../fight/connection.ts";
import { isListening } from "../../lib/compat.ts";
import { demand } from "./demand.ts";

let started = false;

/** The last thing that `init` does. Foundry carries on after a hook that throws, with the rest of it left undone. */
export function noteStarted(): void {
  started = true;
}

export async function checkStartUp(): Promise<void> {
  demand(started, "the init hook did not finish; the console says why");
  demand(isListening(), "nothing is listening to the system's socket");
}

export async function checkPlayers(): Promise<string> {
  const others = game.users.filter(({ active, isSelf }) => active && !isSelf);
  const heard = await Promise.all(others.map(({ id }) => connection().client.ping(id)));
  const silent = others.filter((_user, index) => !heard[index]).map(({ name }) => name);
  demand(silent.length === 0, `no reply from ${silent.join(", ")}`);
  return others.map(({ name }) => name).join(", ") || "nobody else is connected, so nothing was tried";
}
