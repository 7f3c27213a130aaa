type: trait
folder: Perks
entries:
  tough:
    name: Tough
    icon: muscle-up
    text: In Maim, a part takes one more Wound to reach each tier, which then begin at 3, 5, 7 and 9.
  unarmored:
    name: Unarmored
    icon: barbarian
    text: In Maim, while you wear no armour at all, every dodge has one more Hit Die, which is never exhausted.
  parryfreak:
    name: Parryfreak
    icon: sword-spin
    text: In Maim, a dodge may roll your weapon's die in place of a Hit Die. If it beats the damage, the attacker takes the difference.
  brutal:
    name: Brutal
    icon: enrage
    text: In Maim, once in each attack, you may roll a Hit Die and add it to the damage.
