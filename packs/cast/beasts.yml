type: npc
folder: Beasts
entries:
  wolf:
    name: Wolf
    speed: 45
    icon: wolf-head
    creature: { body: fourLegged }
    text: Quick, wary, and seldom alone.
    items: [claws-and-teeth, brawling, athletics]
    danger: slight
  giant-rat:
    name: Giant Rat
    icon: rat
    creature: { body: fourLegged, size: small, mook: true }
    text: The size of a dog, and there is always another.
    items: [claws-and-teeth]
    temperament: reckless
    danger: slight
  boar:
    name: Wild Boar
    speed: 40
    icon: boar
    creature: { body: fourLegged }
    text: It does not notice the first wound.
    items: [tusks, thick-hide, brawling]
    temperament: reckless
    danger: lesser
  bear:
    name: Bear
    speed: 40
    icon: bear-head
    creature: { body: fourLegged, size: large }
    text: Faster than it looks, and it looks quite bad enough.
    items: [rending-jaws, thick-hide, brawling, tough]
    danger: serious
  giant-spider:
    name: Giant Spider
    icon: hanging-spider
    text: First the web, then the bite, and then it is happy to wait.
    creature: { body: manyLegged }
    monster:
      hitDice: 2
      armorClass: 12
      morale: 8
      hide: Chitin
      attacks:
        - name: Venomous bite
          icon: insect-jaws
          damage: 1d6
          use: { when: wound, resist: check, resistWith: body, success: [{ kind: harmEachRound, level: 1, count: 3 }] }
      uses:
        - name: Web
          icon: spider-web
          use:
            when: action
            range: 30
            perRest: 2
            resist: check
            resistWith: reflex
            success:
              - { kind: modifier, target: speed, amount: -12 }
              - { kind: modifier, target: attack, amount: -2 }
              - { kind: modifier, target: defence, amount: -2 }
    danger: serious
  adder:
    name: Adder
    speed: 20
    icon: sand-snake
    text: It would much rather be left alone. The bite is nothing, and the next minute is bad.
    creature: { body: serpent, size: tiny }
    monster:
      hitDice: 0.5
      armorClass: 10
      morale: 6
      agility: 2
      attacks:
        - name: Fangs
          icon: snake-bite
          damage: 1d3
          use: { when: wound, resist: check, resistWith: body, success: [{ kind: harmEachRound, level: 1, count: 4 }] }
    temperament: cautious
    danger: slight
  marsh-serpent:
    name: Marsh Serpent
    icon: snake
    text: Thirty feet of it, and you have only seen the first six.
    creature: { body: serpent, size: large }
    monster:
      hitDice: 4
      armorClass: 12
      morale: 8
      hide: Scales
      attacks:
        - name: Jaws and coils
          icon: snake-spiral
          damage: 2d4
          use: { when: hit, resist: contest, resistWith: body, success: [{ kind: prone }] }
    danger: deadly
  giant-bat:
    name: Giant Bat
    speed: 50
    icon: evil-bat
    text: It drops from the roof of the cave, and no ledge is out of its way.
    creature: { body: winged, size: small, flying: true, mook: true }
    monster: { hitDice: 1, armorClass: 10, morale: 6, agility: 2, attacks: [{ name: Bite, icon: fangs, damage: 1d4 }] }
    danger: slight
  giant-scorpion:
    name: Giant Scorpion
    icon: scorpion
    text: Everyone watches the claws.
    creature: { body: manyLegged, size: large, attacks: 2, fearless: true }
    monster:
      hitDice: 3
      armorClass: 14
      morale: 12
      hide: Carapace
      attacks:
        - { name: Claws, icon: crab-claw, damage: 1d6 }
        - name: Sting
          icon: scorpion-tail
          damage: 1d6
          use: { when: wound, resist: check, resistWith: body, success: [{ kind: harmEachRound, level: 2, count: 2 }] }
    danger: deadly
