type: shield
folder: Shields
entries:
  buckler:
    name: Buckler
    icon: bordered-shield
    text: A steel plate the size of a dish, held in the fist.
  light-shield:
    name: Light shield (leather)
    icon: tribal-shield
    text: Hide stretched over wicker.
  heavy-shield:
    name: Heavy shield (wood)
    icon: round-shield
    text: Limewood planks with an iron boss.
  metal-shield:
    name: Heavy shield (metal)
    icon: templar-shield
    text: Faced with steel, and tiring to carry.
  tower-shield:
    name: Tower shield
    icon: roman-shield
    text: A door with a handle on the back.
