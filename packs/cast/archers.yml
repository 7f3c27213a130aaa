type: npc
folder: Archers
entries:
  bandit-archer:
    name: Bandit Archer
    coin: 3
    icon: bowman
    text: Stays at the back, and means to go on staying there.
    items: [short-bow, archery, athletics]
    stowed: [dagger]
    danger: slight
  crossbowman:
    name: Crossbowman
    coin: 4
    icon: crossbow
    text: One bolt that matters, and then a long, busy pause.
    items: [heavy-crossbow, padded-gambeson, archery, swords]
    stowed: [short-sword]
    danger: slight
  longbowman:
    name: Longbowman
    coin: 5
    icon: archer
    text: Has drawn that bow every Sunday since he was seven.
    items: [longbow, leather-armour, archery, swords, athletics]
    stowed: [short-sword]
    danger: lesser
