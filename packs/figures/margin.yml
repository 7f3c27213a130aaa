# Each entry's Margin block, by pack and slug. An actor has `stats`, and `items` for figures that differ from the pack's.
weapons:
  short-sword: { skill: swords, damage: { count: 1, sides: 6 } }
  longsword: { skill: swords, damage: { count: 1, sides: 8 } }
  bastard-sword: { skill: swords, damage: { count: 1, sides: 10 } }
  greatsword: { skill: swords, damage: { count: 2, sides: 6 }, twoHanded: true }
  rapier: { skill: swords, damage: { count: 1, sides: 6 } }
  scimitar: { skill: swords, damage: { count: 1, sides: 6 } }
  falchion: { skill: swords, damage: { count: 2, sides: 4 }, twoHanded: true }
  katana: { skill: swords, damage: { count: 1, sides: 10 }, twoHanded: true }
  practice-sword: { skill: swords, damage: { count: 1, sides: 4 }, twoHanded: true }
  dagger: { skill: knives, damage: { count: 1, sides: 4 } }
  parrying-dagger: { skill: knives, damage: { count: 1, sides: 4 }, parrying: true }
  hand-axe: { skill: axes, damage: { count: 1, sides: 6 } }
  battleaxe: { skill: axes, damage: { count: 1, sides: 8 } }
  greataxe: { skill: axes, damage: { count: 1, sides: 12 }, twoHanded: true }
  bludgeon: { skill: hammers, damage: { count: 1, sides: 4 } }
  club: { skill: hammers, damage: { count: 1, sides: 6 } }
  greatclub: { skill: hammers, damage: { count: 1, sides: 10 }, twoHanded: true }
  light-hammer: { skill: hammers, damage: { count: 1, sides: 4 } }
  warhammer: { skill: hammers, damage: { count: 1, sides: 8 } }
  maul: { skill: hammers, damage: { count: 1, sides: 12 }, twoHanded: true }
  light-mace: { skill: hammers, damage: { count: 1, sides: 6 } }
  heavy-mace: { skill: hammers, damage: { count: 1, sides: 8 } }
  morningstar: { skill: hammers, damage: { count: 1, sides: 8 } }
  flail: { skill: hammers, damage: { count: 1, sides: 8 } }
  heavy-flail: { skill: hammers, damage: { count: 1, sides: 10 }, twoHanded: true }
  short-spear: { skill: polearms, damage: { count: 1, sides: 6 } }
  spear: { skill: polearms, damage: { count: 1, sides: 8 }, twoHanded: true }
  lance: { skill: polearms, damage: { count: 1, sides: 8 }, twoHanded: true }
  quarterstaff: { skill: polearms, damage: { count: 1, sides: 6 }, twoHanded: true }
  glaive: { skill: polearms, damage: { count: 1, sides: 10 }, twoHanded: true }
  guisarme: { skill: polearms, damage: { count: 2, sides: 4 }, twoHanded: true }
  halberd: { skill: polearms, damage: { count: 1, sides: 10 }, twoHanded: true }
  scythe: { skill: polearms, damage: { count: 2, sides: 4 }, twoHanded: true }
  sling: { skill: throwing, damage: { count: 1, sides: 4 }, kind: missile }
  dart: { skill: throwing, damage: { count: 1, sides: 4 }, kind: missile }
  javelin: { skill: throwing, damage: { count: 1, sides: 6 }, kind: missile }
  short-bow: { skill: archery, damage: { count: 1, sides: 6 }, kind: missile }
  longbow: { skill: archery, damage: { count: 1, sides: 8 }, kind: missile }
  hand-crossbow: { skill: archery, damage: { count: 1, sides: 4 }, kind: missile }
  light-crossbow: { skill: archery, damage: { count: 1, sides: 8 }, kind: missile }
  heavy-crossbow: { skill: archery, damage: { count: 1, sides: 10 }, kind: missile }
  whip: { skill: whips, damage: { count: 1, sides: 3 }, parrying: true }
  claws-and-teeth: { skill: brawling, damage: { count: 1, sides: 6 }, kind: natural }
  fists: { skill: brawling, damage: { count: 1, sides: 3 }, kind: natural }
  pike: { skill: polearms, damage: { count: 1, sides: 8 }, twoHanded: true }
  pitchfork: { skill: polearms, damage: { count: 1, sides: 6 }, twoHanded: true }
  war-pick: { skill: hammers, damage: { count: 1, sides: 6 } }
  sickle: { skill: knives, damage: { count: 1, sides: 6 } }
  tusks: { skill: brawling, damage: { count: 1, sides: 8 }, kind: natural }
  rending-jaws: { skill: brawling, damage: { count: 2, sides: 6 }, kind: natural }
  tree-trunk: { skill: hammers, damage: { count: 2, sides: 8 }, twoHanded: true }
armor:
  # A check penalty is a third of the d20 figure, to the nearest whole number.
  padded-gambeson: { bonus: 1, penalty: 0, weight: light }
  leather-armour: { bonus: 2, penalty: 0, weight: light }
  studded-leather: { bonus: 3, penalty: 0, weight: light }
  chain-shirt: { bonus: 4, penalty: 1, weight: light }
  hide-armour: { bonus: 3, penalty: 1, weight: medium }
  scale-armour: { bonus: 4, penalty: 1, weight: medium }
  chainmail: { bonus: 5, penalty: 2, weight: medium }
  breastplate: { bonus: 5, penalty: 1, weight: medium }
  splint-armour: { bonus: 6, penalty: 2, weight: heavy }
  banded-armour: { bonus: 6, penalty: 2, weight: heavy }
  half-plate: { bonus: 7, penalty: 2, weight: heavy }
  full-plate: { bonus: 8, penalty: 2, weight: heavy }
  # Margin counts whole suits only.
  hide-piece: { bonus: 0, penalty: 0, weight: light }
  gambeson-piece: { bonus: 0, penalty: 0, weight: light }
  leather-piece: { bonus: 0, penalty: 0, weight: light }
  chain-piece: { bonus: 0, penalty: 0, weight: light }
  scale-piece: { bonus: 0, penalty: 0, weight: light }
  plate-piece: { bonus: 0, penalty: 0, weight: light }
  buckler: { die: 6, penalty: 0 }
  light-shield: { die: 8, penalty: 0 }
  heavy-shield: { die: 10, penalty: 1 }
  metal-shield: { die: 10, penalty: 1 }
  tower-shield: { die: 12, penalty: 3 }
  thick-hide: { bonus: 3, penalty: 0, weight: light }
  dragon-scales: { bonus: 8, penalty: 0, weight: light }
  leather-cap: { bonus: 0, penalty: 0, weight: light }
  mail-coif: { bonus: 0, penalty: 0, weight: light }
  open-helmet: { bonus: 0, penalty: 0, weight: light }
  great-helmet: { bonus: 0, penalty: 0, weight: light }
skills:
  swords: { die: 6 }
  knives: { die: 6 }
  axes: { die: 6 }
  hammers: { die: 6 }
  polearms: { die: 6 }
  whips: { die: 6 }
  archery: { die: 6 }
  throwing: { die: 6 }
  brawling: { die: 6 }
  shields: { die: 6 }
  athletics: { die: 6 }
  medicine: { die: 6 }
  sorcery: { die: 6 }
  stealth: { die: 6 }
  two-handed-swords: { die: 6 }
  notice: { die: 6 }
  survival: { die: 6 }
  riding: { die: 6 }
  seamanship: { die: 6 }
  thievery: { die: 6 }
  smithing: { die: 6 }
  lore: { die: 6 }
  streetwise: { die: 6 }
  persuasion: { die: 6 }
  deception: { die: 6 }
  intimidation: { die: 6 }
  performance: { die: 6 }
gear:
  flame-dart: { attribute: willpower, skill: sorcery, difficulty: 7 }
  mend-flesh: { attribute: willpower, skill: sorcery, difficulty: 9 }
  thunderbolt: { attribute: willpower, skill: sorcery, difficulty: 9 }
  bursting-flame: { attribute: willpower, skill: sorcery, difficulty: 9 }
  blessing: { attribute: willpower, skill: sorcery, difficulty: 7 }
  curse: { attribute: willpower, skill: sorcery, difficulty: 7 }
  slumber: { attribute: willpower, skill: sorcery, difficulty: 9 }
  web: { attribute: willpower, skill: sorcery, difficulty: 7 }
  ward: { attribute: willpower, skill: sorcery, difficulty: 7 }
  quickening: { attribute: willpower, skill: sorcery, difficulty: 9 }
  dread: { attribute: willpower, skill: sorcery, difficulty: 9 }
  shatter: { attribute: willpower, skill: sorcery, difficulty: 9 }
  purge: { attribute: willpower, skill: sorcery, difficulty: 7 }
  vanish: { attribute: willpower, skill: sorcery, difficulty: 9 }
cast:
  master-swordsman:
    stats:
      attributes: { strength: 10, agility: 8, vitality: 8, alertness: 8, willpower: 8, intelligence: 6 }
    items: { swords: { die: 12 }, athletics: { die: 8 } }
  shieldmaiden:
    stats:
      attributes: { strength: 8, agility: 8, vitality: 10, alertness: 6, willpower: 8, intelligence: 6 }
    items: { swords: { die: 8 } }
  ranger:
    stats:
      attributes: { strength: 6, agility: 10, vitality: 6, alertness: 10, willpower: 6, intelligence: 6 }
      attackWith: agility
    items: { archery: { die: 10 }, athletics: { die: 8 } }
  hedge-witch:
    stats:
      attributes: { strength: 4, agility: 6, vitality: 6, alertness: 8, willpower: 10, intelligence: 10 }
      attackWith: agility
    items: { sorcery: { die: 8 }, medicine: { die: 8 } }
  katana-master:
    stats:
      attributes: { strength: 6, agility: 10, vitality: 6, alertness: 10, willpower: 10, intelligence: 8 }
      attackWith: agility
    items: { swords: { die: 12 }, two-handed-swords: { die: 12 } }
  hammer-knight:
    stats:
      attributes: { strength: 10, agility: 6, vitality: 10, alertness: 6, willpower: 8, intelligence: 6 }
    items: { hammers: { die: 8 } }
  bandit:
    stats:
      attributes: { strength: 6, agility: 6, vitality: 6, alertness: 6, willpower: 4, intelligence: 6 }
  bandit-archer:
    stats:
      attributes: { strength: 6, agility: 8, vitality: 4, alertness: 8, willpower: 4, intelligence: 6 }
      attackWith: agility
  hothead:
    stats:
      attributes: { strength: 10, agility: 8, vitality: 8, alertness: 4, willpower: 6, intelligence: 4 }
    items: { swords: { die: 8 }, two-handed-swords: { die: 8 } }
  knight:
    stats:
      attributes: { strength: 8, agility: 8, vitality: 8, alertness: 6, willpower: 8, intelligence: 6 }
    items: { swords: { die: 10 } }
  wolf:
    stats:
      attributes: { strength: 6, agility: 8, vitality: 6, alertness: 10, willpower: 4, intelligence: 2 }
      attackWith: agility
  peasant:
    stats:
      attributes: { strength: 6, agility: 4, vitality: 6, alertness: 4, willpower: 4, intelligence: 4 }
  cutpurse:
    stats:
      attributes: { strength: 4, agility: 8, vitality: 4, alertness: 8, willpower: 4, intelligence: 6 }
      attackWith: agility
    items: { knives: { die: 4 } }
  thug:
    stats:
      attributes: { strength: 8, agility: 4, vitality: 8, alertness: 4, willpower: 4, intelligence: 4 }
    items: { hammers: { die: 4 } }
  town-guard:
    stats:
      attributes: { strength: 6, agility: 6, vitality: 6, alertness: 6, willpower: 6, intelligence: 6 }
    items: { polearms: { die: 6 } }
  halberdier:
    stats:
      attributes: { strength: 8, agility: 6, vitality: 8, alertness: 6, willpower: 8, intelligence: 6 }
    items: { polearms: { die: 8 } }
  raider:
    stats:
      attributes: { strength: 8, agility: 8, vitality: 8, alertness: 6, willpower: 6, intelligence: 4 }
    items: { axes: { die: 8 } }
  berserker:
    stats:
      attributes: { strength: 10, agility: 6, vitality: 10, alertness: 4, willpower: 8, intelligence: 4 }
    items: { axes: { die: 8 } }
  bravo:
    stats:
      attributes: { strength: 6, agility: 8, vitality: 6, alertness: 8, willpower: 6, intelligence: 6 }
      attackWith: agility
    items: { swords: { die: 6 } }
  fencing-master:
    stats:
      attributes: { strength: 8, agility: 12, vitality: 8, alertness: 12, willpower: 10, intelligence: 8 }
      attackWith: agility
    items: { swords: { die: 12 } }
  crossbowman:
    stats:
      attributes: { strength: 6, agility: 8, vitality: 6, alertness: 6, willpower: 6, intelligence: 6 }
      attackWith: agility
    items: { archery: { die: 6 } }
  longbowman:
    stats:
      attributes: { strength: 8, agility: 8, vitality: 6, alertness: 8, willpower: 6, intelligence: 6 }
      attackWith: agility
    items: { archery: { die: 8 } }
  sorcerer:
    stats:
      attributes: { strength: 4, agility: 10, vitality: 8, alertness: 10, willpower: 12, intelligence: 10 }
      attackWith: agility
    items: { sorcery: { die: 12 } }
  giant-rat:
    stats:
      attributes: { strength: 2, agility: 6, vitality: 2, alertness: 8, willpower: 2, intelligence: 2 }
      attackWith: agility
  boar:
    stats:
      attributes: { strength: 8, agility: 6, vitality: 10, alertness: 6, willpower: 8, intelligence: 2 }
    items: { brawling: { die: 6 } }
  bear:
    stats:
      attributes: { strength: 10, agility: 6, vitality: 12, alertness: 6, willpower: 8, intelligence: 2 }
    items: { brawling: { die: 8 } }
  ogre:
    stats:
      attributes: { strength: 12, agility: 6, vitality: 12, alertness: 6, willpower: 8, intelligence: 2 }
    items: { hammers: { die: 8 } }
  dragon:
    stats:
      attributes: { strength: 12, agility: 6, vitality: 16, alertness: 12, willpower: 16, intelligence: 10 }
    items: { brawling: { die: 8 } }
  reaver:
    stats:
      attributes: { strength: 10, agility: 8, vitality: 10, alertness: 6, willpower: 8, intelligence: 4 }
    items: { axes: { die: 8 } }
kits:
  sellsword:
    stats:
      attributes: { strength: 8, agility: 8, vitality: 8, alertness: 6, willpower: 8, intelligence: 6 }
    items: { swords: { die: 8 } }
  shield-bearer:
    stats:
      attributes: { strength: 8, agility: 6, vitality: 10, alertness: 6, willpower: 8, intelligence: 6 }
    items: { hammers: { die: 8 } }
  duellist:
    stats:
      attributes: { strength: 6, agility: 10, vitality: 6, alertness: 8, willpower: 8, intelligence: 6 }
      attackWith: agility
    items: { swords: { die: 8 } }
  hunter:
    stats:
      attributes: { strength: 6, agility: 10, vitality: 6, alertness: 10, willpower: 6, intelligence: 6 }
      attackWith: agility
    items: { archery: { die: 8 } }
  outlander:
    stats:
      attributes: { strength: 10, agility: 8, vitality: 10, alertness: 6, willpower: 6, intelligence: 4 }
    items: { axes: { die: 8 } }
  skirmisher:
    stats:
      attributes: { strength: 8, agility: 10, vitality: 6, alertness: 8, willpower: 6, intelligence: 6 }
      attackWith: agility
    items: { throwing: { die: 8 } }
  burglar:
    stats:
      attributes: { strength: 6, agility: 10, vitality: 6, alertness: 10, willpower: 6, intelligence: 6 }
      attackWith: agility
    items: { swords: { die: 8 } }
  veteran:
    stats:
      attributes: { strength: 8, agility: 6, vitality: 8, alertness: 8, willpower: 8, intelligence: 6 }
    items: { polearms: { die: 8 } }
  conjurer:
    stats:
      attributes: { strength: 4, agility: 6, vitality: 6, alertness: 8, willpower: 10, intelligence: 10 }
      attackWith: agility
    items: { sorcery: { die: 8 } }
  barber-surgeon:
    stats:
      attributes: { strength: 6, agility: 6, vitality: 8, alertness: 6, willpower: 8, intelligence: 10 }
    items: { medicine: { die: 8 } }
