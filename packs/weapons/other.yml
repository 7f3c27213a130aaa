type: weapon
folder: Other weapons
entries:
  whip:
    name: Whip
    icon: whip
    text: It stings, snares and keeps people back.
  claws-and-teeth:
    name: Claws and teeth
    icon: bestial-fangs
    text: For beasts, who are never unarmed.
