type: weapon
folder: Axes
entries:
  hand-axe:
    name: Hand axe
    icon: hatchet
    text: It splits kindling, and flies well enough.
  battleaxe:
    name: Battleaxe
    icon: battered-axe
    text: A thin, bearded head that hooks shields and bites deep.
  greataxe:
    name: Greataxe
    icon: battle-axe
    text: Slow to lift and very hard to stop.
