type: npc
folder: Casters
entries:
  sorcerer:
    name: Sorcerer
    icon: warlock-hood
    text: Feeble with the staff, which is all that the rating counts. The spells are as deadly as you rule them.
    items: [quarterstaff, sorcery, flame-dart, mend-flesh]
    temperament: cautious
    danger: slight
