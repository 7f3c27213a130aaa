type: weapon
folder: Knives
entries:
  dagger:
    name: Dagger
    icon: plain-dagger
    text: Everyone has one, and it finds the gaps that swords miss.
  parrying-dagger:
    name: Parrying dagger
    icon: stiletto
    text: A wide guard for the off hand, to catch a blade.
  sickle:
    name: Sickle
    icon: sickle
    text: It hooks and draws. Harvest taught the stroke.
