import { sum } from "../../../rules/core/dice.ts";
import { EXHAUSTS_FROM } from "../../../rules/maim/dice.ts";
import type { Event, HitDice, Throw } from "../../../rules/maim/events.ts";
import { pressCount } from "../../../rules/maim/presses.ts";
import { dice, type Die, type Telling } from "../../chat/telling.ts";
import type { Tone } from "../../forms/form.ts";
import { counted, list, signed, t, type Fill } from "../../words.ts";
import { applicable } from "../wording.ts";
import { TONES } from "./odds.ts";
import { actionText, freePressesText, partName, pressesText, weaponName } from "./words.ts";

const BY_ONESELF = { clamped: "clampedOwn", tourniquet: "tourniquetOwn" };

type Of<K extends Event["type"]> = Event & { type: K };

/** The title of a card that begins with one of these events. Any other is a ruling. */
const TITLES: Partial<Record<Event["type"], string>> = {
  armor: "blow",
  blocked: "blow",
  sundered: "blow",
  wounded: "blow",
  bled: "bleeding",
  released: "bleeding",
  clamped: "care",
  tourniquet: "care",
  treated: "care",
  healed: "care",
  rested: "rest",
};

/** The dice that were exhausted are picked out. */
function hitFaces(rolled: HitDice): Die[] {
  return dice(6, rolled.dice, (face) => face >= EXHAUSTS_FROM);
}

function withCost(text: string, { exhausted }: HitDice): string {
  return applicable(text, exhausted > 0 && counted("maim.card.exhausted", exhausted)).join(" ");
}

function tellAttack(telling: Telling, event: Of<"attack">): void {
  const { fighter, target, presses, openings, hitDice } = event;
  telling.about(t(`maim.title.${event.manner}`));
  telling.feature({ fighter, caption: weaponName(telling.names, fighter, event.weapon) });
  if (target !== null)
    telling.feature({ fighter: target, caption: t("maim.tracker.range", { band: t(`maim.band.${event.band}`) }) });
  if (pressCount(presses) > 0)
    telling.say(
      withCost(t("maim.card.presses", { spent: pressesText(presses) }), hitDice),
      undefined,
      hitFaces(hitDice),
    );
  if (openings.length > 0)
    telling.sums.push(counted("maim.note.free", openings.length, { reasons: freePressesText(openings) }));
}

function tellDamage(telling: Telling, { fighter, sides, dice: faces, bonuses, brutal, total }: Of<"damage">): void {
  const caption = telling.parties.find((party) => party.fighter === fighter)?.caption ?? "";
  telling.feature({ fighter, caption, dice: sides > 1 ? dice(sides, faces) : [], total, won: true });
  if (brutal.dice.length > 0) telling.say(withCost(t("maim.card.brutal"), brutal), undefined, hitFaces(brutal));
  const terms = [
    faces.join(" + "),
    ...bonuses.map(({ reason, value }) => t(`maim.bonus.${reason}`, { value: signed(value) })),
    ...brutal.dice.map((face) => t("maim.bonus.brutal", { value: signed(face) })),
  ];
  telling.sums.push(t("maim.sum.damage", { terms: terms.join(", "), total }));
}

function acText({ ac, ignored }: { ac: number; ignored: number }): string {
  return t(ignored > 0 ? "maim.sum.acIgnored" : "maim.sum.ac", { ac: ac - ignored, ignored });
}

function tellDodge(
  telling: Telling,
  { fighter, damage, parry, hitDice, unarmored, modifier, left }: Of<"dodged">,
): void {
  const name = telling.names.name(fighter);
  const parried = parry?.dice ?? [];
  const rolled = [...hitDice.dice, ...unarmored];
  if (parry) telling.say(t("maim.card.parried", { name, total: sum(parried) }), undefined, dice(parry.sides, parried));
  if (rolled.length > 0) {
    const text = withCost(t("maim.card.dodged", { name, total: Math.max(0, sum(rolled) + modifier) }), hitDice);
    telling.say(text, undefined, [...hitFaces(hitDice), ...dice(6, unarmored, () => false)]);
  }
  const terms = applicable([...parried, ...rolled].join(" + "), modifier !== 0 && signed(modifier)).join(" ");
  telling.sums.push(t("maim.sum.dodge", { damage, terms, left }));
}

function showThrow(telling: Telling, { fighter, die, modifier, score }: Throw, won: boolean): void {
  telling.feature({ fighter, caption: modifier ? signed(modifier) : "", dice: dice(6, [die]), total: score, won });
}

export function tell(telling: Telling, event: Event): void {
  const { names } = telling;
  switch (event.type) {
    case "initiative":
      telling.about(t("maim.title.initiative"));
      for (const { fighter, die } of event.rolls.toSorted((a, b) => b.die - a.die))
        telling.rows.push({ fighter, text: "", dice: dice(6, [die]) });
      return;
    case "attack":
      return tellAttack(telling, event);
    case "located": {
      const faces = dice(6, event.dice, (_face, index) => index === event.dice.length - 1);
      return telling.say(t("maim.card.located", { part: partName(event.part) }), undefined, faces);
    }
    case "damage":
      return tellDamage(telling, event);
    case "dodged":
      return tellDodge(telling, event);
    case "check": {
      const name = names.name(event.party.fighter);
      telling.about(t("maim.deeds.check"));
      showThrow(telling, event.party, event.success);
      telling.sums.push(t("maim.ask.check"));
      return event.success
        ? telling.say(t("maim.card.success", { name }), "good")
        : telling.say(t("maim.card.failure", { name }), "even");
    }
    case "contest":
      telling.about(t("maim.deeds.contest"));
      for (const party of [event.first, event.second]) showThrow(telling, party, party.fighter === event.winner);
      telling.sums.push(t("maim.ask.contest"));
      return telling.say(t("maim.card.contest", { name: names.name(event.winner) }));
    case "field":
      telling.about(t("maim.title.ruling"));
      return telling.say(t("maim.card.field", { band: t(`maim.band.${event.band}`) }));
    default:
      return tellOfOne(telling, event);
  }
}

/** The events that happen to one fighter. */
function tellOfOne(
  telling: Telling,
  event: Exclude<Extract<Event, { fighter: string }>, Of<"attack" | "damage" | "dodged">>,
): void {
  const { names } = telling;
  const { fighter } = event;
  const name = names.name(fighter);
  const part = "part" in event ? partName(event.part) : "";
  const say = (fill: Fill = {}, tone?: Tone, faces: Die[] = [], key: string = event.type): void =>
    telling.say(t(`maim.card.${key}`, { name, part, ...fill }), tone, faces);
  if (event.type === "acted") {
    telling.about(t(`maim.action.${event.deed.action}`));
    return telling.feature({ fighter, caption: actionText(names, fighter, event.deed) });
  }
  telling.about(t(`maim.title.${TITLES[event.type] ?? "ruling"}`), fighter);
  switch (event.type) {
    case "dashed":
      return telling.say(withCost(t("maim.card.dashed"), event.hitDice), undefined, hitFaces(event.hitDice));
    case "bands":
      for (const { foe, band } of event.bands)
        telling.rows.push({ fighter: foe, text: t("maim.tracker.range", { band: t(`maim.band.${band}`) }), dice: [] });
      return;
    case "sundered":
      return say({ item: names.item(fighter, event.item), ac: event.ac }, "bad");
    case "blocked": {
      const { hp, taken, hewn } = event;
      const damage = applicable(`${event.damage}`, hewn > 0 && t("maim.bonus.hewn", { value: signed(hewn) })).join(" ");
      telling.sums.push(t("maim.sum.shield", { damage, ac: acText(event), taken }));
      const shield = names.item(fighter, event.shield);
      return hp > 0 ? say({ shield, hp }) : say({ shield }, "bad", [], "broken");
    }
    case "armor":
      telling.sums.push(t("maim.sum.armor", { damage: event.damage, ac: acText(event), left: event.left }));
      if (event.ac > event.ignored) say({ stopped: event.damage - event.left });
      return;
    case "riposte":
      return say({ target: names.name(event.target), damage: event.damage }, "bad");
    case "strike":
      return say({ damage: event.blow.damage }, undefined, [], event.riposte ? "loneRiposte" : "strike");
    case "wounded": {
      const { amount, wounds, tier, was } = event;
      const tone = tier === "mangled" ? "grave" : TONES[tier] === "even" ? "bad" : TONES[tier];
      say({ amount: counted("maim.wounds", amount), wounds, tier: t(`maim.tier.${tier}`) }, tone);
      if (tier === "maimed" && was !== tier) telling.say(t(`maim.maimed.${event.part}`, { name }));
      return;
    }
    case "luck":
      return say({}, "grave", dice(6, [event.die]), event.lives ? "lucky" : "unlucky");
    case "bled": {
      const fill = { parts: list(event.parts.map(partName)), lost: sum(event.dice), total: event.bloodLoss };
      return say(fill, "grave", dice(6, event.dice));
    }
    case "healed":
      if (event.wounds > 0) say({ wounds: counted("maim.wounds", event.wounds) }, "good");
      if (event.blood > 0) say({ blood: event.blood }, "good", [], "bloodRestored");
      return;
    case "rested":
      return say({ dice: counted("maim.hitDice", event.restored) }, "good");
    case "clamped":
    case "tourniquet": {
      const by = event.by === null ? t("someone") : names.name(event.by);
      return say({ by }, "good", [], event.by === fighter ? BY_ONESELF[event.type] : event.type);
    }
    case "grappled":
    case "brokeFree":
    case "wrested":
      return say({ foe: names.name(event.foe) });
    case "controlled":
      return say({ foe: names.name(event.foe), weapon: names.item(fighter, event.weapon) }, "bad");
    case "dropped":
      return say({ item: names.item(fighter, event.item) }, "bad");
    case "told":
      return telling.say(event.text);
    case "footing":
      say({ count: event.disadvantages }, undefined, [], event.prone ? "footingProne" : "footing");
      if (event.release) say({}, undefined, [], "freed");
      return;
    case "severed":
    case "limbAtStake":
    case "passedOut":
      return say({}, "grave");
    case "limbSaved":
    case "woke":
    case "treated":
      return say({}, "good");
    case "released":
    case "tripped":
    case "disadvantaged":
      return say({}, "bad");
    case "scarred":
    case "unhurt":
      return say({}, "even");
  }
}
