type: npc
folder: Foes
entries:
  hammer-knight:
    name: Hammer Knight
    icon: black-knight-helm
    text: Heavy armour and a huge hammer. Take the hammer away and see how brave he is.
    items: [maul, full-plate, hammers]
  bandit:
    name: Bandit
    icon: cowled
    text: In it for the purse, and gone when it stops being easy.
    items: [short-sword, padded-gambeson, swords]
  bandit-archer:
    name: Bandit Archer
    icon: bowman
    text: Stays at the back, and means to go on staying there.
    items: [short-bow, archery, athletics]
    stowed: [dagger]
  hothead:
    name: Hothead
    icon: ninja-heroic-stance
    text: Strong, quick, and sure that one great blow settles everything.
    items: [katana, swords, two-handed-swords]
    stowed: [practice-sword]
