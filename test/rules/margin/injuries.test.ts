import { expect, test } from "vitest";
import { effect, injury, muster, pc, refusalOf, statsOf } from "./cast.ts";

test("outside a fight, a suggested injury waits on the sheet until the GM rules on it", () => {
  const blow = { total: 14, damage: { sides: 6, faces: [1] }, missile: false };
  const match = muster([pc("a")]).dice(5);
  match.rule({ type: "receive", fighter: "a", blow, defence: { stance: "helpless" }, modifier: 0 });
  expect(statsOf(match, "a")).toMatchObject({ injuries: [], suggestedInjuries: [injury("rightLeg", "crippled")] });
  match.rule(effect("a", { kind: "injury", injury: injury("rightLeg", "scar") }));
  expect(statsOf(match, "a")).toMatchObject({ injuries: [injury("rightLeg", "scar")], suggestedInjuries: [] });
});

test("mending takes one injury off the sheet", () => {
  const [lame, scar] = [injury("leftLeg", "crippled"), injury("head", "scar")];
  const match = muster([pc("a", { injuries: [scar, lame] })]);
  const mend = { type: "mend", fighter: "a", injury: lame };
  expect(statsOf(match.rule(mend), "a").injuries).toEqual([scar]);
  expect(refusalOf(match, mend)).toBe("noSuchInjury");
});
