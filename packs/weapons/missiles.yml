type: weapon
folder: Missile weapons
entries:
  sling:
    name: Sling
    range: 150
    icon: sling
    text: A cord, a pouch and any stone.
  dart:
    name: Dart
    range: 40
    icon: dart
    text: Weighted with lead, and carried by the handful.
  javelin:
    name: Javelin
    range: 60
    icon: thrown-spear
    text: A light spear, meant to be let go of.
  short-bow:
    name: Short bow
    range: 200
    icon: pocket-bow
    text: A hunter's bow, easy in woods or in the saddle.
  longbow:
    name: Longbow
    range: 400
    icon: bow-arrow
    text: Ten years to learn, and worth it.
  hand-crossbow:
    name: Hand crossbow
    range: 80
    icon: crossbow
    text: It fits under a cloak.
  light-crossbow:
    name: Light crossbow
    range: 240
    icon: crossbow
    text: Anyone can aim it by the end of an afternoon.
  heavy-crossbow:
    name: Heavy crossbow
    range: 320
    icon: crossbow
    text: Slow to wind, and no respecter of armour.
