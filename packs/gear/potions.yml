type: gear
folder: Gear
entries:
  healing-draught:
    name: Healing draught
    icon: health-potion
    text: Bitter, and best drunk when nobody is swinging at you.
    consumable: true
