type: npc
folder: Huge things
entries:
  ogre:
    name: Ogre
    icon: ogre
    text: Twelve feet of appetite. Bring friends, and spread out.
    items: [tree-trunk, thick-hide, hammers, brawling, tough]
    temperament: reckless
    danger: deadly
  dragon:
    name: Dragon
    icon: dragon-head
    text: Old, armoured and in no hurry. Its breath is an off-script move, for you to rule on.
    items: [rending-jaws, dragon-scales, brawling, athletics, tough, brutal]
    danger: deadly
