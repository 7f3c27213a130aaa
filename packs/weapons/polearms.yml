type: weapon
folder: Spears and pole arms
entries:
  short-spear:
    name: Short spear
    icon: stone-spear
    text: The first weapon, and still among the best behind a shield.
  spear:
    name: Spear
    icon: barbed-spear
    text: Keeps trouble two paces away.
  lance:
    name: Lance
    icon: mounted-knight
    text: Built to have a horse behind it.
  quarterstaff:
    name: Quarterstaff
    icon: bo
    text: A walking stick until it is needed.
  glaive:
    name: Glaive
    icon: glaive
    text: A knife as long as an arm, on a pole.
  guisarme:
    name: Guisarme
    icon: spear-hook
    text: A pruning hook that learned to pull down riders.
  halberd:
    name: Halberd
    icon: halberd
    text: Axe, spike and hook in one.
  scythe:
    name: Scythe
    icon: scythe
    text: Awkward, and frightening to face.
  pike:
    name: Pike
    icon: pikeman
    text: Five paces of ash. Nothing gets near, until something does.
  pitchfork:
    name: Pitchfork
    icon: pitchfork
    text: Made for hay, and nearest to hand when the bell rang.
