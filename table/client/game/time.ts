import { Hooks } from "./hooks.ts";
import { registered, settings } from "./settings.ts";

/** The world's clock. As in Foundry it is a world setting, so only a GM moves it. */
export const time = {
  get worldTime(): number {
    return Number(settings.get("core", "time"));
  },

  async advance(seconds: number): Promise<number> {
    await settings.set("core", "time", time.worldTime + seconds);
    return time.worldTime;
  },
};

/** Call this before the world can change. */
export function startClock(): void {
  let last = 0;
  const onChange = (): void => {
    const before = last;
    last = time.worldTime;
    Hooks.callAll("updateWorldTime", last, last - before);
  };
  registered.set("core.time", { scope: "world", default: 0, onChange });
  last = time.worldTime;
}
