type: armor
folder: Magic armour
entries:
  moonsilver-shirt:
    name: Moonsilver shirt
    bulk: 1
    price: 1500
    icon: chain-mail
    text: A chain shirt with links as fine as knitting, which nothing has yet been found to cut.
    like: chain-shirt
    modifiers: [{ target: armor }]
  foxhide-jerkin:
    name: Foxhide jerkin
    bulk: 1
    price: 900
    icon: leather-vest
    text: Leather armour whose wearer is always half a step from where the blow falls.
    like: leather-armour
    modifiers: [{ target: defence }, { target: speed }]
