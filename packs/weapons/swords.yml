type: weapon
folder: Swords
entries:
  short-sword:
    name: Short sword
    bulk: 1
    price: 10
    icon: gladius
    text: Quick from the scabbard and handy in a doorway.
  longsword:
    name: Longsword
    bulk: 1
    price: 20
    icon: broadsword
    text: The sword that people mean when they say sword.
  bastard-sword:
    name: Bastard sword
    bulk: 1
    price: 35
    icon: ancient-sword
    text: A long grip lets a strong wrist manage it alone.
  greatsword:
    name: Greatsword
    bulk: 2
    price: 50
    icon: two-handed-sword
    text: As tall as its owner, and it needs as much room.
  rapier:
    name: Rapier
    bulk: 1
    price: 30
    icon: piercing-sword
    text: All point. Made for quarrels rather than battles.
  scimitar:
    name: Scimitar
    bulk: 1
    price: 20
    icon: crescent-blade
    text: A curve that turns every blow into a slice.
  falchion:
    name: Falchion
    bulk: 2
    price: 40
    icon: machete
    text: A cleaver with ambitions.
  katana:
    name: Katana
    bulk: 2
    price: 80
    icon: katana
    text: One edge, lightly curved, for both hands.
  practice-sword:
    name: Practice sword
    bulk: 1
    price: 1
    icon: wood-stick
    text: Oak, shaped and weighted like a katana. It still breaks fingers.
