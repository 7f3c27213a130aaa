type: spell
folder: Spells
entries:
  flame-dart:
    name: Flame dart
    icon: fireball
    text: A spit of fire at one foe in sight. It can be ducked, and it never runs out.
    use: { when: action, resist: check, resistWith: reflex, harder: 1, success: [{ kind: harm, level: 3 }] }
  mend-flesh:
    name: Mend flesh
    icon: healing
    text: A touch that closes a wound and stops its bleeding.
    consumable: true
    quantity: 2
    use: { when: action, range: 5, success: [{ kind: stanch }, { kind: heal, level: 3 }] }
  thunderbolt:
    name: Thunderbolt
    icon: lightning-helix
    text: A white crack of lightning, to which a steel coat is no answer at all.
    use:
      when: action
      range: 120
      perRest: 1
      resist: check
      resistWith: reflex
      harder: 1
      success: [{ kind: harm, level: 4, pierces: true }]
      failure: [{ kind: harm, level: 2, pierces: true }]
  bursting-flame:
    name: Bursting flame
    icon: explosion-rays
    text: A seed of fire that opens where it lands. It does not ask whose side anyone is on.
    use:
      when: action
      targets: area
      most: 4
      range: 90
      perRest: 1
      resist: check
      resistWith: reflex
      success: [{ kind: harm, level: 4 }]
      failure: [{ kind: harm, level: 2 }]
  blessing:
    name: Blessing
    icon: sunbeams
    text: For a little while, every friend's hand is a shade surer than it has any right to be.
    use:
      when: action
      targets: several
      most: 6
      range: 30
      perRest: 2
      success: [{ kind: modifier, target: attack }, { kind: modifier, target: defence }]
  curse:
    name: Curse
    icon: cursed-star
    text: Straps slip, sweat stings, and the ground is never quite where it was.
    use:
      when: action
      perRest: 2
      resist: contest
      resistWith: will
      success:
        - { kind: modifier, target: attack, amount: -2, lasts: fight }
        - { kind: modifier, target: defence, amount: -2, lasts: fight }
        - { kind: modifier, target: checks, amount: -2, lasts: fight }
  slumber:
    name: Slumber
    icon: night-sleep
    text: Eyelids droop and knees fold. Any hurt wakes a sleeper.
    use:
      when: action
      targets: several
      most: 3
      perRest: 1
      resist: check
      resistWith: will
      harder: 1
      success: [{ kind: asleep, count: 3 }]
  web:
    name: Web
    icon: spider-web
    text: Grey ropes fill the air, and cling to whoever is too slow to leave.
    use:
      when: action
      targets: area
      perRest: 1
      resist: check
      resistWith: reflex
      success:
        - { kind: modifier, target: speed, amount: -12 }
        - { kind: modifier, target: attack, amount: -2 }
        - { kind: modifier, target: defence, amount: -2 }
  ward:
    name: Ward
    icon: magic-shield
    text: The air thickens a finger's breadth from the skin.
    use:
      when: action
      range: 5
      perRest: 2
      success: [{ kind: modifier, target: armor, amount: 2, lasts: minutes, count: 10 }]
  quickening:
    name: Quickening
    icon: wingfoot
    text: One friend acts again at once, and for a while everyone else seems to wade.
    use:
      when: action
      range: 30
      perRest: 1
      success:
        - { kind: extraAction }
        - { kind: modifier, target: initiative, amount: 2 }
        - { kind: modifier, target: speed, amount: 3 }
  dread:
    name: Dread
    icon: screaming
    text: Each of them sees how this will end, and has trouble looking away.
    use:
      when: action
      targets: several
      most: 4
      range: 30
      perRest: 1
      resist: check
      resistWith: will
      success:
        - { kind: offGuard }
        - { kind: modifier, target: morale, amount: -3, lasts: fight }
        - { kind: modifier, target: attack, amount: -1, lasts: fight }
  shatter:
    name: Shatter
    icon: shattered-sword
    text: One note, too high to hear, and a foe is holding a hilt.
    use: { when: action, range: 30, perRest: 1, resist: contest, resistWith: will, success: [{ kind: breakWeapon }] }
  purge:
    name: Purge
    icon: holy-water
    text: Poison, enchanted sleep and curses leave the body as a bitter sweat.
    use: { when: action, range: 5, perRest: 2, success: [{ kind: cure }] }
  vanish:
    name: Vanish
    icon: invisible
    text: The caster steps clean out of the fight, and is next seen a long way off.
    use: { when: action, targets: self, perRest: 1, success: [{ kind: getAway }] }
