# How Quake III numbers things, with Team Arena's weapons and items. OpenArena's game code after
# 0.8.8 does the same. It differs from openarena.yaml only in its stats. To use it, set the server's
# cvar bw_numbering to quake3.

# The game's weapon numbers, each with a file under weapons. Bots never use one that is left out.
weapons:
  1: gauntlet
  2: machinegun
  3: shotgun
  4: grenade
  5: rocket
  6: lightning
  7: railgun
  8: plasma
  9: bfg
  10: hook
  11: nailgun
  12: mines
  13: chaingun

# The game's item numbers, each with what maps call the item.
items:
  1: item_armor_shard
  2: item_armor_combat
  3: item_armor_body
  4: item_health_small
  5: item_health
  6: item_health_large
  7: item_health_mega
  8: weapon_gauntlet
  9: weapon_shotgun
  10: weapon_machinegun
  11: weapon_grenadelauncher
  12: weapon_rocketlauncher
  13: weapon_lightning
  14: weapon_railgun
  15: weapon_plasmagun
  16: weapon_bfg
  17: weapon_grapplinghook
  18: ammo_shells
  19: ammo_bullets
  20: ammo_grenades
  21: ammo_cells
  22: ammo_lightning
  23: ammo_rockets
  24: ammo_slugs
  25: ammo_bfg
  26: holdable_teleporter
  27: holdable_medkit
  28: item_quad
  29: item_enviro
  30: item_haste
  31: item_invis
  32: item_regen
  33: item_flight
  34: team_CTF_redflag
  35: team_CTF_blueflag
  36: holdable_kamikaze
  37: holdable_portal
  38: holdable_invulnerability
  39: ammo_nails
  40: ammo_mines
  41: ammo_belt
  49: weapon_nailgun
  50: weapon_prox_launcher
  51: weapon_chaingun

# The game's number for each powerup.
powerups:
  quad: 1
  suit: 2
  haste: 3
  invisibility: 4
  regeneration: 5
  flight: 6
  shield: 14

# Where the game keeps each of these among a player's sixteen stats, counting from 0.
stats:
  health: 0
  holdable: 1
  weapons: 2
  armour: 3
  full_health: 6

# The game keeps a carried flag among the powerups, under these numbers.
flags:
  red: 7
  blue: 8

events:
  # An entity of this type plus N is event N, standing alone.
  first_entity: 13
  # Footsteps, on any kind of floor.
  step:
    first: 1
    last: 5
  # Landings, jump pads, jumps and splashes.
  jump:
    first: 10
    last: 18
  # A missile going off.
  burst:
    first: 50
    last: 52
  # A change of weapon.
  change: 22
  # A shot.
  fire: 23
  # A spawn, or the far end of a teleport.
  arrival: 42
  # A cry of pain.
  pain: 56
  # The announcement of a death.
  obituary: 60
