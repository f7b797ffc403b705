/* The volumes that act on a player who touches them, and the relays that they set off. */
#include "world/map/spawn_entities.h"

/* Spawnflags. */
#define ONLY_RED 1U
#define ONLY_BLUE 2U
#define ONLY_SPECTATORS 1U
#define HURT_STARTS_OFF 1U
#define HURT_IGNORES_PROTECTION 8U
#define HURT_IS_SLOW 16U
#define RELAY_PICKS_ONE 4U
#define TIMER_STARTS_ON 1U

enum { HURT_MS = 100, SLOW_HURT_MS = 1000, ALWAYS_MS = 300 };

static bw_team only_team(const bw_spawn_entity *placed)
{
    if (placed->flags & ONLY_RED)
        return BW_TEAM_RED;
    return placed->flags & ONLY_BLUE ? BW_TEAM_BLUE : BW_TEAM_NONE;
}

/** False if the trigger can do nothing for a player. */
static bool read_trigger(bw_spawn_entities *entities, const bw_spawn_entity *placed,
                         bw_trigger *trigger)
{
    *trigger = (bw_trigger){ .kind = (bw_trigger_kind)placed->class->kind,
                             .volume = bw_solid_of_model(entities->level->map, placed->model,
                                                         placed->pose.origin, bw_v3(0, 0, 0)) };
    switch (trigger->kind) {
    case BW_TRIGGER_PUSH:
        trigger->exit_count = bw_spawn_entities_exits(
            entities, placed, bw_box_centre(trigger->volume.bounds).z, &trigger->exits);
        return trigger->exit_count > 0;
    case BW_TRIGGER_TELEPORT:
        trigger->exit_count = bw_spawn_entities_exits(entities, placed, -INFINITY, &trigger->exits);
        return trigger->exit_count > 0 && !(placed->flags & ONLY_SPECTATORS);
    case BW_TRIGGER_HURT:
        trigger->damage = (int32_t)bw_spawn_nonzero(placed, "dmg", 5);
        trigger->wait_ms = placed->flags & HURT_IS_SLOW ? SLOW_HURT_MS : HURT_MS;
        trigger->starts_off = (placed->flags & HURT_STARTS_OFF) != 0;
        trigger->ignores_protection = (placed->flags & HURT_IGNORES_PROTECTION) != 0;
        break;
    case BW_TRIGGER_SWITCH:
        trigger->wait_ms = bw_ms(bw_spawn_number(placed, "wait", 0.5F));
        trigger->wait_ms = trigger->wait_ms > 0 ? trigger->wait_ms : -1;
        trigger->random_ms = bw_spawn_random_ms(placed);
        trigger->team = only_team(placed);
        bw_spawn_entities_defer_targets(entities, placed, &trigger->targets);
        break;
    }
    return true;
}

enum { SQUARES = 64, SQUARE_WIDTH = 256, FURTHEST_SQUARE = 1 << 16 };

static uint32_t square_of(float position)
{
    const float square = bw_clamp(position / SQUARE_WIDTH, -FURTHEST_SQUARE, FURTHEST_SQUARE);
    return (uint32_t)(square + FURTHEST_SQUARE);
}

/* A bit for each square from the one to the other, along one axis. */
static uint64_t squares_between(float low, float high)
{
    const uint32_t first = square_of(low);
    const uint32_t more = square_of(high) - first;
    const uint64_t run = more < SQUARES ? UINT64_MAX >> (SQUARES - 1 - more) : UINT64_MAX;
    return run << first % SQUARES | run >> (SQUARES - first % SQUARES) % SQUARES;
}

static void mark_squares(bw_level *level, bw_box box)
{
    for (uint64_t rows = squares_between(box.min.y, box.max.y); rows; rows &= rows - 1)
        level->trigger_squares[__builtin_ctzll(rows)] |= squares_between(box.min.x, box.max.x);
}

bool bw_level_may_trigger(const bw_level *level, bw_box box)
{
    uint64_t taken = 0;
    for (uint64_t rows = squares_between(box.min.y, box.max.y); rows; rows &= rows - 1)
        taken |= level->trigger_squares[__builtin_ctzll(rows)];
    return taken && (taken & squares_between(box.min.x, box.max.x));
}

void bw_level_add_triggers(bw_spawn_entities *entities)
{
    bw_level *level = entities->level;
    bw_trigger *triggers =
        BW_POOL_NEW(entities->pool, bw_trigger, entities->role_counts[BW_ROLE_TRIGGER]);
    level->triggers = triggers;
    for (int32_t i = 0; i < entities->list.count; i++) {
        bw_spawn_entity *placed = &entities->list.items[i];
        if (placed->class->role == BW_ROLE_TRIGGER &&
            read_trigger(entities, placed, &triggers[level->trigger_count]))
            placed->index = level->trigger_count++;
    }
    for (int32_t i = 0; i < level->trigger_count; i++)
        mark_squares(level, triggers[i].volume.bounds);
}

/** For a relay that sends a player or a missile toward its target instead of activating it. */
static void aim_relay(const bw_spawn_entities *entities, const bw_spawn_entity *placed,
                      bw_relay *relay)
{
    const float above = relay->kind == BW_RELAY_PUSH ? placed->pose.origin.z : -INFINITY;
    relay->exit_count = bw_spawn_entities_exits(entities, placed, above, &relay->exits);
    relay->pose.facing = bw_spawn_heading(placed);
}

static void read_relay(bw_spawn_entities *entities, const bw_spawn_entity *placed, bw_relay *relay)
{
    *relay = (bw_relay){ .kind = (bw_relay_kind)placed->class->kind, .pose = placed->pose };
    switch (relay->kind) {
    case BW_RELAY_PUSH:
        relay->speed = bw_spawn_nonzero(placed, "speed", 1000);
        aim_relay(entities, placed, relay);
        return;
    case BW_RELAY_SHOOT:
        relay->scatter = bw_spawn_nonzero(placed, "random", 1);
        relay->weapon_item = placed->class->weapon_item;
        aim_relay(entities, placed, relay);
        return;
    case BW_RELAY_TELEPORT:
        aim_relay(entities, placed, relay);
        return;
    case BW_RELAY_STRIP:
    case BW_RELAY_KILL:
        return;
    case BW_RELAY_PASS:
        relay->team = only_team(placed);
        relay->picks_one = (placed->flags & RELAY_PICKS_ONE) != 0;
        break;
    case BW_RELAY_DELAY:
        relay->wait_ms =
            bw_ms(bw_spawn_nonzero(placed, "delay", bw_spawn_nonzero(placed, "wait", 1)));
        relay->random_ms = bw_spawn_random_ms(placed);
        break;
    case BW_RELAY_TIMER:
        relay->wait_ms = bw_ms(bw_spawn_number(placed, "wait", 1));
        relay->random_ms = bw_ms(fabsf(bw_spawn_number(placed, "random", 1)));
        relay->starts_on = (placed->flags & TIMER_STARTS_ON) != 0;
        break;
    case BW_RELAY_ALWAYS:
        relay->wait_ms = ALWAYS_MS;
        break;
    case BW_RELAY_GIVE:
        break;
    }
    bw_spawn_entities_defer_targets(entities, placed, &relay->targets);
}

void bw_level_add_relays(bw_spawn_entities *entities)
{
    bw_level *level = entities->level;
    bw_relay *relays = BW_POOL_NEW(entities->pool, bw_relay, entities->role_counts[BW_ROLE_RELAY]);
    level->relays = relays;
    for (int32_t i = 0; i < entities->list.count; i++) {
        bw_spawn_entity *placed = &entities->list.items[i];
        if (placed->class->role == BW_ROLE_RELAY) {
            placed->index = level->relay_count++;
            read_relay(entities, placed, &relays[placed->index]);
        }
    }
}
