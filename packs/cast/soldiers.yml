type: npc
folder: Soldiers
entries:
  knight:
    name: Knight
    coin: 50
    icon: closed-barbute
    text: Sword, shield and mail, and years of being taught to use them together.
    items: [longsword, heavy-shield, chainmail, swords, shields, athletics]
    stowed: [dagger]
    danger: serious
  hammer-knight:
    name: Hammer Knight
    coin: 30
    icon: black-knight-helm
    text: Heavy armour and a huge hammer. Take the hammer away and see how brave he is.
    items: [maul, full-plate, hammers]
    danger: serious
  town-guard:
    name: Town Guard
    coin: 3
    icon: guards
    text: Drilled on feast days. Steady beside a friend.
    items: [short-spear, light-shield, padded-gambeson, polearms, shields]
    danger: lesser
  halberdier:
    name: Halberdier
    coin: 6
    icon: brodie-helmet
    text: Keeps you at the far end of eight feet of ash and steel.
    items: [halberd, breastplate, polearms, athletics]
    danger: serious
  raider:
    name: Raider
    coin: 8
    icon: viking-helmet
    text: Off the boat at dawn, with an axe for your shield and then for you.
    items: [battleaxe, heavy-shield, leather-armour, axes, shields, athletics]
    danger: serious
  berserker:
    name: Berserker
    coin: 5
    icon: barbarian
    text: No armour, no guard and no idea of stopping.
    items: [greataxe, axes, athletics, brutal, unarmored]
    temperament: reckless
    danger: serious
