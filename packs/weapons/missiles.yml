type: weapon
folder: Missile weapons
entries:
  sling:
    name: Sling
    icon: sling
    text: A cord, a pouch and any stone.
  dart:
    name: Dart
    icon: dart
    text: Weighted with lead, and carried by the handful.
  javelin:
    name: Javelin
    icon: thrown-spear
    text: A light spear, meant to be let go of.
  short-bow:
    name: Short bow
    icon: pocket-bow
    text: A hunter's bow, easy in woods or in the saddle.
  longbow:
    name: Longbow
    icon: bow-arrow
    text: Ten years to learn, and worth it.
  hand-crossbow:
    name: Hand crossbow
    icon: crossbow
    text: It fits under a cloak.
  light-crossbow:
    name: Light crossbow
    icon: crossbow
    text: Anyone can aim it by the end of an afternoon.
  heavy-crossbow:
    name: Heavy crossbow
    icon: crossbow
    text: Slow to wind, and no respecter of armour.
