# Less: everything gives less, so that no one pickup settles a fight. A weapon comes with about
# one kill's worth of ammo and its box holds more, which makes the boxes worth a trip.
# The rest of the pack is in the items folder, one line for each item.

# Bullets at the start of each life, down from 100.
starting_ammo: 40
