type: weapon
folder: Magic weapons
entries:
  true-blade:
    name: True blade
    bulk: 1
    price: 800
    icon: shining-sword
    text: A longsword that seems to know the way.
    like: longsword
    modifiers: [{ target: attack }, { target: damage }]
  ember-brand:
    name: Ember brand
    bulk: 1
    price: 1200
    icon: sword-brandish
    text: A longsword that leaves its scabbard burning.
    like: longsword
    modifiers: [{ target: attack }, { target: damage }]
    use: { when: hit, success: [{ kind: harm, level: 1, pierces: true }] }
  thirsting-axe:
    name: Thirsting axe
    bulk: 1
    price: 1000
    icon: magic-axe
    text: A battleaxe that is already swinging at the next foe as the last one falls.
    like: battleaxe
    modifiers: [{ target: damage }]
    use: { when: fell, targets: self, success: [{ kind: extraAction }] }
  thunder-maul:
    name: Thunder maul
    bulk: 2
    price: 1200
    icon: thor-hammer
    text: It lands with a clap that takes the legs from under people.
    like: maul
    modifiers: [{ target: damage }]
    use: { when: hit, resist: check, resistWith: body, success: [{ kind: prone }] }
  hawks-bow:
    name: Hawk's bow
    bulk: 2
    price: 800
    icon: high-shot
    text: A longbow whose arrows lean a little towards what they were meant for.
    like: longbow
    modifiers: [{ target: attack, amount: 2 }, { target: damage }]
