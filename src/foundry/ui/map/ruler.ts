import { property } from "../../lib/property.ts";
import { asExtra, facts } from "../../lib/words.ts";

type Ruler = foundry.canvas.placeables.tokens.TokenRuler;

/** How a ruler shows the way to one of its waypoints. The note says in words what the colour does. */
export interface Pace {
  color: number;
  note: string;
}

/** Core's ruler for a dragged token, coloured by `paceOf`. Where that has no answer, or fails, the ruler is left as it is. */
export function pacedRuler(
  paceOf: (token: TokenDocument, waypoint: object) => Pace | undefined,
): typeof CONFIG.Token.rulerClass {
  const paced = <T>({ token }: Ruler, waypoint: object, given: T, change: (pace: Pace) => unknown): T => {
    asExtra("colour the ruler", () => {
      const pace = given && paceOf(token.document, waypoint);
      if (pace) change(pace);
    });
    return given;
  };
  return class PacedRuler extends foundry.canvas.placeables.tokens.TokenRuler {
    protected override _getSegmentStyle(...args: Parameters<Ruler["_getSegmentStyle"]>) {
      const style = super._getSegmentStyle(...args);
      return paced(this, args[0], style, ({ color }) => Object.assign(style, { color }));
    }

    protected override _getGridHighlightStyle(...args: Parameters<Ruler["_getGridHighlightStyle"]>) {
      const style = super._getGridHighlightStyle(...args);
      return paced(this, args[0], style, ({ color }) => Object.assign(style, { color }));
    }

    protected override _getWaypointLabelContext(...args: Parameters<Ruler["_getWaypointLabelContext"]>) {
      const label = super._getWaypointLabelContext(...args);
      const cost = property(label, "cost");
      return paced(this, args[0], label, ({ note }) => {
        if (cost && note) Object.assign(cost, { units: facts([String(property(cost, "units")), note]) });
      });
    }
  };
}
