type: gear
folder: Gear
entries:
  backpack:
    name: Backpack
    icon: backpack
    text: It holds whatever fills your slots, and keeps most of the rain off it.
    bulk: 0
    price: 2
  bedroll:
    name: Bedroll
    icon: sleeping-bag
    text: Two blankets and a strap. The ground is still there underneath.
    bulk: 1
    price: 1
  tent:
    name: Tent
    icon: camping-tent
    text: Waxed canvas for two, or for three who get on well.
    bulk: 2
    price: 10
  rations:
    name: Rations for a week
    icon: meat
    text: Hard bread, harder cheese and smoked meat.
    bulk: 1
    price: 3
    consumable: true
  waterskin:
    name: Waterskin
    icon: waterskin
    text: A day's water, tasting faintly of goat.
    bulk: 0
    price: 1
  wine:
    name: Flask of wine
    icon: wine-bottle
    text: In Maim, drink is one of the things that make a meal a full one.
    bulk: 0
    price: 1
    consumable: true
  cooking-pot:
    name: Cooking pot
    icon: cooking-pot
    text: Black iron. It turns rations into a hot meal.
    bulk: 1
    price: 2
  tinderbox:
    name: Tinderbox
    icon: flint-spark
    text: Flint, steel and charred cloth. A fire takes a minute, if the wind allows.
    bulk: 0
    price: 1
  torches:
    name: Bundle of torches
    icon: torch
    text: Six of them, each good for an hour.
    bulk: 1
    price: 1
    consumable: true
  lantern:
    name: Lantern
    icon: old-lantern
    text: Horn panes and a shutter, for when you would rather not be seen first.
    bulk: 1
    price: 6
  lamp-oil:
    name: Flask of lamp oil
    icon: jug
    text: It feeds a lantern for a night, or makes one step very slippery.
    bulk: 0
    price: 1
    consumable: true
  candles:
    name: Candles
    icon: candle-light
    text: A dozen tallow dips. They show a draught better than they show a room.
    bulk: 0
    price: 1
    consumable: true
  rope:
    name: Rope
    icon: rope-coil
    text: Fifty feet of hemp, which is always ten too few.
    bulk: 1
    price: 2
  grappling-hook:
    name: Grappling hook
    icon: grapple
    text: Three iron flukes and a ring for the rope.
    bulk: 1
    price: 3
  iron-spikes:
    name: Iron spikes
    icon: nails
    text: Ten of them, for holding a rope to a wall or a door to its frame.
    bulk: 1
    price: 2
    consumable: true
  crowbar:
    name: Crowbar
    icon: crowbar
    text: It opens what the lockpicks would not, and tells everyone.
    bulk: 1
    price: 3
  shovel:
    name: Shovel
    icon: spade
    text: For finding things, and for seeing that others don't.
    bulk: 1
    price: 2
  pickaxe:
    name: Miner's pick
    icon: mining
    text: It goes through a foot of stone in an hour or so.
    bulk: 2
    price: 4
  long-pole:
    name: Long pole
    icon: bo
    text: Ten feet of ash, to put where you would rather not put a foot.
    bulk: 2
    price: 1
  chain:
    name: Length of chain
    icon: crossed-chains
    text: Ten feet of it, with a ring at each end.
    bulk: 1
    price: 8
  manacles:
    name: Manacles
    icon: manacles
    text: For those who surrender. The key is easy to lose.
    bulk: 1
    price: 6
  padlock:
    name: Padlock
    icon: padlock
    text: It keeps out the honest and delays the rest.
    bulk: 0
    price: 8
  lockpicks:
    name: Lockpicks
    icon: lockpicks
    text: Awkward to explain to a watchman.
    bulk: 0
    price: 15
  sack:
    name: Sack
    icon: knapsack
    text: Brought empty, in hope.
    bulk: 0
    price: 1
  chalk:
    name: Chalk
    icon: pencil
    text: An arrow on the wall says which way is out.
    bulk: 0
    price: 1
    consumable: true
  mirror:
    name: Hand mirror
    icon: mirror-mirror
    text: Polished steel, for looking round corners.
    bulk: 0
    price: 8
  spyglass:
    name: Spyglass
    icon: spyglass
    text: It counts the spears on a wall from a safe distance.
    bulk: 0
    price: 100
  horn:
    name: Signal horn
    icon: hunting-horn
    text: It can be heard a mile off, by friends and others.
    bulk: 0
    price: 3
  writing-kit:
    name: Pen, ink and paper
    icon: quill-ink
    text: Enough for a map, a will and a few forgeries.
    bulk: 0
    price: 5
  fishing-line:
    name: Fishing line
    icon: fishing-hook
    text: With hooks. It also makes a fair tripwire.
    bulk: 0
    price: 1
  net:
    name: Net
    icon: fishing-net
    text: Weighted at the edges, and meant for fish.
    bulk: 1
    price: 4
  caltrops:
    name: Bag of caltrops
    icon: caltrops
    text: However they fall, one point is up.
    bulk: 1
    price: 3
    consumable: true
  whetstone:
    name: Whetstone
    icon: stone-block
    text: Something to do with your hands on watch.
    bulk: 0
    price: 1
  smiths-tools:
    name: Smith's tools
    icon: anvil
    text: Hammer, tongs, rivets and wire, for putting right what a fight has bent.
    bulk: 2
    price: 20
  surgeons-bag:
    name: Surgeon's bag
    icon: medical-pack
    text: Needles, gut, linen and a saw that it is best not to look at.
    bulk: 1
    price: 15
  winter-cloak:
    name: Winter cloak
    icon: cloak
    text: Thick wool with a deep hood.
    bulk: 1
    price: 4
  lute:
    name: Lute
    icon: banjo
    text: It can pay for supper, or for being asked to leave.
    bulk: 1
    price: 20
