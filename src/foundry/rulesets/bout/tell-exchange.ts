import type { Defended, Event, Outcome, Payment, Throw } from "../../../rules/bout/events.ts";
import { DIE } from "../../../rules/bout/sheet.ts";
import { dice, type Die, type Telling } from "../../chat/telling.ts";
import { counted, signed, t } from "../../words.ts";
import { attackText, diceText, guardName, handText, weaponName, zoneName } from "./words.ts";

type Of<K extends Event["type"]> = Event & { type: K };
type Roll = "attack" | "defence" | "blow" | "located" | "strike" | "received";
type Seizing = "seize" | "outbid" | "seized" | "faltered";
type Footwork = "tookInitiative" | "gaveUpInitiative" | "closed" | "heldOff";

/** Highest first, so that the successes stand together. */
function facesOf({ faces, tn }: Throw): Die[] {
  return dice(
    DIE,
    faces.toSorted((a, b) => b - a),
    (face) => face >= tn,
  );
}

function sumUp(telling: Telling, { fighter, faces, tn, successes }: Throw): void {
  const hand = handText({ dice: faces.length, tn });
  telling.sums.push(
    t("bout.sum.throw", { name: telling.names.name(fighter), hand, successes: counted("bout.successes", successes) }),
  );
}

export function show(telling: Telling, thrown: Throw, caption: string, won: boolean): void {
  telling.feature({ fighter: thrown.fighter, caption, dice: facesOf(thrown), total: thrown.successes, won });
  sumUp(telling, thrown);
}

export function noteShift(telling: Telling, { fighter, shift }: { fighter: string; shift: number }): void {
  if (shift !== 0) telling.sums.push(t("bout.sum.shift", { name: telling.names.name(fighter), shift: signed(shift) }));
}

function notePayment(telling: Telling, fighter: string, paid: Payment): void {
  telling.sums.push(t("bout.sum.paid", { name: telling.names.name(fighter), ...paid }));
}

function tellAttack(telling: Telling, { fighter, attack, reach, shift, paid }: Of<"attack">): void {
  const { names } = telling;
  const weapon = weaponName(names, fighter, attack.weapon);
  const opens = telling.title === "";
  telling.about(t("bout.title.attack"));
  telling.feature({ fighter, caption: t("bout.card.caption", { stroke: t(`bout.stroke.${attack.stroke}`), weapon }) });
  if (opens) telling.feature({ fighter: attack.target, caption: "" });
  telling.say(attackText(names, attack));
  notePayment(telling, fighter, paid);
  noteShift(telling, { fighter, shift });
  if (reach > 0) telling.sums.push(t("bout.form.reachCost", { dice: diceText(reach) }));
}

function tellOutcome(telling: Telling, id: string, defence: Defended | null, outcome: Outcome): void {
  const key = outcome === "tie" && !defence ? "miss" : outcome;
  telling.say(t(`bout.outcome.${key}`, { name: telling.names.name(id) }), outcome === "hit" ? "bad" : "even");
}

function tellBlow(telling: Telling, { attack, target, defence, outcome }: Of<"blow">): void {
  const { names, parties } = telling;
  const caption = parties.find(({ fighter }) => fighter === attack.fighter)?.caption ?? "";
  show(telling, attack, caption, outcome === "hit");
  const guard = defence && guardName(names, target, defence.guard);
  // In a seize, both places at the top are taken by attacks.
  const attacksToo = parties.some((party) => party.fighter === target && party.caption !== "");
  if (!attacksToo && guard) show(telling, defence, guard, outcome === "stopped");
  else if (!attacksToo) telling.feature({ fighter: target, caption: t("bout.card.undefended") });
  else if (guard) {
    const successes = counted("bout.successes", defence.successes);
    telling.say(t("bout.card.defends", { name: names.name(target), guard, successes }), undefined, facesOf(defence));
    sumUp(telling, defence);
  }
  tellOutcome(telling, target, defence, outcome);
}

export function tellExchange(telling: Telling, event: Of<Roll | Seizing | Footwork>): void {
  const { names } = telling;
  const name = "fighter" in event ? names.name(event.fighter) : "";
  switch (event.type) {
    case "attack":
      return tellAttack(telling, event);
    case "defence":
      notePayment(telling, event.fighter, event.paid);
      return noteShift(telling, event);
    case "blow":
      return tellBlow(telling, event);
    case "located":
      telling.sums.push(
        t("bout.sum.located", { die: event.die, aimed: zoneName(event.aimed), zone: zoneName(event.zone) }),
      );
      if (event.zone !== event.aimed)
        telling.say(t("bout.card.strays", { zone: zoneName(event.zone) }), undefined, dice(DIE, [event.die]));
      return;
    case "strike": {
      const { attack, blow } = event;
      const weapon = weaponName(names, attack.fighter, event.weapon);
      telling.about(t("bout.title.attack"));
      show(telling, attack, t("bout.card.caption", { stroke: t(`bout.stroke.${event.stroke}`), weapon }), false);
      const fill = { zone: zoneName(blow.zone), level: blow.successes + blow.bonus, type: t(`bout.type.${blow.type}`) };
      return telling.say(t(blow.successes > 0 ? "bout.card.strike" : "bout.card.wide", fill));
    }
    case "received": {
      const { fighter, defence, outcome } = event;
      telling.about(t("bout.title.defence"), fighter);
      if (defence) show(telling, defence, guardName(names, fighter, defence.guard), outcome === "stopped");
      return tellOutcome(telling, fighter, defence, outcome);
    }
    case "seize":
    case "outbid":
      telling.title = t("bout.title.seize");
      notePayment(telling, event.fighter, event.paid);
      return telling.say(t(`bout.card.${event.type}`, { name, bid: event.bid }));
    case "seized":
      return telling.say(t(event.success ? "bout.card.seized" : "bout.card.notSeized", { name }));
    case "faltered":
      return telling.say(
        t(event.left > 0 ? "bout.card.faltered" : "bout.card.neverLands", { name, dice: diceText(event.lost) }),
      );
    case "tookInitiative":
    case "gaveUpInitiative":
      return telling.say(t(`bout.card.${event.type}`, { name, foe: names.name(event.over) }));
    case "closed":
    case "heldOff":
      return telling.say(t(`bout.card.${event.type}`, { name, foe: names.name(event.foe) }));
  }
}
