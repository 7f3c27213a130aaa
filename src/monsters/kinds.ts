import type { MonsterAttack } from "../rules/core/creatures/conversion.ts";
import type { BodyPlan, CreatureTrait, Size } from "../rules/core/creatures/creature.ts";
import { icon } from "./icons.ts";

/** What the words of a monster's name, and of its attacks' names, suggest. */

export interface Kind {
  icon: string;
  body?: BodyPlan;
  size?: Size;
  traits?: CreatureTrait[];
  /** Whether its armour is its own skin, even if it fights with made weapons. */
  hasHide?: true;
}

const DEAD: CreatureTrait[] = ["bloodless", "fearless"];
const beast = (picture: string, size: Size): Kind => ({ icon: picture, body: "fourLegged", size });
const bug = (picture: string, size: Size = "small"): Kind => ({ icon: picture, body: "manyLegged", size });
const bird = (picture: string, size: Size): Kind => ({ icon: picture, body: "winged", size, traits: ["flying"] });
const folk = (picture: string, size: Size = "medium"): Kind => ({ icon: picture, body: "humanoid", size });
const brute = (picture: string, size: Size): Kind => ({ ...folk(picture, size), hasHide: true });

const KINDS: Record<string, Kind> = {
  "wolf worg jackal hyena": beast(icon("wolf-head"), "medium"),
  "hound dog mastiff": beast(icon("hound"), "medium"),
  "rat shrew weasel ferret": beast(icon("rat"), "tiny"),
  "boar hog pig swine": beast(icon("boar"), "medium"),
  "bear owlbear": beast(icon("bear-head"), "large"),
  "cat panther leopard lynx": beast(icon("feline"), "medium"),
  "lion tiger manticore chimera sphinx": beast(icon("lion"), "large"),
  "horse mule pony camel unicorn nightmare": beast(icon("horse-head"), "large"),
  "elk stag deer bull ox catoblepas gorgon rhinoceros": beast(icon("deer-head"), "large"),
  "elephant mammoth mastodon": beast(icon("elephant"), "huge"),
  "lizard gecko draco basilisk salamander": beast(icon("gecko"), "medium"),
  "crocodile alligator": beast(icon("croc-jaws"), "large"),
  "toad frog": beast(icon("frog"), "small"),
  "tyrannosaurus triceratops dinosaur": beast(icon("dinosaur-rex"), "huge"),
  hydra: beast(icon("hydra"), "huge"),
  "spider aranea tarantula": bug(icon("spider-alt")),
  scorpion: bug(icon("scorpion")),
  "ant beetle locust mantis tick": bug(icon("scarab-beetle")),
  "centipede crawler": bug(icon("centipede")),
  "crab lobster": bug(icon("crab")),
  "octopus squid": bug(icon("octopus"), "medium"),
  kraken: bug(icon("octopus"), "huge"),
  "bee wasp hornet fly moth": { ...bug(icon("bee"), "tiny"), traits: ["flying"] },
  "snake viper cobra adder asp eel": { icon: icon("snake"), body: "serpent", size: "small" },
  "serpent python naga couatl": { icon: icon("snake"), body: "serpent" },
  "worm leech slug snail grub": { icon: icon("worm-mouth"), body: "serpent" },
  "shark fish pike": { icon: icon("shark-jaws"), body: "serpent" },
  "dragon drake wyrm": { icon: icon("dragon-head"), body: "winged", traits: ["flying"] },
  "wyvern griffon griffin hippogriff pegasus": bird(icon("wyvern"), "large"),
  "bat stirge": bird(icon("bat"), "tiny"),
  "bird eagle hawk owl raven crow vulture cockatrice": bird(icon("eagle-head"), "small"),
  "harpy phoenix": bird(icon("harpy"), "medium"),
  roc: bird(icon("eagle-head"), "huge"),
  gargoyle: { ...bird(icon("gargoyle"), "medium"), traits: ["flying", "bloodless"] },
  "ooze slime jelly pudding cube mould mold blob": { icon: icon("slime"), body: "formless", traits: DEAD },
  "elemental wisp": { icon: icon("whirlwind"), body: "formless", traits: DEAD },
  "vine mound fungus weed": { icon: icon("carnivorous-plant"), body: "formless", traits: DEAD },
  mimic: { icon: icon("mimic-chest"), body: "formless" },
  "treant tree": { ...brute(icon("evil-tree"), "huge"), traits: ["bloodless"] },
  "skeleton skeletal lich": { icon: icon("skeleton"), traits: DEAD },
  "zombie ghoul ghast wight draugr undead corpse": { icon: icon("shambling-zombie"), traits: DEAD },
  mummy: { icon: icon("mummy-head"), traits: DEAD },
  vampire: { icon: icon("vampire-dracula"), traits: ["bloodless"] },
  "ghost spectre specter wraith shadow banshee phantom": { icon: icon("ghost"), traits: DEAD },
  "golem construct statue automaton": { icon: icon("rock-golem"), traits: DEAD, hasHide: true },
  "goblin kobold": folk(icon("goblin-head"), "small"),
  "gnome halfling": folk(icon("dwarf-face"), "small"),
  "pixie sprite fairy": { ...folk(icon("fairy"), "tiny"), traits: ["flying"] },
  "orc hobgoblin bugbear gnoll": folk(icon("orc-head")),
  dwarf: folk(icon("dwarf-face")),
  elf: folk(icon("elf-helmet")),
  "hag witch": folk(icon("witch-face")),
  "bandit brigand thief pirate": folk(icon("bandit")),
  "man men woman folk guard guardian knight soldier acolyte cultist": folk(icon("hood")),
  "lizardman lizardfolk reptilian troglodyte": brute(icon("lizardman"), "medium"),
  "werewolf wererat werebear": brute(icon("werewolf"), "medium"),
  "ape gorilla baboon": brute(icon("gorilla"), "medium"),
  "demon devil imp djinn djinni ifrit efreeti": { icon: icon("daemon-skull"), hasHide: true },
  "ogre ettin": folk(icon("ogre"), "large"),
  troll: brute(icon("troll"), "large"),
  minotaur: brute(icon("minotaur"), "large"),
  centaur: folk(icon("centaur"), "large"),
  "medusa lamia": brute(icon("medusa-head"), "medium"),
  "satyr faun": brute(icon("bull-horns"), "medium"),
  "giant titan cyclops": folk(icon("giant"), "huge"),
};

export interface Arm extends Pick<MonsterAttack, "kind" | "skill"> {
  icon?: string;
  range?: number;
}

const natural = (picture: string): Arm => ({ kind: "natural", skill: "brawling", icon: picture });

const ARMS: Record<string, Arm> = {
  "bite beak jaw fang teeth maw mandible peck": natural(icon("fangs")),
  "claw talon nail pincer foreleg rake": natural(icon("claw-slashes")),
  "sting stinger tail": natural(icon("scorpion-tail")),
  "horn tusk gore antler butt charge": natural(icon("bull-horns")),
  "hoof hooves kick trample": natural(icon("hoof")),
  "tentacle tendril vine root pseudopod constrict": natural(icon("tentacle-strike")),
  "fist slam touch arm blow punch rend": natural(icon("fist")),
  "sword blade scimitar sabre saber rapier cutlass falchion weapon": { kind: "melee", skill: "swords" },
  "dagger knife knives dirk sickle shiv": { kind: "melee", skill: "knives" },
  "axe hatchet cleaver pick": { kind: "melee", skill: "axes" },
  "hammer mace club maul flail cudgel morningstar": { kind: "melee", skill: "hammers" },
  "spear staff pike halberd glaive trident lance polearm scythe hook pitchfork": { kind: "melee", skill: "polearms" },
  "whip lash chain": { kind: "melee", skill: "whips" },
  "bow arrow": { kind: "missile", skill: "archery", range: 200 },
  crossbow: { kind: "missile", skill: "archery", range: 240, icon: icon("crossbow") },
  sling: { kind: "missile", skill: "throwing", range: 150, icon: icon("sling") },
  "javelin dart rock boulder firepot bomb spit squirt": { kind: "missile", skill: "throwing", range: 60 },
};

function byWord<T>(table: Record<string, T>): Map<string, T> {
  return new Map(Object.entries(table).flatMap(([words, entry]) => words.split(" ").map((word) => [word, entry])));
}

const [KIND_WORDS, ARM_WORDS] = [byWord(KINDS), byWord(ARMS)];

/** These may end a longer word, as in "hellhound" and "greatsword". */
const ENDINGS = "hound wolf dragon worm snake spider woman man sword axe hammer staff crossbow bow spear club".split(
  " ",
);

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}{1,30}/gu) ?? [];
}

function lookUp<T>(table: Map<string, T>, word: string): T | undefined {
  const forms = [word, word.replace(/s$/, ""), word.replace(/es$/, ""), word.replace(/ves$/, "f")];
  const endings = ENDINGS.filter((ending) => forms.some((form) => form.endsWith(ending)));
  return [...forms, ...endings].map((form) => table.get(form)).find((entry) => entry !== undefined);
}

/** Every kind that a name mentions, with the one that it is first: a Wolf Spider is a spider, and an Eye of Bats no bat. */
export function kindsIn(name: string): Kind[] {
  const words = wordsOf(name.split(/ of |[,(]/i, 1).join());
  const nouns = words.filter((word, index) => !(word === "giant" && index < words.length - 1));
  return nouns.flatMap((word) => lookUp(KIND_WORDS, word) ?? []).toReversed();
}

export function armIn(name: string): Arm | undefined {
  return wordsOf(name)
    .map((word) => lookUp(ARM_WORDS, word))
    .findLast((arm) => arm !== undefined);
}
