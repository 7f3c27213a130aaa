type: gear
folder: Gear
entries:
  tourniquet:
    name: Tourniquet
    bulk: 0
    price: 1
    icon: belt
    text: A strap and a stick to twist it. In Maim it takes an action to tie, and stops an arm or a leg bleeding.
    consumable: true
