import type { Defended, Event, Outcome, Payment, Throw } from "../../../rules/bout/events.ts";
import { DIE } from "../../../rules/bout/sheet.ts";
import { isShot } from "../../../rules/bout/state.ts";
import { canWound } from "../../../rules/bout/techniques.ts";
import type { Result } from "../../views/card-blows.ts";
import { dice, type Die, type CardBuilder } from "../../views/card-builder.ts";
import { counted, signed, t } from "../../lib/words.ts";
import { partLabel } from "../../views/names.ts";
import { attackText, diceText, guardName, handText, weaponName, zoneName } from "./words.ts";

type Of<K extends Event["type"]> = Event & { type: K };
type Roll = "attack" | "defence" | "blow" | "located" | "strike" | "received";
type Seizing = "seize" | "outbid" | "seized" | "faltered";
type Footwork = "tookInitiative" | "gaveUpInitiative" | "closed" | "heldOff";
type Wrestling = "threw" | "gripped" | "brokeFree" | "heldOn";

const MEANS = { cutting: "edge", piercing: "point", blunt: "blunt" } as const;

function resultOf({ defence, outcome, shot }: Of<"blow">): Result {
  if (outcome === "hit") return "hit";
  if (!defence) return "missed";
  if (outcome === "tie") return "tied";
  if (defence.guard.kind === "parry") return shot ? "blocked" : "parried";
  return defence.guard.kind === "evade" ? "dodged" : "foiled";
}

/** Highest first, so that the successes stand together. */
export function facesOf({ faces, tn }: Throw): Die[] {
  return dice(
    DIE,
    faces.toSorted((a, b) => b - a),
    (face) => face >= tn,
  );
}

export function sumUp(builder: CardBuilder, { fighter, faces, tn, successes }: Throw): void {
  const hand = handText({ dice: faces.length, tn });
  builder.sums.push(
    t("bout.sum.throw", { name: builder.names.name(fighter), hand, successes: counted("bout.successes", successes) }),
  );
}

export function show(builder: CardBuilder, thrown: Throw, caption: string, won: boolean): void {
  builder.feature({ fighter: thrown.fighter, caption, dice: facesOf(thrown), total: thrown.successes, won });
  sumUp(builder, thrown);
}

export function noteShift(builder: CardBuilder, { fighter, shift }: { fighter: string; shift: number }): void {
  if (shift !== 0) builder.sums.push(t("bout.sum.shift", { name: builder.names.name(fighter), shift: signed(shift) }));
}

function notePayment(builder: CardBuilder, fighter: string, paid: Payment): void {
  builder.sums.push(t("bout.sum.paid", { name: builder.names.name(fighter), ...paid }));
}

function describeAttack(builder: CardBuilder, { fighter, attack, reach, shift, cover, paid }: Of<"attack">): void {
  const { names } = builder;
  const weapon = weaponName(names, fighter, attack.weapon);
  const stroke = t(attack.technique ? `bout.technique.${attack.technique}.name` : `bout.stroke.${attack.stroke}`);
  const opens = builder.title === "";
  builder.about(t("bout.title.attack"));
  builder.feature({ fighter, caption: t("bout.card.caption", { stroke, weapon }) });
  if (opens) builder.feature({ fighter: attack.target, caption: "" });
  if (attack.further) builder.note(t("bout.card.further", { name: names.name(fighter), number: attack.further }));
  builder.note(attackText(names, attack));
  const means = isShot(attack) ? "missile" : MEANS[attack.type];
  builder.blows.begin(
    canWound(attack) ? { by: fighter, at: attack.target, using: weapon, means } : { at: attack.target },
  );
  if (isShot(attack)) builder.headings.add("Shooting");
  if (attack.technique) builder.headings.add("Against armour");
  if (attack.further) builder.headings.add("Creatures");
  else notePayment(builder, fighter, paid);
  noteShift(builder, { fighter, shift });
  if (cover) builder.sums.push(t("bout.form.cover", { name: names.name(attack.target), shift: signed(cover) }));
  if (reach > 0) builder.sums.push(t("bout.form.reachCost", { dice: diceText(reach) }));
}

function describeOutcome(
  builder: CardBuilder,
  id: string,
  defence: Defended | null,
  outcome: Outcome,
  shot = false,
): void {
  const key = outcome === "tie" && !defence ? (shot ? "shotMisses" : "miss") : outcome;
  builder.note(t(`bout.outcome.${key}`, { name: builder.names.name(id) }), outcome === "hit" ? "bad" : "even");
}

function describeBlow(builder: CardBuilder, event: Of<"blow">): void {
  const { attack, target, defence, outcome, shot } = event;
  const { names, parties } = builder;
  const caption = parties.find(({ fighter }) => fighter === attack.fighter)?.caption ?? "";
  show(builder, attack, caption, outcome === "hit");
  const guard = defence && guardName(names, target, defence.guard, shot);
  // In a seize, both places at the top are taken by attacks.
  const attacksToo = parties.some((party) => party.fighter === target && party.caption !== "");
  if (!attacksToo && guard) show(builder, defence, guard, outcome === "stopped");
  else if (!attacksToo) builder.feature({ fighter: target, caption: t("bout.card.undefended") });
  else if (guard) {
    const successes = counted("bout.successes", defence.successes);
    builder.say(t("bout.card.defends", { name: names.name(target), guard, successes }), undefined, facesOf(defence));
    sumUp(builder, defence);
  }
  builder.blows.land(target, resultOf(event));
  describeOutcome(builder, target, defence, outcome, shot);
}

export function describeExchange(builder: CardBuilder, event: Of<Roll | Seizing | Footwork | Wrestling>): void {
  const { names } = builder;
  const name = "fighter" in event ? names.name(event.fighter) : "";
  switch (event.type) {
    case "attack":
      return describeAttack(builder, event);
    case "defence":
      notePayment(builder, event.fighter, event.paid);
      return noteShift(builder, event);
    case "blow":
      return describeBlow(builder, event);
    case "located": {
      const { fighter, die } = event;
      const [aimed, zone] = [zoneName(names, fighter, event.aimed), zoneName(names, fighter, event.zone)];
      builder.sums.push(t("bout.sum.located", { die, aimed, zone }));
      if (zone !== aimed) builder.note(t("bout.card.strays", { zone }), undefined, dice(DIE, [die]));
      return;
    }
    case "strike": {
      const { attack, blow } = event;
      const weapon = weaponName(names, attack.fighter, event.weapon);
      builder.about(t("bout.title.attack"));
      show(builder, attack, t("bout.card.caption", { stroke: t(`bout.stroke.${event.stroke}`), weapon }), false);
      // It has no target yet, so its zone is named as on a person.
      const zone = partLabel("humanoid", blow.zone).toLocaleLowerCase(game.i18n.lang);
      const fill = { zone, level: blow.successes + blow.bonus, type: t(`bout.type.${blow.type}`) };
      const key = blow.successes === 0 ? "wide" : blow.ignoresArmor ? "piercingStrike" : "strike";
      return builder.say(t(`bout.card.${key}`, fill));
    }
    case "received": {
      const { fighter, blow, defence, outcome } = event;
      builder.about(t("bout.title.defence"), fighter);
      if (defence) show(builder, defence, guardName(names, fighter, defence.guard, blow.shot), outcome === "stopped");
      return describeOutcome(builder, fighter, defence, outcome, blow.shot);
    }
    case "seize":
    case "outbid":
      builder.title = t("bout.title.seize");
      notePayment(builder, event.fighter, event.paid);
      return builder.note(t(`bout.card.${event.type}`, { name, bid: event.bid }));
    case "seized":
      return builder.say(t(event.success ? "bout.card.seized" : "bout.card.notSeized", { name }));
    case "faltered":
      return builder.say(
        t(event.left > 0 ? "bout.card.faltered" : "bout.card.neverLands", { name, dice: diceText(event.lost) }),
      );
    case "tookInitiative":
    case "gaveUpInitiative":
      return builder.note(t(`bout.card.${event.type}`, { name, foe: names.name(event.over) }));
    case "closed":
    case "heldOff":
      return builder.note(t(`bout.card.${event.type}`, { name, foe: names.name(event.foe) }));
    case "threw":
    case "gripped":
    case "brokeFree":
    case "heldOn":
      return builder.say(t(`bout.card.${event.type}`, { name, foe: names.name(event.foe) }));
  }
}
