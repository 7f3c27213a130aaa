type: npc
folder: Beasts
entries:
  wolf:
    name: Wolf
    speed: 45
    icon: wolf-head
    text: Quick, wary, and seldom alone.
    items: [claws-and-teeth, brawling, athletics]
    danger: slight
  giant-rat:
    name: Giant Rat
    icon: rat
    text: The size of a dog, and there is always another.
    items: [claws-and-teeth]
    temperament: reckless
    danger: slight
  boar:
    name: Wild Boar
    speed: 40
    icon: boar
    text: It does not notice the first wound.
    items: [tusks, thick-hide, brawling]
    temperament: reckless
    danger: lesser
  bear:
    name: Bear
    speed: 40
    icon: bear-head
    text: Faster than it looks, and it looks quite bad enough.
    items: [rending-jaws, thick-hide, brawling, tough]
    danger: serious
