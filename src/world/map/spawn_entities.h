/* The entities that take part in one game mode, while a level is made of them. The defaults in the
 * files that read them are part of the map format: maps leave a key out to mean that value.
 * Private to this folder. */
#ifndef BW_WORLD_MAP_SPAWN_ENTITIES_H
#define BW_WORLD_MAP_SPAWN_ENTITIES_H

#include "world/map/classes.h"
#include "world/map/entity.h"
#include "world/map/level.h"

typedef struct bw_spawn_entity {
    const bw_entity *entity;
    const bw_class *class;
    const char *name, *target, *team; /**< Each may be NULL. */
    bw_pose pose;
    uint32_t flags;
    int32_t model; /**< Of a trigger or mover. */
    int32_t index; /**< Among the level's spots, triggers, movers or relays; or BW_NONE. */
} bw_spawn_entity;

/** Targets to fill in once everything has its index. */
typedef struct bw_pending_targets {
    const bw_spawn_entity *source;
    bw_targets *targets;
} bw_pending_targets;

typedef struct bw_spawn_entities {
    bw_level *level;
    bw_pool *pool; /**< The level's. */
    BW_LIST(bw_spawn_entity) list;
    BW_LIST(bw_pending_targets) pending;
    int32_t role_counts[BW_ROLE_COUNT];
} bw_spawn_entities;

/** Lists the entities of the level's map that its mode keeps. */
BW_MUST_CHECK bool bw_spawn_entities_choose(bw_spawn_entities *entities, bw_error *err);
void bw_spawn_entities_free(bw_spawn_entities *entities);

bool bw_spawn_aims_at(const bw_spawn_entity *source, const bw_spawn_entity *other);
/** The poses of what `source` aims at that are higher than `above`; returns how many. */
int32_t bw_spawn_entities_exits(const bw_spawn_entities *entities, const bw_spawn_entity *source,
                                float above, const bw_pose **exits);
/** Has bw_spawn_entities_connect fill `targets`, which must stay where it is. */
void bw_spawn_entities_defer_targets(bw_spawn_entities *entities, const bw_spawn_entity *source,
                                     bw_targets *targets);
void bw_spawn_entities_connect(bw_spawn_entities *entities);
/** The first entity in the level that shares this one's role and team, which may be itself. */
const bw_spawn_entity *bw_spawn_entities_leader(const bw_spawn_entities *entities,
                                                const bw_spawn_entity *member);

/** The pose's facing as a direction of travel, for which a yaw of -1 means up and -2 down. */
bw_angles bw_spawn_heading(const bw_spawn_entity *placed);

static inline float bw_spawn_number(const bw_spawn_entity *placed, const char *key, float missing)
{
    return bw_entity_number(placed->entity, key, missing);
}

/** For the keys where 0 also asks for the default. */
static inline float bw_spawn_nonzero(const bw_spawn_entity *placed, const char *key, float usual)
{
    const float value = bw_spawn_number(placed, key, 0);
    return value != 0 ? value : usual;
}

static inline int32_t bw_spawn_random_ms(const bw_spawn_entity *placed)
{
    return bw_ms(fabsf(bw_spawn_number(placed, "random", 0)));
}

/* Each fills in one part of the level. Spots lie on movers, so those come first. */
void bw_level_add_movers(bw_spawn_entities *entities);
void bw_level_add_spots(bw_spawn_entities *entities);
void bw_level_add_objectives(bw_spawn_entities *entities);
void bw_level_add_triggers(bw_spawn_entities *entities);
void bw_level_add_relays(bw_spawn_entities *entities);

#endif
