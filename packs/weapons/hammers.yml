type: weapon
folder: Hammers, maces and flails
entries:
  bludgeon:
    name: Bludgeon
    bulk: 1
    price: 1
    icon: wood-beam
    text: "A stool, a spade, a bottle: whatever came to hand."
  club:
    name: Club
    bulk: 1
    price: 1
    icon: wood-club
    text: The heavy end of a branch.
  greatclub:
    name: Greatclub
    bulk: 2
    price: 2
    icon: spiked-bat
    text: The heavy end of a tree.
  light-hammer:
    name: Light hammer
    bulk: 1
    price: 3
    icon: flat-hammer
    text: Small enough to hang from a belt or to throw.
  warhammer:
    name: Warhammer
    bulk: 1
    price: 12
    icon: warhammer
    text: A small, hard face for denting plate.
  maul:
    name: Maul
    bulk: 2
    price: 15
    icon: thor-hammer
    text: A two-handed hammer. What it misses, it tends to get stuck in.
  light-mace:
    name: Light mace
    bulk: 1
    price: 5
    icon: bone-mace
    text: An iron knob on a short haft.
  heavy-mace:
    name: Heavy mace
    bulk: 1
    price: 10
    icon: flanged-mace
    text: Steel flanges that crush what they can't cut.
  morningstar:
    name: Morningstar
    bulk: 1
    price: 10
    icon: spiked-mace
    text: A mace with spikes, to remove any doubt.
  flail:
    name: Flail
    bulk: 1
    price: 10
    icon: flail
    text: The chain carries the head around a shield.
  heavy-flail:
    name: Heavy flail
    bulk: 2
    price: 16
    icon: mace-head
    text: A thresher's tool, shod in iron.
  war-pick:
    name: War pick
    bulk: 1
    price: 10
    icon: war-pick
    text: A beak of steel for opening helmets.
