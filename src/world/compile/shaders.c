/* What each material is drawn with. Most are simply one of the game's textures; the others get a
 * shader of their own, which names the game's images and holds none. */
#include <string.h>

#include "base/number.h"
#include "world/compile/stages.h"

/** A shader's text is `opening`, then the image's name, then `closing`. */
typedef struct recipe {
    const char *name, *opening, *closing;
} recipe;

#define UNLIT "surfaceparm nolightmap\nsurfaceparm nomarks\n"
#define LAMP UNLIT "polygonOffset\n{\nmap ", "\nrgbGen identity\n}\n"
#define LIQUID UNLIT "cull none\n{\nmap "
#define RIPPLE "\nrgbGen identityLighting\ntcMod turb 0 0.08 0 0.12\ntcMod scroll 0.02 0.01\n"

static const recipe recipes[BW_MATERIAL_COUNT] = {
    [BW_MATERIAL_LAMP] = { "lamp", LAMP },
    [BW_MATERIAL_RED_LAMP] = { "red", LAMP },
    [BW_MATERIAL_BLUE_LAMP] = { "blue", LAMP },
    [BW_MATERIAL_TELEPORTER] = { "portal", UNLIT "cull none\n{\nclampmap ",
                                 "\nblendFunc add\ntcMod rotate 40\ntcMod turb 0 0.05 0 0.5\n}\n" },
    [BW_MATERIAL_WATER] = { "water", LIQUID, RIPPLE "blendFunc blend\nalphaGen const 0.55\n}\n" },
    [BW_MATERIAL_SLIME] = { "slime", LIQUID, RIPPLE "}\n" },
    [BW_MATERIAL_LAVA] = { "lava", LIQUID, RIPPLE "}\n" },
    /* The engine draws the sky as if it were endlessly far, and leaves it to visibility data to
     * keep other rooms from showing through. This is drawn just after it, into depth alone. */
    [BW_MATERIAL_SKY_MASK] = { "mask", UNLIT "surfaceparm nodlight\nsort 2.5\n{\nmap ",
                               "\nblendFunc GL_ZERO GL_ONE\ndepthWrite\n}\n" },
};

static const char *texture_of(bw_compilation *work, bw_material material)
{
    const bw_scenery *scenery = work->scenery;
    const char *const names[BW_MATERIAL_COUNT] = {
        [BW_MATERIAL_FLOOR] = scenery->textures.floor,
        [BW_MATERIAL_LOW_FLOOR] = scenery->textures.low_floor,
        [BW_MATERIAL_HIGH_FLOOR] = scenery->textures.high_floor,
        [BW_MATERIAL_SLICK] = scenery->textures.slick,
        [BW_MATERIAL_WALL] = scenery->textures.wall,
        [BW_MATERIAL_LOW_WALL] = scenery->textures.low_wall,
        [BW_MATERIAL_PILLAR] = scenery->textures.pillar,
        [BW_MATERIAL_CEILING] = scenery->textures.ceiling,
        [BW_MATERIAL_TRIM] = scenery->textures.trim,
        [BW_MATERIAL_RED_TRIM] = scenery->textures.red_trim,
        [BW_MATERIAL_BLUE_TRIM] = scenery->textures.blue_trim,
        [BW_MATERIAL_EDGE] = scenery->textures.edge,
        [BW_MATERIAL_DOOR] = scenery->textures.door,
        [BW_MATERIAL_LIFT] = scenery->textures.lift,
        [BW_MATERIAL_BUTTON] = scenery->textures.button,
        [BW_MATERIAL_PAD] = scenery->textures.pad,
        [BW_MATERIAL_LAMP] = scenery->textures.lamp,
        [BW_MATERIAL_RED_LAMP] = scenery->textures.red_lamp,
        [BW_MATERIAL_BLUE_LAMP] = scenery->textures.blue_lamp,
        [BW_MATERIAL_TELEPORTER] = scenery->textures.teleporter,
        [BW_MATERIAL_WATER] = scenery->textures.water,
        [BW_MATERIAL_SLIME] = scenery->textures.slime,
        [BW_MATERIAL_LAVA] = scenery->textures.lava,
        [BW_MATERIAL_SKY] = scenery->textures.sky,
        [BW_MATERIAL_SKY_MASK] = scenery->textures.wall,
    };
    return bw_pool_format(&work->pool, "textures/%s", names[material]);
}

bool bw_check_textures(bw_compilation *work, bw_error *err)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./";
    for (bw_material i = 0; i < BW_MATERIAL_COUNT; i++) {
        const char *path = texture_of(work, i);
        if (path[strspn(path, allowed)] || strstr(path, "//") ||
            strlen(path) >= BW_SHADER_NAME_BYTES)
            return BW_FAIL(err,
                           "\"%.100s\" in scenery.yaml cannot be the name of a texture; write one "
                           "like gothic_block/blocks9",
                           strchr(path, '/') + 1);
    }
    return true;
}

const char *bw_material_shader(bw_compilation *work, bw_material material)
{
    return recipes[material].name ? bw_pool_format(&work->pool, "textures/bw/%s/%s", work->name,
                                                   recipes[material].name)
                                  : texture_of(work, material);
}

const char *bw_fog_shader(bw_compilation *work, int32_t fog)
{
    return bw_pool_format(&work->pool, "textures/bw/%s/fog%d", work->name, fog);
}

void bw_write_shaders(bw_compilation *work, bw_text *out)
{
    for (bw_material i = 0; i < BW_MATERIAL_COUNT; i++)
        if (recipes[i].name)
            bw_text_format(out, "%s\n{\n%s%s%s}\n", bw_material_shader(work, i), recipes[i].opening,
                           texture_of(work, i), recipes[i].closing);
    const bw_number_text grey = bw_number_fixed(work->scenery->light.fog, 3);
    for (int32_t i = 0; i < work->fogs.count; i++)
        bw_text_format(out, "%s\n{\n" UNLIT "surfaceparm fog\nfogparms ( %s %s %s ) %s\n}\n",
                       bw_fog_shader(work, i), grey.chars, grey.chars, grey.chars,
                       bw_number(work->fogs.items[i].opaque_at).chars);
    /* The picture behind the loading screen. */
    bw_text_format(out, "levelshots/%s\n{\n{\nmap %s\ntcMod scale 4 3\n}\n}\n", work->name,
                   texture_of(work, BW_MATERIAL_WALL));
}
