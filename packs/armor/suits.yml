type: armor
folder: Armour
entries:
  padded-gambeson:
    name: Padded gambeson
    bulk: 1
    price: 10
    icon: armor-vest
    text: Many layers of quilted linen. Hot, cheap and better than it looks.
  leather-armour:
    name: Leather armour
    bulk: 1
    price: 15
    icon: leather-armor
    text: Boiled until hard, and shaped to the body.
  studded-leather:
    name: Studded leather
    bulk: 1
    price: 25
    icon: leather-vest
    text: Small plates riveted inside a leather coat.
  hide-armour:
    name: Hide armour
    bulk: 2
    price: 10
    icon: fur-shirt
    text: Thick pelts, roughly cured.
  chain-shirt:
    name: Chain shirt
    bulk: 2
    price: 60
    icon: mail-shirt
    text: Mail for the body alone, light enough to wear all day.
  scale-armour:
    name: Scale armour
    bulk: 2
    price: 120
    icon: scale-mail
    text: Overlapping metal leaves on a stiff backing.
  chainmail:
    name: Chainmail
    bulk: 2
    price: 150
    icon: chain-mail
    text: Riveted rings from head to foot.
  breastplate:
    name: Breastplate
    bulk: 2
    price: 90
    icon: breastplate
    text: One good piece of steel where it matters most.
  splint-armour:
    name: Splint armour
    bulk: 2
    price: 200
    icon: lamellar
    text: Upright strips of metal over mail.
  banded-armour:
    name: Banded armour
    bulk: 2
    price: 250
    icon: layered-armor
    text: Steel hoops that slide over one another.
  half-plate:
    name: Half-plate
    bulk: 2
    price: 400
    icon: shoulder-armor
    text: Plates strapped over mail, and clumsier than a fitted harness.
  full-plate:
    name: Full plate
    bulk: 2
    price: 1000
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
