# The names and looks of bots that are not characters. A pack may replace either list, in a file of
# its own at server/characters.yaml.

# A bot that is given no name takes the first of these that nobody has.
names: [
  Anvil, Bramble, Cinder, Dynamo, Ember, Flint, Gasket, Hazel,
  Ingot, Juniper, Kestrel, Lumen, Magpie, Nettle, Onyx, Piston,
  Quill, Rivet, Sprocket, Thistle, Umber, Vesper, Wren, Xenon,
  Yarrow, Zephyr, Alder, Bobbin, Cobalt, Damson, Eddy, Fennel,
  Gimbal, Heron, Indigo, Jasper, Kelvin, Lichen, Mica, Nickel,
  Osprey, Pewter, Quartz, Ratchet, Sorrel, Tinder, Ursa, Vellum,
  Winch, Xylem, Yew, Zinc, Amber, Basalt, Clover, Dowel,
  Egret, Ferrule, Garnet, Hinge, Isobar, Jackdaw, Kiln, Lathe]

# OpenArena's player models, as MODEL or MODEL/SKIN. A bot takes the first that no other bot wears;
# they repeat only when all are worn.
models: [
  sarge, major, smarine, gargoyle, kyonshi, penguin, merman, skelebot,
  sergei, liz, beret, assassin, sarge/classic, smarine/orange, gargoyle/stone,
  skelebot/metal, beret/cooldude, assassin/ghost, major/leth, kyonshi/beh, gargoyle/tech,
  sarge/indigo, beret/headcrash, gargoyle/obs, beret/macho]
