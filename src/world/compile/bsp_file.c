/* Putting a .bsp together: its shaders, brushes, models and fog, and the header over them all. */
#include <stdlib.h>

#include "world/compile/lumps.h"

static void put_name(bw_text *lump, const char *name)
{
    char padded[BW_SHADER_NAME_BYTES] = "";
    memcpy(padded, name, strnlen(name, sizeof padded - 1));
    bw_text_append(lump, padded, sizeof padded);
}

/** Returns its number. Brushes share theirs, which follow the materials'. */
static int32_t put_shader(bw_lumps *lumps, const char *name, uint32_t surface, uint32_t contents)
{
    bw_text *lump = &lumps->bytes[BW_LUMP_SHADERS];
    const int32_t size = bw_lump_formats[BW_LUMP_SHADERS].record_bytes;
    const int32_t added = bw_lump_count(lumps, BW_LUMP_SHADERS);
    const int32_t start = lump->length;
    put_name(lump, name);
    BW_PUT_INTS(lump, (int32_t)surface, (int32_t)contents);
    for (int32_t i = BW_MATERIAL_COUNT; i < added; i++) {
        if (memcmp(lump->chars + (ptrdiff_t)i * size, lump->chars + start, (size_t)size) == 0) {
            lump->length = start;
            return i;
        }
    }
    return added;
}

static void put_brushes(bw_compilation *work, bw_lumps *lumps)
{
    int32_t fog = 0;
    for (int32_t i = 0; i < work->brushes.count; i++) {
        const bw_brush *brush = &work->brushes.items[i];
        const char *name = brush->contents == BW_FOG ? bw_fog_shader(work, fog++) : "noshader";
        const int32_t shader = put_shader(lumps, name, brush->surface, brush->contents);
        BW_PUT_INTS(&lumps->bytes[BW_LUMP_BRUSHES], bw_lump_count(lumps, BW_LUMP_SIDES),
                    brush->side_count, shader);
        for (int32_t side = 0; side < brush->side_count; side++)
            BW_PUT_INTS(&lumps->bytes[BW_LUMP_SIDES], bw_put_plane(lumps, brush->sides[side]),
                        shader);
    }
    for (int32_t i = 0; i < work->fogs.count; i++) {
        put_name(&lumps->bytes[BW_LUMP_FOGS], bw_fog_shader(work, i));
        BW_PUT_INTS(&lumps->bytes[BW_LUMP_FOGS], work->fogs.items[i].brush,
                    work->fogs.items[i].open_side);
    }
}

static void put_models(const bw_compilation *work, bw_text *lump)
{
    int32_t face = 0;
    for (int32_t i = 0; i < work->models.count; i++) {
        const bw_brush_model *model = &work->models.items[i];
        const int32_t first = face;
        while (face < work->faces.count && work->faces.items[face].model == i)
            face++;
        bw_put_vector(lump, model->bounds.min);
        bw_put_vector(lump, model->bounds.max);
        BW_PUT_INTS(lump, first, face - first, model->first_brush, model->brush_count);
    }
}

static void put_bytes(bw_text *lump, const void *bytes, int32_t count)
{
    if (count > 0)
        bw_text_append(lump, bytes, (size_t)count);
}

static int32_t padding_after(const bw_text *lump)
{
    return (4 - lump->length % 4) % 4;
}

void bw_write_bsp(bw_compilation *work, bw_text *out)
{
    bw_lumps lumps = { 0 };
    put_bytes(&lumps.bytes[BW_LUMP_ENTITIES], work->entity_text.chars,
              work->entity_text.length + 1);
    for (bw_material i = 0; i < BW_MATERIAL_COUNT; i++)
        put_shader(&lumps, bw_material_shader(work, i), 0, 0);
    put_brushes(work, &lumps);
    put_models(work, &lumps.bytes[BW_LUMP_MODELS]);
    bw_write_tree(work, &lumps);
    bw_write_surfaces(work, &lumps);
    put_bytes(&lumps.bytes[BW_LUMP_LIGHTMAPS], work->lightmaps.items, work->lightmaps.count);
    put_bytes(&lumps.bytes[BW_LUMP_LIGHT_GRID], work->light_grid.items, work->light_grid.count);

    bw_text_format(out, "IBSP");
    bw_put_int(out, BW_BSP_VERSION);
    int32_t offset = BW_BSP_HEADER_BYTES;
    for (const bw_text *lump = lumps.bytes; lump < lumps.bytes + BW_LUMP_COUNT; lump++) {
        BW_PUT_INTS(out, offset, lump->length);
        offset += lump->length + padding_after(lump);
    }
    for (bw_text *lump = lumps.bytes; lump < lumps.bytes + BW_LUMP_COUNT; lump++) {
        put_bytes(out, lump->chars, lump->length);
        put_bytes(out, "\0\0\0", padding_after(lump));
        bw_text_free(lump);
    }
}
