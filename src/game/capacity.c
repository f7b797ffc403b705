#include "game/capacity.h"

#include <stdlib.h>
#include <string.h>

/** Each is more than it needs to be: the sounds of one player's own turn, and the activations that
 * one cause sets off beyond one for each of the map's links. */
enum { SOUNDS_A_SEAT = 32, SPARE_SIGNALS = 1024 };
enum { SPARE_A_SEAT = 8 };

static int32_t deaths_within(const bw_game *game, int32_t time_ms)
{
    const int32_t gap_ms = bw_imax(game->rules->spawning.delay_ms, BW_TICK_MS);
    return game->seat_count * (time_ms / gap_ms + 3);
}

static int32_t most_from_shooters(const bw_level *level)
{
    for (int32_t i = 0; i < level->relay_count; i++)
        if (level->relays[i].kind == BW_RELAY_SHOOT)
            return BW_MAX_PROJECTILES;
    return 0;
}

/* A player fires one weapon at a time. So of all its projectiles of any one age, there are no more
 * than the quickest weapon that lasts so long could have fired. */
static int32_t most_missiles(const bw_game *game)
{
    const bw_tables *tables = game->tables;
    float each = 0;
    for (int32_t age_ms = 0, next_ms = 0; next_ms != BW_NEVER; age_ms = next_ms) {
        float rate = 0;
        next_ms = BW_NEVER;
        for (int32_t i = 0; i < tables->weapon_count; i++) {
            const int32_t life_ms = bw_projectile_life_ms(&tables->weapons[i], game->rules);
            if (life_ms <= age_ms)
                continue;
            next_ms = bw_imin(next_ms, life_ms);
            rate = bw_max(rate, (float)bw_most_projectiles(&tables->weapons[i], game->rules) /
                                    (float)life_ms);
        }
        each += next_ms == BW_NEVER ? 0 : rate * (float)(next_ms - age_ms);
    }
    const float haste = bw_max(game->rules->powerups.haste_speed, 1);
    float quickest = haste;
    for (int32_t i = 0; i < tables->item_count; i++)
        quickest = bw_max(quickest, tables->items[i].rune.fire_rate);
    /* Twice what the rune gains on haste covers the rounding of reloads. */
    each *= 2 * quickest / haste - 1;
    /* A shot may straddle each end of a life, and one more of each kind may cling to the player. */
    for (int32_t i = 0; i < tables->weapon_count; i++)
        each += tables->weapons[i].kind == BW_PROJECTILE
                    ? (float)(2 * tables->weapons[i].pellets + 1)
                    : 0;
    return ((int32_t)each + 1) * game->seat_count + most_from_shooters(game->level);
}

/* A death leaves a weapon and every powerup. */
static int32_t most_drops(const bw_game *game)
{
    return BW_POWERUP_COUNT * deaths_within(game, game->rules->pickups.dropped_life_ms);
}

static int32_t most_blasts(const bw_game *game)
{
    int32_t longest_ms = 0;
    for (int32_t i = 0; i < game->tables->item_count; i++) {
        const bw_item *item = &game->tables->items[i];
        if (item->effect == BW_EFFECT_BLAST)
            longest_ms = bw_imax(longest_ms, item->blast.fuse_ms + item->blast.growth_ms);
    }
    return deaths_within(game, longest_ms);
}

static int32_t most_signals(const bw_level *level)
{
    int32_t links = 0;
    for (int32_t i = 0; i < level->spawn_count; i++)
        links += level->spawns[i].targets.count;
    for (int32_t i = 0; i < level->spot_count; i++)
        links += level->spots[i].targets.count;
    for (int32_t i = 0; i < level->trigger_count; i++)
        links += level->triggers[i].targets.count;
    for (int32_t i = 0; i < level->relay_count; i++)
        links += level->relays[i].targets.count;
    for (int32_t i = 0; i < level->mover_count; i++)
        for (int32_t stop = 0; stop < level->movers[i].stop_count; stop++)
            links += level->movers[i].stops[stop].targets.count;
    return links + SPARE_SIGNALS;
}

/* Any missile may burst, any item be taken or come back, and any activation make a noise. */
static int32_t most_sounds(const bw_game *game)
{
    return game->missile_capacity + game->drop_capacity + 2 * game->level->spot_count +
           game->signal_capacity + SOUNDS_A_SEAT * game->seat_count;
}

static void *resized(void *old, int32_t count, int32_t capacity, size_t size)
{
    void *items = bw_alloc((size_t)capacity, size);
    if (count > 0)
        memcpy(items, old, (size_t)count * size);
    free(old);
    return items;
}

#define RESIZE(list, count, capacity) ((list) = resized(list, count, capacity, sizeof *(list)))

/* What earlier tables left is on top of all that these can add. There is a little to spare for
 * that, so that most edits need not stop the game to make the list again. */
static bool grows(int32_t *capacity, int32_t count, int32_t most, int32_t spare)
{
    if (*capacity >= count + most && *capacity > 0)
        return false;
    *capacity = count + most + spare;
    return true;
}

void bw_capacity_reserve(bw_game *game)
{
    bw_snapshot *world = &game->world;
    const int32_t spare = SPARE_A_SEAT * game->seat_count;
    if (grows(&game->missile_capacity, world->missile_count, most_missiles(game), spare)) {
        world->missiles = RESIZE(game->missiles, world->missile_count, game->missile_capacity);
        RESIZE(game->missile_states, world->missile_count, game->missile_capacity);
    }
    if (grows(&game->drop_capacity, world->drop_count, most_drops(game), spare)) {
        world->drops = RESIZE(game->drops, world->drop_count, game->drop_capacity);
        RESIZE(game->drop_states, world->drop_count, game->drop_capacity);
    }
    if (grows(&game->explosion_capacity, game->explosion_count, most_blasts(game), spare))
        RESIZE(game->explosions, game->explosion_count, game->explosion_capacity);
    if (grows(&game->signal_capacity, game->signal_count, most_signals(game->level), spare))
        RESIZE(game->signals, game->signal_count, game->signal_capacity);
    if (grows(&game->sound_capacity, world->sound_count, most_sounds(game), spare))
        world->sounds = RESIZE(game->sounds, world->sound_count, game->sound_capacity);
}

void bw_capacity_free(bw_game *game)
{
    free(game->missiles);
    free(game->missile_states);
    free(game->drops);
    free(game->drop_states);
    free(game->sounds);
    free(game->explosions);
    free(game->signals);
}
