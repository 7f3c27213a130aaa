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
  fists:
    name: Fists
    icon: fist
    text: Everyone has these without asking. Put them on a sheet to have them a click away.
