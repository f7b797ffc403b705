/* What each material is drawn with. Most are simply one of the game's textures; the others get a
 * shader of their own, which names the game's images and holds none. */
#include <string.h>

#include "base/number.h"
#include "world/compile/stages.h"

#define TEXTURE(member) offsetof(bw_scenery, textures.member)

/** A shader's text is `opening`, then the image's name, then `closing`. */
typedef struct recipe {
    size_t texture;
    const char *name, *opening, *closing;
} recipe;

#define UNLIT "surfaceparm nolightmap\nsurfaceparm nomarks\n"
#define LAMP UNLIT "polygonOffset\n{\nmap ", "\nrgbGen identity\n}\n"
#define LIQUID UNLIT "cull none\n{\nmap "
#define RIPPLE "\nrgbGen identityLighting\ntcMod turb 0 0.08 0 0.12\ntcMod scroll 0.02 0.01\n"

static const recipe recipes[BW_MATERIAL_COUNT] = {
    [BW_MATERIAL_FLOOR] = { TEXTURE(floor) },
    [BW_MATERIAL_LOW_FLOOR] = { TEXTURE(low_floor) },
    [BW_MATERIAL_HIGH_FLOOR] = { TEXTURE(high_floor) },
    [BW_MATERIAL_SLICK] = { TEXTURE(slick) },
    [BW_MATERIAL_WALL] = { TEXTURE(wall) },
    [BW_MATERIAL_LOW_WALL] = { TEXTURE(low_wall) },
    [BW_MATERIAL_PILLAR] = { TEXTURE(pillar) },
    [BW_MATERIAL_CEILING] = { TEXTURE(ceiling) },
    [BW_MATERIAL_TRIM] = { TEXTURE(trim) },
    [BW_MATERIAL_RED_TRIM] = { TEXTURE(red_trim) },
    [BW_MATERIAL_BLUE_TRIM] = { TEXTURE(blue_trim) },
    [BW_MATERIAL_EDGE] = { TEXTURE(edge) },
    [BW_MATERIAL_DOOR] = { TEXTURE(door) },
    [BW_MATERIAL_LIFT] = { TEXTURE(lift) },
    [BW_MATERIAL_BUTTON] = { TEXTURE(button) },
    [BW_MATERIAL_PAD] = { TEXTURE(pad) },
    [BW_MATERIAL_LAMP] = { TEXTURE(lamp), "lamp", LAMP },
    [BW_MATERIAL_RED_LAMP] = { TEXTURE(red_lamp), "red", LAMP },
    [BW_MATERIAL_BLUE_LAMP] = { TEXTURE(blue_lamp), "blue", LAMP },
    [BW_MATERIAL_TELEPORTER] = { TEXTURE(teleporter), "portal", UNLIT "cull none\n{\nclampmap ",
                                 "\nblendFunc add\ntcMod rotate 40\ntcMod turb 0 0.05 0 0.5\n}\n" },
    [BW_MATERIAL_WATER] = { TEXTURE(water), "water", LIQUID,
                            RIPPLE "blendFunc blend\nalphaGen const 0.55\n}\n" },
    [BW_MATERIAL_SLIME] = { TEXTURE(slime), "slime", LIQUID, RIPPLE "}\n" },
    [BW_MATERIAL_LAVA] = { TEXTURE(lava), "lava", LIQUID, RIPPLE "}\n" },
    [BW_MATERIAL_SKY] = { TEXTURE(sky) },
    /* The engine draws the sky as if it were endlessly far, and leaves it to visibility data to
     * keep other rooms from showing through. This is drawn just after it, into depth alone. */
    [BW_MATERIAL_SKY_MASK] = { TEXTURE(wall), "mask",
                               UNLIT "surfaceparm nodlight\nsort 2.5\n{\nmap ",
                               "\nblendFunc GL_ZERO GL_ONE\ndepthWrite\n}\n" },
};

static const char *texture_of(bw_compilation *work, bw_material material)
{
    const char *const *name =
        (const void *)((const char *)work->scenery + recipes[material].texture);
    return bw_pool_format(&work->pool, "textures/%s", *name);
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
