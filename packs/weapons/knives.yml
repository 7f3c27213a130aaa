type: weapon
folder: Knives
entries:
  dagger:
    name: Dagger
    bulk: 0
    price: 3
    icon: plain-dagger
    text: Everyone has one, and it finds the gaps that swords miss.
  parrying-dagger:
    name: Parrying dagger
    bulk: 0
    price: 6
    icon: stiletto
    text: A wide guard for the off hand, to catch a blade.
  sickle:
    name: Sickle
    bulk: 1
    price: 2
    icon: sickle
    text: It hooks and draws. Harvest taught the stroke.
