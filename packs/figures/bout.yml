# Each entry's Bout block, by pack and slug. The katana and the two fighters of the worked fights are the original's; all other figures are ours.
# A missile weapon's swing and thrust are for hitting someone with it. Its range is in packs/weapons.
weapons:
  short-sword:
    class: swords
    hands: 1
    reach: 2
    swing: { tn: 6, bonus: 1, type: cutting }
    thrust: { tn: 6, bonus: 1, type: piercing }
    defenceTn: 7
    handArmor: 1
    heft: 2
  longsword:
    class: swords
    hands: 1
    reach: 3
    swing: { tn: 6, bonus: 2, type: cutting }
    thrust: { tn: 6, bonus: 1, type: piercing }
    defenceTn: 6
    handArmor: 2
    heft: 4
  bastard-sword:
    class: swords
    hands: 1
    reach: 4
    swing: { tn: 7, bonus: 3, type: cutting }
    thrust: { tn: 7, bonus: 1, type: piercing }
    defenceTn: 7
    handArmor: 2
    heft: 5
  greatsword:
    class: two-handed-swords
    hands: 2
    reach: 5
    swing: { tn: 7, bonus: 5, type: cutting }
    thrust: { tn: 8, bonus: 2, type: piercing }
    defenceTn: 9
    handArmor: 2
    heft: 8
  rapier:
    class: swords
    hands: 1
    reach: 4
    swing: { tn: 8, bonus: 0, type: cutting }
    thrust: { tn: 5, bonus: 1, type: piercing }
    defenceTn: 6
    handArmor: 4
    heft: 2
  scimitar:
    class: swords
    hands: 1
    reach: 3
    swing: { tn: 6, bonus: 3, type: cutting }
    thrust: { tn: 8, bonus: 0, type: piercing }
    defenceTn: 7
    handArmor: 1
    heft: 4
    qualities: Curved I
  falchion:
    class: two-handed-swords
    hands: 2
    reach: 3
    swing: { tn: 6, bonus: 4, type: cutting }
    thrust: { tn: 9, bonus: 0, type: piercing }
    defenceTn: 8
    handArmor: 1
    heft: 6
  katana:
    class: two-handed-swords
    hands: 2
    reach: 4
    swing: { tn: 6, bonus: 3, type: cutting }
    thrust: { tn: 7, bonus: 0, type: piercing }
    defenceTn: 7
    handArmor: 3
    heft: 5
    qualities: Curved I
  practice-sword:
    class: two-handed-swords
    hands: 2
    reach: 4
    swing: { tn: 6, bonus: 0, type: blunt }
    thrust: { tn: 7, bonus: -1, type: blunt }
    defenceTn: 7
    handArmor: 1
    heft: 4
    qualities: Wooden
  dagger:
    class: knives
    hands: 1
    reach: 1
    swing: { tn: 7, bonus: 0, type: cutting }
    thrust: { tn: 6, bonus: 1, type: piercing }
    defenceTn: 8
    handArmor: 0
    heft: 1
  parrying-dagger:
    class: knives
    hands: 1
    reach: 1
    swing: { tn: 8, bonus: -1, type: cutting }
    thrust: { tn: 7, bonus: 0, type: piercing }
    defenceTn: 6
    handArmor: 4
    heft: 1
  hand-axe:
    class: axes
    hands: 1
    reach: 2
    swing: { tn: 6, bonus: 2, type: cutting }
    thrust: { tn: null, bonus: 0, type: blunt }
    defenceTn: 8
    handArmor: 0
    heft: 3
  battleaxe:
    class: axes
    hands: 1
    reach: 3
    swing: { tn: 7, bonus: 4, type: cutting }
    thrust: { tn: null, bonus: 0, type: blunt }
    defenceTn: 8
    handArmor: 0
    heft: 5
  greataxe:
    class: axes
    hands: 2
    reach: 4
    swing: { tn: 7, bonus: 5, type: cutting }
    thrust: { tn: 8, bonus: -1, type: blunt }
    defenceTn: 9
    handArmor: 0
    heft: 8
  bludgeon:
    class: hammers
    hands: 1
    reach: 2
    swing: { tn: 7, bonus: 0, type: blunt }
    thrust: { tn: null, bonus: 0, type: blunt }
    defenceTn: 8
    handArmor: 0
    heft: 4
    qualities: Improvised
  club:
    class: hammers
    hands: 1
    reach: 2
    swing: { tn: 6, bonus: 0, type: blunt }
    thrust: { tn: 7, bonus: -1, type: blunt }
    defenceTn: 7
    handArmor: 0
    heft: 3
  greatclub:
    class: hammers
    hands: 2
    reach: 4
    swing: { tn: 7, bonus: 3, type: blunt }
    thrust: { tn: 8, bonus: 0, type: blunt }
    defenceTn: 8
    handArmor: 0
    heft: 8
  light-hammer:
    class: hammers
    hands: 1
    reach: 2
    swing: { tn: 6, bonus: 1, type: blunt }
    thrust: { tn: null, bonus: 0, type: blunt }
    defenceTn: 8
    handArmor: 0
    heft: 3
  warhammer:
    class: hammers
    hands: 1
    reach: 3
    swing: { tn: 7, bonus: 3, type: blunt }
    thrust: { tn: 8, bonus: 0, type: piercing }
    defenceTn: 8
    handArmor: 0
    heft: 5
  maul:
    class: hammers
    hands: 2
    reach: 4
    swing: { tn: 8, bonus: 5, type: blunt }
    thrust: { tn: 8, bonus: 0, type: blunt }
    defenceTn: 9
    handArmor: 0
    heft: 10
  light-mace:
    class: hammers
    hands: 1
    reach: 2
    swing: { tn: 6, bonus: 1, type: blunt }
    thrust: { tn: 8, bonus: -1, type: blunt }
    defenceTn: 7
    handArmor: 0
    heft: 3
  heavy-mace:
    class: hammers
    hands: 1
    reach: 3
    swing: { tn: 7, bonus: 3, type: blunt }
    thrust: { tn: 8, bonus: 0, type: blunt }
    defenceTn: 8
    handArmor: 0
    heft: 6
  morningstar:
    class: hammers
    hands: 1
    reach: 3
    swing: { tn: 7, bonus: 3, type: piercing }
    thrust: { tn: 8, bonus: 0, type: piercing }
    defenceTn: 8
    handArmor: 0
    heft: 6
  flail:
    class: hammers
    hands: 1
    reach: 3
    swing: { tn: 7, bonus: 3, type: blunt }
    thrust: { tn: null, bonus: 0, type: blunt }
    defenceTn: null
    handArmor: 0
    heft: 5
    qualities: Chained
  heavy-flail:
    class: hammers
    hands: 2
    reach: 5
    swing: { tn: 7, bonus: 4, type: blunt }
    thrust: { tn: null, bonus: 0, type: blunt }
    defenceTn: 9
    handArmor: 0
    heft: 8
    qualities: Chained
  short-spear:
    class: polearms
    hands: 1
    reach: 4
    swing: { tn: 8, bonus: -1, type: blunt }
    thrust: { tn: 6, bonus: 1, type: piercing }
    defenceTn: 8
    handArmor: 0
    heft: 3
  spear:
    class: polearms
    hands: 2
    reach: 6
    swing: { tn: 8, bonus: 0, type: blunt }
    thrust: { tn: 6, bonus: 2, type: piercing }
    defenceTn: 7
    handArmor: 0
    heft: 4
  lance:
    class: polearms
    hands: 2
    reach: 7
    swing: { tn: null, bonus: 0, type: blunt }
    thrust: { tn: 7, bonus: 4, type: piercing }
    defenceTn: 9
    handArmor: 3
    heft: 9
  quarterstaff:
    class: polearms
    hands: 2
    reach: 5
    swing: { tn: 6, bonus: 1, type: blunt }
    thrust: { tn: 6, bonus: 0, type: blunt }
    defenceTn: 6
    handArmor: 0
    heft: 3
  glaive:
    class: polearms
    hands: 2
    reach: 6
    swing: { tn: 7, bonus: 4, type: cutting }
    thrust: { tn: 7, bonus: 1, type: piercing }
    defenceTn: 8
    handArmor: 0
    heft: 7
  guisarme:
    class: polearms
    hands: 2
    reach: 6
    swing: { tn: 7, bonus: 3, type: cutting }
    thrust: { tn: 8, bonus: 1, type: piercing }
    defenceTn: 8
    handArmor: 0
    heft: 7
    qualities: Hooked
  halberd:
    class: polearms
    hands: 2
    reach: 6
    swing: { tn: 7, bonus: 4, type: cutting }
    thrust: { tn: 7, bonus: 2, type: piercing }
    defenceTn: 8
    handArmor: 0
    heft: 8
    qualities: Hooked
  scythe:
    class: polearms
    hands: 2
    reach: 4
    swing: { tn: 8, bonus: 4, type: cutting }
    thrust: { tn: null, bonus: 0, type: blunt }
    defenceTn: 9
    handArmor: 0
    heft: 7
    qualities: Improvised
  sling:
    class: throwing
    hands: 1
    reach: 2
    swing: { tn: 8, bonus: 0, type: blunt }
    thrust: { tn: null, bonus: 0, type: blunt }
    shot: { tn: 7, bonus: 2, type: blunt }
    defenceTn: null
    handArmor: 0
    heft: 1
    qualities: Missile
  dart:
    class: throwing
    hands: 1
    reach: 1
    swing: { tn: null, bonus: 0, type: blunt }
    thrust: { tn: 7, bonus: 0, type: piercing }
    shot: { tn: 7, bonus: 1, type: piercing }
    defenceTn: null
    handArmor: 0
    heft: 1
    qualities: Missile
  javelin:
    class: throwing
    hands: 1
    reach: 4
    swing: { tn: null, bonus: 0, type: blunt }
    thrust: { tn: 7, bonus: 1, type: piercing }
    shot: { tn: 7, bonus: 3, type: piercing }
    defenceTn: 8
    handArmor: 0
    heft: 2
    qualities: Missile
  short-bow:
    class: archery
    hands: 2
    reach: 2
    swing: { tn: 8, bonus: -1, type: blunt }
    thrust: { tn: null, bonus: 0, type: blunt }
    shot: { tn: 6, bonus: 1, type: piercing }
    defenceTn: 9
    handArmor: 0
    heft: 2
    qualities: Missile
  longbow:
    class: archery
    hands: 2
    reach: 4
    swing: { tn: 8, bonus: -1, type: blunt }
    thrust: { tn: null, bonus: 0, type: blunt }
    shot: { tn: 6, bonus: 2, type: piercing }
    defenceTn: 8
    handArmor: 0
    heft: 3
    qualities: Missile
  hand-crossbow:
    class: archery
    hands: 1
    reach: 1
    swing: { tn: 8, bonus: -1, type: blunt }
    thrust: { tn: null, bonus: 0, type: blunt }
    shot: { tn: 6, bonus: 0, type: piercing }
    defenceTn: null
    handArmor: 0
    heft: 2
    qualities: Missile
  light-crossbow:
    class: archery
    hands: 2
    reach: 2
    swing: { tn: 8, bonus: 0, type: blunt }
    thrust: { tn: null, bonus: 0, type: blunt }
    shot: { tn: 6, bonus: 2, type: piercing }
    defenceTn: 9
    handArmor: 0
    heft: 5
    qualities: Missile
  heavy-crossbow:
    class: archery
    hands: 2
    reach: 2
    swing: { tn: 8, bonus: 1, type: blunt }
    thrust: { tn: null, bonus: 0, type: blunt }
    shot: { tn: 7, bonus: 4, type: piercing }
    defenceTn: 9
    handArmor: 0
    heft: 7
    qualities: Missile
  whip:
    class: whips
    hands: 1
    reach: 6
    swing: { tn: 7, bonus: -1, type: cutting }
    thrust: { tn: null, bonus: 0, type: blunt }
    defenceTn: null
    handArmor: 0
    heft: 2
  claws-and-teeth:
    class: brawling
    hands: 0
    reach: 1
    swing: { tn: 6, bonus: 1, type: cutting }
    thrust: { tn: 7, bonus: 2, type: piercing }
    defenceTn: null
    handArmor: 0
    heft: 0
  fists:
    class: brawling
    hands: 0
    reach: 0
    swing: { tn: 7, bonus: -1, type: blunt }
    thrust: { tn: 6, bonus: -2, type: blunt }
    defenceTn: null
    handArmor: 0
    heft: 0
  pike:
    class: polearms
    hands: 2
    reach: 8
    swing: { tn: null, bonus: 0, type: blunt }
    thrust: { tn: 7, bonus: 2, type: piercing }
    defenceTn: 9
    handArmor: 0
    heft: 7
  pitchfork:
    class: polearms
    hands: 2
    reach: 5
    swing: { tn: 8, bonus: 0, type: blunt }
    thrust: { tn: 7, bonus: 0, type: piercing }
    defenceTn: 8
    handArmor: 0
    heft: 4
  war-pick:
    class: hammers
    hands: 1
    reach: 2
    swing: { tn: 7, bonus: 3, type: piercing }
    thrust: { tn: 8, bonus: -1, type: blunt }
    defenceTn: 8
    handArmor: 0
    heft: 4
  sickle:
    class: knives
    hands: 1
    reach: 1
    swing: { tn: 6, bonus: 1, type: cutting }
    thrust: { tn: null, bonus: 0, type: blunt }
    defenceTn: 9
    handArmor: 0
    heft: 1
  tusks:
    class: brawling
    hands: 0
    reach: 1
    swing: { tn: 7, bonus: 2, type: cutting }
    thrust: { tn: 6, bonus: 3, type: piercing }
    defenceTn: null
    handArmor: 0
    heft: 0
  rending-jaws:
    class: brawling
    hands: 0
    reach: 3
    swing: { tn: 6, bonus: 4, type: cutting }
    thrust: { tn: 6, bonus: 4, type: piercing }
    defenceTn: null
    handArmor: 0
    heft: 0
  tree-trunk:
    class: hammers
    hands: 2
    reach: 6
    swing: { tn: 6, bonus: 5, type: blunt }
    thrust: { tn: 8, bonus: 1, type: blunt }
    defenceTn: 8
    handArmor: 0
    heft: 15
armor:
  padded-gambeson: { cutting: 2, piercing: 1, blunt: 2, covers: [chest, belly, leftArm, rightArm] }
  leather-armour: { cutting: 3, piercing: 2, blunt: 1, covers: [chest, belly] }
  studded-leather: { cutting: 4, piercing: 2, blunt: 1, covers: [chest, belly, leftArm, rightArm] }
  hide-armour: { cutting: 3, piercing: 1, blunt: 2, covers: [chest, belly, leftArm, rightArm] }
  chain-shirt: { cutting: 6, piercing: 3, blunt: 1, covers: [chest, belly] }
  scale-armour: { cutting: 6, piercing: 4, blunt: 2, covers: [chest, belly, leftArm, rightArm] }
  chainmail:
    {
      cutting: 6,
      piercing: 3,
      blunt: 2,
      covers: [head, neck, chest, belly, leftArm, rightArm, leftLeg, rightLeg, leftHand, rightHand],
    }
  breastplate: { cutting: 8, piercing: 6, blunt: 4, covers: [chest] }
  splint-armour: { cutting: 7, piercing: 5, blunt: 3, covers: [chest, belly, leftArm, rightArm, leftLeg, rightLeg] }
  banded-armour: { cutting: 7, piercing: 5, blunt: 4, covers: [chest, belly, leftArm, rightArm, leftLeg, rightLeg] }
  half-plate: { cutting: 8, piercing: 6, blunt: 4, covers: [head, neck, chest, belly, leftArm, rightArm] }
  full-plate:
    {
      cutting: 9,
      piercing: 7,
      blunt: 5,
      covers: [head, neck, chest, belly, leftArm, rightArm, leftLeg, rightLeg, leftHand, rightHand],
    }
  hide-piece: { cutting: 3, piercing: 1, blunt: 2, covers: [] }
  gambeson-piece: { cutting: 2, piercing: 1, blunt: 2, covers: [] }
  leather-piece: { cutting: 3, piercing: 2, blunt: 1, covers: [] }
  chain-piece: { cutting: 6, piercing: 3, blunt: 1, covers: [] }
  scale-piece: { cutting: 6, piercing: 4, blunt: 2, covers: [] }
  plate-piece: { cutting: 8, piercing: 6, blunt: 4, covers: [] }
  buckler: { defenceTn: 7 }
  light-shield: { defenceTn: 6 }
  heavy-shield: { defenceTn: 6 }
  metal-shield: { defenceTn: 6 }
  tower-shield: { defenceTn: 5 }
  thick-hide:
    {
      cutting: 3,
      piercing: 1,
      blunt: 2,
      covers: [head, neck, chest, belly, leftArm, rightArm, leftLeg, rightLeg, leftHand, rightHand],
    }
  dragon-scales:
    {
      cutting: 8,
      piercing: 6,
      blunt: 5,
      covers: [head, neck, chest, belly, leftArm, rightArm, leftLeg, rightLeg, leftHand, rightHand],
    }
  leather-cap: { cutting: 3, piercing: 2, blunt: 1, covers: [head] }
  mail-coif: { cutting: 6, piercing: 3, blunt: 2, covers: [head, neck] }
  open-helmet: { cutting: 7, piercing: 5, blunt: 3, covers: [head] }
  great-helmet: { cutting: 9, piercing: 7, blunt: 4, covers: [head, neck] }
skills:
  swords: { proficiency: 6 }
  two-handed-swords: { proficiency: 6 }
  knives: { proficiency: 6 }
  axes: { proficiency: 6 }
  hammers: { proficiency: 6 }
  polearms: { proficiency: 6 }
  whips: { proficiency: 6 }
  archery: { proficiency: 6 }
  throwing: { proficiency: 6 }
  brawling: { proficiency: 6 }
  shields: { proficiency: 3 }
  athletics: { proficiency: 3 }
  medicine: { proficiency: 3 }
  sorcery: { proficiency: 3 }
  stealth: { proficiency: 3 }
  feint: { kind: attack, cost: 3, tn: 5, takesInitiative: true, wounds: true, effect: The guard goes the wrong way. }
  half-sword:
    {
      kind: attack,
      cost: 1,
      tn: 5,
      takesInitiative: false,
      wounds: true,
      effect: The point is guided home at close quarters.,
    }
  grapple: { kind: attack, cost: 2, tn: 7, takesInitiative: true, wounds: false, effect: The foe is caught and held. }
  give-ground:
    { kind: defence, cost: 0, tn: 6, takesInitiative: false, wounds: false, effect: A few paces are given up. }
  notice: { proficiency: 3 }
  survival: { proficiency: 3 }
  riding: { proficiency: 3 }
  seamanship: { proficiency: 3 }
  thievery: { proficiency: 3 }
  smithing: { proficiency: 3 }
  lore: { proficiency: 3 }
  streetwise: { proficiency: 3 }
  persuasion: { proficiency: 3 }
  deception: { proficiency: 3 }
  intimidation: { proficiency: 3 }
  performance: { proficiency: 3 }
cast:
  katana-master:
    stats:
      { strength: 4, agility: 5, constitution: 4, perception: 6, intelligence: 4, acuity: 6, willpower: 7, charisma: 3 }
    items: { two-handed-swords: { proficiency: 14 }, swords: { proficiency: 10 } }
  hothead:
    stats:
      {
        strength: 6,
        agility: 5,
        constitution: 5,
        perception: 5,
        intelligence: 4,
        acuity: 5,
        willpower: 4,
        charisma: 4,
        orders: { answer: best, dice: match, useReserve: true },
      }
    items: { two-handed-swords: { proficiency: 10 }, swords: { proficiency: 6 } }
  master-swordsman:
    stats:
      { strength: 5, agility: 5, constitution: 5, perception: 5, intelligence: 4, acuity: 5, willpower: 6, charisma: 4 }
    items: { swords: { proficiency: 12 }, greatsword: { class: swords } }
  shieldmaiden:
    stats:
      { strength: 5, agility: 5, constitution: 6, perception: 4, intelligence: 4, acuity: 5, willpower: 5, charisma: 4 }
    items: { swords: { proficiency: 9 } }
  ranger:
    stats:
      { strength: 4, agility: 6, constitution: 4, perception: 6, intelligence: 4, acuity: 6, willpower: 4, charisma: 3 }
    items: { archery: { proficiency: 8 }, swords: { proficiency: 6 } }
  hedge-witch:
    stats:
      { strength: 3, agility: 4, constitution: 3, perception: 5, intelligence: 6, acuity: 5, willpower: 6, charisma: 5 }
    items: { polearms: { proficiency: 5 }, sorcery: { proficiency: 5 } }
  hammer-knight:
    stats:
      { strength: 7, agility: 4, constitution: 6, perception: 4, intelligence: 3, acuity: 4, willpower: 4, charisma: 3 }
    items: { hammers: { proficiency: 9 } }
  bandit:
    stats:
      { strength: 4, agility: 4, constitution: 4, perception: 4, intelligence: 3, acuity: 4, willpower: 3, charisma: 3 }
    items: { swords: { proficiency: 6 } }
  bandit-archer:
    stats:
      { strength: 3, agility: 5, constitution: 3, perception: 5, intelligence: 3, acuity: 4, willpower: 3, charisma: 3 }
    items: { archery: { proficiency: 6 } }
  knight:
    stats:
      { strength: 5, agility: 4, constitution: 5, perception: 4, intelligence: 4, acuity: 5, willpower: 5, charisma: 4 }
    items: { swords: { proficiency: 9 } }
  wolf:
    stats:
      {
        strength: 4,
        agility: 6,
        constitution: 4,
        perception: 7,
        intelligence: 1,
        acuity: 5,
        willpower: 3,
        charisma: 2,
        height: 3,
      }
    items: { brawling: { proficiency: 5 } }
  peasant:
    stats:
      { strength: 4, agility: 3, constitution: 4, perception: 3, intelligence: 3, acuity: 3, willpower: 2, charisma: 3 }
  cutpurse:
    stats:
      { strength: 3, agility: 5, constitution: 3, perception: 5, intelligence: 4, acuity: 4, willpower: 3, charisma: 4 }
    items: { knives: { proficiency: 4 } }
  thug:
    stats:
      { strength: 5, agility: 3, constitution: 5, perception: 3, intelligence: 2, acuity: 3, willpower: 3, charisma: 2 }
    items: { hammers: { proficiency: 5 } }
  town-guard:
    stats:
      { strength: 4, agility: 4, constitution: 4, perception: 4, intelligence: 3, acuity: 4, willpower: 4, charisma: 3 }
    items: { polearms: { proficiency: 7 } }
  halberdier:
    stats:
      { strength: 5, agility: 4, constitution: 5, perception: 4, intelligence: 3, acuity: 4, willpower: 5, charisma: 3 }
    items: { polearms: { proficiency: 10 } }
  raider:
    stats:
      { strength: 5, agility: 5, constitution: 5, perception: 4, intelligence: 3, acuity: 4, willpower: 4, charisma: 3 }
    items: { axes: { proficiency: 10 } }
  berserker:
    stats:
      { strength: 7, agility: 5, constitution: 6, perception: 3, intelligence: 2, acuity: 4, willpower: 6, charisma: 2 }
    items: { axes: { proficiency: 10 } }
  bravo:
    stats:
      { strength: 4, agility: 5, constitution: 4, perception: 5, intelligence: 4, acuity: 5, willpower: 4, charisma: 5 }
    items: { swords: { proficiency: 8 } }
  fencing-master:
    stats:
      { strength: 5, agility: 7, constitution: 4, perception: 7, intelligence: 5, acuity: 7, willpower: 7, charisma: 5 }
    items: { swords: { proficiency: 14 } }
  crossbowman:
    stats:
      { strength: 4, agility: 4, constitution: 4, perception: 5, intelligence: 3, acuity: 4, willpower: 4, charisma: 3 }
    items: { archery: { proficiency: 6 } }
  longbowman:
    stats:
      { strength: 5, agility: 5, constitution: 4, perception: 6, intelligence: 3, acuity: 5, willpower: 4, charisma: 3 }
    items: { archery: { proficiency: 8 } }
  sorcerer:
    stats:
      { strength: 3, agility: 4, constitution: 3, perception: 5, intelligence: 7, acuity: 5, willpower: 7, charisma: 5 }
    items: { sorcery: { proficiency: 5 } }
  giant-rat:
    stats:
      {
        strength: 2,
        agility: 5,
        constitution: 2,
        perception: 5,
        intelligence: 1,
        acuity: 3,
        willpower: 2,
        charisma: 1,
        height: 2,
      }
  boar:
    stats:
      {
        strength: 6,
        agility: 4,
        constitution: 7,
        perception: 4,
        intelligence: 1,
        acuity: 4,
        willpower: 6,
        charisma: 1,
        height: 3,
      }
    items: { brawling: { proficiency: 7 } }
  bear:
    stats:
      {
        strength: 8,
        agility: 5,
        constitution: 8,
        perception: 5,
        intelligence: 1,
        acuity: 4,
        willpower: 6,
        charisma: 1,
        height: 7,
      }
    items: { brawling: { proficiency: 10 } }
  ogre:
    stats:
      {
        strength: 11,
        agility: 4,
        constitution: 10,
        perception: 4,
        intelligence: 2,
        acuity: 4,
        willpower: 7,
        charisma: 1,
        height: 11,
      }
    items: { hammers: { proficiency: 13 } }
  dragon:
    stats:
      {
        strength: 14,
        agility: 4,
        constitution: 14,
        perception: 8,
        intelligence: 6,
        acuity: 4,
        willpower: 8,
        charisma: 6,
        height: 15,
      }
    items: { brawling: { proficiency: 11 } }
  reaver:
    stats:
      { strength: 7, agility: 5, constitution: 6, perception: 4, intelligence: 3, acuity: 4, willpower: 5, charisma: 3 }
    items: { axes: { proficiency: 10 } }
kits:
  sellsword:
    stats:
      { strength: 5, agility: 5, constitution: 5, perception: 4, intelligence: 4, acuity: 5, willpower: 4, charisma: 4 }
    items: { swords: { proficiency: 9 }, shields: { proficiency: 6 } }
  shield-bearer:
    stats:
      { strength: 6, agility: 4, constitution: 6, perception: 4, intelligence: 3, acuity: 5, willpower: 5, charisma: 3 }
    items: { hammers: { proficiency: 9 }, shields: { proficiency: 6 } }
  duellist:
    stats:
      { strength: 4, agility: 6, constitution: 4, perception: 4, intelligence: 4, acuity: 5, willpower: 4, charisma: 5 }
    items: { swords: { proficiency: 9 } }
  hunter:
    stats:
      { strength: 4, agility: 6, constitution: 4, perception: 6, intelligence: 4, acuity: 5, willpower: 4, charisma: 3 }
    items: { archery: { proficiency: 9 } }
  outlander:
    stats:
      { strength: 7, agility: 5, constitution: 6, perception: 4, intelligence: 3, acuity: 4, willpower: 4, charisma: 3 }
    items: { axes: { proficiency: 9 } }
  skirmisher:
    stats:
      { strength: 5, agility: 6, constitution: 4, perception: 5, intelligence: 3, acuity: 5, willpower: 4, charisma: 4 }
    items: { throwing: { proficiency: 9 } }
  burglar:
    stats:
      { strength: 4, agility: 6, constitution: 3, perception: 6, intelligence: 4, acuity: 6, willpower: 3, charisma: 4 }
    items: { swords: { proficiency: 9 }, athletics: { proficiency: 6 } }
  veteran:
    stats:
      { strength: 5, agility: 4, constitution: 5, perception: 5, intelligence: 4, acuity: 5, willpower: 5, charisma: 3 }
    items: { polearms: { proficiency: 9 } }
  conjurer:
    stats:
      { strength: 3, agility: 4, constitution: 4, perception: 4, intelligence: 6, acuity: 5, willpower: 6, charisma: 4 }
    items: { sorcery: { proficiency: 9 } }
  barber-surgeon:
    stats:
      { strength: 4, agility: 4, constitution: 5, perception: 4, intelligence: 6, acuity: 5, willpower: 4, charisma: 4 }
    items: { medicine: { proficiency: 9 } }
