type: weapon
folder: Axes
entries:
  hand-axe:
    name: Hand axe
    bulk: 1
    price: 4
    icon: hatchet
    text: It splits kindling, and flies well enough.
  battleaxe:
    name: Battleaxe
    bulk: 1
    price: 10
    icon: battered-axe
    text: A thin, bearded head that hooks shields and bites deep.
  greataxe:
    name: Greataxe
    bulk: 2
    price: 20
    icon: battle-axe
    text: Slow to lift and very hard to stop.
