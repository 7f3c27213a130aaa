type: weapon
folder: Other weapons
entries:
  whip:
    name: Whip
    bulk: 1
    price: 2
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
  tusks:
    name: Tusks
    icon: boar-tusks
    text: They come in low, and rip upwards.
  rending-jaws:
    name: Rending jaws
    icon: fangs
    text: For beasts that could take a calf in one bite.
  tree-trunk:
    name: Tree trunk
    bulk: 2
    icon: log
    text: A club, to someone twelve feet tall.
