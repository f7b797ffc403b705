#include "world/map/level.h"

#include <stdlib.h>

#include "base/text.h"
#include "world/map/map_parts.h"
#include "world/map/spawn_entities.h"

/** A player appears this far above a spawn point. */
static const float spawn_lift = 9;

#define SPAWN_IS_INITIAL 1U

enum { MAX_SPAWNS = 1024, MAX_RELAYS = 1024, MAX_CORNERS = 512 };

typedef struct owned_level {
    bw_level level;
    bw_pool pool;
} owned_level;

static bool within_limits(const bw_spawn_entities *entities, bw_error *err)
{
    const int32_t *counts = entities->role_counts;
    const struct {
        const char *what;
        int32_t count, limit;
    } limits[] = {
        { "items", counts[BW_ROLE_ITEM] + counts[BW_ROLE_FLAG], BW_MAX_SPOTS },
        { "movers", counts[BW_ROLE_MOVER], BW_MAX_MOVERS },
        { "triggers", counts[BW_ROLE_TRIGGER], BW_MAX_TRIGGERS },
        { "spawn points", counts[BW_ROLE_SPAWN], MAX_SPAWNS },
        { "relays", counts[BW_ROLE_RELAY], MAX_RELAYS },
        { "path corners", counts[BW_ROLE_CORNER], MAX_CORNERS },
    };
    for (int i = 0; i < BW_COUNT(limits); i++)
        if (limits[i].count > limits[i].limit)
            return BW_FAIL(err, "the map %s has %d %s; the limit is %d", entities->level->map->name,
                           limits[i].count, limits[i].what, limits[i].limit);
    return true;
}

/* A mode's own points for anyone take the place of the deathmatch ones. */
static bool is_spawned_at(const bw_spawn_entities *entities, const bw_class *class)
{
    const bw_mode *mode = entities->level->mode;
    if (class->is_for_one_mode)
        return mode->spawn_class && bw_starts_with(class->name, mode->spawn_class);
    if (class->kind != BW_TEAM_NONE)
        return mode->has_team_spawns;
    for (int32_t i = 0; mode->spawn_class && i < entities->list.count; i++)
        if (bw_compare_folded(entities->list.items[i].class->name, mode->spawn_class) == 0)
            return false;
    return true;
}

static void add_spawns(bw_spawn_entities *entities)
{
    bw_level *level = entities->level;
    bw_spawn *spawns = BW_POOL_NEW(entities->pool, bw_spawn, entities->role_counts[BW_ROLE_SPAWN]);
    level->spawns = spawns;
    for (int32_t i = 0; i < entities->list.count; i++) {
        const bw_spawn_entity *placed = &entities->list.items[i];
        if (placed->class->role != BW_ROLE_SPAWN)
            continue;
        const bw_team team = (bw_team)placed->class->kind;
        if (!is_spawned_at(entities, placed->class))
            continue;
        bw_spawn *spawn = &spawns[level->spawn_count++];
        *spawn =
            (bw_spawn){ .pose = { bw_raised(placed->pose.origin, spawn_lift), placed->pose.facing },
                        .team = team,
                        .first_only = placed->class->first_only,
                        .bars_bots = bw_spawn_number(placed, "nobots", 0) != 0,
                        .bars_people = bw_spawn_number(placed, "nohumans", 0) != 0,
                        .initial = team == BW_TEAM_NONE && (placed->flags & SPAWN_IS_INITIAL) };
        bw_spawn_entities_defer_targets(entities, placed, &spawn->targets);
    }
}

static void add_locations(bw_spawn_entities *entities)
{
    bw_level *level = entities->level;
    bw_location *locations =
        BW_POOL_NEW(entities->pool, bw_location, entities->role_counts[BW_ROLE_LOCATION]);
    level->locations = locations;
    for (int32_t i = 0; i < entities->list.count; i++) {
        const bw_spawn_entity *placed = &entities->list.items[i];
        if (placed->class->role == BW_ROLE_LOCATION)
            locations[level->location_count++] =
                (bw_location){ placed->pose.origin,
                               bw_map_cluster(level->map, placed->pose.origin) };
    }
}

static bool has_spawn_for(const bw_level *level, bw_team team)
{
    for (int32_t i = 0; i < level->spawn_count; i++)
        if (!level->spawns[i].bars_bots &&
            (level->spawns[i].team == BW_TEAM_NONE || level->spawns[i].team == team))
            return true;
    return false;
}

static bool fill(bw_spawn_entities *entities, bw_error *err)
{
    const bw_level *level = entities->level;
    if (!bw_spawn_entities_choose(entities, err) || !within_limits(entities, err))
        return false;
    add_spawns(entities);
    if (!has_spawn_for(level, BW_TEAM_RED) || !has_spawn_for(level, BW_TEAM_BLUE))
        return BW_FAIL(err, "the map %s has nowhere to spawn in the mode %s; it needs an %s",
                       level->map->name, level->mode->name, "info_player_deathmatch");
    add_locations(entities);
    bw_level_add_movers(entities);
    bw_level_add_spots(entities);
    bw_level_add_objectives(entities);
    bw_level_add_triggers(entities);
    bw_level_add_relays(entities);
    bw_spawn_entities_connect(entities);
    return true;
}

bool bw_level_create(const bw_map *map, const bw_mode *mode, bw_level **out, bw_error *err)
{
    owned_level *owned = BW_NEW(owned_level, 1);
    owned->level.map = map;
    owned->level.mode = mode;
    owned->level.gravity = bw_max(bw_entity_number(&map->entities.items[0], "gravity", 0), 0);
    bw_spawn_entities entities = { .level = &owned->level, .pool = &owned->pool };
    const bool filled = fill(&entities, err);
    bw_spawn_entities_free(&entities);
    *out = filled ? &owned->level : NULL;
    if (!filled)
        bw_level_destroy(&owned->level);
    return filled;
}

bool bw_level_is_complete(const bw_level *level, bw_error *err)
{
    const bw_mode *mode = level->mode;
    for (int32_t i = 0; i < BW_MAX_NEEDS && mode->needs[i].classname; i++) {
        bool found = false;
        for (int32_t spot = 0; spot < level->spot_count; spot++)
            found |= bw_compare_folded(level->spots[spot].classname, mode->needs[i].classname) == 0;
        /* An old data folder's copy of the usual map may be the one that lacks it. */
        const bool is_usual =
            mode->usual_map && bw_compare_folded(level->map->name, mode->usual_map) == 0;
        if (!found)
            return BW_FAIL(err,
                           "the map %s has no %s, which the mode %s needs; choose another map, "
                           "such as %s%s%s",
                           level->map->name, mode->needs[i].noun, mode->name,
                           is_usual ? "" : mode->usual_map, is_usual ? "" : " or ",
                           mode->usual_server_map);
    }
    return true;
}

void bw_level_destroy(bw_level *level)
{
    owned_level *owned = (owned_level *)level;
    if (owned)
        bw_pool_free(&owned->pool);
    free(owned);
}

int32_t bw_level_location(const bw_level *level, bw_vec3 point, int32_t cluster)
{
    int32_t nearest = BW_NONE;
    float least = INFINITY;
    for (int32_t i = 0; i < level->location_count; i++) {
        const bw_location *location = &level->locations[i];
        const float distance = bw_distance_squared(location->origin, point);
        if (distance < least && bw_map_may_see(level->map, cluster, location->cluster)) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

bw_solid bw_mover_at_stop(const bw_level *level, int32_t mover, int32_t stop)
{
    const bw_mover *which = &level->movers[mover];
    return bw_solid_of_model(level->map, which->model, which->stops[stop].origin, which->angles);
}

/** From -1 to 1. The clock is reduced first, so that a long match loses no precision. */
static float swing(const bw_mover *mover, int32_t time_ms)
{
    const float cycles = (float)(time_ms % mover->period_ms) / (float)mover->period_ms;
    return bw_sin(360 * (cycles - mover->phase));
}

static float turned(float degrees_a_second, int32_t time_ms)
{
    return (float)fmod((double)degrees_a_second * time_ms / 1000, 360);
}

bw_solid bw_mover_at_time(const bw_level *level, int32_t mover, int32_t time_ms)
{
    const bw_mover *which = &level->movers[mover];
    bw_vec3 origin = which->stops[0].origin;
    bw_vec3 angles = which->angles;
    if (which->kind == BW_MOVER_BOBBING)
        origin = bw_between(origin, which->stops[1].origin, (1 + swing(which, time_ms)) / 2);
    else if (which->kind == BW_MOVER_PENDULUM)
        angles = bw_advance(angles, which->turn, swing(which, time_ms));
    else if (which->kind == BW_MOVER_ROTATOR)
        angles =
            bw_add(angles, bw_v3(turned(which->turn.x, time_ms), turned(which->turn.y, time_ms),
                                 turned(which->turn.z, time_ms)));
    return bw_solid_of_model(level->map, which->model, origin, angles);
}

bw_vec3 bw_launch_velocity(bw_vec3 from, bw_vec3 apex, float gravity)
{
    if (apex.z <= from.z || gravity <= 0)
        return bw_v3(0, 0, 0);
    const float seconds = sqrtf(2 * (apex.z - from.z) / gravity);
    return bw_raised(bw_scale(bw_flat(bw_sub(apex, from)), 1 / seconds), gravity * seconds);
}
