type: character
entries:
  sellsword:
    name: Sellsword
    icon: swordman
    text: Sword, shield and mail. Good at most of what a fight asks for.
    coin: 18
    items:
      [
        longsword,
        heavy-shield,
        chain-shirt,
        open-helmet,
        backpack,
        rations,
        bedroll,
        swords,
        shields,
        athletics,
        streetwise,
        riding,
      ]
    stowed: [dagger]
  shield-bearer:
    name: Shield-bearer
    icon: spartan
    text: A mace, a breastplate and a great deal of patience. Hard to get past.
    coin: 13
    items:
      [
        heavy-mace,
        heavy-shield,
        breastplate,
        leather-cap,
        tough,
        backpack,
        rations,
        torches,
        hammers,
        shields,
        athletics,
        smithing,
        intimidation,
      ]
  duellist:
    name: Duellist
    icon: cavalry
    text: Rapier and dagger, and the art of not being where the blow falls.
    coin: 58
    items:
      [
        rapier,
        parrying-dagger,
        studded-leather,
        slippery,
        backpack,
        wine,
        mirror,
        swords,
        knives,
        athletics,
        persuasion,
        performance,
      ]
  hunter:
    name: Hunter
    icon: archer
    text: A longbow for the first hundred yards, and an axe for the last one.
    coin: 64
    items:
      [longbow, studded-leather, backpack, rations, bedroll, tinderbox, archery, axes, athletics, survival, stealth]
    stowed: [hand-axe]
  outlander:
    name: Outlander
    icon: barbarian
    text: A great axe, swung hard. When one foe drops, the next is already in the way.
    coin: 89
    items:
      [
        greataxe,
        hide-armour,
        cleave,
        backpack,
        rations,
        rope,
        waterskin,
        axes,
        brawling,
        athletics,
        survival,
        seamanship,
      ]
    stowed: [dagger]
  skirmisher:
    name: Skirmisher
    icon: spear-feather
    text: Three javelins, then a short sword. Quick to arrive and quick to leave.
    coin: 79
    items:
      [
        javelin,
        light-shield,
        studded-leather,
        fleet,
        backpack,
        rations,
        waterskin,
        throwing,
        swords,
        shields,
        athletics,
        notice,
      ]
    stowed: [short-sword]
  burglar:
    name: Burglar
    icon: hooded-assassin
    text: Would rather be let in by a window, and strikes first when that fails.
    coin: 62
    items:
      [
        short-sword,
        buckler,
        studded-leather,
        quick-off-the-mark,
        backpack,
        lockpicks,
        rope,
        grappling-hook,
        swords,
        athletics,
        stealth,
        thievery,
        deception,
      ]
    stowed: [dagger]
  veteran:
    name: Veteran
    icon: guards
    text: A halberd keeps trouble at a distance, and a loud voice keeps friends in line.
    coin: 24
    items:
      [
        halberd,
        chain-shirt,
        open-helmet,
        rally,
        backpack,
        rations,
        whetstone,
        polearms,
        swords,
        athletics,
        notice,
        intimidation,
      ]
    stowed: [short-sword]
  conjurer:
    name: Conjurer
    icon: wizard-face
    text: Fire from the fingers and a ward against steel. Best kept behind the others.
    coin: 110
    items:
      [
        quarterstaff,
        flame-dart,
        ward,
        backpack,
        rations,
        lantern,
        writing-kit,
        sorcery,
        polearms,
        lore,
        persuasion,
        notice,
      ]
    stowed: [dagger]
  barber-surgeon:
    name: Barber-surgeon
    icon: plague-doctor-profile
    text: Holds a place in the line, and afterwards keeps the others alive.
    coin: 58
    items:
      [
        light-mace,
        buckler,
        padded-gambeson,
        second-wind,
        backpack,
        surgeons-bag,
        tourniquet,
        healing-draught,
        rations,
        medicine,
        hammers,
        athletics,
        lore,
        persuasion,
      ]
    stowed: [dagger]
