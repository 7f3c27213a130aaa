type: npc
folder: Casters
entries:
  sorcerer:
    name: Sorcerer
    coin: 35
    icon: warlock-hood
    text: Feeble with the staff, and far worse than that from behind two hired swords.
    items: [quarterstaff, sorcery, flame-dart, thunderbolt, slumber, mend-flesh]
    temperament: cautious
    danger: serious
