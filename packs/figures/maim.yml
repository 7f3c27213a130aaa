# Each entry's Maim block, by pack and slug. The rules list thirteen weapons, and the rest are modelled on the nearest.
weapons:
  short-sword: { die: 6, length: 2, guard: true }
  longsword: { die: 6, length: 2, guard: true }
  bastard-sword: { die: 6, length: 2, guard: true }
  rapier: { die: 6, length: 2, guard: true }
  scimitar: { die: 6, length: 2, guard: true }
  falchion: { die: 6, length: 2, guard: true }
  greatsword: { die: 12, length: 3, twoHanded: true }
  katana: { die: 12, length: 3, twoHanded: true }
  practice-sword: { die: 4, length: 3, twoHanded: true }
  dagger: { kind: thrown, die: 4, length: 1, findsGaps: true }
  parrying-dagger: { die: 4, length: 1, findsGaps: true, hand: leftArm }
  hand-axe: { die: 6, length: 2, hews: true }
  battleaxe: { die: 6, length: 2, hews: true }
  greataxe: { die: 10, length: 3, twoHanded: true, hews: true }
  bludgeon: { die: 4, length: 2 }
  club: { die: 4, length: 2 }
  light-hammer: { die: 6, length: 2, ignoresAc: 1 }
  warhammer: { die: 6, length: 2, ignoresAc: 1 }
  light-mace: { die: 6, length: 2, ignoresAc: 1 }
  heavy-mace: { die: 6, length: 2, ignoresAc: 1 }
  morningstar: { die: 6, length: 2, ignoresAc: 1 }
  flail: { die: 6, length: 2, ignoresAc: 1 }
  greatclub: { die: 8, length: 3, twoHanded: true, ignoresAc: 2 }
  maul: { die: 8, length: 3, twoHanded: true, ignoresAc: 2 }
  heavy-flail: { die: 8, length: 3, twoHanded: true, ignoresAc: 2 }
  short-spear: { kind: thrown, die: 6, length: 4, reach: true }
  spear: { kind: thrown, die: 6, length: 4, reach: true }
  javelin: { kind: thrown, die: 6, length: 4, reach: true }
  quarterstaff: { die: 4, length: 4, twoHanded: true, reach: true }
  lance: { die: 10, length: 5, twoHanded: true, reach: true }
  glaive: { die: 10, length: 5, twoHanded: true, reach: true }
  guisarme: { die: 10, length: 5, twoHanded: true, reach: true }
  halberd: { die: 10, length: 5, twoHanded: true, reach: true }
  scythe: { die: 10, length: 5, twoHanded: true, reach: true }
  sling: { kind: missile, die: 4, length: 0 }
  dart: { kind: missile, die: 4, length: 0 }
  short-bow: { kind: missile, die: 6, length: 0, twoHanded: true }
  longbow: { kind: missile, die: 6, length: 0, twoHanded: true }
  hand-crossbow: { kind: missile, die: 4, length: 0, reloads: true }
  light-crossbow: { kind: missile, die: 8, length: 0, twoHanded: true, reloads: true }
  heavy-crossbow: { kind: missile, die: 8, length: 0, twoHanded: true, reloads: true }
  whip: { die: 4, length: 4, reach: true }
  claws-and-teeth: { kind: natural, die: 6, length: 0 }
  fists: { kind: natural, die: 1, length: 0 }
  pike: { die: 8, length: 6, twoHanded: true, reach: true }
  pitchfork: { die: 4, length: 4, twoHanded: true, reach: true }
  war-pick: { die: 6, length: 2, ignoresAc: 1 }
  sickle: { die: 4, length: 1 }
  tusks: { kind: natural, die: 8, length: 0 }
  rending-jaws: { kind: natural, die: 12, length: 1 }
  tree-trunk: { die: 12, length: 5, twoHanded: true, ignoresAc: 2 }
armor:
  hide-armour: { material: hide, parts: [leftArm, rightArm, leftLeg, rightLeg, torso, head] }
  padded-gambeson: { material: gambeson, parts: [leftArm, rightArm, leftLeg, rightLeg, torso, head] }
  leather-armour: { material: leather, parts: [leftArm, rightArm, leftLeg, rightLeg, torso, head] }
  chainmail: { material: chain, parts: [leftArm, rightArm, leftLeg, rightLeg, torso, head] }
  scale-armour: { material: scale, parts: [leftArm, rightArm, leftLeg, rightLeg, torso, head] }
  full-plate: { material: plate, parts: [leftArm, rightArm, leftLeg, rightLeg, torso, head] }
  studded-leather: { material: leather, parts: [leftArm, rightArm, torso] }
  chain-shirt: { material: chain, parts: [leftArm, rightArm, torso] }
  breastplate: { material: plate, parts: [torso] }
  splint-armour: { material: scale, parts: [leftArm, rightArm, leftLeg, rightLeg, torso, head] }
  banded-armour: { material: scale, parts: [leftArm, rightArm, leftLeg, rightLeg, torso, head] }
  half-plate: { material: plate, parts: [leftArm, rightArm, torso, head] }
  hide-piece: { material: hide, parts: [torso] }
  gambeson-piece: { material: gambeson, parts: [torso] }
  leather-piece: { material: leather, parts: [torso] }
  chain-piece: { material: chain, parts: [torso] }
  scale-piece: { material: scale, parts: [torso] }
  plate-piece: { material: plate, parts: [torso] }
  buckler: { material: metal }
  light-shield: { material: leather }
  heavy-shield: { material: wood }
  metal-shield: { material: metal }
  tower-shield: { material: wood }
  thick-hide: { material: hide, parts: [leftArm, rightArm, leftLeg, rightLeg, torso, head] }
  dragon-scales: { material: plate, parts: [leftArm, rightArm, leftLeg, rightLeg, torso, head] }
  leather-cap: { material: leather, parts: [head] }
  mail-coif: { material: chain, parts: [head] }
  open-helmet: { material: scale, parts: [head] }
  great-helmet: { material: plate, parts: [head] }
cast:
  master-swordsman: { stats: { con: 11, hitDice: 5, damageModifier: 1 } }
  shieldmaiden: { stats: { con: 12, hitDice: 3, damageModifier: 1 } }
  ranger: { stats: { con: 10, hitDice: 3 } }
  hedge-witch: { stats: { con: 9, hitDice: 3 } }
  katana-master: { stats: { con: 10, hitDice: 5 } }
  hammer-knight: { stats: { con: 12, hitDice: 2, damageModifier: 1 } }
  bandit: { stats: { con: 10, hitDice: 2 } }
  bandit-archer: { stats: { con: 8, hitDice: 2 } }
  hothead: { stats: { con: 11, hitDice: 3, damageModifier: 1 } }
  knight: { stats: { con: 12, hitDice: 3, damageModifier: 1 } }
  wolf: { stats: { con: 7, hitDice: 2 } }
  peasant: { stats: { con: 7, hitDice: 1, damageModifier: 0 } }
  cutpurse: { stats: { con: 7, hitDice: 2, damageModifier: 0 } }
  thug: { stats: { con: 10, hitDice: 1, damageModifier: 0 } }
  town-guard: { stats: { con: 9, hitDice: 1, damageModifier: 0 } }
  halberdier: { stats: { con: 11, hitDice: 3, damageModifier: 1 } }
  raider: { stats: { con: 11, hitDice: 3, damageModifier: 1 } }
  berserker: { stats: { con: 13, hitDice: 3, damageModifier: 1 } }
  bravo: { stats: { con: 9, hitDice: 3, damageModifier: 0 } }
  fencing-master: { stats: { con: 11, hitDice: 5, damageModifier: 1 } }
  crossbowman: { stats: { con: 9, hitDice: 2, damageModifier: 0 } }
  longbowman: { stats: { con: 10, hitDice: 3, damageModifier: 1 } }
  sorcerer: { stats: { con: 8, hitDice: 2, damageModifier: 0 } }
  giant-rat: { stats: { con: 4, hitDice: 1, damageModifier: -2 } }
  boar: { stats: { con: 11, hitDice: 1, damageModifier: 1 } }
  bear: { stats: { con: 12, hitDice: 3, damageModifier: 2 } }
  ogre: { stats: { con: 17, hitDice: 5, damageModifier: 3 } }
  dragon: { stats: { con: 16, hitDice: 3, damageModifier: 1 }, items: { rending-jaws: { length: 4 } } }
  reaver: { stats: { con: 13, hitDice: 3, damageModifier: 1 } }
kits:
  sellsword: { stats: { con: 12, hitDice: 2, damageModifier: 1 } }
  shield-bearer: { stats: { con: 12, hitDice: 3, damageModifier: 0 } }
  duellist: { stats: { con: 10, hitDice: 4, damageModifier: 0 } }
  hunter: { stats: { con: 10, hitDice: 3, damageModifier: 1 } }
  outlander: { stats: { con: 12, hitDice: 2, damageModifier: 1 } }
  skirmisher: { stats: { con: 10, hitDice: 3, damageModifier: 1 } }
  burglar: { stats: { con: 10, hitDice: 4, damageModifier: 0 } }
  veteran: { stats: { con: 12, hitDice: 2, damageModifier: 1 } }
  conjurer: { stats: { con: 10, hitDice: 4, damageModifier: 0 } }
  barber-surgeon: { stats: { con: 12, hitDice: 3, damageModifier: 0 } }
