type: spell
folder: Spells
entries:
  flame-dart:
    name: Flame dart
    icon: fireball
    text: A spit of fire at one foe in sight. The GM rules on what it does.
  mend-flesh:
    name: Mend flesh
    icon: healing
    text: A touch that closes a wound. The GM rules on what it does.
    consumable: true
    quantity: 2
