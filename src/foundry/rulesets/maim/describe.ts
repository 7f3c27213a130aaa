import { roleOf } from "../../../rules/core/creatures/body-plans.ts";
import { PERSON } from "../../../rules/core/creatures/creature.ts";
import { sum } from "../../../rules/core/dice.ts";
import { SUCCESS } from "../../../rules/maim/checks.ts";
import { EXHAUSTS_FROM } from "../../../rules/maim/dice.ts";
import type { Event, HitDice, Throw } from "../../../rules/maim/events.ts";
import { isLimb } from "../../../rules/maim/fighter.ts";
import { pressCount } from "../../../rules/maim/presses.ts";
import type { Result } from "../../views/card-blows.ts";
import { dice, type Die, type CardBuilder } from "../../views/card-builder.ts";
import type { Tone } from "../../views/form.ts";
import { counted, list, sentences, series, signed, t, type Fill } from "../../lib/words.ts";
import { textAbout } from "../../views/in-words.ts";
import { partLabel, partWord, type Names } from "../../views/names.ts";
import { applicable } from "../../views/wording.ts";
import { TONES } from "./odds.ts";
import { actionText, freePressesText, pressesText, tierName, weaponName } from "./words.ts";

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

/** What each manner of attack says of the blow. */
const MANNERS = {
  melee: { melee: true },
  bludgeon: { means: "blunt" },
  thrown: { means: "missile" },
  shot: { means: "missile" },
} as const;

/** A tier counts all of a part's Wounds, so it tells how bad this blow was only if the blow has changed it. */
function severityOf({ amount, tier, was }: Of<"wounded">): Result {
  if (tier !== was && (tier === "maimed" || tier === "mangled")) return "maimed";
  if (amount === 1 || tier === "scratch") return "light";
  return tier === "bleeding" && was !== tier && was !== "flesh" ? "deep" : "wound";
}

/** The dice that were exhausted are picked out. */
function hitFaces(rolled: HitDice): Die[] {
  return dice(6, rolled.dice, (face) => face >= EXHAUSTS_FROM);
}

function withCost(text: string, { exhausted }: HitDice): string {
  return sentences(applicable(text, exhausted > 0 && counted("maim.card.exhausted", exhausted)));
}

function describeAttack(builder: CardBuilder, event: Of<"attack">): void {
  const { fighter, target, presses, openings, hitDice } = event;
  builder.about(t(`maim.title.${event.manner}`));
  const using = weaponName(builder.names, fighter, event.weapon);
  builder.feature({ fighter, caption: using });
  if (target !== null) {
    builder.feature({ fighter: target, caption: t("maim.tracker.range", { band: t(`maim.band.${event.band}`) }) });
    builder.blows.begin({ by: fighter, at: target, using, ...MANNERS[event.manner] });
  }
  if (pressCount(presses) > 0)
    builder.note(
      withCost(t("maim.card.presses", { spent: pressesText(presses) }), hitDice),
      undefined,
      hitFaces(hitDice),
    );
  if (openings.length > 0)
    builder.sums.push(counted("maim.note.free", openings.length, { reasons: freePressesText(openings) }));
}

function describeDamage(
  builder: CardBuilder,
  { fighter, sides, dice: faces, bonuses, brutal, total }: Of<"damage">,
): void {
  const caption = builder.parties.find((party) => party.fighter === fighter)?.caption ?? "";
  builder.feature({ fighter, caption, dice: sides > 1 ? dice(sides, faces) : [], total, won: true });
  if (brutal.dice.length > 0) builder.note(withCost(t("maim.card.brutal"), brutal), undefined, hitFaces(brutal));
  const terms = [
    faces.join(" + "),
    ...bonuses.map(({ reason, value }) => t(`maim.bonus.${reason}`, { value: signed(value) })),
    ...brutal.dice.map((face) => t("maim.bonus.brutal", { value: signed(face) })),
  ];
  builder.sums.push(t("maim.sum.damage", { terms: series(terms), total }));
}

function acText({ ac, ignored }: { ac: number; ignored: number }): string {
  return t(ignored > 0 ? "maim.sum.acIgnored" : "maim.sum.ac", { ac: ac - ignored, ignored });
}

function describeDodge(
  builder: CardBuilder,
  { fighter, damage, parry, hitDice, unarmored, modifier, left }: Of<"dodged">,
): void {
  const name = builder.names.name(fighter);
  if (left <= 0) builder.blows.land(fighter, parry ? "parried" : "dodged");
  const parried = parry?.dice ?? [];
  const rolled = [...hitDice.dice, ...unarmored];
  if (parry) builder.say(t("maim.card.parried", { name, total: sum(parried) }), undefined, dice(parry.sides, parried));
  if (rolled.length > 0) {
    const text = withCost(t("maim.card.dodged", { name, total: Math.max(0, sum(rolled) + modifier) }), hitDice);
    builder.say(text, undefined, [...hitFaces(hitDice), ...dice(6, unarmored, () => false)]);
  }
  const terms = applicable([...parried, ...rolled].join(" + "), modifier !== 0 && signed(modifier)).join(" ");
  builder.sums.push(t("maim.sum.dodge", { damage, terms, left }));
}

function showThrow(builder: CardBuilder, { fighter, die, modifier, score }: Throw, won: boolean, skill?: string): void {
  const caption = applicable(skill && builder.names.skill(fighter, skill), modifier !== 0 && signed(modifier)).join(
    " ",
  );
  builder.feature({ fighter, caption, dice: dice(6, [die]), total: score, won });
}

function throwText({ modifier, score }: Throw): string {
  return modifier === 0 ? `${score}` : t("maim.card.modifiedThrow", { score, modifier: signed(modifier) });
}

/** A use may fall on many, so each roll is a line and not a portrait. */
function describeResisting(builder: CardBuilder, { party, against }: Of<"resisting">): void {
  const fill = { name: builder.names.name(party.fighter), score: throwText(party) };
  const text = against
    ? t("maim.card.resistingFoe", { ...fill, foe: builder.names.name(against.fighter), theirs: throwText(against) })
    : t("maim.card.resisting", { ...fill, needed: SUCCESS });
  builder.say(text, undefined, dice(6, against ? [party.die, against.die] : [party.die]));
}

export function describe(builder: CardBuilder, event: Event): void {
  const { names } = builder;
  switch (event.type) {
    case "initiative":
      builder.about(t("maim.title.initiative"));
      for (const { fighter, die, modifier } of event.rolls)
        builder.rows.push({
          fighter,
          text: modifier && names.exact(fighter) ? signed(modifier) : "",
          dice: dice(6, [die]),
        });
      return;
    case "attack":
      return describeAttack(builder, event);
    case "located": {
      const faces = dice(6, event.dice, (_face, index) => index === event.dice.length - 1);
      const plan = event.target === undefined ? "humanoid" : names.bodyPlan(event.target);
      const part = partLabel(plan, event.part).toLocaleLowerCase(game.i18n.lang);
      return builder.note(t("maim.card.located", { part }), undefined, faces);
    }
    case "damage":
      return describeDamage(builder, event);
    case "dodged":
      return describeDodge(builder, event);
    case "check": {
      const name = names.name(event.party.fighter);
      builder.about(t("maim.deeds.check"));
      showThrow(builder, event.party, event.success, event.skill);
      builder.sums.push(t("maim.ask.check"));
      return event.success
        ? builder.say(t("maim.card.success", { name }), "good")
        : builder.say(t("maim.card.failure", { name }), "even");
    }
    case "contest":
      builder.about(t("maim.deeds.contest"));
      for (const party of [event.first, event.second]) showThrow(builder, party, party.fighter === event.winner);
      builder.sums.push(t("maim.ask.contest"));
      return builder.say(t("maim.card.contest", { name: names.name(event.winner) }));
    case "resisting":
      return describeResisting(builder, event);
    case "field":
      builder.about(t("maim.title.ruling"));
      return builder.say(t("maim.card.field", { band: t(`maim.band.${event.band}`) }));
    default:
      return describeOfOne(builder, event);
  }
}

/** The key of what it costs this fighter to have this part maimed. */
function maimingOf(names: Names, { fighter, part, bloodless }: Of<"wounded">): string {
  const body = names.bodyPlan(fighter);
  if (isLimb(part)) return roleOf({ creature: { ...PERSON, body } }, part);
  return body === "humanoid" && !bloodless ? part : `creature.${part}`;
}

/** The events that happen to one fighter. */
function describeOfOne(
  builder: CardBuilder,
  event: Exclude<Extract<Event, { fighter: string }>, Of<"attack" | "damage" | "dodged">>,
): void {
  const { names } = builder;
  const { fighter } = event;
  const name = names.name(fighter);
  const part = "part" in event ? partWord(names, fighter, event.part) : "";
  const say = (fill: Fill = {}, tone?: Tone, faces: Die[] = [], key: string = event.type): void =>
    builder.say(textAbout(names, fighter, `maim.card.${key}`, { name, part, ...fill }), tone, faces);
  const note = (fill: Fill = {}, tone?: Tone): void =>
    builder.note(textAbout(names, fighter, `maim.card.${event.type}`, { name, part, ...fill }), tone);
  if (event.type === "acted") {
    builder.about(t(`maim.action.${event.deed.action}`));
    if (event.fellShort) builder.say(t("maim.card.fellShort", { name }), "even");
    return builder.feature({ fighter, caption: actionText(names, fighter, event.deed) });
  }
  // This can come before the attack that a fighter closes for, so it leaves the card's title to it.
  if (event.type === "dashed") {
    const text = t(event.onGround ? "maim.card.dashedOnGround" : "maim.card.dashed");
    return builder.note(withCost(text, event.hitDice), undefined, hitFaces(event.hitDice));
  }
  builder.about(t(`maim.title.${TITLES[event.type] ?? "ruling"}`), fighter);
  switch (event.type) {
    case "bands":
      for (const { foe, band } of event.bands)
        builder.rows.push({ fighter: foe, text: t("maim.tracker.range", { band: t(`maim.band.${band}`) }), dice: [] });
      return;
    case "harmed": {
      const { sides, bonus, total } = event;
      const terms = series(applicable(event.dice.join(" + "), bonus !== 0 && signed(bonus)));
      if (sides > 1) builder.sums.push(t("maim.sum.damage", { terms, total }));
      return say({ damage: total }, undefined, sides > 1 ? dice(sides, event.dice) : []);
    }
    case "sundered":
      return say({ item: names.item(fighter, event.item), ac: event.ac }, "bad");
    case "blocked": {
      const { hp, taken, hewn } = event;
      const damage = applicable(`${event.damage}`, hewn > 0 && t("maim.bonus.hewn", { value: signed(hewn) })).join(" ");
      builder.sums.push(t("maim.sum.shield", { damage, ac: acText(event), taken }));
      builder.blows.land(fighter, "blocked");
      const shield = names.item(fighter, event.shield);
      return hp > 0 ? say({ shield, hp }) : say({ shield }, "bad", [], "broken");
    }
    case "armor":
      builder.sums.push(t("maim.sum.armor", { damage: event.damage, ac: acText(event), left: event.left }));
      if (event.left <= 0) builder.blows.land(fighter, "harmless", event.part);
      if (event.ac > event.ignored) (event.left > 0 ? note : say)({ stopped: event.damage - event.left });
      return;
    case "riposte":
      builder.blows.begin({ by: fighter, at: event.target, melee: true });
      return say({ target: names.name(event.target), damage: event.damage }, "bad");
    case "strike":
      return say({ damage: event.blow.damage }, undefined, [], event.riposte ? "loneRiposte" : "strike");
    case "wounded": {
      const { amount, wounds, tier, was } = event;
      builder.blows.land(fighter, severityOf(event), event.part);
      const tone = tier === "mangled" ? "grave" : TONES[tier] === "even" ? "bad" : TONES[tier];
      say({ amount: counted("maim.wounds", amount), wounds, tier: tierName(tier, event.bloodless) }, tone);
      if (tier === "maimed" && was !== tier) builder.say(t(`maim.maimed.${maimingOf(names, event)}`, { name, part }));
      return;
    }
    case "luck":
      return say({}, "grave", dice(6, [event.die]), event.lives ? "lucky" : "unlucky");
    case "bled": {
      const fill = {
        parts: list(event.parts.map((each) => partWord(names, fighter, each))),
        lost: sum(event.dice),
        total: event.bloodLoss,
      };
      builder.blows.begin({ at: fighter, means: "bleeding" });
      return say(fill, "grave", dice(6, event.dice));
    }
    case "healed":
      if (event.wounds > 0) say({ wounds: counted("maim.wounds", event.wounds) }, "good");
      if (event.blood > 0) say({ blood: event.blood }, "good", [], "bloodRestored");
      return;
    case "rested":
      return say(
        { dice: counted("maim.hitDice", event.restored) },
        "good",
        [],
        event.restored > 0 ? "rested" : "slept",
      );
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
    case "weaponBroken":
      return say({ item: names.item(fighter, event.item) }, "bad");
    case "told":
      return builder.say(event.text);
    case "footing":
      say({ count: event.disadvantages }, undefined, [], event.prone ? "footingProne" : "footing");
      if (event.release) say({}, undefined, [], "freed");
      return;
    case "severed":
      builder.blows.settle(fighter, "severed", event.part);
      return say({}, "grave");
    case "passedOut":
      builder.blows.land(fighter, "down");
      return say({}, "grave");
    case "limbAtStake":
      return say({}, "grave");
    case "treated":
      return say({}, "good", [], event.spared ? "stanched" : "treated");
    case "limbSaved":
    case "woke":
    case "extraAction":
      return say({}, "good");
    case "released":
    case "tripped":
    case "disadvantaged":
    case "offGuard":
      return say({}, "bad");
    case "scarred":
    case "unhurt":
      return note({}, "even");
    case "unaffected":
    case "notBleeding":
      return say({}, "even");
  }
}
