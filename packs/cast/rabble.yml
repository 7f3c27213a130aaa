type: npc
folder: Rabble
entries:
  bandit:
    name: Bandit
    coin: 4
    icon: cowled
    text: In it for the purse, and gone when it stops being easy.
    items: [short-sword, padded-gambeson, swords]
    danger: lesser
  peasant:
    name: Peasant
    icon: farmer
    text: Brave in a crowd, for about a minute.
    items: [pitchfork]
    temperament: cautious
    danger: slight
  cutpurse:
    name: Cutpurse
    coin: 9
    icon: robber
    text: Quick hands, and no plan for being caught.
    items: [dagger, knives, stealth]
    temperament: cautious
    danger: slight
  thug:
    name: Thug
    coin: 2
    icon: brute
    text: Paid to frighten shopkeepers, and not used to being hit back.
    items: [club, hammers]
    temperament: reckless
    danger: slight
