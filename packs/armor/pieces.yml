type: armor
folder: Pieces of armour
entries:
  hide-piece:
    name: Hide piece
    bulk: 1
    price: 2
    icon: animal-hide
    text: Enough hide to cover one part of the body.
  gambeson-piece:
    name: Gambeson piece
    bulk: 1
    price: 2
    icon: elbow-pad
    text: Enough quilting to cover one part of the body.
  leather-piece:
    name: Leather piece
    bulk: 1
    price: 3
    icon: bracer
    text: Enough hardened leather to cover one part of the body.
  chain-piece:
    name: Chain piece
    bulk: 1
    price: 20
    icon: mailed-fist
    text: Enough mail to cover one part of the body.
  scale-piece:
    name: Scale piece
    bulk: 1
    price: 25
    icon: fish-scales
    text: Enough scale to cover one part of the body.
  plate-piece:
    name: Plate piece
    bulk: 1
    price: 100
    icon: greaves
    text: Enough plate to cover one part of the body.
