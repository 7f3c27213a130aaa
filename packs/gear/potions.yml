type: gear
folder: Potions and poisons
entries:
  healing-draught:
    name: Healing draught
    bulk: 0
    price: 25
    icon: health-potion
    text: Bitter, and best drunk when nobody is swinging at you.
    consumable: true
    use: { when: action, targets: self, success: [{ kind: stanch }, { kind: heal, level: 3 }] }
  troll-blood-cordial:
    name: Troll-blood cordial
    bulk: 0
    price: 100
    icon: heart-bottle
    text: It can be poured down the throat of someone past asking for it. The itching lasts a week.
    consumable: true
    use: { when: action, range: 5, success: [{ kind: stanch }, { kind: heal, level: 5 }] }
  antidote:
    name: Antidote
    bulk: 0
    price: 20
    icon: round-bottom-flask
    text: Charcoal, rue and something that the herbalist will not name.
    consumable: true
    use: { when: action, range: 5, success: [{ kind: cure }] }
  bulls-brew:
    name: Bull's brew
    bulk: 0
    price: 50
    icon: fizzing-flask
    text: For ten minutes, everything that the drinker picks up feels hollow.
    consumable: true
    use:
      when: action
      targets: self
      success: [{ kind: modifier, target: damage, amount: 2, lasts: minutes, count: 10 }]
  oakskin-tonic:
    name: Oakskin tonic
    bulk: 0
    price: 50
    icon: potion-ball
    text: The skin goes grey and ridged, and turns an edge like bark.
    consumable: true
    use:
      when: action
      targets: self
      success: [{ kind: modifier, target: armor, amount: 2, lasts: minutes, count: 10 }]
  fire-flask:
    name: Fire flask
    bulk: 0
    price: 20
    icon: molotov
    text: Thin glass round something that burns when it meets the air, and goes on burning.
    consumable: true
    use:
      when: action
      range: 30
      resist: check
      resistWith: reflex
      success: [{ kind: harm, level: 2 }, { kind: harmEachRound, level: 1, count: 2 }]
  adder-venom:
    name: Adder venom
    bulk: 0
    price: 25
    icon: poison-bottle
    text: Whoever carries it keeps their weapons smeared, and each wound that they deal uses one dose.
    consumable: true
    quantity: 3
    use: { when: wound, resist: check, resistWith: body, success: [{ kind: harmEachRound, level: 1, count: 3 }] }
  poppy-dust:
    name: Poppy dust
    bulk: 0
    price: 30
    icon: powder-bag
    text: A pinch, blown from the palm. Stand upwind.
    consumable: true
    use:
      {
        when: action,
        range: 10,
        resist: check,
        resistWith: body,
        success: [{ kind: asleep, lasts: minutes, count: 5 }],
      }
