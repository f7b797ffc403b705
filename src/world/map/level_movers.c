/* Doors, lifts, buttons and everything else that is solid and may move. */
#include <stdlib.h>

#include "world/map/spawn_entities.h"

/* Spawnflags. */
#define DOOR_STARTS_OPEN 1U
#define DOOR_CRUSHES 4U
#define BOBS_ALONG_X 1U
#define BOBS_ALONG_Y 2U
#define SPINS_IN_ROLL 4U
#define SPINS_IN_PITCH 8U

enum { LIFT_WAIT_MS = 1000, DEADLY = 100000 };

static const float door_reach = 120;
static const float lift_inset = 33, lift_headroom = 8;
static const float default_gravity = 800;
static const float shortest_pendulum = 8;

typedef void mover_reader(bw_spawn_entities *entities, const bw_spawn_entity *placed,
                          bw_mover *mover);

static bw_box bounds_of(const bw_spawn_entities *entities, const bw_spawn_entity *placed)
{
    return bw_map_model_bounds(entities->level->map, placed->model);
}

/** The new stops all stand at the entity's origin. */
static bw_stop *add_stops(bw_spawn_entities *entities, const bw_spawn_entity *placed,
                          bw_mover *mover, int32_t count)
{
    bw_stop *stops = BW_POOL_NEW(entities->pool, bw_stop, count);
    for (int32_t i = 0; i < count; i++)
        stops[i].origin = placed->pose.origin;
    mover->stops = stops;
    mover->stop_count = count;
    return stops;
}

/** Two stops: at rest until activated, and then away for `wait_ms`. */
static bw_stop *add_round_trip(bw_spawn_entities *entities, const bw_spawn_entity *placed,
                               bw_mover *mover, float usual_speed, int32_t wait_ms)
{
    bw_stop *stops = add_stops(entities, placed, mover, 2);
    stops[0].speed = stops[1].speed = bw_max(bw_spawn_nonzero(placed, "speed", usual_speed), 1);
    stops[0].wait_ms = -1;
    stops[1].wait_ms = wait_ms;
    bw_spawn_entities_defer_targets(entities, placed, &stops[1].targets);
    return stops;
}

static bw_vec3 slide_of(const bw_spawn_entities *entities, const bw_spawn_entity *placed,
                        float usual_lip)
{
    const bw_box bounds = bounds_of(entities, placed);
    const bw_vec3 way = bw_forward(bw_spawn_heading(placed));
    const float size = bw_dot(bw_magnitudes(way), bw_sub(bounds.max, bounds.min));
    return bw_scale(way, size - bw_spawn_number(placed, "lip", usual_lip));
}

/* To the game a wait below zero is one that is already over. */
static int32_t wait_of(const bw_spawn_entity *placed, float usual)
{
    return bw_imax(bw_ms(bw_spawn_nonzero(placed, "wait", usual)), 0);
}

static void read_static(bw_spawn_entities *entities, const bw_spawn_entity *placed, bw_mover *mover)
{
    add_stops(entities, placed, mover, 1)->wait_ms = -1;
}

static void read_door(bw_spawn_entities *entities, const bw_spawn_entity *placed, bw_mover *mover)
{
    bw_stop *stops = add_round_trip(entities, placed, mover, 400, wait_of(placed, 2));
    stops[placed->flags & DOOR_STARTS_OPEN ? 0 : 1].origin =
        bw_add(placed->pose.origin, slide_of(entities, placed, 8));
    mover->shootable = bw_spawn_number(placed, "health", 0) != 0;
    mover->has_zone = !mover->shootable && !placed->name;
    mover->crushes = (placed->flags & DOOR_CRUSHES) != 0;
    mover->damage = (int32_t)bw_spawn_number(placed, "dmg", 2);
}

static void read_button(bw_spawn_entities *entities, const bw_spawn_entity *placed, bw_mover *mover)
{
    bw_stop *stops = add_round_trip(entities, placed, mover, 40, wait_of(placed, 1));
    stops[1].origin = bw_add(placed->pose.origin, slide_of(entities, placed, 4));
    mover->shootable = bw_spawn_number(placed, "health", 0) != 0;
}

static void inset(float *low, float *high)
{
    const float middle = (*low + *high) / 2;
    const bool narrow = *high - *low <= 2 * lift_inset;
    *low = narrow ? middle : *low + lift_inset;
    *high = narrow ? middle + 1 : *high - lift_inset;
}

static void read_lift(bw_spawn_entities *entities, const bw_spawn_entity *placed, bw_mover *mover)
{
    const bw_box bounds = bounds_of(entities, placed);
    const float own_height = bounds.max.z - bounds.min.z - bw_spawn_number(placed, "lip", 8);
    bw_stop *stops = add_round_trip(entities, placed, mover, 200, LIFT_WAIT_MS);
    stops[0].origin.z -= bw_spawn_number(placed, "height", own_height);
    mover->damage = (int32_t)bw_spawn_number(placed, "dmg", 2);
    mover->has_zone = !placed->name;
    mover->zone = bw_box_at(bounds, stops[0].origin);
    mover->zone.max.z += lift_headroom;
    inset(&mover->zone.min.x, &mover->zone.max.x);
    inset(&mover->zone.min.y, &mover->zone.max.y);
}

static void make_unstoppable(const bw_spawn_entity *placed, bw_mover *mover, float period)
{
    mover->period_ms = bw_imax(bw_ms(period), 1);
    mover->phase = bw_spawn_number(placed, "phase", 0);
    mover->crushes = true;
    mover->damage = DEADLY;
}

static void read_bobbing(bw_spawn_entities *entities, const bw_spawn_entity *placed,
                         bw_mover *mover)
{
    bw_vec3 axis = { 0, 0, 1 };
    if (placed->flags & (BOBS_ALONG_X | BOBS_ALONG_Y))
        axis = placed->flags & BOBS_ALONG_X ? bw_v3(1, 0, 0) : bw_v3(0, 1, 0);
    const float height = bw_spawn_number(placed, "height", 32);
    bw_stop *stops = add_stops(entities, placed, mover, 2);
    stops[0].origin = bw_advance(placed->pose.origin, axis, -height);
    stops[1].origin = bw_advance(placed->pose.origin, axis, height);
    make_unstoppable(placed, mover, bw_spawn_nonzero(placed, "speed", 4));
}

static void read_rotator(bw_spawn_entities *entities, const bw_spawn_entity *placed,
                         bw_mover *mover)
{
    bw_vec3 axis = { 0, 1, 0 };
    if (placed->flags & (SPINS_IN_ROLL | SPINS_IN_PITCH))
        axis = placed->flags & SPINS_IN_ROLL ? bw_v3(0, 0, 1) : bw_v3(1, 0, 0);
    read_static(entities, placed, mover);
    mover->turn = bw_scale(axis, bw_spawn_nonzero(placed, "speed", 100));
}

static void read_pendulum(bw_spawn_entities *entities, const bw_spawn_entity *placed,
                          bw_mover *mover)
{
    const float length = bw_max(fabsf(bounds_of(entities, placed).min.z), shortest_pendulum);
    const float gravity = bw_max(bw_level_gravity(entities->level, default_gravity), 1);
    read_static(entities, placed, mover);
    mover->angles = bw_v3(placed->pose.facing.pitch, placed->pose.facing.yaw,
                          bw_entity_vector(placed->entity, "angles").z);
    mover->turn = bw_v3(0, 0, bw_spawn_number(placed, "speed", 30));
    make_unstoppable(placed, mover, 2 * BW_PI * sqrtf(3 * length / gravity));
}

static int32_t next_corner(const bw_spawn_entities *entities, const bw_spawn_entity *from)
{
    for (int32_t i = 0; i < entities->list.count; i++)
        if (entities->list.items[i].class->role == BW_ROLE_CORNER &&
            bw_spawn_aims_at(from, &entities->list.items[i]))
            return i;
    return BW_NONE;
}

static void read_train(bw_spawn_entities *entities, const bw_spawn_entity *placed, bw_mover *mover)
{
    bool *visited = BW_NEW(bool, entities->list.count);
    int32_t *route = BW_NEW(int32_t, entities->list.count);
    int32_t count = 0;
    int32_t at = next_corner(entities, placed);
    for (; at != BW_NONE && !visited[at]; at = next_corner(entities, &entities->list.items[at])) {
        visited[at] = true;
        route[count++] = at;
    }
    if (at == BW_NONE || count < 2) {
        /* Without a loop to run round, a train stays where it was built. */
        mover->kind = BW_MOVER_STATIC;
        read_static(entities, placed, mover);
    } else {
        bw_stop *stops = add_stops(entities, placed, mover, count);
        const float speed = bw_spawn_nonzero(placed, "speed", 100);
        for (int32_t i = 0; i < count; i++) {
            const bw_spawn_entity *corner = &entities->list.items[route[i]];
            stops[i].origin = corner->pose.origin;
            stops[i].speed = bw_max(bw_spawn_nonzero(corner, "speed", speed), 1);
            stops[i].wait_ms = wait_of(corner, 0);
            bw_spawn_entities_defer_targets(entities, corner, &stops[i].targets);
        }
    }
    free(visited);
    free(route);
}

/** The bounds, reaching out both ways along the axis on which they are thinnest. */
static bw_box approaches(bw_box bounds)
{
    const bw_vec3 size = bw_sub(bounds.max, bounds.min);
    bw_vec3 reach = { door_reach, 0, 0 };
    if (size.z < bw_min(size.x, size.y))
        reach = bw_v3(0, 0, door_reach);
    else if (size.y < size.x)
        reach = bw_v3(0, door_reach, 0);
    return (bw_box){ bw_sub(bounds.min, reach), bw_add(bounds.max, reach) };
}

/* A team of doors has one zone, and none if any of them waits for a trigger or a shot. */
static void share_zone(const bw_level *level, bw_mover *movers, int32_t leader)
{
    bw_box bounds = bw_mover_at_stop(level, leader, 0).bounds;
    bool has_zone = true;
    for (int32_t i = leader; i < level->mover_count; i++) {
        if (movers[i].leader == leader && movers[i].kind == BW_MOVER_DOOR) {
            bounds = bw_box_union(bounds, bw_mover_at_stop(level, i, 0).bounds);
            has_zone = has_zone && movers[i].has_zone;
        }
    }
    for (int32_t i = leader; i < level->mover_count; i++) {
        if (movers[i].leader == leader && movers[i].kind == BW_MOVER_DOOR) {
            movers[i].has_zone = has_zone;
            movers[i].shootable = movers[i].shootable || has_zone;
            movers[i].zone = approaches(bounds);
        }
    }
}

void bw_level_add_movers(bw_spawn_entities *entities)
{
    static mover_reader *const readers[] = {
        [BW_MOVER_STATIC] = read_static,   [BW_MOVER_DOOR] = read_door,
        [BW_MOVER_LIFT] = read_lift,       [BW_MOVER_BUTTON] = read_button,
        [BW_MOVER_BOBBING] = read_bobbing, [BW_MOVER_TRAIN] = read_train,
        [BW_MOVER_ROTATOR] = read_rotator, [BW_MOVER_PENDULUM] = read_pendulum,
    };
    bw_level *level = entities->level;
    bw_mover *movers = BW_POOL_NEW(entities->pool, bw_mover, entities->role_counts[BW_ROLE_MOVER]);
    level->movers = movers;
    for (int32_t i = 0; i < entities->list.count; i++) {
        bw_spawn_entity *placed = &entities->list.items[i];
        if (placed->class->role != BW_ROLE_MOVER)
            continue;
        placed->index = level->mover_count++;
        bw_mover *mover = &movers[placed->index];
        *mover = (bw_mover){ .kind = (bw_mover_kind)placed->class->kind,
                             .model = placed->model,
                             .leader = bw_spawn_entities_leader(entities, placed)->index };
        readers[mover->kind](entities, placed, mover);
    }
    for (int32_t i = 0; i < level->mover_count; i++)
        if (movers[i].leader == i)
            share_zone(level, movers, i);
}
