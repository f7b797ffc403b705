# What a pack is, and what it plays unless it is told otherwise. Give your own pack a file like this.

# What the pack is called.
title: ""
# Who made it.
author: ""
# What it changes, in a few sentences.
description: ""
# The maps that are played when there is no --map, as in [aggressor, crucible].
maps: []
# The mode that is played when there is no --mode.
mode: ""
# Who plays when there is no --bots, as in [granny, pro:2].
bots: []
