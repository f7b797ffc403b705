/* Lamps for a map whose author gave no lights. They hang from ceilings, and on the walls of tall
 * rooms and yards, evenly along whatever flat stretch they are on, as a builder would put them. */
#include "world/compile/stages.h"

/** A map so large that it would need more gets them further apart. */
enum { MAX_LAMPS = 1024, PROBES_BETWEEN_LAMPS = 4, MAX_PACES = 256 };
/** Walls are measured in paces, which is the grid that most maps are built on. */
static const float pace = 16;

typedef struct mount {
    bw_vec3 point, normal;
} mount;

typedef struct layout {
    bw_compilation *work;
    float spacing;
    mount lamps[MAX_LAMPS];
    int32_t count;
} layout;

static bool is_flat_at(const layout *plan, bw_vec3 point, bw_vec3 normal)
{
    const bw_map *map = plan->work->map;
    return bw_contents_at(map, bw_sub(point, normal), BW_SOLID) &&
           !bw_contents_at(map, bw_add(point, normal), BW_SOLID | BW_LIQUID);
}

/** How far the surface goes on from the middle of a pace. */
static float stretch(const layout *plan, mount at, bw_vec3 direction)
{
    int32_t paces = 0;
    while (paces < MAX_PACES &&
           is_flat_at(plan, bw_advance(at.point, direction, pace * (float)(paces + 1)), at.normal))
        paces++;
    return pace * ((float)paces + 0.5F);
}

/** Divides the stretch into equal bays, and moves to the middle of the one that it is in. */
static bool centre_in_bay(const layout *plan, mount *at, int axis)
{
    const float start = (floorf(bw_along(at->point, axis) / pace) + 0.5F) * pace;
    at->point = bw_with(at->point, axis, start);
    const float behind = stretch(plan, *at, bw_scale(bw_axis(axis), -1));
    const float length = behind + stretch(plan, *at, bw_axis(axis));
    const float bay = length / bw_max(roundf(length / plan->spacing), 1);
    at->point = bw_with(at->point, axis, start - behind + (floorf(behind / bay) + 0.5F) * bay);
    return length >= 3 * plan->work->scenery->lamps.size;
}

static bool fits(const layout *plan, mount at)
{
    const int axis = bw_main_axis(at.normal);
    const bw_box around =
        bw_box_grown((bw_box){ at.point, at.point }, plan->work->scenery->lamps.size);
    const bw_polygon frame = bw_polygon_over((bw_plane){ at.normal, 0 }, around);
    for (int32_t i = 0; i < frame.count; i++)
        if (!is_flat_at(plan, bw_with(frame.corners[i], axis, bw_along(at.point, axis)), at.normal))
            return false;
    return true;
}

static bool has_lamp_near(const layout *plan, mount at)
{
    const float near = bw_squared(plan->spacing * 2 / 3);
    for (const mount *other = plan->lamps; other < plan->lamps + plan->count; other++)
        if (bw_dot(other->normal, at.normal) > 0 &&
            bw_distance_squared(other->point, at.point) < near &&
            fabsf(bw_dot(bw_sub(other->point, at.point), at.normal)) < pace &&
            bw_line_is_clear(&plan->work->scene, bw_add(other->point, at.normal),
                             bw_add(at.point, at.normal)))
            return true;
    return false;
}

static void add_lamp(layout *plan, mount at, float drop)
{
    static const bw_material materials[] = { [BW_TEAM_NONE] = BW_MATERIAL_LAMP,
                                             [BW_TEAM_RED] = BW_MATERIAL_RED_LAMP,
                                             [BW_TEAM_BLUE] = BW_MATERIAL_BLUE_LAMP };
    bw_compilation *work = plan->work;
    const bw_scenery *scenery = work->scenery;
    const bool is_on_wall = at.normal.z == 0;
    const bw_team team = is_on_wall ? bw_team_at(work, at.point) : BW_TEAM_NONE;
    plan->lamps[plan->count++] = at;
    bw_add_panel(work, (bw_plane){ at.normal, bw_dot(at.normal, at.point) },
                 bw_box_grown((bw_box){ at.point, at.point }, scenery->lamps.size / 2),
                 materials[team]);
    const bw_vec3 colour = team ? bw_tinted(scenery, bw_axis(team == BW_TEAM_RED ? 0 : 2))
                                : bw_warm(scenery->light.warmth);
    const float strength = is_on_wall ? scenery->lamps.wall : scenery->lamps.ceiling;
    BW_PUSH(work->lights,
            (bw_light){ bw_advance(at.point, at.normal, scenery->lamps.size),
                        bw_scale(colour, strength), scenery->lamps.reach * plan->spacing + drop });
}

/** Tries for a lamp on whatever the ray meets. */
static void try_lamp(layout *plan, bw_vec3 from, bw_vec3 direction, float range)
{
    const bw_hit hit =
        bw_trace_ray(&plan->work->scene, from, bw_advance(from, direction, range), BW_SOLID);
    mount at = { bw_advance(hit.end, direction, BW_MARGIN), hit.normal };
    if (plan->count == MAX_LAMPS || hit.starts_inside || bw_dot(hit.normal, direction) != -1 ||
        (hit.surface & BW_SURFACE_SKY) || has_lamp_near(plan, at))
        return;
    for (int axis = 0; axis < 2; axis++)
        if (bw_along(direction, axis) == 0 && !centre_in_bay(plan, &at, axis))
            return;
    if (fits(plan, at) && !has_lamp_near(plan, at))
        add_lamp(plan, at, at.point.z - from.z);
}

static void light_spot(layout *plan, bw_vec3 floor, bool is_level)
{
    const bw_compilation *work = plan->work;
    const float height = work->scenery->lamps.height;
    try_lamp(plan, bw_raised(floor, 1), bw_axis(2), BW_ACROSS_ANY_MAP);
    if (!is_level ||
        !bw_line_is_clear(&work->scene, bw_raised(floor, 1), bw_raised(floor, 2 * height)))
        return;
    for (int side = 0; side < 4; side++)
        try_lamp(plan, bw_raised(floor, height), bw_box_side((bw_box){ 0 }, side).normal,
                 plan->spacing / PROBES_BETWEEN_LAMPS);
}

static bool is_floor(const bw_face *face)
{
    return face->model == 0 &&
           (face->material == BW_MATERIAL_FLOOR || face->material == BW_MATERIAL_SLICK);
}

void bw_hang_lamps(bw_compilation *work)
{
    const int32_t face_count = work->faces.count;
    float area = 0;
    for (int32_t i = 0; i < face_count; i++)
        area +=
            is_floor(&work->faces.items[i]) ? bw_polygon_area(&work->faces.items[i].polygon) : 0;
    layout plan = { .work = work,
                    .spacing = bw_max(work->scenery->lamps.spacing, 2 * sqrtf(area / MAX_LAMPS)) };
    for (int32_t i = 0; i < face_count; i++) {
        const bw_face floor = work->faces.items[i];
        if (!is_floor(&floor))
            continue;
        const bw_spread spots = bw_spread_over(&floor, plan.spacing / PROBES_BETWEEN_LAMPS);
        for (int32_t k = 0; k < spots.count; k++)
            light_spot(&plan, bw_spread_point(&spots, k), floor.plane.normal.z == 1);
    }
}
