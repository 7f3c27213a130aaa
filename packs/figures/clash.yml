# Each entry's Clash block, by pack and slug. An actor has `stats`, and `items` for figures that differ from the pack's.
weapons:
  short-sword: { skill: swords, kind: melee, twoHanded: false }
  longsword: { skill: swords, kind: melee, twoHanded: false }
  bastard-sword: { skill: swords, kind: melee, twoHanded: false }
  greatsword: { skill: swords, kind: melee, twoHanded: true }
  rapier: { skill: swords, kind: melee, twoHanded: false }
  scimitar: { skill: swords, kind: melee, twoHanded: false }
  falchion: { skill: swords, kind: melee, twoHanded: true }
  katana: { skill: swords, kind: melee, twoHanded: true }
  practice-sword: { skill: swords, kind: melee, twoHanded: true }
  dagger: { skill: knives, kind: thrown, twoHanded: false }
  parrying-dagger: { skill: knives, kind: melee, twoHanded: false }
  hand-axe: { skill: axes, kind: thrown, twoHanded: false }
  battleaxe: { skill: axes, kind: melee, twoHanded: false }
  greataxe: { skill: axes, kind: melee, twoHanded: true }
  bludgeon: { skill: hammers, kind: melee, twoHanded: false }
  club: { skill: hammers, kind: melee, twoHanded: false }
  greatclub: { skill: hammers, kind: melee, twoHanded: true }
  light-hammer: { skill: hammers, kind: thrown, twoHanded: false }
  warhammer: { skill: hammers, kind: melee, twoHanded: false }
  maul: { skill: hammers, kind: melee, twoHanded: true }
  light-mace: { skill: hammers, kind: melee, twoHanded: false }
  heavy-mace: { skill: hammers, kind: melee, twoHanded: false }
  morningstar: { skill: hammers, kind: melee, twoHanded: false }
  flail: { skill: hammers, kind: melee, twoHanded: false }
  heavy-flail: { skill: hammers, kind: melee, twoHanded: true }
  short-spear: { skill: polearms, kind: thrown, twoHanded: false }
  spear: { skill: polearms, kind: melee, twoHanded: true }
  lance: { skill: polearms, kind: melee, twoHanded: true }
  quarterstaff: { skill: polearms, kind: melee, twoHanded: true }
  glaive: { skill: polearms, kind: melee, twoHanded: true }
  guisarme: { skill: polearms, kind: melee, twoHanded: true }
  halberd: { skill: polearms, kind: melee, twoHanded: true }
  scythe: { skill: polearms, kind: melee, twoHanded: true }
  sling: { skill: throwing, kind: missile, twoHanded: false }
  dart: { skill: throwing, kind: missile, twoHanded: false }
  javelin: { skill: throwing, kind: thrown, twoHanded: false }
  short-bow: { skill: archery, kind: missile, twoHanded: true }
  longbow: { skill: archery, kind: missile, twoHanded: true }
  hand-crossbow: { skill: archery, kind: missile, twoHanded: false }
  light-crossbow: { skill: archery, kind: missile, twoHanded: true }
  heavy-crossbow: { skill: archery, kind: missile, twoHanded: true }
  whip: { skill: whips, kind: melee, twoHanded: false }
  claws-and-teeth: { skill: brawling, kind: natural, twoHanded: false }
  fists: { skill: brawling, kind: fists, twoHanded: false }
  pike: { skill: polearms, kind: melee, twoHanded: true }
  pitchfork: { skill: polearms, kind: melee, twoHanded: true }
  war-pick: { skill: hammers, kind: melee, twoHanded: false }
  sickle: { skill: knives, kind: melee, twoHanded: false }
  tusks: { skill: brawling, kind: natural, twoHanded: false }
  rending-jaws: { skill: brawling, kind: natural, twoHanded: true }
  tree-trunk: { skill: hammers, kind: melee, twoHanded: true }
armor:
  padded-gambeson: { ac: 1 }
  leather-armour: { ac: 1 }
  studded-leather: { ac: 1 }
  hide-armour: { ac: 1 }
  chain-shirt: { ac: 2 }
  scale-armour: { ac: 2 }
  chainmail: { ac: 2 }
  breastplate: { ac: 2 }
  splint-armour: { ac: 3 }
  banded-armour: { ac: 3 }
  half-plate: { ac: 3 }
  full-plate: { ac: 3 }
  hide-piece: { ac: 0 }
  gambeson-piece: { ac: 0 }
  leather-piece: { ac: 0 }
  chain-piece: { ac: 0 }
  scale-piece: { ac: 0 }
  plate-piece: { ac: 0 }
  thick-hide: { ac: 1 }
  dragon-scales: { ac: 3 }
  leather-cap: { ac: 0 }
  mail-coif: { ac: 0 }
  open-helmet: { ac: 0 }
  great-helmet: { ac: 0 }
skills:
  swords: { rank: 2, weaponSkill: true }
  knives: { rank: 2, weaponSkill: true }
  axes: { rank: 2, weaponSkill: true }
  hammers: { rank: 2, weaponSkill: true }
  polearms: { rank: 2, weaponSkill: true }
  whips: { rank: 2, weaponSkill: true }
  archery: { rank: 2, weaponSkill: false }
  throwing: { rank: 2, weaponSkill: false }
  brawling: { rank: 2, weaponSkill: true }
  shields: { rank: 2, weaponSkill: false }
  athletics: { rank: 2, weaponSkill: false }
  medicine: { rank: 2, weaponSkill: false }
  sorcery: { rank: 2, weaponSkill: false }
  stealth: { rank: 2, weaponSkill: false }
  two-handed-swords: { rank: 2, weaponSkill: true }
  notice: { rank: 2, weaponSkill: false }
  survival: { rank: 2, weaponSkill: false }
  riding: { rank: 2, weaponSkill: false }
  seamanship: { rank: 2, weaponSkill: false }
  thievery: { rank: 2, weaponSkill: false }
  smithing: { rank: 2, weaponSkill: false }
  lore: { rank: 2, weaponSkill: false }
  streetwise: { rank: 2, weaponSkill: false }
  persuasion: { rank: 2, weaponSkill: false }
  deception: { rank: 2, weaponSkill: false }
  intimidation: { rank: 2, weaponSkill: false }
  performance: { rank: 2, weaponSkill: false }
cast:
  knight: { stats: { morale: 9 }, items: { swords: { rank: 3 } } }
  wolf: { stats: { morale: 6 } }
  katana-master: { items: { swords: { rank: 4 }, two-handed-swords: { rank: 4 } } }
  hothead: { stats: { morale: 10 }, items: { swords: { rank: 3 }, two-handed-swords: { rank: 3 } } }
  master-swordsman: { items: { swords: { rank: 4 } } }
  shieldmaiden: { items: { swords: { rank: 3 }, shields: { rank: 3 } } }
  ranger: { items: { archery: { rank: 3 } } }
  hedge-witch: { items: { sorcery: { rank: 3 } } }
  hammer-knight: { stats: { morale: 7 }, items: { hammers: { rank: 3 } } }
  bandit: { stats: { morale: 7 } }
  bandit-archer: { stats: { morale: 6 } }
  peasant: { stats: { morale: 5 } }
  cutpurse: { stats: { morale: 5 }, items: { knives: { rank: 2 } } }
  thug: { stats: { morale: 6 }, items: { hammers: { rank: 2 } } }
  town-guard: { stats: { morale: 7 }, items: { polearms: { rank: 2 } } }
  halberdier: { stats: { morale: 8 }, items: { polearms: { rank: 3 } } }
  raider: { stats: { morale: 8 }, items: { axes: { rank: 3 } } }
  berserker: { stats: { morale: 12 }, items: { axes: { rank: 3 } } }
  bravo: { stats: { morale: 7 }, items: { swords: { rank: 3 } } }
  fencing-master: { stats: { morale: 12 }, items: { swords: { rank: 4 } } }
  crossbowman: { stats: { morale: 7 }, items: { archery: { rank: 2 } } }
  longbowman: { stats: { morale: 8 }, items: { archery: { rank: 3 } } }
  sorcerer: { stats: { morale: 7 }, items: { sorcery: { rank: 4 } } }
  giant-rat: { stats: { morale: 5 } }
  boar: { stats: { morale: 10 }, items: { brawling: { rank: 2 } } }
  bear: { stats: { morale: 10 }, items: { brawling: { rank: 3 } } }
  ogre: { stats: { morale: 12 }, items: { hammers: { rank: 4 } } }
  dragon: { stats: { morale: 12 }, items: { brawling: { rank: 4 } } }
  reaver: { stats: { morale: 7 }, items: { axes: { rank: 3 } } }
kits:
  sellsword: { items: { swords: { rank: 3 } } }
  shield-bearer: { items: { hammers: { rank: 3 } } }
  duellist: { items: { swords: { rank: 3 } } }
  hunter: { items: { archery: { rank: 3 } } }
  outlander: { items: { axes: { rank: 3 } } }
  skirmisher: { items: { throwing: { rank: 3 } } }
  burglar: { items: { swords: { rank: 3 } } }
  veteran: { items: { polearms: { rank: 3 } } }
  conjurer: { items: { sorcery: { rank: 3 } } }
  barber-surgeon: { items: { medicine: { rank: 3 } } }
