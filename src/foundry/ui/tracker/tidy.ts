import { list, t } from "../../lib/words.ts";
import { idleStandIns, keepStandIn } from "../../store/stand-ins.ts";
import { startCommand } from "../forms/command-window.ts";

/** Asks whether to delete the stand-ins that no encounter needs any more. */
export function offerToTidy(): void {
  const asked = idleStandIns();
  if (asked.length === 0) return;
  // One of them may have been put to use while the question was open.
  const left = (): Actor.Stored[] => idleStandIns().filter((actor) => asked.includes(actor));
  const toEach = (act: (actor: Actor) => Promise<unknown>) => ({ make: () => Promise.all(left().map(act)) });
  startCommand({
    key: "tidy",
    build: () => ({
      sentence: t("tracker.tidy", { names: list(left().map(({ name }) => name)) }),
      choices: [
        { label: t("tracker.tidyDelete"), answer: toEach((actor) => actor.delete()) },
        { label: t("tracker.tidyKeep"), answer: toEach(keepStandIn) },
      ],
    }),
  });
}
