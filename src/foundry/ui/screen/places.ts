/** Foundry's own controls, in pixels: the tools down the left, the scene's name above, the open sidebar and the hotbar. */
const CORE = { tools: 100, navigation: 56, sidebar: 348, hotbar: 76 };
const GAP = 8;
const TRACKER_WIDTH = 290;
const PROMPT_WIDTH = { least: 380, most: 640 };

export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The tracker stands down the left of the map. */
export function trackerPlace(): Omit<Area, "height"> {
  return { left: CORE.tools, top: CORE.navigation, width: TRACKER_WIDTH };
}

function betweenTrackerAndSidebar(): { left: number; width: number } {
  const left = CORE.tools + TRACKER_WIDTH + GAP;
  return { left, width: innerWidth - CORE.sidebar - left };
}

/** The prompt lies along the top of the map. Its stylesheet keeps it within the upper 55% of the window. */
export function promptPlace(): Omit<Area, "height"> {
  const { left, width } = betweenTrackerAndSidebar();
  return { left, top: GAP, width: Math.min(PROMPT_WIDTH.most, Math.max(PROMPT_WIDTH.least, width)) };
}

/** The part of the map that no window of a fight covers. */
export function clearArea(): Area {
  const top = innerHeight * 0.55 + 2 * GAP;
  return { ...betweenTrackerAndSidebar(), top, height: innerHeight - CORE.hotbar - top };
}
