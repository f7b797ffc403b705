#include "tables/schema/scenery.h"

#include "base/scalar.h"

#define BW_RECORD bw_scenery

static const bw_field fields[] = {
    { BW_REAL(textures.size, 16, 1024, "units"), .fallback = "128",
      .doc = "How wide a texture is drawn on a wall or floor before it repeats." },
    { BW_TEXT(textures.floor), .fallback = "gothic_floor/largerblock3b3",
      .doc = "Floors at the height of most spawn points." },
    { BW_TEXT(textures.low_floor), .fallback = "gothic_floor/blocks17floor2",
      .doc = "Floors below that height." },
    { BW_TEXT(textures.high_floor), .fallback = "gothic_floor/metalbridge06",
      .doc = "Floors above that height." },
    { BW_TEXT(textures.slick), .fallback = "base_trim/pewter", .doc = "Floors with no grip." },
    { BW_TEXT(textures.wall), .fallback = "gothic_block/blocks18c", .doc = "Walls." },
    { BW_TEXT(textures.low_wall), .fallback = "gothic_block/blocks17",
      .doc = "Walls below the height of most spawn points." },
    { BW_TEXT(textures.pillar), .fallback = "gothic_block/blocks15",
      .doc = "The sides of narrow blocks." },
    { BW_TEXT(textures.ceiling), .fallback = "gothic_ceiling/woodceiling1a", .doc = "Ceilings." },
    { BW_TEXT(textures.trim), .fallback = "gothic_trim/baseboard08_e",
      .doc = "The band along the foot of a wall." },
    { BW_TEXT(textures.red_trim), .fallback = "gothic_trim/baseboard08_ered",
      .doc = "The same band near the red flag." },
    { BW_TEXT(textures.blue_trim), .fallback = "gothic_trim/baseboard08_dblue",
      .doc = "The same band near the blue flag." },
    { BW_TEXT(textures.edge), .fallback = "gothic_trim/pitted_rust3",
      .doc = "The band along the top of a wall, a ledge or a step." },
    { BW_TEXT(textures.door), .fallback = "base_door/shinymetaldoor", .doc = "Doors." },
    { BW_TEXT(textures.lift), .fallback = "base_floor/diamond2c",
      .doc = "Lifts, and other things that move." },
    { BW_TEXT(textures.button), .fallback = "base_trim/yellow_rustb", .doc = "Buttons." },
    { BW_TEXT(textures.pad), .fallback = "sfx/bouncepad01_block17", .doc = "Jump pads." },
    { BW_TEXT(textures.lamp), .fallback = "gothic_light/ironcrosslt2_5000",
      .doc = "Lamps. This and the next six must be plain images, not shaders." },
    { BW_TEXT(textures.red_lamp), .fallback = "gothic_light/ironcrosslt2red_5000",
      .doc = "Lamps near the red flag." },
    { BW_TEXT(textures.blue_lamp), .fallback = "gothic_light/ironcrosslt2blue_5000",
      .doc = "Lamps near the blue flag." },
    { BW_TEXT(textures.teleporter), .fallback = "sfx/portal_sfx",
      .doc = "The glow that fills a teleporter." },
    { BW_TEXT(textures.water), .fallback = "liquids/pool3d_5", .doc = "Water." },
    { BW_TEXT(textures.slime), .fallback = "liquids/slime7", .doc = "Slime." },
    { BW_TEXT(textures.lava), .fallback = "liquids/lavahell", .doc = "Lava." },
    { BW_TEXT(textures.sky), .fallback = "skies/moonsky",
      .doc = "The sky. It must be one of the game's sky shaders." },
    { BW_SHARE(light.fog, 0, 1), .fallback = "40%",
      .doc = "How pale fog is, from black to white." },
};

const bw_schema bw_scenery_schema = { fields, BW_COUNT(fields), sizeof(bw_scenery) };
