type: shield
folder: Shields
entries:
  buckler:
    name: Buckler
    bulk: 0
    price: 8
    icon: bordered-shield
    text: A steel plate the size of a dish, held in the fist.
  light-shield:
    name: Light shield (leather)
    bulk: 1
    price: 4
    icon: tribal-shield
    text: Hide stretched over wicker.
  heavy-shield:
    name: Heavy shield (wood)
    bulk: 1
    price: 8
    icon: round-shield
    text: Limewood planks with an iron boss.
  metal-shield:
    name: Heavy shield (metal)
    bulk: 2
    price: 20
    icon: templar-shield
    text: Faced with steel, and tiring to carry.
  tower-shield:
    name: Tower shield
    bulk: 2
    price: 25
    icon: roman-shield
    text: A door with a handle on the back.
