/* Where items and flags lie. */
#include <stdlib.h>

#include "world/map/spawn_entities.h"

#define SUSPENDED 1U
#define RED_ONLY 2U
#define BLUE_ONLY 4U

/** Items appear this long into a map, as cubes, and drop at most this far. */
enum { APPEAR_MS = 200 };
static const float half_size = 15, longest_drop = 4096;

/** False if the item starts inside something. */
static bool drop(const bw_level *level, const bw_scene *scene, bw_spot *spot)
{
    const bw_hit hit = bw_trace_box(scene, spot->origin, bw_raised(spot->origin, -longest_drop),
                                    bw_box_grown((bw_box){ 0 }, half_size), BW_SOLID);
    if (hit.starts_inside)
        return false;
    spot->origin = hit.end;
    if (hit.solid >= 0 && level->movers[hit.solid].kind != BW_MOVER_STATIC) {
        const bw_vec3 first_stop = level->movers[hit.solid].stops[0].origin;
        spot->carrier = hit.solid;
        spot->origin = bw_add(hit.end, bw_sub(first_stop, scene->solids[hit.solid].origin));
    }
    return true;
}

static bool is_given_by_relay(const bw_spawn_entities *entities, const bw_spawn_entity *item)
{
    for (int32_t i = 0; item->name && i < entities->list.count; i++) {
        const bw_spawn_entity *giver = &entities->list.items[i];
        if (giver->class->role == BW_ROLE_RELAY && giver->class->kind == BW_RELAY_GIVE &&
            bw_spawn_aims_at(giver, item))
            return true;
    }
    return false;
}

static int32_t respawn_of(const bw_spawn_entity *item)
{
    const float seconds = bw_spawn_number(item, "wait", 0);
    if (seconds == 0)
        return 0;
    return seconds >= 1 ? bw_ms(truncf(seconds)) : -1;
}

static bw_team team_of(const bw_spawn_entity *item)
{
    if (item->flags & RED_ONLY)
        return BW_TEAM_RED;
    return item->flags & BLUE_ONLY ? BW_TEAM_BLUE : BW_TEAM_NONE;
}

static bool is_optional(const bw_spawn_entity *item)
{
    return bw_class_is_optional(bw_entity_text(item->entity, "classname"));
}

static bw_spot spot_of(const bw_spawn_entities *entities, const bw_spawn_entity *item)
{
    return (bw_spot){
        .classname = bw_entity_text(item->entity, "classname"),
        .origin = item->pose.origin,
        .carrier = BW_NONE,
        .count = (int32_t)bw_spawn_number(item, "count", 0),
        .wait_ms = respawn_of(item),
        .random_ms = bw_spawn_random_ms(item),
        .group = BW_NONE,
        .team = team_of(item),
        .waits = item->name != NULL,
        .gift = is_given_by_relay(entities, item),
        .quiet = bw_spawn_number(item, "noglobalsound", 0) != 0,
    };
}

void bw_level_add_spots(bw_spawn_entities *entities)
{
    bw_level *level = entities->level;
    bw_solid *movers = BW_NEW(bw_solid, level->mover_count);
    for (int32_t i = 0; i < level->mover_count; i++)
        movers[i] = bw_mover_at_time(level, i, APPEAR_MS);
    const bw_scene scene = { level->map, movers, level->mover_count, BW_NONE };

    const int32_t most = entities->role_counts[BW_ROLE_ITEM] + entities->role_counts[BW_ROLE_FLAG];
    bw_spot *spots = BW_POOL_NEW(entities->pool, bw_spot, most);
    bw_spot *buried = BW_POOL_NEW(entities->pool, bw_spot, most);
    level->spots = spots;
    level->buried = buried;
    /* What may be left out must not lead an item team. */
    for (int32_t i = 0; i < entities->list.count; i++)
        if (is_optional(&entities->list.items[i]))
            entities->list.items[i].team = NULL;
    /* Twice round the list, so that the optional spots come last. */
    for (int32_t i = 0; i < 2 * entities->list.count; i++) {
        bw_spawn_entity *placed = &entities->list.items[i % entities->list.count];
        const bw_role role = placed->class->role;
        if (is_optional(placed) != (i >= entities->list.count))
            continue;
        if (role != BW_ROLE_ITEM &&
            !(role == BW_ROLE_FLAG && bw_mode_needs(level->mode, placed->class->name)))
            continue;
        bw_spot spot = spot_of(entities, placed);
        /* An obelisk is placed by its foot, and stays even where it has no room. */
        const bool is_obelisk = placed->class->is_obelisk;
        if (is_obelisk)
            spot.origin.z += half_size + 1;
        if (!(placed->flags & SUSPENDED) && !drop(level, &scene, &spot) && !is_obelisk) {
            buried[level->buried_count++] = spot;
            continue;
        }
        spot.cluster = bw_map_cluster(level->map, spot.origin);
        placed->index = level->spot_count++;
        level->optional_spot_count += is_optional(placed);
        if (placed->team)
            spot.group = bw_spawn_entities_leader(entities, placed)->index;
        spots[placed->index] = spot;
        bw_spawn_entities_defer_targets(entities, placed, &spots[placed->index].targets);
    }
    free(movers);
}

int32_t bw_level_flag(const bw_level *level, bw_team team)
{
    for (int32_t i = 0; i < level->spot_count; i++) {
        const bw_class *class = bw_class_named(level->spots[i].classname);
        if (class && class->role == BW_ROLE_FLAG && class->kind == (int)team)
            return i;
    }
    return BW_NONE;
}
