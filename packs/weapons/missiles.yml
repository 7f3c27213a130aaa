type: weapon
folder: Missile weapons
entries:
  sling:
    name: Sling
    bulk: 0
    price: 1
    range: 150
    icon: sling
    text: A cord, a pouch and any stone.
  dart:
    name: Dart
    bulk: 0
    price: 2
    range: 40
    icon: dart
    text: Weighted with lead, and carried by the handful.
  javelin:
    name: Javelin
    bulk: 1
    price: 2
    consumable: true
    quantity: 3
    range: 60
    icon: thrown-spear
    text: A light spear, meant to be let go of.
  short-bow:
    name: Short bow
    bulk: 1
    price: 15
    range: 200
    icon: pocket-bow
    text: A hunter's bow, easy in woods or in the saddle.
  longbow:
    name: Longbow
    bulk: 2
    price: 30
    range: 400
    icon: bow-arrow
    text: Ten years to learn, and worth it.
  hand-crossbow:
    name: Hand crossbow
    bulk: 1
    price: 50
    range: 80
    icon: crossbow
    text: It fits under a cloak.
  light-crossbow:
    name: Light crossbow
    bulk: 1
    price: 25
    range: 240
    icon: crossbow
    text: Anyone can aim it by the end of an afternoon.
  heavy-crossbow:
    name: Heavy crossbow
    bulk: 2
    price: 45
    range: 320
    icon: crossbow
    text: Slow to wind, and no respecter of armour.
