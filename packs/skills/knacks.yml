type: trait
folder: Knacks
entries:
  cleave:
    name: Cleave
    icon: axe-swing
    text: When your attack fells a foe, you act again.
    use: { when: fell, targets: self, success: [{ kind: extraAction }] }
  quick-off-the-mark:
    name: Quick off the mark
    icon: stopwatch
    text: You have moved while others are still making up their minds.
    modifiers: [{ target: initiative, amount: 2 }]
  fleet:
    name: Fleet
    icon: run
    text: You cover ten feet more than most in a move.
    modifiers: [{ target: speed, amount: 2 }]
  stout-heart:
    name: Stout heart
    icon: heart-shield
    text: You are the last to run, and the first to try again.
    modifiers: [{ target: morale, amount: 2 }, { target: checks }]
  heavy-handed:
    name: Heavy-handed
    icon: punch
    text: Whatever you hit with, you hit harder.
    modifiers: [{ target: damage }]
  slippery:
    name: Slippery
    icon: dodging
    text: Blows have a way of finding your sleeve.
    modifiers: [{ target: defence }]
  second-wind:
    name: Second wind
    icon: lungs
    text: Once between rests, you find that it was not so bad as it looked.
    use: { when: action, targets: self, perRest: 1, success: [{ kind: heal, level: 2 }] }
  war-cry:
    name: War cry
    icon: shouting
    text: Once between rests, a roar that makes the nearest foes flinch.
    use:
      when: action
      targets: several
      range: 30
      perRest: 1
      resist: check
      resistWith: will
      success: [{ kind: offGuard }, { kind: modifier, target: morale, amount: -1, lasts: fight }]
  rally:
    name: Rally
    icon: rally-the-troops
    text: Once between rests, the right word at the right moment puts weight behind your friends' next blows.
    use:
      when: action
      targets: several
      most: 6
      range: 30
      perRest: 1
      success:
        - { kind: modifier, target: attack, amount: 2, lasts: roll }
        - { kind: modifier, target: damage, amount: 1, lasts: roll }
  fiery-breath:
    name: Fiery breath
    icon: dragon-breath
    text: A long indrawn breath is all the warning that there is.
    use:
      when: action
      targets: area
      most: 3
      radius: 10
      perRest: 2
      resist: check
      resistWith: reflex
      success: [{ kind: harm, level: 4 }]
      failure: [{ kind: harm, level: 2 }]
