type: character
folder: Heroes
entries:
  master-swordsman:
    name: Master Swordsman
    icon: swordman
    text: A lifetime with the two-handed sword, and no wish to kill anyone with it.
    items: [greatsword, swords, athletics]
  shieldmaiden:
    name: Shieldmaiden
    icon: swordwoman
    text: She stands in front, and arrows are her problem.
    items: [longsword, heavy-shield, chain-shirt, swords, shields, athletics, healing-draught]
  ranger:
    name: Ranger
    icon: archer
    text: Deadly at thirty paces, and carries a short sword for the last three.
    items: [longbow, leather-armour, archery, swords, athletics]
    stowed: [short-sword]
  hedge-witch:
    name: Hedge Witch
    icon: witch-face
    text: Give her one quiet moment and she will not need another.
    items: [quarterstaff, polearms, sorcery, medicine, flame-dart, mend-flesh, blessing]
  katana-master:
    name: Katana Master
    icon: samurai-helmet
    text: Old, patient, and never the first to commit.
    items: [katana, swords, two-handed-swords, athletics]
    stowed: [practice-sword]
  reaver:
    name: Reaver
    icon: viking-head
    text: She swings once, and it is usually enough.
    items: [greataxe, hide-armour, axes, athletics, tough, brutal, tourniquet]
    stowed: [hand-axe]
