type: npc
folder: Huge things
entries:
  ogre:
    name: Ogre
    coin: 25
    icon: ogre
    creature: { size: large }
    text: Twelve feet of appetite. Bring friends, and spread out.
    items: [tree-trunk, thick-hide, hammers, brawling, tough]
    temperament: reckless
    danger: deadly
  dragon:
    name: Dragon
    coin: 2000
    icon: dragon-head
    speed: 60
    creature: { body: winged, size: huge, attacks: 3, fearless: true, flying: true }
    text: Old, armoured and in no hurry. It breathes fire when enough of its foes stand close together.
    items: [rending-jaws, dragon-scales, brawling, athletics, tough, brutal, fiery-breath]
    danger: deadly
  troll:
    name: Troll
    icon: troll
    text: Its wounds pucker shut each time that it draws blood, so finish what you start.
    creature: { size: large, attacks: 2 }
    monster:
      hitDice: 5
      armorClass: 12
      morale: 10
      hide: Warty hide
      attacks: [{ name: Claws, icon: claw-slashes, damage: 1d8 }]
      uses:
        - name: Knitting flesh
          icon: regeneration
          use: { when: hit, targets: self, success: [{ kind: stanch }, { kind: heal, level: 1 }] }
    temperament: reckless
    danger: deadly
  hill-giant:
    name: Hill Giant
    speed: 40
    icon: giant
    text: It throws one boulder to get your attention.
    creature: { size: huge }
    monster:
      hitDice: 8
      armorClass: 12
      morale: 8
      strength: 2
      wears: Cowhides
      attacks: [{ name: Gatepost, icon: log, damage: 2d8, kind: melee, skill: hammers }]
      uses:
        - name: Boulder
          icon: stone-sphere
          use:
            when: action
            range: 150
            perRest: 1
            resist: check
            resistWith: reflex
            success: [{ kind: harm, level: 4 }, { kind: prone }]
    danger: deadly
  wyvern:
    name: Wyvern
    speed: 60
    icon: wyvern
    text: A dragon's poor relation, with no fire, no conversation and a sting like a lance.
    creature: { body: winged, size: large, attacks: 2, flying: true }
    monster:
      hitDice: 6
      armorClass: 14
      morale: 9
      hide: Scales
      attacks:
        - { name: Bite, icon: fangs, damage: 2d6 }
        - name: Sting
          icon: spiked-tail
          damage: 1d6
          use: { when: wound, resist: check, resistWith: body, success: [{ kind: harmEachRound, level: 2, count: 3 }] }
    danger: deadly
