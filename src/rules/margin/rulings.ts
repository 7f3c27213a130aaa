import { hasHands } from "../core/creatures/body-plans.ts";
import type { Rolling } from "../core/dice.ts";
import { isSpread } from "../core/ground/distance.ts";
import { checkOpponent, checkSubject } from "../core/parties.ts";
import { emit, fighterOf, footingOf, isOnRoster } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Ruling, RulingOf } from "./answers.ts";
import { durability } from "./armor.ts";
import { setApart } from "./battlefield.ts";
import { cast, spellOf } from "./casting.ts";
import { check, contest, poolOf } from "./checks.ts";
import { canParry } from "./defence.ts";
import { checkEffect, inflict } from "./effects.ts";
import { isAiling, isAwake } from "./fighter.ts";
import { checkParry, checkWeapon, hasSecondWeapon, inStock, weaponOf } from "./hands.ts";
import { limbsLeft, loseLongAgo, mend, placeOfInjury, settleOldestSuggestion } from "./injuries.ts";
import { receive, strike } from "./out-of-fight-attack.ts";
import { isFailing, passRound, rest, treat } from "./recovery.ts";
import type { Scene } from "./types.ts";

export function checkRuling(scene: Scene, ruling: Ruling): Refusal | null {
  const id = ruling.fighter;
  const unfit = checkSubject(scene, id, ruling.type === "repair");
  if (unfit) return unfit;
  const fighter = fighterOf(scene, id);
  switch (ruling.type) {
    case "check":
      return null;
    case "contest":
      return checkOpponent(scene, id, ruling.foe);
    case "effect":
      return checkEffect(fighter, ruling.effect);
    case "strike":
      if (!isAwake(fighter)) return refuse("down");
      if (ruling.twoWeapons && ruling.style === "precise") return refuse("preciseOneWeapon");
      if (ruling.twoWeapons && !hasSecondWeapon(fighter, ruling.weapon)) return refuse("needTwoWeapons");
      return checkWeapon(fighter, ruling.weapon);
    case "receive": {
      const { defence, blow } = ruling;
      if (defence.stance !== "parry" || canParry(fighter, defence.item, blow.missile)) return null;
      return checkParry(fighter, defence.item) ?? refuse("noShield");
    }
    case "cast": {
      const spell = spellOf(fighter, ruling.spell);
      if (!isAwake(fighter)) return refuse("down");
      if (!inStock(spell)) return refuse("nothingToUse");
      return (ruling.difficulty ?? spell?.stats.difficulty) ? null : refuse("noDifficulty");
    }
    case "treat": {
      if (!isOnRoster(scene, ruling.target)) return refuse("noSuchFighter");
      if (!isAwake(fighter)) return refuse("down");
      if (!hasHands(fighter)) return refuse("noHands");
      const patient = fighterOf(scene, ruling.target);
      if (patient.life !== "alive") return refuse("dead");
      return isAiling(patient) ? null : refuse("nothingToTreat");
    }
    case "wait":
      return isFailing(fighter) ? null : refuse("notDying");
    case "rest":
      return isAiling(fighter) ? refuse("treatFirst") : null;
    case "oldMaiming":
      return limbsLeft(fighter).includes(ruling.part) ? null : refuse("noLimbToLose");
    case "mend":
      return placeOfInjury(fighter, ruling.injury) < 0 ? refuse("noSuchInjury") : null;
    case "repair":
      if (weaponOf(fighter, ruling.item)?.stats.broken) return null;
      return fighter.items.armor.some((armor) => armor.id === ruling.item && armor.stats.wear > 0)
        ? null
        : refuse("nothingToRepair");
    case "footing":
      if (ruling.apart.length > 0 && isSpread(scene)) return refuse("positionsDecide");
      return ruling.apart.map((other) => checkOpponent(scene, id, other)).find(Boolean) ?? null;
  }
}

export function* rule(scene: Scene, ruling: Ruling): Rolling {
  const id = ruling.fighter;
  const fighter = fighterOf(scene, id);
  switch (ruling.type) {
    case "check":
      yield* check(scene, "check", poolOf(scene, id, ruling.traits, ruling.modifier), ruling.difficulty);
      return;
    case "contest":
      yield* contest(scene, id, ruling);
      return;
    case "effect":
      if (ruling.effect.kind === "injury") settleOldestSuggestion(scene, id);
      return yield* inflict(scene, id, ruling.effect);
    case "strike":
      return yield* strike(scene, ruling);
    case "receive":
      return yield* receive(scene, ruling);
    case "cast": {
      const spell = spellOf(fighter, ruling.spell);
      const difficulty = ruling.difficulty ?? spell?.stats.difficulty;
      if (spell && difficulty) yield* cast(scene, id, spell, difficulty, ruling.modifier);
      return;
    }
    case "treat":
      emit(scene, { type: "acted", fighter: id, deed: { action: "treat", target: ruling.target } });
      return yield* treat(scene, id, ruling.target, ruling.modifier);
    case "wait":
      for (let round = 0; round < ruling.rounds && isFailing(fighter); round++) yield* passRound(scene, id);
      return;
    case "rest":
      return rest(scene, id);
    case "oldMaiming":
      return loseLongAgo(scene, id, ruling.part);
    case "mend":
      return mend(scene, id, ruling.injury);
    case "repair":
      return repair(scene, ruling);
    case "footing":
      return setFooting(scene, ruling);
  }
}

function repair(scene: Scene, { fighter, item }: RulingOf<"repair">): void {
  const weapon = weaponOf(fighterOf(scene, fighter), item);
  if (weapon) {
    weapon.stats.broken = false;
    return emit(scene, { type: "reforged", fighter, item });
  }
  const armor = fighterOf(scene, fighter).items.armor.find((each) => each.id === item);
  if (!armor) return;
  armor.stats.wear = 0;
  emit(scene, { type: "repaired", fighter, item, durability: durability(armor) });
}

function setFooting(scene: Scene, ruling: RulingOf<"footing">): void {
  const { fighter, apart, prone, unaware, helpless, modifier } = ruling;
  setApart(scene, fighter, apart);
  Object.assign(footingOf(scene, fighter), { prone, unaware, helpless, modifier });
  if (scene.fight.stage === "running") emit(scene, ruling);
}
