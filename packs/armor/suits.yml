type: armor
folder: Armour
entries:
  padded-gambeson:
    name: Padded gambeson
    icon: armor-vest
    text: Many layers of quilted linen. Hot, cheap and better than it looks.
  leather-armour:
    name: Leather armour
    icon: leather-armor
    text: Boiled until hard, and shaped to the body.
  studded-leather:
    name: Studded leather
    icon: leather-vest
    text: Small plates riveted inside a leather coat.
  hide-armour:
    name: Hide armour
    icon: fur-shirt
    text: Thick pelts, roughly cured.
  chain-shirt:
    name: Chain shirt
    icon: mail-shirt
    text: Mail for the body alone, light enough to wear all day.
  scale-armour:
    name: Scale armour
    icon: scale-mail
    text: Overlapping metal leaves on a stiff backing.
  chainmail:
    name: Chainmail
    icon: chain-mail
    text: Riveted rings from head to foot.
  breastplate:
    name: Breastplate
    icon: breastplate
    text: One good piece of steel where it matters most.
  splint-armour:
    name: Splint armour
    icon: lamellar
    text: Upright strips of metal over mail.
  banded-armour:
    name: Banded armour
    icon: layered-armor
    text: Steel hoops that slide over one another.
  half-plate:
    name: Half-plate
    icon: shoulder-armor
    text: Plates strapped over mail, and clumsier than a fitted harness.
  full-plate:
    name: Full plate
    icon: chest-armor
    text: A fitted harness that cost as much as a farm.
  thick-hide:
    natural: true
    name: Thick hide
    icon: animal-hide
    text: Fur, fat and gristle, on a beast that grew its own.
  dragon-scales:
    natural: true
    name: Dragon scales
    icon: energy-shield
    text: Each is the size of a hand, and they overlap three deep.
