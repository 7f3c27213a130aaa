type: armor
folder: Helmets
entries:
  leather-cap:
    name: Leather helmet
    icon: light-helm
    text: A cap of boiled leather, with flaps for the ears. Clash and Margin count only whole suits.
    bulk: 1
    price: 3
  mail-coif:
    name: Mail helmet
    icon: chain-mail
    text: A coif of rings over a padded hood, down to the shoulders. Clash and Margin count only whole suits.
    bulk: 1
    price: 12
  open-helmet:
    name: Open helmet
    icon: barbute
    text: A steel cap with a bar down the nose. Clash and Margin count only whole suits.
    bulk: 1
    price: 15
  great-helmet:
    name: Great helmet
    icon: black-knight-helm
    text: A steel bucket with a slit to see through. Clash and Margin count only whole suits.
    bulk: 1
    price: 50
