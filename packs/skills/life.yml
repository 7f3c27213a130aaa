type: skill
folder: Skills outside a fight
entries:
  notice:
    name: Notice
    icon: semi-closed-eye
    text: Seeing the wire, and hearing the second set of footsteps.
  survival:
    name: Survival
    icon: forest-camp
    text: Finding food, shelter and the way, and following tracks.
  riding:
    name: Riding
    icon: horse-head
    text: Staying on, and getting an animal to agree with you.
  seamanship:
    name: Seamanship
    icon: sailboat
    text: Boats, knots, tides and swimming.
  thievery:
    name: Thievery
    icon: lockpicks
    text: Locks, traps and other people's pockets.
  smithing:
    name: Smithing
    icon: anvil
    text: Making and mending in metal, and knowing good work from bad.
  lore:
    name: Lore
    icon: book-cover
    text: History, heraldry, old scripts and what the beast is afraid of.
  streetwise:
    name: Streetwise
    icon: village
    text: Knowing whom to ask, what to pay and when to leave.
  persuasion:
    name: Persuasion
    icon: conversation
    text: Bargaining, pleading and giving orders that are obeyed.
  deception:
    name: Deception
    icon: domino-mask
    text: Lies, disguises and a straight face.
  intimidation:
    name: Intimidation
    icon: angry-eyes
    text: Winning the fight before it starts.
  performance:
    name: Performance
    icon: lyre
    text: Songs, stories and holding a room.
