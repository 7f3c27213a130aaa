type: npc
folder: Monsters
entries:
  goblin:
    name: Goblin
    icon: goblin-head
    text: Bold at six to one, and counting all the time.
    creature: { size: small, mook: true }
    monster:
      hitDice: 0.75
      armorClass: 11
      morale: 6
      agility: 1
      wears: Rags and scraps
      attacks: [{ name: Crooked knife, icon: curvy-knife, damage: 1d6, kind: melee, skill: knives }]
    temperament: cautious
    danger: slight
  orc:
    name: Orc
    icon: orc-head
    text: A soldier in a bad army, who has never been given a reason to leave it.
    monster:
      hitDice: 1.5
      armorClass: 12
      morale: 8
      strength: 1
      wears: Boiled leather
      attacks: [{ name: Cleaver, icon: cleaver, damage: 1d8, kind: melee, skill: axes }]
    danger: lesser
  harpy:
    name: Harpy
    speed: 50
    icon: harpy
    text: The song is lovely, and you will have stopped to listen before you smell the nest.
    creature: { body: winged, flying: true }
    monster:
      hitDice: 2
      armorClass: 10
      morale: 7
      agility: 1
      attacks: [{ name: Talons, icon: bird-claw, damage: 1d6 }]
      uses:
        - name: Song
          icon: musical-notes
          use:
            when: action
            targets: several
            perRest: 1
            resist: check
            resistWith: will
            success: [{ kind: offGuard }, { kind: modifier, target: defence, amount: -1 }]
    danger: lesser
  cellar-ooze:
    name: Cellar Ooze
    speed: 10
    icon: slime
    text: It looks like a wet patch on the floor, and it is easily walked away from. What it touches goes on burning.
    creature: { body: formless, size: large, bloodless: true, fearless: true }
    monster:
      hitDice: 3
      armorClass: 10
      morale: 12
      agility: -1
      attacks:
        - name: Acid touch
          icon: acid-blob
          damage: 1d6
          use: { when: wound, success: [{ kind: harmEachRound, level: 1, count: 1 }] }
    danger: serious
  minotaur:
    name: Minotaur
    speed: 40
    icon: minotaur
    text: It knows the way out, and it is standing in it.
    creature: { size: large, fearless: true }
    monster:
      hitDice: 5
      armorClass: 12
      morale: 12
      strength: 2
      attacks:
        - { name: Double axe, icon: war-axe, damage: 1d12, kind: melee, skill: axes }
        - { name: Horns, icon: bull-horns, damage: 1d8 }
    temperament: reckless
    danger: deadly
  stone-sentinel:
    name: Stone Sentinel
    speed: 20
    icon: rock-golem
    text: Someone told it to keep this door, and did not live to say when it could stop.
    creature: { size: large, bloodless: true, fearless: true }
    monster:
      hitDice: 6
      armorClass: 16
      morale: 12
      agility: -3
      hide: Granite
      attacks: [{ name: Stone fists, icon: fist, damage: 2d6 }]
    danger: deadly
