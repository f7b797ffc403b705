#include "game/shock_wave.h"

#include "game/damage.h"
#include "game/events.h"

/** The share of its full size that a sphere has; 0 or less before `from_ms`. */
static float grown(int32_t age_ms, int32_t from_ms, int32_t until_ms)
{
    return age_ms >= until_ms ? 1
                              : (float)(age_ms - from_ms) / (float)bw_imax(until_ms - from_ms, 1);
}

static void strike(bw_game *game, bw_explosion *explosion, bw_player *victim, int32_t age_ms)
{
    const bw_item *item = &explosion->item;
    const uint64_t bit = UINT64_C(1) << (uint32_t)victim->seat;
    const bw_vec3 offset = bw_sub(victim->self.body.origin, explosion->origin);
    const float distance = bw_distance(
        explosion->origin, bw_box_nearest(bw_bounds_of(game, victim), explosion->origin));
    bw_damage damage = { .cause = BW_CAUSE_BLAST,
                         .attacker = explosion->owner,
                         .direction = bw_unit(offset),
                         .splash = true };
    if (!(explosion->thrown & bit) &&
        distance < item->blast.wave_radius * grown(age_ms, 0, item->blast.growth_ms)) {
        explosion->thrown |= bit;
        victim->self.body.velocity =
            bw_scale(bw_unit(bw_v3(offset.x, offset.y, 0)), item->blast.wave_speed);
        damage.amount = item->blast.wave_damage;
        bw_damage_player(game, victim, &damage);
    }
    if (!(explosion->burnt & bit) &&
        distance <
            item->blast.radius * grown(age_ms, item->blast.delay_ms, item->blast.growth_ms)) {
        explosion->burnt |= bit;
        damage.amount = item->blast.damage;
        bw_damage_player(game, victim, &damage);
    }
}

/** Whether a sphere has grown past that distance in the last tick. */
static bool has_just_reached(float distance, float radius, int32_t age_ms, int32_t from_ms,
                             int32_t until_ms)
{
    const float before = age_ms > BW_TICK_MS ? grown(age_ms - BW_TICK_MS, from_ms, until_ms) : 0;
    return distance >= radius * before && distance < radius * grown(age_ms, from_ms, until_ms);
}

static void strike_objectives(bw_game *game, const bw_explosion *explosion, int32_t age_ms)
{
    const bw_item *item = &explosion->item;
    for (int32_t i = 0; i < game->level->objective_count; i++) {
        const float distance = bw_distance(explosion->origin, game->objectives[i].place.origin);
        if (has_just_reached(distance, item->blast.wave_radius, age_ms, 0, item->blast.growth_ms))
            BW_MODE_HOOK(strike, game, i, explosion->owner, item->blast.wave_damage);
        if (has_just_reached(distance, item->blast.radius, age_ms, item->blast.delay_ms,
                             item->blast.growth_ms))
            BW_MODE_HOOK(strike, game, i, explosion->owner, item->blast.damage);
    }
}

void bw_explosions_step(bw_game *game)
{
    /* Backwards, because a victim's own kamikaze joins the end. */
    for (int32_t i = game->explosion_count - 1; i >= 0; i--) {
        bw_explosion *explosion = &game->explosions[i];
        const int32_t age_ms = bw_now(game) - explosion->starts_ms;
        if (age_ms >= 0 && age_ms < BW_TICK_MS) {
            const bw_event event =
                bw_event_of(game, BW_EVENT_BLAST, explosion->owner, explosion->origin);
            bw_emit(game, &event);
        }
        for (int32_t seat = 0; seat < game->seat_count && age_ms > 0; seat++)
            if (game->players[seat].self.alive && !bw_is_shielded(game, &game->players[seat]))
                strike(game, explosion, &game->players[seat], age_ms);
        if (age_ms > 0)
            strike_objectives(game, explosion, age_ms);
        if (age_ms >= explosion->item.blast.growth_ms)
            *explosion = game->explosions[--game->explosion_count];
    }
}
