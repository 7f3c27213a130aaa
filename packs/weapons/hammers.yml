type: weapon
folder: Hammers, maces and flails
entries:
  bludgeon:
    name: Bludgeon
    icon: wood-beam
    text: "A stool, a spade, a bottle: whatever came to hand."
  club:
    name: Club
    icon: wood-club
    text: The heavy end of a branch.
  greatclub:
    name: Greatclub
    icon: spiked-bat
    text: The heavy end of a tree.
  light-hammer:
    name: Light hammer
    icon: flat-hammer
    text: Small enough to hang from a belt or to throw.
  warhammer:
    name: Warhammer
    icon: warhammer
    text: A small, hard face for denting plate.
  maul:
    name: Maul
    icon: thor-hammer
    text: A two-handed hammer. What it misses, it tends to get stuck in.
  light-mace:
    name: Light mace
    icon: bone-mace
    text: An iron knob on a short haft.
  heavy-mace:
    name: Heavy mace
    icon: flanged-mace
    text: Steel flanges that crush what they can't cut.
  morningstar:
    name: Morningstar
    icon: spiked-mace
    text: A mace with spikes, to remove any doubt.
  flail:
    name: Flail
    icon: flail
    text: The chain carries the head around a shield.
  heavy-flail:
    name: Heavy flail
    icon: mace-head
    text: A thresher's tool, shod in iron.
  war-pick:
    name: War pick
    icon: war-pick
    text: A beak of steel for opening helmets.
