/* What makes boxes read as a building: a texture for each storey, pillars, bands along the foot and
 * top of walls, and the teams' colours. It comes after lighting, so that the parts of a wall share
 * one piece of lightmap. */
#include <stdlib.h>

#include "world/compile/stages.h"

/** The game's trim textures are four times as wide as they are high. */
static const float band_aspect = 4;

typedef struct band {
    float bottom, top;
    bw_material material;
} band;

static int by_height(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static bool is_solid_at(const bw_compilation *work, bw_vec3 point)
{
    return bw_contents_at(work->map, point, BW_SOLID) != 0;
}

/** The height of the level floor (`way` -1) or ceiling (1) from the point, or one beyond the map.
 */
static float height_met(const bw_compilation *work, bw_vec3 point, float way)
{
    const bw_hit hit =
        bw_trace_ray(&work->scene, point, bw_raised(point, way * BW_ACROSS_ANY_MAP), BW_SOLID);
    return hit.normal.z == -way ? roundf((hit.end.z + way * BW_MARGIN) / BW_MARGIN) * BW_MARGIN
                                : way * BW_ACROSS_ANY_MAP;
}

/** The median height of the floors under the spawn points. */
static float ground_level(const bw_compilation *work)
{
    BW_LIST(float) heights = { 0 };
    for (int32_t i = 0; i < work->map->entities.count; i++) {
        const bw_entity *entity = &work->map->entities.items[i];
        if (bw_has_role(entity, BW_ROLE_SPAWN))
            BW_PUSH(heights, height_met(work, bw_entity_vector(entity, "origin"), -1));
    }
    if (heights.count == 0)
        return 0;
    qsort(heights.items, (size_t)heights.count, sizeof *heights.items, by_height);
    const float ground = heights.items[(heights.count - 1) / 2];
    free(heights.items);
    return ground;
}

static void add_part(bw_faces *out, const bw_face *whole, const bw_polygon *part,
                     bw_material material)
{
    if (part->count == 0)
        return;
    bw_face face = *whole;
    face.polygon = *part;
    face.material = material;
    BW_PUSH(*out, face);
}

static bw_halves split_at(const bw_polygon *polygon, float height)
{
    return bw_polygon_split(polygon, (bw_plane){ bw_axis(2), height });
}

/** Adds the band, and leaves `wall` as what is above it (`way` 1) or below it (-1). */
static void take_band(bw_faces *out, bw_face *wall, band strip, int way)
{
    const bw_halves halves = split_at(&wall->polygon, way > 0 ? strip.top : strip.bottom);
    const float height = strip.top - strip.bottom;
    bw_face banded = *wall;
    banded.texture =
        (bw_mapping){ { bw_scale(bw_unit(wall->texture.s.normal), 1 / (band_aspect * height)), 0 },
                      { bw_v3(0, 0, -1 / height), -strip.top / height } };
    add_part(out, &banded, way > 0 ? &halves.back : &halves.front, strip.material);
    wall->polygon = way > 0 ? halves.front : halves.back;
}

/* A narrow piece of wall beside a doorway is no pillar, since it is joined to the rest. */
static bool stands_as_pillar(const bw_compilation *work, const bw_brush *brush)
{
    const bw_vec3 size = bw_sub(brush->bounds.max, brush->bounds.min);
    const float width = bw_max(size.x, size.y);
    if (width > work->scenery->building.pillar_width || size.z < width)
        return false;
    const bw_vec3 centre = bw_box_centre(brush->bounds);
    for (const bw_plane *side = brush->sides; side->normal.z == 0; side++)
        if (is_solid_at(work, bw_advance(centre, side->normal, 1 - bw_plane_height(*side, centre))))
            return false;
    return true;
}

static void add_wall(const bw_compilation *work, bw_face wall, float ground, bw_faces *out)
{
    static const bw_material trims[] = { [BW_TEAM_NONE] = BW_MATERIAL_TRIM,
                                         [BW_TEAM_RED] = BW_MATERIAL_RED_TRIM,
                                         [BW_TEAM_BLUE] = BW_MATERIAL_BLUE_TRIM };
    const float trim = work->scenery->building.trim_height;
    const float edge = work->scenery->building.edge_height;
    const bw_brush *brush = &work->brushes.items[wall.brush];
    const bw_box block = brush->bounds;
    const bw_vec3 centre = bw_polygon_centre(&wall.polygon);
    const bw_vec3 before = bw_add(centre, wall.plane.normal);
    const bw_vec3 behind = bw_sub(centre, wall.plane.normal);
    const bool is_box = brush->side_count == BW_BOX_SIDES;
    const bool is_ledge = is_box && !is_solid_at(work, bw_with(behind, 2, block.max.z + 1));
    const bool is_lintel = !is_solid_at(work, bw_with(behind, 2, block.min.z - 1));
    const float foot = height_met(work, before, -1);
    const float top = is_ledge ? block.max.z : height_met(work, before, 1);
    const bw_team team = bw_team_at(work, centre);

    take_band(out, &wall, (band){ top - edge, top, team ? trims[team] : BW_MATERIAL_EDGE }, -1);
    if (is_lintel)
        take_band(out, &wall, (band){ block.min.z, block.min.z + edge, BW_MATERIAL_EDGE }, 1);
    else if (is_box && top - foot > 2 * trim)
        take_band(out, &wall, (band){ foot, foot + trim, trims[team] }, 1);

    const bool is_pillar = stands_as_pillar(work, brush);
    const bw_halves storeys = split_at(&wall.polygon, ground);
    add_part(out, &wall, &storeys.front, is_pillar ? BW_MATERIAL_PILLAR : BW_MATERIAL_WALL);
    add_part(out, &wall, &storeys.back, is_pillar ? BW_MATERIAL_PILLAR : BW_MATERIAL_LOW_WALL);
}

static bw_material floor_at(float above_ground)
{
    if (fabsf(above_ground) < 1)
        return BW_MATERIAL_FLOOR;
    return above_ground > 0 ? BW_MATERIAL_HIGH_FLOOR : BW_MATERIAL_LOW_FLOOR;
}

void bw_add_trim(bw_compilation *work)
{
    const float ground = ground_level(work);
    bw_faces out = { 0 };
    for (int32_t i = 0; i < work->faces.count; i++) {
        const bw_face *face = &work->faces.items[i];
        const float height =
            work->models.items[face->model].origin.z + bw_polygon_centre(&face->polygon).z;
        if (face->material == BW_MATERIAL_WALL && face->model == 0)
            add_wall(work, *face, ground, &out);
        else if (face->material == BW_MATERIAL_FLOOR)
            add_part(&out, face, &face->polygon, floor_at(height - ground));
        else
            BW_PUSH(out, *face);
        if (face->material == BW_MATERIAL_SKY && face->brush != BW_NONE)
            add_part(&out, face, &face->polygon, BW_MATERIAL_SKY_MASK);
    }
    free(work->faces.items);
    work->faces = out;
}
