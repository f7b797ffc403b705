/* A holdable's blast: two growing spheres that no wall stops, and that strike each player once. */
#include <assert.h>

#include "arena/state.h"

void bw_blast_start(bw_arena *arena, const bw_player *owner, const bw_item *item, int32_t wait_ms)
{
    assert(arena->eruption_count < arena->eruption_capacity);
    arena->eruptions[arena->eruption_count++] = (bw_eruption){ .item = *item,
                                                               .owner = owner->seat,
                                                               .starts_ms = bw_now(arena) + wait_ms,
                                                               .origin = owner->self.body.origin };
}

/** The share of its full size that a sphere has; 0 or less before `from_ms`. */
static float grown(int32_t age_ms, int32_t from_ms, int32_t until_ms)
{
    return age_ms >= until_ms ? 1
                              : (float)(age_ms - from_ms) / (float)bw_imax(until_ms - from_ms, 1);
}

static void strike(bw_arena *arena, bw_eruption *eruption, bw_player *victim, int32_t age_ms)
{
    const bw_item *item = &eruption->item;
    const uint64_t bit = UINT64_C(1) << (uint32_t)victim->seat;
    const bw_vec3 offset = bw_sub(victim->self.body.origin, eruption->origin);
    const float distance = bw_distance(
        eruption->origin, bw_box_nearest(bw_bounds_of(arena, victim), eruption->origin));
    bw_blow blow = { .cause = BW_CAUSE_BLAST,
                     .attacker = eruption->owner,
                     .direction = bw_unit(offset),
                     .splash = true };
    if (!(eruption->thrown & bit) &&
        distance < item->blast.wave_radius * grown(age_ms, 0, item->blast.growth_ms)) {
        eruption->thrown |= bit;
        victim->self.body.velocity =
            bw_scale(bw_unit(bw_v3(offset.x, offset.y, 0)), item->blast.wave_speed);
        blow.amount = item->blast.wave_damage;
        bw_hurt(arena, victim, &blow);
    }
    if (!(eruption->burnt & bit) &&
        distance <
            item->blast.radius * grown(age_ms, item->blast.delay_ms, item->blast.growth_ms)) {
        eruption->burnt |= bit;
        blow.amount = item->blast.damage;
        bw_hurt(arena, victim, &blow);
    }
}

void bw_blasts_step(bw_arena *arena)
{
    /* Backwards, because a victim's own kamikaze joins the end. */
    for (int32_t i = arena->eruption_count - 1; i >= 0; i--) {
        bw_eruption *eruption = &arena->eruptions[i];
        const int32_t age_ms = bw_now(arena) - eruption->starts_ms;
        for (int32_t seat = 0; seat < arena->seat_count && age_ms > 0; seat++)
            if (arena->players[seat].self.alive && !bw_is_shielded(arena, &arena->players[seat]))
                strike(arena, eruption, &arena->players[seat], age_ms);
        if (age_ms >= eruption->item.blast.growth_ms)
            *eruption = arena->eruptions[--arena->eruption_count];
    }
}
