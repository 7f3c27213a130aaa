type: armor
folder: Pieces of armour
entries:
  hide-piece:
    name: Hide piece
    icon: animal-hide
    text: Enough hide to cover one part of the body.
  gambeson-piece:
    name: Gambeson piece
    icon: elbow-pad
    text: Enough quilting to cover one part of the body.
  leather-piece:
    name: Leather piece
    icon: bracer
    text: Enough hardened leather to cover one part of the body.
  chain-piece:
    name: Chain piece
    icon: mailed-fist
    text: Enough mail to cover one part of the body.
  scale-piece:
    name: Scale piece
    icon: fish-scales
    text: Enough scale to cover one part of the body.
  plate-piece:
    name: Plate piece
    icon: greaves
    text: Enough plate to cover one part of the body.
