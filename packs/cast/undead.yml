type: npc
folder: Undead
entries:
  skeleton:
    name: Skeleton
    icon: skeleton
    text: It still keeps step, and one good blow scatters it.
    creature: { bloodless: true, fearless: true, mook: true }
    monster:
      hitDice: 1
      armorClass: 10
      morale: 12
      attacks: [{ name: Notched sword, icon: rusty-sword, damage: 1d6, kind: melee, skill: swords }]
    danger: slight
  zombie:
    name: Zombie
    speed: 20
    icon: shambling-zombie
    text: Slow, clumsy, and not at all put off by what you have just done to it.
    creature: { bloodless: true, fearless: true }
    monster:
      {
        hitDice: 2,
        armorClass: 10,
        morale: 12,
        agility: -3,
        attacks: [{ name: Nails, icon: grasping-claws, damage: 1d6 }],
      }
    temperament: reckless
    danger: lesser
  ghoul:
    name: Ghoul
    icon: half-dead
    text: Its scratch is cold, and the cold spreads until the limbs will not answer.
    creature: { bloodless: true, attacks: 2 }
    monster:
      hitDice: 2
      armorClass: 10
      morale: 9
      attacks:
        - name: Numbing claws
          icon: claw-slashes
          damage: 1d4
          use: { when: wound, resist: check, resistWith: body, success: [{ kind: asleep, count: 1 }] }
    danger: serious
  barrow-king:
    name: Barrow King
    icon: crowned-skull
    text: He was buried with his sword, his mail and his opinion of trespassers.
    creature: { bloodless: true, fearless: true }
    monster:
      hitDice: 5
      armorClass: 14
      morale: 12
      will: 2
      wears: Green mail
      attacks:
        - name: Grave blade
          icon: relic-blade
          damage: 1d8
          kind: melee
          skill: swords
          use:
            when: wound
            resist: check
            resistWith: will
            success: [{ kind: modifier, target: defence, amount: -1, lasts: fight }]
    danger: deadly
  wraith:
    name: Wraith
    speed: 40
    icon: spectre
    text: A cold place in the air, shaped like a grudge. Armour is nothing to it.
    creature: { body: formless, bloodless: true, fearless: true, flying: true }
    monster:
      hitDice: 3
      armorClass: 10
      morale: 12
      agility: 2
      attacks: [{ name: Chill touch, icon: evil-hand, damage: 1d6, ignoresArmor: true }]
    danger: serious
