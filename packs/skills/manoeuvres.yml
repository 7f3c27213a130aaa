type: trait
folder: Manoeuvres
entries:
  feint:
    name: Feint
    icon: sword-spin
    text: Show one blow and strike another. Under Bout it costs dice, and the rest succeed more easily.
  half-sword:
    name: Guided point
    icon: sword-hilt
    text: A hand on the blade guides the point, and brings you too close to press on.
  grapple:
    name: Grab
    icon: grab
    text: Close in and take hold. It wounds nobody, and the GM rules on the hold.
  give-ground:
    name: Give ground
    icon: backup
    text: Back away from the blow. It is easy, and leaves the foe free to press you.
