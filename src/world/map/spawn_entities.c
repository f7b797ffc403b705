#include "world/map/spawn_entities.h"

#include <stdlib.h>
#include <string.h>

#include "world/map/map_parts.h"

static bool is_set(const bw_entity *entity, const char *key)
{
    return (int32_t)bw_entity_number(entity, key, 0) != 0;
}

/* The game looks for the mode's word anywhere in the value, so `ctfelim` also means `ctf`. */
static bool belongs_in(const bw_entity *entity, const bw_mode *mode)
{
    const char *only = bw_entity_text(entity, "gametype");
    const char *except = bw_entity_text(entity, "!gametype");
    return !is_set(entity, mode->has_teams ? "notteam" : "notfree") && !is_set(entity, "notq3a") &&
           (!only || strstr(only, mode->entity_word)) &&
           !(except && strstr(except, mode->entity_word));
}

static bw_angles facing_of(const bw_entity *entity)
{
    if (!bw_entity_text(entity, "angles"))
        return (bw_angles){ 0, bw_entity_number(entity, "angle", 0) };
    const bw_vec3 angles = bw_entity_vector(entity, "angles");
    return (bw_angles){ angles.x, angles.y };
}

/** BW_NONE unless the entity names one of the map's brush models. */
static int32_t model_of(const bw_map *map, const bw_entity *entity)
{
    const char *text = bw_entity_text(entity, "model");
    float number = 0;
    if (text && text[0] == '*')
        bw_entity_scan(text + 1, &number);
    const int32_t model = (int32_t)number;
    return model >= 1 && model < map->geometry.models.count ? model : BW_NONE;
}

bool bw_spawn_entities_choose(bw_spawn_entities *entities, bw_error *err)
{
    const bw_map *map = entities->level->map;
    for (int32_t i = 1; i < map->entities.count; i++) {
        const bw_entity *entity = &map->entities.items[i];
        const char *classname = bw_entity_text(entity, "classname");
        const bw_class *class = classname ? bw_class_named(classname) : NULL;
        if (!class || !belongs_in(entity, entities->level->mode))
            continue;
        const bw_spawn_entity placed = {
            .entity = entity,
            .class = class,
            .name = bw_entity_text(entity, "targetname"),
            .target = bw_entity_text(entity, "target"),
            .team = bw_entity_text(entity, "team"),
            .pose = { bw_entity_vector(entity, "origin"), facing_of(entity) },
            .flags = (uint32_t)(int32_t)bw_entity_number(entity, "spawnflags", 0),
            .model = model_of(map, entity),
            .index = BW_NONE,
        };
        if (bw_class_has_boxes(class) && placed.model == BW_NONE)
            return BW_FAIL(err, "the map %s is damaged: entity %d, a %s, has no brush model",
                           map->name, i, class->name);
        BW_PUSH(entities->list, placed);
        entities->role_counts[class->role]++;
    }
    return true;
}

void bw_spawn_entities_free(bw_spawn_entities *entities)
{
    free(entities->list.items);
    free(entities->pending.items);
}

bool bw_spawn_aims_at(const bw_spawn_entity *source, const bw_spawn_entity *other)
{
    return source->target && other->name && bw_compare_folded(source->target, other->name) == 0;
}

bw_angles bw_spawn_heading(const bw_spawn_entity *placed)
{
    const bw_angles facing = placed->pose.facing;
    if (facing.pitch == 0 && (facing.yaw == -1 || facing.yaw == -2))
        return (bw_angles){ facing.yaw == -1 ? -90.F : 90.F, 0 };
    return facing;
}

int32_t bw_spawn_entities_exits(const bw_spawn_entities *entities, const bw_spawn_entity *source,
                                float above, const bw_pose **exits)
{
    BW_LIST(bw_pose) found = { 0 };
    for (int32_t i = 0; i < entities->list.count; i++) {
        const bw_spawn_entity *other = &entities->list.items[i];
        if (bw_spawn_aims_at(source, other) && other->pose.origin.z > above)
            BW_PUSH(found, other->pose);
    }
    *exits = bw_pool_copy(entities->pool, found.items, (size_t)found.count, sizeof(bw_pose));
    free(found.items);
    return found.count;
}

const bw_spawn_entity *bw_spawn_entities_leader(const bw_spawn_entities *entities,
                                                const bw_spawn_entity *member)
{
    const bw_spawn_entity *other = member->team ? entities->list.items : member;
    for (; other < member; other++)
        if (other->index != BW_NONE && other->class->role == member->class->role && other->team &&
            strcmp(other->team, member->team) == 0)
            break;
    return other;
}

void bw_spawn_entities_defer_targets(bw_spawn_entities *entities, const bw_spawn_entity *source,
                                     bw_targets *targets)
{
    if (source->target)
        BW_PUSH(entities->pending, (bw_pending_targets){ source, targets });
}

/** What activating the entity activates; an index of BW_NONE if nothing. */
static bw_target target_for(const bw_level *level, const bw_spawn_entity *placed)
{
    const bw_target nothing = { .index = BW_NONE };
    const int kind = placed->class->kind;
    if (placed->index == BW_NONE)
        return nothing;
    switch (placed->class->role) {
    case BW_ROLE_ITEM:
    case BW_ROLE_FLAG:
        return (bw_target){ BW_TARGET_SPOT, placed->index };
    case BW_ROLE_TRIGGER:
        return kind == BW_TRIGGER_HURT || kind == BW_TRIGGER_SWITCH
                   ? (bw_target){ BW_TARGET_TRIGGER, placed->index }
                   : nothing;
    case BW_ROLE_MOVER:
        return (bw_target){ BW_TARGET_MOVER, level->movers[placed->index].leader };
    case BW_ROLE_RELAY:
        return (bw_target){ BW_TARGET_RELAY, placed->index };
    default:
        return nothing;
    }
}

/* A team of doors is activated once, through its leader: a second time would reverse it. */
static bw_targets targets_of(const bw_spawn_entities *entities, const bw_spawn_entity *source)
{
    BW_LIST(bw_target) found = { 0 };
    bool mover_listed[BW_MAX_MOVERS] = { false };
    for (int32_t i = 0; i < entities->list.count; i++) {
        const bw_spawn_entity *other = &entities->list.items[i];
        if (other == source || !bw_spawn_aims_at(source, other))
            continue;
        const bw_target target = target_for(entities->level, other);
        const bool is_mover = target.kind == BW_TARGET_MOVER;
        if (target.index == BW_NONE || (is_mover && mover_listed[target.index]))
            continue;
        if (is_mover)
            mover_listed[target.index] = true;
        BW_PUSH(found, target);
    }
    const bw_targets targets = { bw_pool_copy(entities->pool, found.items, (size_t)found.count,
                                              sizeof(bw_target)),
                                 found.count };
    free(found.items);
    return targets;
}

void bw_spawn_entities_connect(bw_spawn_entities *entities)
{
    /* Trains may share corners, so each entity's list is made once. */
    bw_targets *lists = BW_NEW(bw_targets, entities->list.count);
    for (int32_t i = 0; i < entities->pending.count; i++) {
        const bw_pending_targets link = entities->pending.items[i];
        bw_targets *list = &lists[link.source - entities->list.items];
        if (!list->items)
            *list = targets_of(entities, link.source);
        *link.targets = *list;
    }
    free(lists);
}
