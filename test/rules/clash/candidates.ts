import { EFFECTS, STUNTS } from "../../../src/rules/clash/answers.ts";
import { OUTCOME_KINDS } from "../../../src/rules/core/magic/terms.ts";
import { card, defend, happens } from "./cast.ts";
import { casting, fallout, using } from "./powers.ts";

/** Answers of every kind that a fighter might give, legal or not. */
export function candidates(scene, id, pick) {
  const ids = Object.keys(scene.fighters);
  const weapons = scene.fighters[id].items.weapon.map((weapon) => weapon.id);
  const { powers, creature } = scene.fighters[id];
  const more = () => fallout([pick(ids), pick(ids)], { kind: pick(OUTCOME_KINDS) });
  const stake = () => ({ effect: pick(EFFECTS), text: "", ...(powers ? { also: [pick(ids)], fallout: more() } : {}) });
  const aimed = ids.flatMap((target) => [
    card("help", { target }),
    card("other", { target, note: "?" }),
    card("cast", { target, item: "spell" }),
    ...[null, ...weapons].flatMap((weapon) => [
      card("melee", { target, weapon }),
      ...(creature ? [card("melee", { target, weapon, next: [pick(ids)] })] : []),
      card("stunt", { target, weapon, stunt: pick(STUNTS), note: "?" }),
    ]),
    ...weapons.map((weapon) => card("shoot", { target, weapon })),
  ]);
  return [
    ...aimed,
    ...(powers ?? []).flatMap((power) =>
      ids.flatMap((target) => [
        casting(power.id, target),
        casting(power.id, target, pick(ids)),
        using(power.id, target),
      ]),
    ),
    ...["guard", "rise", "flee"].map((action) => card(action)),
    ...weapons.flatMap((weapon) => [card("free", { weapon }), card("recover", { weapon })]),
    ...["evade", "block", "stand"].map(defend),
    { ...happens(pick(ids)), effect: pick(EFFECTS), ...(powers ? { also: [pick(ids)], success: more() } : {}) },
    { type: "stakes", stakes: { skill: "swords", against: "athletics", win: stake(), lose: stake() } },
    { type: "flourish", effect: pick(EFFECTS) },
    { type: "broken", presence: "fled" },
    ...[true, false].flatMap((yes) => [
      { type: "grip", letGo: yes },
      { type: "accept", accepted: yes },
      { type: "cost", paid: yes, text: "" },
      { type: "nerve", check: yes },
    ]),
  ];
}
