type: skill
entries:
  swords:
    name: Swords
    icon: broadsword
    text: Any blade longer than a forearm.
  knives:
    name: Knives
    icon: plain-dagger
    text: Short blades, in the hand or thrown.
  axes:
    name: Axes
    icon: battle-axe
    text: Axes of every size.
  hammers:
    name: Hammers
    icon: warhammer
    text: Hammers, maces, clubs and flails.
  polearms:
    name: Polearms
    icon: halberd
    text: Spears, staves and anything else on a pole.
  whips:
    name: Whips
    icon: whip
    text: Whips, chains and ropes.
  archery:
    name: Archery
    icon: bow-arrow
    text: Bows and crossbows.
  throwing:
    name: Throwing
    icon: thrown-spear
    text: Slings, darts and javelins.
  brawling:
    name: Brawling
    icon: fist
    text: Fists, feet, claws and teeth.
  shields:
    name: Shields
    icon: round-shield
    text: Putting a shield where the danger is.
  athletics:
    name: Athletics
    icon: sprint
    text: Running, climbing and getting out of the way.
  medicine:
    name: Medicine
    icon: bandage-roll
    text: Stopping blood and setting bones.
  sorcery:
    name: Sorcery
    icon: magic-swirl
    text: Casting spells, and knowing one when it is cast.
  stealth:
    name: Stealth
    icon: hooded-assassin
    text: Going unseen and unheard.
  two-handed-swords:
    name: Two-handed swords
    icon: katana
    text: The long blade as a school of its own, for rules that tell swords apart.
