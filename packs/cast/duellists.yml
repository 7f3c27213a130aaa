type: npc
folder: Duellists
entries:
  hothead:
    name: Hothead
    coin: 12
    icon: ninja-heroic-stance
    text: Strong, quick, and sure that one great blow settles everything.
    items: [katana, swords, two-handed-swords]
    stowed: [practice-sword]
    danger: serious
  bravo:
    name: Bravo
    coin: 15
    icon: fencer
    text: A fine hat, a long blade, and a grievance looking for an owner.
    items: [rapier, parrying-dagger, swords, knives, athletics, feint]
    danger: lesser
  fencing-master:
    name: Fencing Master
    coin: 40
    icon: crossed-sabres
    text: Has seen your best stroke before, and teaches the answer on Tuesdays.
    items: [rapier, buckler, chain-shirt, swords, shields, athletics, parryfreak, feint, give-ground]
    danger: deadly
