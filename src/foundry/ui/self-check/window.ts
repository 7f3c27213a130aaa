import { SYSTEM_ID, template } from "../../lib/system.ts";
import { readyToDraw } from "../drawing/templates.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Only a GM who runs the checks fetches them. If they can't be fetched, that is the one check, and it fails. */
function loadChecks(): Promise<typeof import("./list.ts").CHECKS> {
  return import("./list.ts").then(
    ({ CHECKS }) => CHECKS,
    (error: unknown) => ({ "Loading the checks": () => Promise.reject(error) }),
  );
}

/** Lets a GM see for themselves that the system works in their Foundry, and gives a report for when it does not. */
export class SelfCheck extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "bbb-self-check",
    classes: ["bbb"],
    window: { title: "BBB.selfCheck.name" },
    position: { width: 520, height: "auto" as const },
    actions: { run: SelfCheck.#onRun },
  };

  static override PARTS = { body: { template: template("self-check") } };

  #report: string[] = [];
  #state: "idle" | "running" | "passed" | "failed" = "idle";

  protected override async _prepareContext(): Promise<object> {
    return {
      report: this.#report.join("\n"),
      running: this.#state === "running",
      verdict: `BBB.selfCheck.${this.#state}`,
    };
  }

  static async #onRun(this: SelfCheck): Promise<void> {
    if (this.#state === "running") return;
    this.#state = "running";
    const modules = game.modules.filter(({ active }) => active).map(({ id }) => id);
    this.#report = [
      `${SYSTEM_ID} ${game.system.version} on Foundry ${game.version}`,
      navigator.userAgent,
      `Modules: ${modules.join(", ") || "none"}`,
      "",
    ];
    await readyToDraw();
    let failed = false;
    for (const [name, check] of Object.entries(await loadChecks())) {
      await this.render();
      try {
        const detail = await check();
        this.#report.push(`ok    ${name}${detail ? `: ${detail}` : ""}`);
      } catch (error) {
        failed = true;
        this.#report.push(`FAIL  ${name}: ${error instanceof Error ? (error.stack ?? error.message) : String(error)}`);
      }
    }
    this.#state = failed ? "failed" : "passed";
    await this.render();
  }
}
