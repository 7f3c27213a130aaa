type: weapon
folder: Swords
entries:
  short-sword:
    name: Short sword
    icon: gladius
    text: Quick from the scabbard and handy in a doorway.
  longsword:
    name: Longsword
    icon: broadsword
    text: The sword that people mean when they say sword.
  bastard-sword:
    name: Bastard sword
    icon: ancient-sword
    text: A long grip lets a strong wrist manage it alone.
  greatsword:
    name: Greatsword
    icon: two-handed-sword
    text: As tall as its owner, and it needs as much room.
  rapier:
    name: Rapier
    icon: piercing-sword
    text: All point. Made for quarrels rather than battles.
  scimitar:
    name: Scimitar
    icon: crescent-blade
    text: A curve that turns every blow into a slice.
  falchion:
    name: Falchion
    icon: machete
    text: A cleaver with ambitions.
  katana:
    name: Katana
    icon: katana
    text: One edge, lightly curved, for both hands.
  practice-sword:
    name: Practice sword
    icon: wood-stick
    text: Oak, shaped and weighted like a katana. It still breaks fingers.
