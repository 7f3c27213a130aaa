type: weapon
folder: Spears and pole arms
entries:
  short-spear:
    name: Short spear
    bulk: 1
    price: 2
    icon: stone-spear
    text: The first weapon, and still among the best behind a shield.
  spear:
    name: Spear
    bulk: 2
    price: 4
    icon: barbed-spear
    text: Keeps trouble two paces away.
  lance:
    name: Lance
    bulk: 2
    price: 10
    icon: mounted-knight
    text: Built to have a horse behind it.
  quarterstaff:
    name: Quarterstaff
    bulk: 2
    price: 1
    icon: bo
    text: A walking stick until it is needed.
  glaive:
    name: Glaive
    bulk: 2
    price: 12
    icon: glaive
    text: A knife as long as an arm, on a pole.
  guisarme:
    name: Guisarme
    bulk: 2
    price: 12
    icon: spear-hook
    text: A pruning hook that learned to pull down riders.
  halberd:
    name: Halberd
    bulk: 2
    price: 15
    icon: halberd
    text: Axe, spike and hook in one.
  scythe:
    name: Scythe
    bulk: 2
    price: 6
    icon: scythe
    text: Awkward, and frightening to face.
  pike:
    name: Pike
    bulk: 2
    price: 6
    icon: pikeman
    text: Five paces of ash. Nothing gets near, until something does.
  pitchfork:
    name: Pitchfork
    bulk: 2
    price: 1
    icon: pitchfork
    text: Made for hay, and nearest to hand when the bell rang.
